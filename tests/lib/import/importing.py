"""Imports a text, and reads the fighters back from their sheets."""

import json
import unittest
from pathlib import Path
from typing import Any

from program import output, run

BLOCKS = Path(__file__).resolve().parent / "blocks"

Sheet = dict[str, Any]


class ImportTest(unittest.TestCase):
    lines = notes = ""

    def fighters(self, text: str, rules: str = "rqg") -> dict[str, Sheet]:
        done = run("import", "-", "--rules", rules, text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.lines, self.notes = done.stdout, done.stderr
        output("run", "-", text=self.lines)
        sheets = json.loads(output("sheet", "-", "--json", text=self.lines))["fighters"]
        return {sheet["name"]: sheet for sheet in sheets}

    def sample(self, name: str, rules: str = "rqg") -> dict[str, Sheet]:
        return self.fighters((BLOCKS / name).read_text(encoding="utf-8"), rules)

    def refusal(self, text: str) -> str:
        done = run("import", "-", text=text)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        return done.stderr

    def assert_stats(self, sheet: Sheet, **wanted: object) -> None:
        self.assertEqual({key: sheet["stats"].get(key) for key in wanted}, wanted)

    def assert_weapons(self, sheet: Sheet, *wanted: tuple[object, ...]) -> None:
        """Each is a skill, its dice without the bonus, and its whole SR."""
        found = [(w.get("skill"), w.get("damage"), w.get("sr")) for w in sheet["weapons"]]
        self.assertEqual(found, list(wanted))

    def assert_armour(self, sheet: Sheet, *wanted: int) -> None:
        """In the order of the die."""
        self.assertEqual([location["armour"] for location in sheet["locations"]], list(wanted))

    def assert_spells(self, sheet: Sheet, wanted: str) -> None:
        self.assertEqual(", ".join(spell["name"] for spell in sheet["spells"]), wanted)
