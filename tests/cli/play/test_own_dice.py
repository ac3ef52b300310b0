"""Playing with the players' own dice, and the example encounter from end to end."""

import json

from prompt import EXAMPLES, ROUND, PromptTest

# The answers are in the order that they are asked for. `ask` takes them one to a line.
BARROW = """\
roll Ketta cast: 30
roll Sigra cast: 55
roll Brenna cast: success
ask
62
80
5
left foreleg
roll Hrolf cast: 41
roll Ovan cast: 20, 60, 33
roll Troll 1 cast: 12
roll Sigra attack: 88, 70
roll Scorpion Man attack: 75, 85
roll Scorpion Man attack: hit, missed, 6, 6, 10, failure
roll Brenna attack: 50, 90, 8, 3, 4, chest
roll Hrolf attack: 70, 50, 7, 2, left leg
roll Troll 1 attack: 60, 97
roll Ghost spirit attack: 60, 70, 4, 7
finish

Troll 1: flee
Hrolf: cast True Sword, attack Troll 1
Brenna: nothing
roll Hrolf cast: 40
roll Ovan cast: 50, 40, 3
roll Ketta shoot: 44, 91, 6, tail
roll Sigra attack: 25, 77, 6, 3, tail
roll Hrolf attack: 35, 12, 4, abdomen
roll Ghost spirit attack: 81, 90
finish

usually Hrolf: nothing
usually Sigra: nothing
usually Ketta: nothing
usually Brenna: nothing
Ovan: cast Spirit Screen 3
roll Ovan cast: 30, 30
roll Ghost spirit attack: 40, 88, 5
finish

Ovan: nothing
Brenna: cast Heal Wound on Sigra boost 4
roll Brenna cast: 61
roll Ghost spirit attack: 75, 40, 8
finish
save barrow.fight
"""


class Barrow(PromptTest):
    def test_four_rounds(self):
        events = self.events(BARROW, str(EXAMPLES / "barrow.fight"))
        self.assertEqual([e["text"] for e in events if e["event"] == "refused"], [])
        wounds = [(e["round"], e["actor"], e["amount"]) for e in events if e["event"] == "wound"]
        self.assertEqual(
            wounds,
            [
                (1, "Scorpion Man", 5 + 3 - 3),  # With Speedart.
                (1, "Sigra", 6 + 6 - 5 - 4),  # Through Shield 2.
                (1, "Troll 2", 8 + 3 + 4 - 5),  # With Slash.
                (1, "Troll 1", 7 + 2 - 5),
                (2, "Scorpion Man", 6 - 3),
                (2, "Scorpion Man", 6 + 3 - 3),
                (2, "Troll 1", 12 + 4 - 5),  # With True Sword.
                (2, "Troll 1", 1),  # He bleeds.
                (3, "Sigra", 14 // 2),  # The poison, which she resisted.
            ],
        )

        printed = json.loads(self.strikerank("sheet", "barrow.fight", "--json").stdout)
        sheets = {sheet["name"]: sheet for sheet in printed["fighters"]}
        for name, state in [
            ("Troll 1", "dead"),
            ("Troll 2", "helpless"),
            ("Scorpion Man", "unconscious"),
            ("Ghost", "helpless"),
        ]:
            self.assertIn(state, sheets[name]["states"])
        # Heal Wound is just strong enough to pass her Shield. It mends the sting, and no poison.
        self.assertEqual(sheets["Sigra"]["hp"]["now"], 14 - 7)
        # Three spells, and what the ghost did with and without Spirit Screen against it.
        self.assertEqual(sheets["Ovan"]["mp"]["now"], 19 - (2 + 1 + 3) - 4 - (5 - 3))
        self.assertEqual(sheets["Hrolf"]["rune_points"]["now"], 4 - 2)


class Asking(PromptTest):
    def test_each_roll_is_asked_for_with_its_chance(self):
        told = self.play(ROUND + "ask\n30\nmissed\n3\n2\nhead").stdout
        self.assert_says(
            told,
            "Asta, D100 to attack with sword, against 70%: critical 1-4, special 5-14",
            "Broo, D100 to dodge, against 20%",
            "Asta, D4 for damage with sword",
            "Asta hits Broo in the head for 5",
        )
        self.assertNotIn("left unrolled", told)
        self.assertEqual(told.count("Asta rolls to attack"), 1)

    def test_a_number_answers_the_blow_that_was_announced(self):
        told = self.play(ROUND + "roll: miss, miss\nnext\n45").stdout
        self.assert_says(told, "Broo rolls to attack with club (50%): 45", "Asta, D100 to parry")

    def test_undo_takes_back_an_answer_and_roll_rolls_the_rest(self):
        events = self.events(ROUND + "ask\n30\nundo\n90\nroll")
        self.assertEqual(next(e for e in events if e["event"] == "roll")["rolled"], 90)

    def test_a_bad_answer_is_asked_for_again(self):
        done = self.play(ROUND + "ask\n101\n90\n90", status=2)
        self.assert_says(done.stderr, "from 1 to 100")
        self.assert_says(done.stdout, "90, failure")

    def test_a_blow_that_was_left_unrolled_is_shown_when_it_lands(self):
        told = self.play(ROUND + "ask\n45,\nundo\nundo\nnext").stdout
        self.assert_says(told.split("left unrolled")[1], "SR 7 Asta: attack Broo")

    def test_dice_that_went_unused_are_shown(self):
        told = self.play(ROUND + "dice D100 90, D100 90, D4 3\nroll").stdout
        self.assert_says(told, "Dice not used yet: D4 3")

    def test_some_members_of_a_group_can_be_given_orders(self):
        lines = "fighter Asta: DEX 9, SIZ 9\nfighter Trollkin x5: DEX 9, SIZ 9\n"
        events = self.events(lines + "Trollkin 1-3, 5: move 3\nfinish")
        movers = [e["actor"] for e in events if e["event"] == "act"]
        self.assertEqual(movers, [f"Trollkin {n}" for n in (1, 2, 3, 5)])
