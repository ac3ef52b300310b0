"""Wherever two front ends show or take the same thing, they agree."""

import json
import re

from prompt import PromptTest, landings

# Under rqg, Asta's sword lands on DEX 1 + SIZ 2 + sword 2, and Broo's club on DEX 3 + SIZ 1 + club 4.
FIGHTERS = """fighter Asta: DEX 16, SIZ 12
  weapon sword: SR 2, skill 80
fighter Broo: DEX 11, SIZ 16
  weapon club: SR 4, skill 50
"""
DUEL = FIGHTERS + "round\nAsta: attack Broo\nBroo: attack Asta\n"


class Agreement(PromptTest):
    def output(self, command, text, *words):
        self.write("a.fight", text)
        return self.strikerank(command, "a.fight", *words).stdout

    def run_events(self, text, *words):
        return [
            json.loads(line) for line in self.output("run", text, "--json", *words).splitlines()
        ]

    def comparison(self, text, *stacks):
        return json.loads(self.output("compare", text, *stacks, "--json"))

    def serve(self, **request):
        return json.loads(self.strikerank("serve", input=json.dumps(request) + "\n").stdout)


class Names(Agreement):
    def test_a_name_that_a_statement_takes_is_taken_by_every_question(self):
        for name, typed in [
            ("Işık", "IŞIK"),
            ("Armour", "Armor"),
            ("Արամ", "ԱՐԱՄ"),
            ("Ɛsi", "ɛsi"),
            ("Zoe\u0308", "ZOË"),
            ("Broo", "\uff22\uff32\uff2f\uff2f"),
            ("Far-Eye", '"far  eye"'),
            ("O'Brien", "o\u2019brien"),
        ]:
            with self.subTest(typed):
                lines = f"fighter {name}: DEX 16, SIZ 12\nweapon sword: SR 2\nfighter Foe\n"
                lines += f"{typed}: attack Foe\n"
                lines += "".join(
                    f"{word} {typed}\n" for word in ["why", "status", "choices", "help"]
                )
                self.assert_says(self.play(lines).stdout, "to come", "5 = DEX 1", "may declare")

    def test_a_misspelling_gets_one_suggestion_wherever_it_is(self):
        for line in ["why Atsa", "Atsa: attack Broo", "Broo: attack Atsa"]:
            with self.subTest(line):
                self.assert_says(self.play(DUEL + line, status=2).stderr, "did you mean 'Asta'?")

    def test_a_fighter_named_like_a_keyword_is_not_taken_for_it(self):
        lines = "fighter Next Door: DEX 16, SIZ 12\nweapon sword: SR 2\nfighter Foe\n"
        self.assert_says(self.play(lines + "try Next Door: attack Foe").stdout, "Yes, it fits.")


class Dice(Agreement):
    def test_a_stat_and_the_prompt_take_the_same_dice(self):
        for typed, tidy, least, most in [
            ("D%", "1D100", 1, 100),
            ("2 D 6", "2D6", 2, 12),
            ("-1+D6", "1D6-1", 0, 5),
        ]:
            with self.subTest(typed):
                total = int(re.search(r"(-?\d+)\n", self.play(f"roll {typed}").stdout)[1])
                self.assertTrue(least <= total <= most, total)
                sheet = self.output("sheet", f"fighter A\nweapon club: damage {typed}, SR 4")
                self.assertIn(tidy, sheet)


class Sums(Agreement):
    def assert_one_sum(self, text, rules, total, arithmetic):
        """In the terminal, in an event, in a comparison and in its picture."""
        self.assertIn(f"{total} = {arithmetic}", self.output("run", text, "--rules", rules))
        sums = [event.get("arithmetic") for event in self.run_events(text, "--rules", rules)]
        self.assertIn(arithmetic, sums)
        rows = self.comparison(text, rules, rules)["rows"]
        self.assertIn(f"{total} = {arithmetic}", [row["courses"][0]["detail"] for row in rows])
        self.output("run", text, "--rules", rules, "--svg", "a.svg")
        self.assertIn(f"{total} = {arithmetic}", (self.folder / "a.svg").read_text())

    def test_when_ranks_count_down(self):
        self.assert_one_sum(DUEL, "dex-ranks", 16, "from 17 - 1 (down to DEX 16)")

    def test_with_a_number_in_a_label(self):
        self.assert_one_sum(FIGHTERS + "round\nAsta: move 6\n", "rqg", 2, "2 (6 m)")

    def test_for_what_is_carried_into_the_next_round(self):
        # The sword lands on 5, and the spell then takes DEX 1 and one SR for each point but the first.
        text = FIGHTERS + "round\nat 10 Asta: cast Protection 4\nround\n"
        self.assert_one_sum(text, "rqg", 14, "from 10 + DEX 1 + magic points 3")

    def test_a_chance(self):
        text = FIGHTERS + "Asta has -20 attack, dazzled\nround\nAsta: attack Broo\n"
        words = "60% = skill 80, -20 dazzled"
        self.assertIn(words, self.output("run", text))
        (act,) = [event for event in self.run_events(text) if event["event"] == "act"]
        self.assertEqual(act["chances"][0]["arithmetic"], words)
        self.output("compare", text, "rqg", "rqg-quickstart", "--html", "a.html")
        self.assertIn(words, (self.folder / "a.html").read_text())


class Axes(Agreement):
    def test_a_running_clock_is_drawn_to_scale_everywhere(self):
        text = "rules continuous\n" + FIGHTERS + "usually Asta: attack Broo\nround\nround\n"
        second_round = [str(sr) for sr in range(13, 25)]
        grid = re.search(r"^Round 2 (.*)", self.output("run", text, "--svg", "a.svg"), re.MULTILINE)
        self.assertEqual(grid[1].split(), second_round)
        ticks = re.findall(r"class='tick'[^>]*>(\d+)<", (self.folder / "a.svg").read_text())
        self.assertEqual(ticks[-12:], second_round)
        axis = self.comparison(text, "continuous", "rqg")["rulesets"][0]["axes"][1]
        self.assertEqual((axis["even"], axis["origin"], axis["last"]), (True, 12, 12))

    def test_ranks_that_count_down_have_a_tick_only_where_something_lands(self):
        axis = self.comparison(DUEL, "dex-ranks", "rqg")["rulesets"][0]["axes"][0]
        self.assertFalse(axis["even"])
        self.assertEqual([tick["number"] for tick in axis["ticks"]], [16, 11])
        self.assertRegex(
            self.output("run", DUEL, "--rules", "dex-ranks"),
            r"Round 1 +rank 16 +rank 11",
        )


class Saves(Agreement):
    def save(self, live, rules="rqg"):
        return f"format 1\nrules {rules}\nlive\n{DUEL}{live}\nappendix\nend\n"

    def test_a_round_that_was_rewound_is_told_once(self):
        text = self.save("next\nAsta fails")
        self.assertIn("rewind", [event["event"] for event in self.run_events(text)])
        told = self.output("run", text)
        self.assertEqual(told.count("Asta: attack Broo"), 1)
        self.assertIn("Asta: attack Broo with sword (fails)", told)
        self.assertEqual(len(self.comparison(text, "rqg", "rqg-quickstart")["rows"]), 2)

    def test_run_and_play_replay_a_line_whose_time_has_passed_alike(self):
        text = self.save("next\nat 3 Broo falls\nfinish")
        ran = self.run_events(text)
        played = self.events("", "a.fight")
        self.assertEqual(landings(played), landings(ran))
        for events in ran, played:
            notes = [event["text"] for event in events if event["event"] == "note"]
            self.assertEqual(notes, ["SR 3 has passed, so what is due then comes on 5"])


class SeveralRulesets(Agreement):
    def test_an_option_may_not_override_what_is_compared(self):
        self.write("a.fight", DUEL)
        stacks = ["rqg", "rqg+Round-Length=10"]
        said = self.strikerank(
            "compare", "a.fight", *stacks, "--option", "round_length=11", status=2
        )
        error = self.serve(op="compare", text=DUEL, rules=stacks, options={"round_length": 11})[
            "error"
        ]
        self.assertIn("would override", error["message"])
        self.assert_says(said.stderr, error["message"])
        self.assertEqual((error["field"], error["ruleset"]), ("options.round_length", 1))

    def test_a_single_ruleset_compares_nothing_and_so_may_be_overridden(self):
        self.assertIn(
            "Asta",
            self.output("card", DUEL, "round_length=10", "--option", "round_length=11"),
        )
        reply = self.serve(
            op="cards", text=DUEL, rules="round_length=10", options={"round_length": 11}
        )
        self.assertTrue(reply["ok"], reply)
