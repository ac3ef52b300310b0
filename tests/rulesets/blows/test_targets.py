"""With dice, whom a fighter attacks who names nobody, or a group."""

import random
import unittest
from collections import Counter

from blows import STURDY, play
from program import ROOT, printed_json, run
from server import Server

SEEDS = range(1, 13)


def band(name, side, stats="", weapon="broadsword: skill 50"):
    return f"fighter {name}: {STURDY}, side {side}{stats}\nweapon {weapon}\n"


def targets(text, option="spread", seed=1, rounds=1):
    """For each round, each attacker's target."""
    acts = play(text + "\nround\n", f"rqg+targets={option}", rounds, seed=seed).of("act")
    return [
        {act["actor"]: act["target"] for act in acts if act["round"] == n and "target" in act}
        for n in range(1, rounds + 1)
    ]


SIX_ON_THREE = band("A x6", "a") + band("D x3", "d") + "usually A: attack"


class Options(unittest.TestCase):
    def test_spread_shares_them_out_evenly_and_the_dice_say_who_has_whom(self):
        firsts = [targets(SIX_ON_THREE, seed=seed)[0] for seed in SEEDS]
        for first in firsts:
            self.assertEqual(Counter(first.values()), {"D 1": 2, "D 2": 2, "D 3": 2})
        self.assertEqual({first["A 1"] for first in firsts}, {"D 1", "D 2", "D 3"})

    def test_each_keeps_his_foe(self):
        for option in ("spread", "random"):
            first, *later = targets(SIX_ON_THREE, option, rounds=4)
            self.assertEqual(later, [first] * 3)

    def test_random_is_sometimes_uneven(self):
        firsts = [Counter(targets(SIX_ON_THREE, "random", seed)[0].values()) for seed in SEEDS]
        self.assertTrue(any(max(first.values()) > 2 for first in firsts))
        self.assertEqual(len(sum(firsts, Counter())), 3)

    def test_weakest_goes_by_the_hit_points_that_are_left(self):
        [first] = targets(SIX_ON_THREE + "\nset D 2: HP 800", "weakest")
        self.assertEqual(set(first.values()), {"D 2"})

    def test_first_is_the_first_in_the_file(self):
        self.assertEqual(set(targets(SIX_ON_THREE, "first")[0].values()), {"D 1"})

    def test_with_no_dice_it_is_the_first(self):
        acts = play(SIX_ON_THREE + "\nround", roll=False).of("act")
        self.assertEqual(set(acts.values("target")), {"D 1"})

    def test_a_group_as_a_target_leaves_out_other_foes(self):
        text = band("E", "d") + SIX_ON_THREE + " D"
        self.assertEqual(Counter(targets(text)[0].values()), {"D 1": 2, "D 2": 2, "D 3": 2})

    def test_one_whom_an_order_names_is_spoken_for(self):
        text = band("A", "a") + band("B", "a") + band("D x2", "d")
        for seed in SEEDS:
            [first] = targets(text + "usually A: attack\nusually B: attack D 1", seed=seed)
            self.assertEqual(first, {"A": "D 2", "B": "D 1"})

    def test_when_his_foe_is_out_he_takes_the_one_who_is_least_attacked(self):
        text = band("A", "a") + band("B", "a") + band("D x3", "d")
        text += "usually A: attack D\nusually B: attack D 2\nround\nA: attack D 1\n"
        for seed in SEEDS:
            story = play(text + "round\nD 1: yield\n", rounds=2, seed=seed)
            self.assertEqual(story.of("act", actor="A").values("target"), ["D 1", "D 3"])


class Behind(unittest.TestCase):
    RANKS = band("Rear", "d", ", behind") + band("Front", "d")

    def test_melee_reaches_only_the_front_under_every_option(self):
        for option in ("spread", "random", "weakest", "first"):
            [first] = targets(self.RANKS + band("A x4", "a") + "usually A: attack", option)
            self.assertEqual(set(first.values()), {"Front"}, option)

    def test_missiles_reach_everyone(self):
        archers = band("A x4", "a", weapon="self bow: skill 50, loaded")
        [first] = targets(self.RANKS + archers + "usually A: shoot")
        self.assertEqual(Counter(first.values()), {"Front": 2, "Rear": 2})

    def test_he_can_be_named(self):
        text = self.RANKS + band("A", "a") + "usually A: attack Rear"
        self.assertEqual(targets(text), [{"A": "Rear"}])

    def test_he_is_reached_once_the_front_is_out(self):
        text = self.RANKS + band("A", "a") + "usually A: attack\nusually Front: yield in round 2"
        self.assertEqual(targets(text, rounds=2), [{"A": "Front"}, {"A": "Rear"}])

    def test_he_is_reached_once_he_has_attacked_in_melee(self):
        text = self.RANKS + band("A", "a") + "usually A: attack from round 2\n"
        text += "set Rear: HP 800\nusually Rear: attack in round 3"
        rounds = targets(text, "weakest", rounds=4)
        self.assertEqual((rounds[1]["A"], rounds[3]["A"]), ("Front", "Rear"))


def blocks_of(example):
    """Each fighter's lines, and the standing orders."""
    lines = (ROOT / "examples" / example).read_text("utf-8").splitlines()
    blocks = []
    for line in lines:
        if line.startswith("fighter "):
            blocks.append([line])
        elif line.startswith("  "):
            blocks[-1].append(line)
    return ["\n".join(block) for block in blocks], [x for x in lines if x.startswith("usually ")]


class OrderOfTheFile(unittest.TestCase):
    def outcomes(self, lines, rules):
        flags = ["--fights=25", "--each", "--rules", rules]
        [odds] = printed_json("simulate", "-", *flags, text="\n".join(lines))
        return odds["each_fight"]

    def test_no_fight_goes_differently_when_the_lines_are_shuffled(self):
        """Dice go by names, so this is exact, which is more than the odds need."""
        shuffler = random.Random(1)
        stacks = ["rqg", "rqg+targets=random", "rqg+targets=weakest", "rq3-house"]
        for example in ("party.fight", "trollkin.fight", "barrow.fight"):
            fighters, orders = blocks_of(example)
            for rules in [*stacks, "rqg+rolled-initiative"]:
                expected = self.outcomes(fighters + orders, rules)
                for _ in range(2):
                    shuffled = [shuffler.sample(part, len(part)) for part in (fighters, orders)]
                    with self.subTest(example=example, rules=rules):
                        self.assertEqual(self.outcomes(shuffled[0] + shuffled[1], rules), expected)

    def test_it_does_matter_under_first(self):
        fighters, orders = blocks_of("trollkin.fight")
        self.assertNotEqual(
            self.outcomes(fighters + orders, "rqg+targets=first"),
            self.outcomes([fighters[1], fighters[0], *fighters[2:], *orders], "rqg+targets=first"),
        )

    def test_a_house_rules_own_option_of_that_name_has_no_say(self):
        script = 'return { options = { targets = { help = "-", default = "random" } } }'
        server = Server()
        self.addCleanup(server.stop)
        fields = {"rules": "rqg+own+round_limit=1", "scripts": {"own": script}, "roll": True}
        events = server.ask("run", text=SIX_ON_THREE, **fields)["events"]
        self.assertEqual(
            {e["target"] for e in events if e["event"] == "act" and "target" in e}, {"D 1"}
        )

    def test_a_format_1_save_opens_with_first(self):
        text = f"format 1\nrules rqg\nseed 1\nlive\n{SIX_ON_THREE}\nround\n" + "roll\n" * 6
        done = run("run", "-", text=text + "appendix\nend\n")
        self.assertEqual(done.stdout.count("attack D 1 with"), 6, done.stdout + done.stderr)
