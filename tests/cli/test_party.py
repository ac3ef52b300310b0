"""`sheet`, and the other commands on a party that is included and changed."""

import json
import re

from program import InFolder, output, run

# CON 13 and SIZ 12 give 13 HP, and 4 in an arm. The sword lands on DEX 2 + SIZ 2 + 2.
PARTY = """fighter Asta: STR 10, CON 13, DEX 13, SIZ 12, POW 14, armour 3
  location head: armour 5
  weapon broadsword: skill 75
  spell Bladesharp 2
"""
FOES = "include party.fight\nfighter Broo: DEX 10, SIZ 16\n  weapon club\n"
RULE = """return { sheet = {
  luck = function() return { now = 1, max = 3 } end,
  oaths = function() return { { name = "vengeance", sworn_to = "Orlanth" }, "silence" } end,
} }"""


class Party(InFolder):
    def setUp(self):
        super().setUp()
        self.write("party.fight", PARTY)

    def told(self, command, lines, *words):
        return output(command, "-", *words, text=FOES + lines, folder=self.folder)

    def test_a_sheet_of_a_save_is_as_he_was_when_it_was_made(self):
        self.write("ford.fight", FOES)
        said = "Broo: move 3\nAsta: cast Bladesharp\nnext\nsave saved.fight\n"
        run("play", "ford.fight", text=said, folder=self.folder)
        sheet = json.loads(self.program("sheet", "saved.fight", "--json"))["fighters"][0]
        self.assertEqual(sheet["mp"], {"now": 14, "max": 14})

    def test_what_comes_between_rounds_does_not_move_with_their_length(self):
        lines = "round\nAsta takes 3 damage\nfinish\nAsta heals 2\n"
        self.assertNotIn("moves", self.told("compare", lines, "rqg", "rq3-house"))

    def test_a_fighter_called_include_does_not_hide_the_keyword(self):
        self.write("more.fight", "fighter Duck\n")
        lines = "fighter Include\ninclude more.fight\nInclude falls\n"
        sheets = json.loads(self.told("sheet", lines, "--json"))["fighters"]
        self.assertEqual([sheet["name"] for sheet in sheets][2:], ["Include", "Duck"])

    def test_a_sheet_is_as_the_file_leaves_him(self):
        lines = "round\nAsta takes 3 damage in the left arm\nAsta has condition dazed for 2 rounds"
        told = " ".join(self.told("sheet", lines).split())
        for phrase in [
            "HP 10/13, MP 14/14",
            "DEX 13",
            "left arm 1/4 armour 3",
            "head 5/5 armour 5",
            "broadsword skill 75, SR 6, damage 1D8+1",
            "Bladesharp points 2",
            "dazed, until the end of round 2",
        ]:
            self.assertIn(phrase, told)
        asta = json.loads(self.told("sheet", lines, "--json"))["fighters"][0]
        self.assertEqual(asta["hp"], {"now": 10, "max": 13})

    def test_a_house_rules_entries_are_on_the_sheet(self):
        self.write("oaths.lua", RULE)
        told = " ".join(self.told("sheet", "", "--rules", "oaths.lua").split())
        self.assertIn("luck 1/3", told)
        self.assertIn("oaths vengeance sworn to Orlanth silence", told)

    def test_a_mistake_in_an_included_file_is_quoted_from_it(self):
        self.write("party.fight", PARTY.replace("skill", "skil"))
        for command in ["sheet", "run", "card"]:
            done = run(command, "-", text=FOES, folder=self.folder)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, r"party\.fight:3:22: .*\n +3 \|   weapon broadsword")

    def test_a_fighter_has_one_row_through_a_rename(self):
        lines = "usually Asta: attack Broo\nround\nround\nat 2 rename Asta to Astrid\n"
        rows = re.findall(r"^  (Ast\w+) +[-!]+A", self.told("run", lines), re.MULTILINE)
        self.assertEqual(rows, ["Asta", "Astrid"])

    def test_what_comes_between_rounds_has_no_strike_rank(self):
        lines = "round\nAsta: attack\nfinish\nset Asta: DEX 9\nadd Gorp like Broo\nround\n"
        first, second = self.told("run", lines).split("Round 2")
        self.assertIn("after  [ruling] Asta is set to DEX 9", first)
        self.assertNotIn("!", first)
        self.assertNotRegex(first, r"Gorp +\.")
        self.assertRegex(second, r"Gorp +\.")
        compared = self.told("compare", lines, "rqg", "rqg-quickstart", "--all")
        self.assertRegex(compared, r"is set to DEX 9 +round's end")

    def test_rules_lists_the_stats_of_a_location(self):
        self.assertRegex(output("rules", "rqg"), r"Stats of a location\n  armour ")

    def test_a_folders_test_leaves_out_only_what_is_just_included(self):
        (self.folder / "duel.fight").unlink()
        self.write("orders.fight", "usually Broo: attack Asta\n")
        self.write(
            "ford.fight",
            FOES + "include orders.fight\nround\nexpect Broo attack at 8\n",
        )
        self.assertEqual(output("test", ".", folder=self.folder), "1 passed, 0 failed\n")
        self.write("stray.fight", PARTY)
        self.assertIn("stray.fight: has no 'expect'", run("test", ".", folder=self.folder).stdout)
        self.assertEqual(run("test", "party.fight", folder=self.folder).returncode, 1)
