"""A host that has the players roll their own dice, one at a time."""

from server import ServerTest

# Nobody has a damage bonus. Asta's sword lands on 6, and Broo's on 7.
MELEE = """\
fighter Asta: STR 12, CON 12, SIZ 12, DEX 13, POW 12
  weapon broadsword: skill 75
fighter Broo: STR 12, CON 12, SIZ 12, DEX 10, POW 12, armour 2
  weapon broadsword: skill 50
round
Asta: attack
Broo: attack
"""


class Rolling(ServerTest):
    def setUp(self):
        super().setUp()
        self.ask("open", fight="f", text=MELEE)

    def roll(self, *answers, **more):
        return self.ask("roll", fight="f", answers=answers, **more)

    def events(self):
        return self.ask("events", fight="f")["events"]

    def test_it_says_whose_roll_is_next_and_changes_nothing(self):
        before = self.events()
        attack = self.roll()["needs"]
        self.assert_has(attack, fighter="Asta", dice="D100", chance=75, least=1, most=100)
        self.assertIn({"word": "special", "low": 5, "high": 15}, attack["results"])
        self.assert_has(self.roll(40)["needs"], fighter="Broo", chance=50)
        step = self.roll(40, "failure")
        self.assert_has(step["needs"], fighter="Asta", dice="1D8+1", least=2, most=9)
        self.assertEqual([e.get("level") for e in step["so_far"][-2:]], ["success", "failure"])
        self.assert_has(self.roll(40, "failure", 5)["needs"], dice="D20")
        self.assertEqual(self.events(), before)

    def test_a_whole_blow_is_one_step_that_is_saved_and_can_be_undone(self):
        step = self.roll(40, "failure", 5, "chest")
        self.assertNotIn("needs", step)
        self.assert_has(step["events"][-1], event="wound", amount=3, location="chest")
        self.ask("next", fight="f")
        opened = self.ask("open", fight="g", text=self.ask("save", fight="f")["text"])
        self.assertEqual(opened["differences"], [])
        self.assertEqual(self.ask("sheet", fight="g")["fighters"][1]["hp"]["now"], 9)
        self.ask("undo", fight="f")
        self.ask("undo", fight="f")
        self.assertEqual(self.ask("sheet", fight="f")["fighters"][1]["hp"]["now"], 12)

    def test_a_die_that_the_engine_rolls_stays_as_it_fell(self):
        first = self.roll("auto")["so_far"][-1]["rolled"]
        step = self.roll("auto", "failure")
        rolls = [e for e in step.get("so_far", step["events"]) if e["event"] == "roll"]
        self.assertEqual(rolls[0]["rolled"], first)

    def test_it_can_go_on_to_a_named_act(self):
        self.assert_has(self.roll(who="Broo", name="attack")["needs"], fighter="Broo", chance=50)

    def test_a_bad_answer_names_the_good_ones(self):
        for answers, words in [
            ([101], "1 to 100"),
            (["chest"], "fumble"),
            (["failure", "failure", 3], "no roll is left"),
        ]:
            self.assertIn(words, self.refusal("roll", fight="f", answers=answers)["message"])
        self.assertEqual(self.ask("status", fight="f")["clock"]["sr"], 0)

    def test_unused_dice_are_shown_until_cleared(self):
        self.ask("say", fight="f", line="dice D100 99, D100 90, D8 3")
        self.ask("next", fight="f", roll=True)
        self.assertEqual(self.ask("status", fight="f")["unused_dice"], [{"sides": 8, "value": 3}])
        self.ask("say", fight="f", command={"kind": "dice", "name": "clear"})
        self.assertFalse(self.ask("status", fight="f").get("unused_dice"))

    def test_odds_name_what_was_not_modelled(self):
        text = MELEE + "spell Summon of Asta: spirit, MP 1\nAsta: cast Summon\ndice D100 1"
        (odds,) = self.ask("simulate", text=text, fights=20)["odds"]
        self.assert_has(odds["not_modelled"][0], what="Summon", how="cast", fights=20)
