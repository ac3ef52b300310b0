"""The programs of examples/c, as built in the folder that EXAMPLES names."""

import os
import subprocess
import unittest
from pathlib import Path


def run(name, *arguments):
    program = Path(os.environ["EXAMPLES"]) / name
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False)


class Examples(unittest.TestCase):
    def assert_prints(self, done, *lines):
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(done.stdout.splitlines(), list(lines))

    def test_the_host_plays_a_round(self):
        # DEX 13, SIZ 12 and the sword are 2 + 2 + 3. DEX 10, SIZ 16 and the club are 3 + 1 + 4.
        self.assert_prints(
            run("host"), "SR 7  Asta: attack Broo with sword", "SR 8  Broo: attack Asta with club"
        )

    def test_a_users_name_stays_a_name(self):
        name = 'a", attack "b: #1'
        self.assert_prints(
            run("host", "rqg", name),
            f"SR 7  {name}: attack Broo with sword",
            f"SR 8  Broo: attack {name} with club",
        )

    def test_the_host_reports_an_error(self):
        done = run("host", "rgq")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("did you mean 'rqg'?", done.stderr)

    def test_the_primitives_need_no_script(self):
        # Each has two slots. The Broo and Asta take 5 for a blow, and the Troll 7.
        self.assert_prints(
            run("primitives"),
            "Broo has no blows left",
            "Asta has no blows left",
            "Troll's blow would land on 14",
            "Troll has no blows left",
            "SR 5  Asta strikes",
            "SR 5  Broo strikes",
            "SR 7  Troll strikes",
            "SR 10  Asta strikes",
            "SR 10  Broo strikes",
        )

    def test_a_comparison_finds_the_quickstarts_slower_spell(self):
        # The first magic point is free under RQ:G alone, so DEX SR 2 and 2 points are 3 or 4.
        done = run("compare")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"Bladesharp.*\b4\b.*\b3\b|Bladesharp.*\b3\b.*\b4\b")
        self.assertIn("magic points: 1 under rqg, 2 under rqg-quickstart", done.stdout)
