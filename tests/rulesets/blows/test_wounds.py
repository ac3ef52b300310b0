"""Wounds, breakage, simultaneous blows, and what a fight must give before dice are rolled."""

import unittest

from blows import STURDY, complaint, play

# 15 hit points: 5 in a leg, the abdomen or the head, 6 in the chest, and 4 in an arm.
MAN = """fighter M: HP 15, DEX 12, SIZ 12
    weapon broadsword
    weapon medium shield
    round
    """


def hurt(*lines, rules="rqg", man=MAN):
    return play(man + "\n".join("M " + line for line in lines), rules, roll=False)


class Wounds(unittest.TestCase):
    def test_out_at_two_hit_points(self):
        self.assertFalse(hurt("takes 12 damage").of("out"))
        self.assertTrue(hurt("takes 12 damage", "takes 1 damage").of("out"))

    def test_vital_locations(self):
        for location, points in (("head", 5), ("chest", 6)):
            self.assertFalse(hurt(f"takes {points - 1} damage in the {location}").of("out"))
            self.assertTrue(hurt(f"takes {points} damage in the {location}").of("out"))

    def test_one_blow_of_twice_a_limb_puts_him_out_and_takes_no_more(self):
        self.assertFalse(hurt("takes 7 damage in the left arm").of("out"))
        self.assertFalse(hurt(*["takes 4 damage in the left arm"] * 2).of("out"))
        for amount in (8, 30):
            story = hurt(f"takes {amount} damage in the left arm")
            self.assertEqual(story.of("wound").values("hp"), [7])
            self.assertTrue(story.of("out"))

    def test_a_leg_fells_him(self):
        self.assertNotIn("falls", hurt("takes 4 damage in the left leg").happenings("M"))
        self.assertIn("falls", hurt("takes 5 damage in the left leg").happenings("M"))

    def test_an_arm_drops_what_it_holds(self):
        for man, arm, dropped in [
            (MAN, "right", "broadsword"),
            (MAN, "left", "medium shield"),
            (
                MAN.replace("broadsword", "greatsword").replace("medium shield", "fist"),
                "left",
                "greatsword",
            ),
        ]:
            story = hurt(f"takes 4 damage in the {arm} arm", man=man)
            self.assertEqual(story.of("happening", action="drops").values("weapon"), [dropped])

    def test_fight_until_disabled(self):
        rules = "rqg+fight_until=disabled"
        self.assertFalse(hurt("takes 3 damage in the left arm", rules=rules).of("out"))
        self.assertTrue(hurt("takes 4 damage in the left arm", rules=rules).of("out"))

    def test_events_need_no_hit_points(self):
        lines = ["takes 9 damage in the head", "takes 2 damage", "parries critically"]
        lines += ["loses the use of the left arm", "loses the use of the right leg"]
        story = hurt(*lines, man="fighter M: DEX 12\nround\n")
        self.assertEqual(story.notes("M", "damaged"), ["9 head nil", "2 nil nil"])
        self.assertEqual(story.notes("M", "defended"), ["parry critical nil"])
        self.assertEqual(story.notes("M", "disabled"), ["left arm 1", "right leg 2"])
        self.assertFalse(story.of("out"))

    def test_refusals(self):
        story = hurt("takes 1 damage in the forequarters", *["loses the use of the left arm"] * 2)
        first, second = story.of("refused").values("reason")
        self.assertIn("no forequarters", first)
        self.assertIn("already disabled", second)


def duel(a, b, rules="rqg", rounds=1, sword="damage 5, HP 12", shield="damage 13, HP 4"):
    gear = f"weapon broadsword: skill 60, {sword}\nweapon medium shield: skill 50, {shield}"
    text = f"""fighter A: STR 10, SIZ 12, {a}
        {gear}
        fighter B: STR 10, SIZ 12, {b}
        {gear}
        usually A: attack B, parry with medium shield
        usually B: attack A, parry with medium shield
        round"""
    return play(text, rules, rounds)


KILLER = "HP 6, attacks success, defends failure, struck head"


class Duels(unittest.TestCase):
    def test_the_first_blow_spoils_the_second(self):
        story = duel(f"DEX 14, {KILLER}", f"DEX 13, {KILLER}")
        self.assertEqual(story.of("out").values("actor"), ["B"])
        self.assertEqual(story.of("end").values("details"), [{"winner": "A"}])

    def test_simultaneous_blows_both_land(self):
        story = duel(f"DEX 13, {KILLER}", f"DEX 13, {KILLER}")
        self.assertEqual(sorted(story.of("out").values("actor")), ["A", "B"])
        self.assertEqual(story.of("end").values("details"), [None])

    def test_a_simultaneous_blow_is_not_weakened(self):
        lamer = "DEX 13, HP 15, attacks success, defends failure, struck left leg"
        story = duel(lamer, lamer)
        self.assertEqual(story.of("roll", roll="attack").values("chance"), [60, 60])
        self.assertEqual(len(story.of("happening", action="falls")), 2)

    def test_a_fallen_man_has_half_skill_and_no_bonus(self):
        lamer = "DEX 14, HP 90, attacks success, defends failure"
        lamed = "DEX 13, HP 15, attacks success, defends failure, struck left leg, damage bonus 3"
        story = duel(lamer, lamed, rounds=2)
        # In the round in which he falls, he loses his blow.
        self.assertEqual(story.of("roll", roll="attack").values("chance"), [60, 100, 30])
        self.assertEqual(story.of("roll", actor="B", roll="parry").values("chance"), [50, 25])
        self.assertEqual(story.of("damage", actor="B").values("bonus"), [0])

    def test_a_broken_shield_leaves_no_defence(self):
        steady = "DEX 14, HP 90, attacks success, defends failure"
        story = duel(steady, "DEX 13, HP 90, attacks failure, defends success", rounds=6)
        self.assertEqual(story.of("wear", actor="B").values("hp"), [3, 2, 1, 0])
        self.assertEqual(story.notes("B", "broke"), ["medium shield"])
        self.assertEqual(story.of("roll", actor="B", roll="parry").values("round"), [1, 2, 3, 4])
        self.assertEqual(story.of("wound", actor="B").values("amount"), [1, 2, 3, 4, 5, 5])

    def test_a_man_left_with_a_shield_yields_at_once(self):
        story = duel("DEX 14, HP 90, attacks failure", "DEX 13, HP 90, defends critical")
        self.assertEqual(story.notes("A", "broke"), ["broadsword"])
        self.assertIn("yields", story.of("out", actor="A", sr=6)[0]["text"])
        self.assertFalse(story.of("roll", actor="B", roll="attack"))

    def test_a_draw_at_the_round_limit(self):
        hopeless = "DEX 13, HP 9, attacks failure, defends failure"
        (end,) = duel(hopeless, hopeless, rounds=7).of("end")
        self.assertEqual((end["round"], end.get("details")), (7, None))

    def test_nothing_is_rolled_without_dice(self):
        text = f"fighter A: {STURDY}\nweapon broadsword\nfighter B: {STURDY}\nround\n"
        story = play(text + "A: attack\nB: cast Disruption on A, dodge", roll=False)
        kinds = {"fighter", "round", "declared", "act", "roll", "note"}
        self.assertEqual(set(story.values("event")) - kinds, set())
        # POW against POW is announced, for the table to roll.
        self.assertEqual([(e["chance"], e.get("rolled")) for e in story.of("roll")], [(50, None)])


class Needs(unittest.TestCase):
    def test_all_that_a_fighter_lacks_is_named_at_his_line(self):
        said = complaint("""fighter A: DEX SR 2
            weapon cudgel: SR 4
            weapon lid: shield, SR 3
            fighter B: DEX 10
            usually A: attack, parry, dodge, cast Heal
            usually B: attack
            round""")
        self.assertIn(":1:", said)
        for lack in ("CON and SIZ", "STR and SIZ", "dodge skill", "POW"):
            self.assertIn(lack, said)
        for item in ("cudgel", "lid"):
            for lack in ("a skill", "damage", "HP"):
                self.assertIn(f"{lack} for {item}", said)

    def test_the_second_of_two_parries_is_made_if_the_first_has_no_skill(self):
        story = play(f"""fighter A: {STURDY}
            weapon broadsword
            weapon dagger: skill 30
            fighter B: {STURDY}
            weapon club: skill 50
            round
            A: parry, parry with dagger
            B: attack A""")
        self.assertIn(
            "parry with broadsword, which needs a skill and HP", story.notes("A", "cannot")
        )
        self.assertEqual(story.of("roll", actor="A").values("chance"), [30])

    def test_one_message_names_what_every_fighter_lacks(self):
        said = complaint(f"""fighter A: {STURDY}
            weapon broadsword
            fighter B x3: DEX 10, STR 10, SIZ 10
            weapon broadsword
            fighter C: DEX 10, STR 10, SIZ 10, side B
            weapon dagger: skill 50
            usually A: attack
            usually B: attack
            round
            C: attack A""")
        self.assertIn("A and B 1 need: a skill for broadsword", said)
        self.assertIn("B 1 and C need: CON and SIZ, or HP", said)

    def test_a_spare_weapon_is_checked_too(self):
        text = f"""fighter A: {STURDY}
            weapon broadsword: skill 50
            weapon dagger: sheathed
            fighter B: {STURDY}
            usually A: attack with broadsword
            round"""
        self.assertIn("a skill for dagger", complaint(text))

    def test_a_target_of_spells_needs_pow(self):
        text = f"fighter A: {STURDY}\nfighter B: HP 9\nusually A: cast Disruption\nround"
        self.assertIn("B needs: POW", complaint(text))

    def test_a_round_s_own_statement(self):
        text = f"fighter A: {STURDY}\nweapon broadsword\nfighter B: HP 9\nround\nA: attack"
        self.assertIn("A needs: a skill for broadsword", complaint(text))
