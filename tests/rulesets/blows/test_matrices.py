"""Every cell of RQ:G's two matrices, and of RQ3's rules, with the levels loaded."""

import unittest

from blows import LEVELS, STURDY, Story, play

# damage; P (the parrying item) or A (a counter), and what it loses; whether armour is ignored.
PARRY = """
normal P:1     | max P:1 bare     | max P:all bare   | max bare | max bare
normal A:1     | normal P:1       | special P:excess | special  | special
special A:excess | normal A:1     | normal P:1       | normal   | normal
special A:all  | special A:excess | normal A:1       | -        | normal
special A:all  | special A:excess | normal A:1       | -        | -
"""
DODGE = """
- | special | special bare | max bare | max bare
- | -       | special      | special  | special
- | -       | -            | normal   | normal
- | -       | -            | -        | normal
- | -       | -            | -        | -
"""
# The sword is 1D20+20 and the parrying axe 1D20+30, so no two kinds of damage can be confused.
SWORD = {"normal": (21, 40), "special": (42, 80), "max": (80, 80)}
AXE = {"normal": (31, 50), "special": (62, 100)}
FORCES = {"normal": "normal", "special": "special", "max": "maximum special"}
ARMOUR = 3


def cells(matrix):
    for attack, row in zip(LEVELS, matrix.strip().splitlines()):
        for answer, cell in zip(LEVELS, row.split("|")):
            yield attack, answer, cell.split()


def play_all(defence, hp, rules, kind="slashing", siz=12):
    """One blow for each pair of levels. Returns each pair's events."""
    fighters, orders = [], []
    for attack in LEVELS:
        for answer in LEVELS:
            pair = f"{attack}_{answer}"
            fighters += [
                f"fighter A{pair}: {STURDY}, side a, attacks {attack}",
                f"weapon sword: SR 2, skill 50, damage 1D20+20, HP {hp}, {kind}",
                f"fighter D{pair}: SIZ {siz}, DEX 12, HP 900, damage bonus 0, side d",
                f"weapon axe: skill 50, damage 1D20+30, HP {hp}, slashing",
            ]
            fighters[-2] += f", armour {ARMOUR}, defends {answer}"
            orders += [f"A{pair}: attack D{pair}"] + [f"D{pair}: {defence}"] * bool(defence)
    story = play("\n".join(fighters + ["round"] + orders), rules)
    return lambda attack, answer: Story(
        event for event in story if event.get("actor", "")[1:] == f"{attack}_{answer}"
    )


class Rqg(unittest.TestCase):
    def check(self, story, cell, hp):
        if cell == ["-"]:
            self.assertEqual(story.of("damage") + story.of("wear") + story.of("wound"), [])
            return
        item, _, wear = next((word for word in cell if ":" in word), "").partition(":")
        (rolled,) = story.of("damage")
        least, most = (AXE if item == "A" else SWORD)[cell[0]]
        self.assertEqual(rolled["weapon"], "axe" if item == "A" else "sword")
        self.assertEqual(rolled["force"], FORCES[cell[0]])
        self.assertTrue(least <= rolled["total"] <= most, rolled)

        total = rolled["total"]
        excess = max(total - hp, 0)
        loss = {"": 0, "1": min(excess, 1), "excess": excess, "all": total}[wear]
        worn = [("sword" if item == "A" else "axe", hp - loss)] if loss else []
        self.assertEqual([(e["weapon"], e["hp"]) for e in story.of("wear")], worn)

        reaches = {"": total, "P": excess, "A": 0}[item] - (0 if "bare" in cell else ARMOUR)
        self.assertEqual(story.of("wound").values("amount"), [reaches] if reaches > 0 else [])

    def check_matrix(self, matrix, defence, hp, rules="rqg"):
        story = play_all(defence, hp, rules)
        for attack, answer, cell in cells(matrix):
            if defence or answer == "failure":
                with self.subTest(attack=attack, answer=answer):
                    self.check(story(attack, answer), cell, hp)

    def test_parry_with_items_that_are_exceeded(self):
        self.check_matrix(PARRY, "parry", 10)

    def test_parry_with_items_that_hold(self):
        self.check_matrix(PARRY, "parry", 200)

    def test_dodge(self):
        self.check_matrix(DODGE, "dodge", 10)

    def test_no_defence_is_a_failed_one(self):
        self.check_matrix(PARRY, None, 10)

    def test_under_the_other_timing(self):
        self.check_matrix(PARRY, "parry", 10, "rq3-house+blows=rqg")
        self.check_matrix(DODGE, "dodge", 10, "rq3-house+blows=rqg")

    def test_events(self):
        story = play_all("parry", 200, "rqg")
        for attack, answer, _ in cells(PARRY):
            events, pair = story(attack, answer), f"{attack}_{answer}"
            self.assertEqual(events.notes("D" + pair, "defended"), [f"parry {answer} A{pair}"])
            for name, level in (("A" + pair, attack), ("D" + pair, answer)):
                self.assertEqual(events.notes(name, "fumbled"), ["attack"] * (level == "fumble"))


class Rq3(unittest.TestCase):
    def check(self, story, attack, stopped, blocks, impales):
        if stopped or attack in ("failure", "fumble"):
            self.assertEqual(story.of("damage") + story.of("wear") + story.of("wound"), [])
            return
        (total,) = story.of("damage").values("total")
        times = 2 if impales and attack != "success" else 1
        self.assertTrue((40 if attack == "critical" else 21) * times <= total <= 40 * times, total)
        self.assertEqual(story.of("wear").values("hp"), [blocks - 1] if 0 < blocks < total else [])
        reaches = total - blocks - (0 if attack == "critical" else ARMOUR)
        self.assertEqual(story.of("wound").values("amount"), [reaches] if reaches > 0 else [])

    def test_parry(self):
        for rules, hp, kind in [
            ("rqg+blows=rq3", 10, "slashing"),
            ("rqg+blows=rq3", 200, "crushing"),
            ("rq3-house", 10, "impaling"),
        ]:
            story = play_all("parry", hp, rules, kind)
            for attack, answer, _ in cells(PARRY):
                with self.subTest(rules=rules, attack=attack, answer=answer):
                    blocks = hp if answer in ("special", "success") else 0
                    stopped = answer == "critical"
                    self.check(story(attack, answer), attack, stopped, blocks, kind == "impaling")

    def test_a_dodge_must_match_the_attack(self):
        for rules in ("rqg+blows=rq3", "rq3-house"):
            story = play_all("dodge", 10, rules)
            for attack, answer, _ in cells(DODGE):
                with self.subTest(rules=rules, attack=attack, answer=answer):
                    stopped = LEVELS.index(answer) <= LEVELS.index(attack)
                    self.check(story(attack, answer), attack, stopped, 0, False)

    def test_knockback(self):
        for kind, siz, levels in [
            ("impaling", 20, ["critical", "special", "success"]),
            ("impaling", 80, []),
            ("slashing", 80, ["critical", "special"]),
            ("crushing", 80, ["critical", "special"]),
        ]:
            story = play_all(None, 10, "rqg+blows=rq3", kind, siz)
            for attack in LEVELS:
                for answer in LEVELS:
                    events = story(attack, answer)
                    rolls = events.of("roll", roll="DEX x 5%")
                    self.assertEqual(rolls.values("chance"), [60] * (attack in levels))
                    fell = bool(rolls) and rolls[0]["rolled"] > 60
                    self.assertEqual(len(events.of("happening", action="falls")), fell)
