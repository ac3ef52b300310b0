"""Holds the engine's odds to those of tests/bench/duel.lua, which shares no code with it.

Every shipped ruleset is also played with dice.
"""

import json
import math
import os
import subprocess
import unittest

from blows import HERE
from program import ROOT, run

FIGHTS = int(os.environ.get("FIGHTS", "8000"))
BASELINE_FIGHTS = 5 * FIGHTS
# Chance alone passes this many standard errors about once in 16,000 comparisons.
ERRORS = 4


class Odds(unittest.TestCase):
    def check(self, name, path):
        done = run("simulate", path, "--json", "--fights", str(FIGHTS), "--seed", "1")
        self.assertEqual(done.returncode, 0, done.stderr)
        engine = json.loads(done.stdout)
        lua = ["lua5.4", ROOT / "tests/bench/duel.lua"]
        baseline = json.loads(subprocess.check_output([*lua, str(BASELINE_FIGHTS), "1", name]))
        spread = ERRORS * math.sqrt(1 / FIGHTS + 1 / BASELINE_FIGHTS)

        counts = [(engine["wins"][side], baseline["wins"][side]) for side in ("red", "blue")]
        for ours, theirs in [*counts, (engine["draws"], baseline["draws"])]:
            share = (ours + theirs) / (FIGHTS + BASELINE_FIGHTS)
            most = spread * math.sqrt(share * (1 - share)) + 1 / FIGHTS
            self.assertAlmostEqual(ours / FIGHTS, theirs / BASELINE_FIGHTS, delta=most)
        most = spread * baseline["rounds_deviation"]
        self.assertAlmostEqual(engine["mean_rounds"], baseline["mean_rounds"], delta=most)

    def test_the_benchmark(self):
        self.check("duel", ROOT / "tests/bench/duel.fight")

    def test_other_duels(self):
        for name in ("tied", "masters", "crushing", "brittle"):
            with self.subTest(name):
                self.check(name, HERE / "duels" / f"{name}.fight")


class EveryRuleset(unittest.TestCase):
    def test_both_editions_play_magic_monsters_and_a_ghost(self):
        for rules in ("rqg", "rqg+blows=rq3", "rq3-house"):
            done = run("simulate", "examples/barrow.fight", "--fights", "30", "--rules", rules)
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_plays_a_skirmish_to_its_end_with_either_blows(self):
        folder = ROOT / "rulesets"
        names = [path.stem for path in folder.glob("*.lua")] + ["rqg", "rq3-house"]
        for rules in (f"{name}+blows={blows}" for name in names for blows in ("rqg", "rq3")):
            with self.subTest(rules):
                fight = ROOT / "tests/bench/skirmish.fight"
                done = run("simulate", fight, "--json", "--fights", "20", "--rules", rules)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertGreaterEqual(sum(json.loads(done.stdout)["wins"].values()), 18)
