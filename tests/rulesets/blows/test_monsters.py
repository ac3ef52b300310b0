"""Bodies, natural attacks, spirits, mounts, and leaving a melee."""

import unittest

from blows import chances, complaint, sheets, told

HERO = """\
fighter Hero: STR 12, CON 12, SIZ 12, DEX 19, INT 12, POW 14, CHA 12, spirit combat 40
  weapon broadsword: skill 60
"""

# For each location in the order of the die: its highest roll, and its points out of a total of 18.
BODIES = {
    "winged humanoid": "right leg 3 6, left leg 6 6, abdomen 9 6, chest 10 7, right wing 12 5, "
    "left wing 14 5, right arm 16 5, left arm 18 5, head 20 6",
    "winged quadruped": "right hind leg 3 6, left hind leg 6 6, hindquarters 9 7, forequarters 10 7, "
    "right wing 12 5, left wing 14 5, right foreleg 16 6, left foreleg 18 6, head 20 6",
    "centaur": "right hind leg 2 5, left hind leg 4 5, hindquarters 6 7, forequarters 8 7, "
    "right foreleg 10 5, left foreleg 12 5, chest 14 7, right arm 16 5, left arm 18 5, head 20 6",
    "serpent": "tail 6 6, body 14 7, head 20 6",
    "many-legged": "right hind leg 1 4, right centre leg 2 4, right foreleg 4 4, left hind leg 5 4, "
    "left centre leg 6 4, left foreleg 8 4, tail 10 6, thorax 12 6, chest 14 7, right arm 16 5, "
    "left arm 18 5, head 20 6",
    "tailed humanoid": "tail 2 6, right leg 5 6, left leg 8 6, abdomen 11 6, chest 12 7, "
    "right arm 15 5, left arm 18 5, head 20 6",
}


def beast(body, *wounds):
    lines = [f"fighter Beast: HP 90, body {body}", "round"]
    lines += [f"Beast loses the use of the {location}" for location in wounds]
    return set(sheets("\n".join(lines))["Beast"]["states"]) & {"down", "helpless"}


class Bodies(unittest.TestCase):
    def test_each_roll_and_each_share(self):
        for body, table in BODIES.items():
            rows = [row.rsplit(" ", 2) for row in table.split(", ")]
            text = HERO + f"fighter Beast: HP 18, armour 99, body {body}\n"
            blow = "round\nHero: attack\nBeast: nothing\nroll: success, 2, {}\n"
            with self.subTest(body):
                story = told(text + "".join(blow.format(roll) for roll in range(1, 21)))
                struck = [
                    next(n for n, top, _ in rows if roll <= int(top)) for roll in range(1, 21)
                ]
                self.assertEqual(story.of("hit").values("location"), struck)
                found = [(each["name"], each["max"]) for each in sheets(text)["Beast"]["locations"]]
                self.assertEqual(found, [(name, int(points)) for name, _, points in rows])

    def test_a_blob_is_all_one_location(self):
        text = HERO + "fighter Gorp: HP 18, body blob\nround\nHero: attack\nGorp: nothing\n"
        (wound,) = told(text + "roll: success, 9").of("wound")
        self.assertEqual((wound["location"], wound["location_hp"]), ("body", 9))

    def test_what_each_part_does(self):
        self.assertEqual(beast("winged humanoid", "right wing", "left wing"), set())
        self.assertEqual(beast("tailed humanoid", "tail"), set())
        self.assertEqual(beast("serpent", "body"), {"down"})
        self.assertEqual(beast("centaur", "forequarters"), {"down"})
        self.assertIn("helpless", beast("winged quadruped", "forequarters"))
        self.assertIn("helpless", beast("many-legged", "thorax"))

    def test_one_with_many_legs_falls_at_three_on_a_side(self):
        two = ["right hind leg", "right foreleg"]
        self.assertEqual(beast("many-legged", *two, "left foreleg", "left hind leg"), set())
        self.assertEqual(beast("many-legged", *two, "right centre leg"), {"down"})

    def test_a_location_that_he_lacks_is_refused(self):
        story = told("fighter Snake: HP 9, body serpent\nround\nSnake takes 1 damage in the chest")
        self.assertIn("a serpent has no chest", story.of("refused")[0]["reason"])

    def test_an_unknown_body_names_those_that_there_are(self):
        self.assertIn("centaur", complaint("fighter Beast: HP 9, body centuar"))


class Routines(unittest.TestCase):
    def cat(self, routine, lines):
        text = f"""fighter Cat: STR 12, SIZ 12, DEX 19, HP 15, dodge 50, {routine}
            weapon claw: natural, SR 3, skill 60, damage 1D6
            weapon bite: natural, SR 4, skill 50, damage 1D6, part head
            weapon rake: natural, SR 3, skill 80, damage 2D6, rakes
            """
        return told(text + HERO + "round\n" + lines)

    def test_together_or_a_gap_apart_at_full_skill(self):
        for routine, ranks in (("attacks together", [5, 5]), ("attack gap 3", [5, 8])):
            attacks = self.cat(routine, "Cat: attack, attack").of("act")
            self.assertEqual(attacks.values("sr"), ranks)
            self.assertEqual([act["chances"][0]["percent"] for act in attacks], [60, 50])

    def test_one_line_may_be_a_pair_of_claws(self):
        story = self.cat("attack gap 3", "Cat: " + "attack with claw, " * 3 + "attack with bite")
        self.assertEqual(story.of("act").values("sr"), [5, 8, 11])
        self.assertEqual(story.of("refused").values("weapon"), ["claw"])

    def test_it_keeps_its_defence(self):
        story = self.cat("attacks together", "Cat: attack, attack\nHero: attack")
        self.assertEqual(chances(story, "Hero")["dodge"], 50)

    def test_a_cat_rakes_only_what_it_holds(self):
        again = "round\nCat: attack, attack"
        held = self.cat("attacks together", "Cat: attack, attack\n" + again)
        self.assertEqual(held.of("act", round=2).values("weapon"), ["bite", "rake"])
        missed = self.cat("attacks together", "Cat: attack, attack\nCat fails attack\n" + again)
        self.assertEqual(missed.of("act", round=2).values("weapon"), ["claw", "bite"])


class Spirits(unittest.TestCase):
    GHOST = HERO + "fighter Ghost: POW 17, CHA 10, spirit combat 70, spirit armour 1\nround\n"

    def mp(self, answers):
        found = sheets(self.GHOST + f"Ghost: spirit attack Hero\nroll: {answers}")
        return found["Hero"]["mp"]["now"], found["Ghost"]["mp"]["now"]

    def test_the_better_level_wins(self):
        # Both have a POW and CHA of 25 to 32, and so do 1D6+1.
        self.assertEqual(self.mp("success, failure, 7"), (7, 17))
        self.assertEqual(self.mp("failure, success, 7"), (14, 11))
        self.assertEqual(self.mp("success, success, 3, 4"), (11, 14))
        self.assertEqual(self.mp("failure, failure"), (14, 17))
        self.assertEqual(self.mp("success, critical, 3, 4"), (14, 10))

    def test_a_sword_cannot_hurt_a_ghost_unless_it_is_enchanted(self):
        blow = "Hero: attack Ghost\nGhost: nothing\ndice D100 30, D8 5\nroll"
        self.assertFalse(told(self.GHOST + blow).of("wound"))
        self.assertEqual(sheets(self.GHOST + blow)["Ghost"]["mp"]["now"], 17)
        enchanted = self.GHOST + "set broadsword of Hero: enchanted\n" + blow
        self.assertEqual(sheets(enchanted)["Ghost"]["mp"]["now"], 17 - (6 - 1))

    def test_hit_points_give_it_no_body_and_it_does_not_dodge(self):
        story = told(self.GHOST + "set Ghost: body spirit, HP 12\nHero: attack Ghost\nroll: hit")
        self.assertEqual((story.of("act")[0]["defences"], story.of("hit")), ([], []))

    def test_it_is_out_with_no_magic_points(self):
        self.assertTrue(sheets(self.GHOST + "Ghost loses 17 MP")["Ghost"]["out"])

    def test_its_victim_must_concentrate_to_do_anything_else(self):
        lines = "Ghost: spirit attack Hero\nHero: cast Protection\nroll Hero cast: failure"
        story = told(self.GHOST + lines)
        self.assertEqual(story.of("roll", actor="Hero")[0]["chance"], 36)
        self.assertEqual(sheets(self.GHOST + lines)["Hero"]["conditions"], [])


class Mounted(unittest.TestCase):
    # The horse's bonus is 3D6, and the rider has none. His lance lands on 0 + 2 + 0.
    RIDER = """fighter Horse: STR 30, SIZ 30, CON 15, DEX 12, MOV 12, body quadruped, side Hero
        fighter Hero: STR 12, CON 12, SIZ 12, DEX 19, ride 55, riding Horse
        weapon lance: skill 80
        weapon broadsword: skill 50
        fighter Foe: HP 90, DEX 5, SIZ 12
        round
        Foe: nothing
        """

    def test_a_charge_lands_on_arrival_with_the_horses_bonus(self):
        lines = "Horse: move 21\nHero: attack Foe charging\nroll Hero attack: success, 5, 17, chest"
        story = told(self.RIDER + lines)
        self.assertEqual(story.of("act").values("sr"), [7, 7])
        self.assertEqual(chances(story, "Hero")["attack"], 55)
        self.assertEqual(story.of("wound").values("amount"), [22])

    def test_a_short_run_is_no_charge(self):
        lines = "Horse: move 9\nHero: attack Foe charging\nroll Hero attack: success, 5, chest"
        self.assertEqual(told(self.RIDER + lines).of("wound").values("amount"), [5])

    def test_a_riders_swing_strikes_high(self):
        story = told(self.RIDER + "Hero: attack Foe with broadsword\nroll: success, 5, 2")
        self.assertEqual(story.of("hit").values("location"), ["chest"])

    def test_only_a_war_trained_mount_attacks(self):
        kick = "weapon kick of Horse: skill 40\nHorse: attack Foe"
        self.assertTrue(told(self.RIDER + kick).of("refused"))
        self.assertFalse(told(self.RIDER + "set Horse: war-trained\n" + kick).of("refused"))


class Leaving(unittest.TestCase):
    MELEE = (
        HERO + "fighter Foe: STR 12, SIZ 12, DEX 12, HP 20\nweapon broadsword: skill 50\nround\n"
    )

    def test_disengaging_takes_the_round_and_keeps_the_defence(self):
        story = told(self.MELEE + "Hero: disengage, attack\nFoe: attack")
        self.assertEqual(story.of("act", actor="Hero").values("sr"), [12])
        self.assertEqual(story.of("refused").values("action"), ["attack"])
        self.assertIn("parry", story.of("act", actor="Foe")[0]["defences"])

    def test_one_who_flees_takes_an_undefended_blow(self):
        story = told(self.MELEE + "Hero: flee\nFoe: attack")
        self.assertEqual(story.of("act", actor="Foe")[0]["defences"], [])
        self.assertEqual(story.of("out").values("actor"), ["Hero"])

    def test_a_shield_covers_against_missiles(self):
        gear = "weapon medium shield of Hero\nweapon self bow of Foe: skill 50\n"
        for location, armour in (("chest", 12), ("left arm", 12), ("head", 0)):
            lines = f"Hero: cover the chest\nFoe: shoot\nroll: success, 2, {location}"
            self.assertEqual(told(self.MELEE + gear + lines).of("hit").values("armour"), [armour])
