"""Shock, unconsciousness, dying and death, and what healing does to each."""

import unittest

from blows import sheets, told

# A total of 15 gives 5 to the head, the abdomen and a leg, 6 to the chest and 4 to an arm.
MEN = """\
fighter Man: STR 10, SIZ 12, DEX 12, CON 15, POW 12
  weapon broadsword: skill 60
fighter Healer: DEX 19, SIZ 12, POW 30, first aid 70, treat poison 70
round
"""


def man(*lines):
    return sheets(MEN + "\n".join(lines))["Man"]


def takes(amount, location):
    return f"Man takes {amount} damage in the {location}"


def heal(points):
    return f"Healer: cast Heal {points} on Man"


class States(unittest.TestCase):
    def check(self, lines, *states):
        found = set(man(*lines)["states"]) - {"wounded", "out", "disabled"}
        self.assertEqual(found, set(states))

    def test_each_location_at_0(self):
        self.check([takes(5, "head")], "unconscious", "dying")
        self.check([takes(6, "chest")], "helpless", "down", "dying")
        self.check([takes(5, "abdomen")], "down", "dying")
        self.check([takes(5, "left leg")], "down")

    def test_twice_and_three_times_a_vital_location(self):
        self.check([takes(10, "abdomen")], "unconscious", "down", "dying", "bleeding")
        self.check(["set Man: HP 30", takes(30, "head")], "dead")

    def test_shock_needs_one_blow_unless_the_option_says(self):
        self.check([takes(8, "left arm")], "in shock")
        self.check([takes(4, "left arm")] * 2)
        summed = sheets(MEN + "\n".join([takes(4, "left arm")] * 2), "rqg+limb_shock=sum")
        self.assertIn("in shock", summed["Man"]["states"])

    def test_a_limb_stops_at_minus_its_points(self):
        sheet = man(*[takes(amount, "left arm") for amount in (3, 4, 4)])
        self.assertEqual((sheet["hp"]["now"], sheet["locations"][5]["now"]), (4, -4))

    def test_bleeding_takes_a_point_a_round_until_heal_2(self):
        wound = takes(10, "abdomen")
        self.assertEqual(man(wound, "round", "round")["hp"]["now"], 5 - 3)
        self.assertIn("bleeding", man(wound, heal(1))["states"])
        self.assertEqual(man(wound, heal(2), "round", "round")["hp"]["now"], 5 + 2)

    def test_healing_elsewhere_does_not_stop_it(self):
        self.assertIn("bleeding", man(takes(10, "abdomen"), heal(2) + " in the head")["states"])

    def test_an_arm_drops_its_load_even_if_the_blow_puts_him_out(self):
        self.assertTrue(man(takes(8, "right arm"), "round", heal(5))["weapons"][0]["dropped"])

    def test_he_dies_as_the_round_ends_unless_healed(self):
        self.check(["Man takes 15 damage"], "dead")
        self.check(["Man takes 15 damage", heal(1)], "unconscious")
        self.check(["Man takes 15 damage", heal(3)])
        self.check(["Man takes 15 damage", "round", heal(6)], "dead")

    def test_an_untreated_head_kills_in_25_rounds(self):
        self.assertNotIn("dead", man(takes(5, "head"), *["round"] * 24)["states"])
        self.assertIn("dead", man(takes(5, "head"), *["round"] * 25)["states"])

    def test_first_aid_stops_that_and_heals_once(self):
        aid = ["Healer: give first aid to Man", *["round"] * 4]
        sheet = man(takes(8, "head"), *aid, "roll: success, 2", "round", *aid, *["round"] * 30)
        self.assertEqual(sheet["hp"]["now"], 9)
        self.assertNotIn("dead", sheet["states"])

    def test_one_in_shock_can_heal_himself_and_do_nothing_else(self):
        self.check([takes(8, "left arm"), "round", "Man: cast Heal 5"])
        story = told(MEN + takes(8, "left arm") + "\nround\nMan: cast Protection")
        self.assertEqual(story.of("refused").values("action"), ["cast"])

    def test_a_severed_limb_needs_heal_6(self):
        severed = [takes(12, "right arm"), "round"]
        useless = man(*severed, heal(5), "round", heal(3))
        self.assertIn("right arm severed", [each["text"] for each in useless["conditions"]])
        self.assertNotIn("severed", str(man(*severed, heal(6))["conditions"]))

    def test_no_magic_points_is_a_faint(self):
        self.check(["Man: cast Protection 11", "round"])
        self.check(["Man: cast Protection 12", "round"], "unconscious")


class Poison(unittest.TestCase):
    SNAKE = """fighter Snake: STR 5, SIZ 8, DEX 19, CON 9, body serpent
        weapon bite: skill 60, total damage 2, poisonous
        """

    def bitten(self, answers, *lines, armour=0):
        bite = [f"set Man: armour {armour}", "Snake: attack Man", "Man: nothing"]
        text = self.SNAKE + MEN + "\n".join([*bite, f"roll: success, chest{answers}", *lines])
        return sheets(text)["Man"]["hp"]["now"]

    def test_all_its_potency_or_half_as_the_third_round_ends(self):
        self.assertEqual(self.bitten(", success", "round"), 13)
        self.assertEqual(self.bitten(", success", "round", "round"), 13 - 9)
        self.assertEqual(self.bitten(", failure", "round", "round"), 13 - 5)

    def test_it_must_get_past_armour(self):
        self.assertEqual(self.bitten("", "round", "round", armour=2), 15)

    def test_heal_does_not_mend_it(self):
        self.assertEqual(man("Man is poisoned 6", *["round"] * 3, heal(6))["hp"]["now"], 9)

    def test_treatment_and_an_antidote_weaken_it(self):
        treated = ["Healer: treat poison in Man", "roll: success, 7", "Man takes antidote 2"]
        self.assertEqual(man("Man is poisoned 12", *treated, "round", "round")["hp"]["now"], 12)
