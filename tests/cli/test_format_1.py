"""A save in format 1 keeps the defaults that it was played under."""

import unittest
from pathlib import Path

from program import ROOT, printed_json
from server import Server

# With today's defaults, Asta would strike with her sword and Broo would parry.
SAVE = str(ROOT / "tests/lib/session/saves/format-1-dice.fight")


class Defaults(unittest.TestCase):
    def test_nobody_defends_and_the_first_weapon_strikes(self):
        events = printed_json("run", SAVE)
        rolls = [(e["actor"], e["roll"], e.get("weapon")) for e in events if e["event"] == "roll"]
        self.assertEqual(rolls, [("Asta", "attack", "medium shield"), ("Broo", "attack", "club")])

    def test_it_replays_without_a_difference(self):
        server = Server()
        self.addCleanup(server.stop)
        self.assertEqual(server.ask("open", text=Path(SAVE).read_text("utf-8"))["differences"], [])
