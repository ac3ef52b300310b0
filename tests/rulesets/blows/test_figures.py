"""Levels, hit points, locations, the damage bonus, and the chances in a blow."""

import unittest

from blows import LEVELS, STURDY, pairs, play

HUMANOID = ["right leg", "left leg", "abdomen", "chest", "right arm", "left arm", "head"]
QUADRUPED = ["right hind leg", "left hind leg", "hindquarters", "forequarters"]
QUADRUPED += ["right foreleg", "left foreleg", "head"]
SWORD = "SR 2, skill 50, damage 1D4, HP 12, slashing"
SHIELD = "skill 90, damage 1D4, HP 100, shield"


def level(skill, roll):
    if roll >= 101 - max(1, (110 - skill) // 20):
        return "F"
    if roll >= 96 or roll > max(skill, 5):
        return "f"
    if roll <= max(1, (skill + 10) // 20):
        return "C"
    return "S" if roll <= max(1, (skill + 2) // 5) else "s"


def chances(story, name):
    return story.of("roll", roll=name).values("chance")


class Levels(unittest.TestCase):
    def test_every_roll_of_every_skill(self):
        text = "".join(f"fighter F{skill}: dodge {skill}\n" for skill in range(123))
        story = play(text, roll=False, tweak="levels.lua")
        for skill in range(123):
            expected = "".join(level(skill, roll) for roll in range(1, 101))
            self.assertEqual(story.notes(f"F{skill}", "levels"), [expected], skill)

    def test_a_blow_is_judged_by_its_roll(self):
        letters = dict(zip(LEVELS, "CSsfF"))
        rolls = play(pairs(20, STURDY, SWORD, defence="dodge"), rounds=5).of("roll")
        self.assertEqual(len(rolls), 200)
        for roll in rolls:
            self.assertEqual(letters[roll["level"]], level(roll["chance"], roll["rolled"]))


class HitPoints(unittest.TestCase):
    def after_a_scratch(self, stats, location, rules):
        lines = [f"fighter F{n}: {given}" for n, given in enumerate(stats)] + ["round"]
        lines += [f"F{n} takes 1 damage in the {location}" for n in range(len(stats))]
        wounds = play("\n".join(lines), rules, roll=False).of("wound")
        return [(wound["hp"] + 1, wound["location_hp"] + 1) for wound in wounds]

    def totals(self, stats, rules="rqg"):
        return [total for total, _ in self.after_a_scratch(stats, "chest", rules)]

    def test_rqg_totals(self):
        scores = [1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25]
        by_siz = self.totals([f"CON 10, POW 10, SIZ {score}" for score in scores])
        self.assertEqual(by_siz, [8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14])
        by_pow = self.totals([f"CON 10, SIZ 10, POW {score}" for score in scores])
        self.assertEqual(by_pow, [9, 9, 10, 10, 10, 10, 10, 10, 11, 11, 12, 12, 13])
        others = ["CON 3, SIZ 1, POW 1", "CON 9, SIZ 9", "CON 9, SIZ 9, HP 20"]
        self.assertEqual(self.totals(others), [3, 9, 20])

    def test_rq3_totals(self):
        stats = ["CON 10, SIZ 10, POW 21", "CON 10, SIZ 11", "CON 13, SIZ 18"]
        self.assertEqual(self.totals(stats, "rqg+blows=rq3"), [10, 11, 16])

    def check_locations(self, rules, expected):
        for location, points in expected.items():
            body = "humanoid" if location in HUMANOID else "quadruped"
            stats = [f"HP {total}, body {body}" for total in (3, 7, 12, 13, 15, 30)]
            found = self.after_a_scratch(stats, location, rules)
            self.assertEqual([there for _, there in found], points, location)

    def test_rqg_locations(self):
        leg, chest, arm = [2, 3, 4, 5, 5, 10], [3, 4, 5, 6, 6, 11], [1, 2, 3, 4, 4, 9]
        self.check_locations("rqg", dict(zip(HUMANOID, [leg, leg, leg, chest, arm, arm, leg])))
        self.check_locations("rqg", dict(zip(QUADRUPED, [leg, leg, chest, chest, leg, leg])))

    def test_rq3_locations(self):
        leg, chest, arm = [1, 3, 4, 5, 5, 10], [2, 4, 5, 6, 6, 12], [1, 3, 3, 4, 4, 8]
        rules = "rqg+blows=rq3"
        self.check_locations(rules, dict(zip(HUMANOID, [leg, leg, leg, chest, arm, arm, leg])))
        self.check_locations(rules, dict(zip(QUADRUPED, [arm, arm, chest, chest, arm, arm])))


class Locations(unittest.TestCase):
    def check(self, names, highest, rules="rqg", body="humanoid", attack="attack"):
        weapon = SWORD + (", missile, loaded" if attack == "shoot" else "")
        hitter, target = STURDY + ", attacks success", f"{STURDY}, body {body}"
        story = play(pairs(20, hitter, weapon, target, attack=attack), rules, rounds=20)
        table = {n: next(x for x, top in zip(names, highest) if n <= top) for n in range(1, 21)}
        self.assertEqual({(e["rolled"], e["location"]) for e in story.of("hit")}, {*table.items()})

    def test_humanoid(self):
        self.check(HUMANOID, [4, 8, 11, 12, 15, 18, 20])
        self.check(HUMANOID, [4, 8, 11, 12, 15, 18, 20], attack="shoot")
        self.check(HUMANOID, [4, 8, 11, 12, 15, 18, 20], "rqg+blows=rq3")

    def test_rq3_missiles(self):
        self.check(HUMANOID, [3, 6, 10, 15, 17, 19, 20], "rqg+blows=rq3", attack="shoot")

    def test_quadruped(self):
        self.check(QUADRUPED, [2, 4, 7, 10, 13, 16, 20], body="quadruped")

    def test_an_aimed_blow_is_at_the_head(self):
        story = play(pairs(5, STURDY + ", attacks success", SWORD, attack="attack aimed"))
        self.assertEqual(story.of("hit").values("location"), ["head"] * 5)


class Bonus(unittest.TestCase):
    def rolls(self, stats, weapon, attack="attack", level="success", rounds=1):
        attacker = f"DEX 12, HP 20, {stats}, attacks {level}"
        return play(pairs(20, attacker, weapon, attack=attack), rounds=rounds).of("damage")

    def test_the_table_by_what_a_crush_adds(self):
        most = {13: 0, 24: 0, 25: 4, 32: 4, 33: 6, 40: 6, 41: 12, 56: 12, 57: 18, 72: 18, 73: 24}
        for total, expected in most.items():
            mace = SWORD.replace("slashing", "crushing")
            rolls = self.rolls(f"SIZ 10, STR {total - 10}", mace, level="special")
            self.assertEqual(set(rolls.values("crush")), {expected}, total)
            for roll in rolls:
                self.assertTrue(-(-expected // 6) <= roll["bonus"] <= expected)
                self.assertTrue(1 <= roll["dice"] <= 4)
                self.assertEqual(roll["total"], roll["dice"] + roll["bonus"] + expected)

    def test_a_penalty_never_heals(self):
        rolls = self.rolls("STR 6, SIZ 6", SWORD, rounds=4)
        self.assertEqual(set(rolls.values("bonus")), {-1, -2, -3, -4})
        self.assertEqual(min(rolls.values("total")), 0)

    def test_a_maximum_special_still_rolls_the_bonus(self):
        for kind, dice, crush in (("slashing", 8, 0), ("impaling", 8, 0), ("crushing", 4, 4)):
            weapon = SWORD.replace("slashing", kind)
            rolls = self.rolls("STR 15, SIZ 15", weapon, level="critical", rounds=3)
            self.assertEqual(set(rolls.values("total")), {dice + crush + n for n in (1, 2, 3, 4)})

    def test_missiles(self):
        for kind, attack, bonus in [
            ("thrown", "shoot", 4),
            ("thrown", "attack", 7),
            ("missile", "shoot", 0),
        ]:
            rolls = self.rolls("SIZ 12, damage bonus 7", f"{SWORD}, {kind}, loaded", attack)
            self.assertEqual(set(rolls.values("bonus")), {bonus})


class Chances(unittest.TestCase):
    def mob(self, defence, rules="rqg", stats="dodge 70"):
        text = f"""fighter A x3: {STURDY}, side a, attacks success
            weapon sword: {SWORD}
            fighter D: {STURDY}, {stats}, defends success
            weapon guard: {SHIELD}
            usually A: attack D
            usually D: {defence}
            round"""
        return play(text, rules, rounds=2)

    def test_each_further_defence_in_a_round(self):
        self.assertEqual(chances(self.mob("parry"), "parry"), [90, 70, 50] * 2)
        self.assertEqual(chances(self.mob("dodge"), "dodge"), [70, 50, 30] * 2)

    def test_rq3_has_no_such_series(self):
        self.assertEqual(chances(self.mob("parry", "rqg+blows=rq3"), "parry"), [90] * 6)

    def test_enc_comes_off_an_rq3_dodge_once(self):
        for rules, first in (("rqg", 70), ("rqg+blows=rq3", 63), ("rq3-house", 63)):
            self.assertEqual(
                chances(self.mob("dodge", rules, "dodge 70, ENC 7"), "dodge")[0], first
            )

    def test_dodge_is_twice_dex_by_default(self):
        self.assertEqual(chances(self.mob("dodge", stats="armour 1"), "dodge")[0], 24)

    def test_only_the_named_defence_is_used(self):
        story = self.mob("dodge")
        self.assertEqual(chances(story, "parry"), [])
        self.assertEqual(story.of("roll", actor="D").values("roll"), ["dodge"] * 6)

    def test_missiles_are_not_parried(self):
        text = pairs(2, STURDY, SWORD + ", missile, loaded", STURDY, SHIELD, "shoot", "parry")
        self.assertEqual(play(text).of("roll").values("roll"), ["attack"] * 2)

    def test_skills_over_100(self):
        for rules, attack, parry, expected in [
            ("rqg", 130, 90, [100, 60]),
            ("rqg", 110, 125, [85, 100]),
            ("rqg", 100, 100, [100, 100]),
            ("rqg", 250, 90, [100, 0]),
            ("rqg+blows=rq3", 130, 90, [130, 90]),
        ]:
            sword, shield = SWORD.replace("50", str(attack)), SHIELD.replace("90", str(parry))
            text = pairs(2, STURDY + ", attacks success", sword, STURDY, shield, defence="parry")
            self.assertEqual(play(text, rules).of("roll").values("chance")[:2], expected)
