"""`new`, and `test --rules`."""

import json
from pathlib import Path

from program import DUEL, InFolder, shipped


class New(InFolder):
    def test_the_rule_works_as_it_stands(self):
        self.assertIn("strikerank check mine.lua", self.program("new", "mine"))
        # DEX 1 + SIZ 1 + axe 2, and 1 more for both hands.
        self.assertIn("expect Asta attack at 5\nexpect Bera attack at 4\n", self.read("mine.fight"))
        self.program("test", "mine.fight")
        self.program("check", "mine.lua")

    def test_on_any_shipped_ruleset_the_fight_tests_the_rule(self):
        for number, base in enumerate([*shipped(), "rq3-house+declare-by-int+wounds-slow"]):
            with self.subTest(base):
                name = f"mine{number}"
                self.program("new", name, "--extends", base)
                self.program("test", name + ".fight")
                self.program("test", name + ".fight", "--option", "heavy_swing=0", status=1)
                self.program("check", name + ".lua", "--fights", "2")

    def test_each_kind_works_as_it_stands_and_is_all_reached(self):
        for kind in ["spell", "creature", "action", "clock"]:
            for base in ["rqg", "rq2" if kind == "clock" else "rq3-house"]:
                with self.subTest(kind=kind, base=base):
                    name = f"{kind}-{base}"
                    self.program("new", name, "--kind", kind, "--extends", base)
                    self.assertEqual(self.program("test", name + ".fight"), "1 passed, 0 failed\n")
                    printed = self.program("check", name + ".lua", "--fights", "40")
                    self.assertRegex(printed, r"found; (\d) of \1 functions? ran\n")

    def test_an_unknown_kind_is_refused(self):
        self.assertIn("spell", self.program("new", "mine", "--kind", "spel", status=2))
        self.assertEqual(self.files(), ["duel.fight"])

    def test_it_can_build_on_a_script_of_ones_own(self):
        self.write("base.lua", 'return { extends = "rqg", costs = { size = function() end } }')
        self.program("new", "mine", "--extends", "base.lua")
        self.assertIn("expect Asta attack at 4\n", self.read("mine.fight"))

    def test_it_never_overwrites(self):
        for taken in ["a.lua", "b.fight"]:
            self.write(taken, "precious")
            self.assertIn(taken + " already exists", self.program("new", taken[0], status=2))
            self.assertEqual(self.read(taken), "precious")
        self.assertEqual(self.files(), ["a.lua", "b.fight", "duel.fight"])
        self.write(".luarc.json", "precious")
        self.program("new", "c")
        self.assertEqual(self.read(".luarc.json"), "precious")

    def test_it_writes_nothing_if_it_cannot_finish(self):
        self.write("bare.lua", "return { extends = false }")
        names = ["", "a b", "../a", "a/b", "a.lua", 'a"', "a+b", "RQG", "a" * 61]
        bases = ["rgq", "bare", "mine", "rqg+ties=dex", "rqg+", "../rqg.lua"]
        for words in [[name] for name in names] + [["mine", "--extends", base] for base in bases]:
            with self.subTest(words):
                self.program("new", *words, status=2)
                self.assertEqual(self.files(), ["bare.lua", "duel.fight"])

    def test_an_editor_is_pointed_at_the_annotations(self):
        self.program("new", "mine")
        [library] = json.loads(self.read(".luarc.json"))["workspace.library"]
        self.assertTrue((Path(library) / "strikerank.lua").is_file())


class Changes(InFolder):
    def setUp(self):
        super().setUp()
        self.write("slow.lua", "return { tables = { weapons = { broadsword = { sr = 4 } } } }")

    def test_a_change_is_put_into_words_with_no_expect_line(self):
        self.write("other.fight", DUEL.replace("Asta: attack Broo", "Broo: attack Asta"))
        printed = self.program("test", ".", "--rules", "slow.lua")
        self.assertRegex(printed, r"duel.fight: 1 change\n  Asta's .* from SR 5 to SR 7")
        self.assertNotIn("other.fight", printed)
        self.assertIn("1 of 2 changed", printed)

    def test_an_expect_line_that_no_longer_holds_fails(self):
        self.write("duel.fight", DUEL + "expect Asta attack at 5\n")
        printed = self.program("test", "duel.fight", "--rules", "slow.lua", status=1)
        self.assertIn("duel.fight:7: expected Asta attack at 5; found at 7", printed)

    def test_a_tweak_goes_on_the_files_own_rules(self):
        self.write("duel.fight", "rules rqg+round_length=6\n" + DUEL)
        self.assertIn("no longer fits", self.program("test", "duel.fight", "--rules", "slow.lua"))

    def test_a_fight_that_has_the_tweak_already_is_unchanged(self):
        self.write("duel.fight", "rules slow\n" + DUEL)
        self.assertIn("0 of 1 changed", self.program("test", "duel.fight", "--rules", "slow.lua"))

    def test_with_no_file_it_takes_the_examples_that_the_rules_build_on(self):
        self.write("ten.lua", 'return { extends = "rqg", options = { round_length = 10 } }')
        printed = self.program("test", "--rules", "ten.lua")
        self.assertRegex(printed, r"\ncoordination.fight: .*\n  A round lasts 10 SR, not 12")
        self.assertNotIn("tiger.fight", printed)
        self.assertIn("left out", printed)

    def test_with_no_file_faulty_rules_are_named_once(self):
        self.write("bad.lua", "return { title = 3 }")
        self.assertEqual(
            self.program("test", "--rules", "bad.lua", status=2).count("bad.lua:1:"), 1
        )
        self.assertIn("needs a fight file", self.program("test", status=2))
