"""The difficult situations of rq3-house, arising from dice alone."""

import unittest

from blows import STURDY, pairs, play

SPEAR = "SR 1, skill 50, damage 4, HP 10, impaling"
SHIELD = "skill 50, damage 1, HP 12, shield"
HITTER = STURDY + ", attacks success"


def house(text, **settings):
    return play(text, "rq3-house", **settings)


def hunt(rurik="DEX 16", tiger="", claws=1, spear=1, rounds=1, seed=1):
    text = f"""fighter Tiger: STR 10, SIZ 18, DEX 17, HP 15, MOV 5, body quadruped, {tiger}
        weapon claws: SR 3, natural, skill 60, damage {claws}
        weapon bite: skill 60, damage 1
        fighter Rurik: STR 12, SIZ 16, HP 900, damage bonus 0, attacks success, {rurik}
        weapon spear: SR 1, skill 50, damage {spear}, HP 10, impaling
        weapon shield: SR 3, {SHIELD}
        usually Tiger: attack with claws, attack with bite
        usually Rurik: attack with spear
        round"""
    return house(text.replace(", \n", "\n"), rounds=rounds, seed=seed)


class Hunt(unittest.TestCase):
    def test_a_knockdown_drops_things_and_lets_the_claws_close(self):
        # With DEX 1 each roll fails 19 times in 20.
        story = hunt("DEX 1", "attacks success", claws=20, rounds=3)
        self.assertEqual(story.happenings("Rurik")[:3], ["falls", "drops spear", "drops shield"])
        self.assertEqual(story.of("cancelled", round=1).values("weapon"), ["spear"])
        self.assertTrue(story.of("act", actor="Rurik", action="escape", round=2))

    def test_closing_on_a_fallen_foe(self):
        stories = [hunt("DEX 10", "attacks success", claws=20, seed=seed) for seed in range(16)]
        closed = 0
        for story in stories:
            early = [e["text"] for e in story.of("happening", sr=6)]
            if "falls" in early and "drops spear" not in early:
                self.assertIn("closes with Rurik", early)
                closed += 1
            elif "falls" not in early:
                self.assertEqual(early, [])
        self.assertGreater(closed, 0)

    def test_a_bite_holds_and_the_victim_tries_to_escape(self):
        story = hunt(tiger="attacks success", rounds=2)
        self.assertEqual(story.of("happening", action="holds")[0]["weapon"], "bite")
        self.assertEqual(story.of("roll", roll="STR against STR", round=2).values("chance"), [60])

    def test_a_miss_takes_no_hold(self):
        self.assertFalse(hunt(tiger="attacks failure").of("happening"))

    def test_a_crippled_creature_loses_its_later_attack(self):
        story = hunt(tiger="attacks failure, struck forequarters", spear=6)
        self.assertIn("is crippled", story.happenings("Tiger"))
        self.assertEqual(story.of("cancelled", actor="Tiger").values("weapon"), ["claws", "bite"])


class GettingUp(unittest.TestCase):
    def test_a_failed_roll_leaves_him_down_and_a_fumble_is_the_gm_s_call(self):
        # With no skill, 96 to 00 is a fumble, and all but 01 to 05 a failure.
        text = """fighter Clown x200: DEX 10, acrobatics 0
            round
            Clown falls
            Clown: stand by acrobatics"""
        story = house(text)
        levels = {e["actor"]: e["level"] for e in story.of("roll", roll="Acrobatics")}
        failed = story.of("act", action="stand", failed=True).values("actor")
        fumbled = [name for name, level in levels.items() if level == "fumble"]
        self.assertEqual(failed, [name for name in levels if levels[name] in ("failure", "fumble")])
        self.assertEqual([name for name in levels if story.notes(name, "fumbles")], fumbled)
        self.assertTrue(fumbled)


class Defences(unittest.TestCase):
    def answers(self, orders, attack="attack with claws, attack with horn"):
        text = f"""fighter A x2: {HITTER}, side a
            weapon claws: SR 1, natural, skill 50, damage 1
            weapon horn: SR 1, natural, skill 50, damage 1
            weapon sling: skill 50, damage 1, loaded
            fighter D: {STURDY}
            weapon guard: {SHIELD}
            usually A: {attack}
            usually D: {orders}
            round"""
        return house(text).notes("D", "defended")

    def test_a_parry_is_spent_on_one_blow(self):
        self.assertEqual(len(self.answers("parry")), 1)
        self.assertEqual(len(self.answers("parry, parry")), 2)

    def test_a_dodge_serves_for_one_attacker(self):
        self.assertIn([note[-3:] for note in self.answers("dodge")], (["A 1"] * 2, ["A 2"] * 2))
        self.assertEqual([note[-3:] for note in self.answers("dodge A 2")], ["A 2"] * 2)
        self.assertEqual(len(self.answers("dodge, dodge")), 4)

    def test_missiles_need_the_whole_round_s_dodging(self):
        self.assertEqual(self.answers("dodge, parry", "shoot"), [])
        self.assertEqual(len(self.answers("dodge missiles", "shoot")), 2)


class Surroundings(unittest.TestCase):
    def test_water_is_armour_against_strangers_to_it(self):
        for attacker, armour in (("underwater", 4), ("underwater, aquatic", 1)):
            text = pairs(2, f"{HITTER}, {attacker}", SPEAR, STURDY + ", underwater, armour 1")
            self.assertEqual(house(text).of("hit").values("armour"), [armour] * 2)

    def test_armour_that_is_taken_off_protects_no_longer(self):
        text = f"""fighter A: {HITTER}
            weapon spear: {SPEAR}
            fighter D: {STURDY}, armour 3
            round
            A: attack
            D: take off armour ENC 1 worth 2"""
        self.assertEqual(house(text).of("hit").values("armour"), [1])

    def test_a_rider_strikes_higher(self):
        story = house(pairs(20, HITTER + ", mounted", SPEAR), rounds=20)
        self.assertEqual(set(story.of("hit").values("rolled")), set(range(2, 21)))

    def rider(self, orders):
        return house(f"""fighter Horse: SIZ 30, DEX 12, HP 30, damage bonus 9, side a
            fighter Rider: {HITTER}, riding Horse, side a
            weapon spear: {SPEAR}
            weapon guard: {SHIELD}
            fighter Foe: {HITTER}
            weapon spear: {SPEAR}
            usually Rider: {orders}
            usually Foe: attack Horse
            round""")

    def test_a_charge_has_the_mount_s_bonus(self):
        for orders, bonus in (("attack charging", 9), ("attack", 0)):
            self.assertEqual(self.rider(orders).of("damage", actor="Rider")[0]["bonus"], bonus)

    def test_a_rider_parries_for_his_mount(self):
        self.assertEqual(self.rider("parry").of("roll", roll="parry").values("actor"), ["Rider"])


class IntoAGrapple(unittest.TestCase):
    def story(self, stats, orders):
        return house(
            f"""fighter A x20: {stats}, side a
            weapon spear: {SPEAR}
            weapon sling: skill 50, damage 1, loaded
            fighter Friend: {STURDY}, side a
            fighter Beast: {STURDY}
            usually A: {orders}
            round
            Beast holds Friend
            Friend: nothing"""
        )

    def strays(self, story):
        rolls = story.of("roll", roll="an even chance").values("rolled")
        self.assertEqual(len(rolls), 20)
        return sum(roll > 50 for roll in rolls)

    def test_a_shot_hits_the_wrong_one_half_the_time(self):
        story = self.story(HITTER, "shoot Beast")
        self.assertEqual(len(story.of("wound", actor="Friend")), self.strays(story))
        self.assertEqual(len(story.of("wound")), 20)

    def test_a_careful_shot_gives_up_a_level(self):
        story = self.story(STURDY, "shoot Beast carefully")
        self.assertFalse(story.of("wound", actor="Friend"))
        for roll in story.of("roll"):
            rolled = roll["rolled"]
            expected = "special" if rolled <= 3 else "success" if rolled <= 10 else "failure"
            self.assertEqual(roll["level"], "fumble" if rolled >= 98 else expected)

    def test_a_fumble_hits_the_friend_half_the_time(self):
        story = self.story(STURDY + ", attacks fumble", "attack Beast")
        self.assertEqual(story.of("wound").values("actor"), ["Friend"] * self.strays(story))
