"""The table of weapons, against its page; and the names that weapons go by."""

import re
from pathlib import Path

from program import InFolder

PAGE = Path(__file__).resolve().parents[2] / "docs/reference/weapons.md"
EDITIONS = ["rqg", "rq3-house"]

# Each fighter's name is looked up, and the answer is printed.
ASKING = """
local names = require("common/weapon-names")
return {
  tables = {
    weapons = { ["Ox-goad"] = { sr = 2 } },
    weapon_names = { gladius = "shortsword", spatha = "no such weapon" },
    weapon_words = { trusty = "" },
  },
  on = {
    join = function(fighter)
      print(fighter.name .. " => " .. tostring(names.identify(fighter.name)))
    end,
  },
}
"""

PRINTING = """
return { on = { round_start = function()
  for name, weapon in pairs(rules.tables.weapons) do
    print(("<%s:%s %s>"):format(name, weapon.damage, not weapon.missile and weapon.hp or ""))
  end
end } }
"""


def listed(heading: str) -> dict[str, list[str]]:
    """The other cells of each weapon's row, in the tables under a heading."""
    section = PAGE.read_text().split(f"## {heading}")[1].split("\n## ")[0]
    rows = [row.split("|")[1:-1] for row in re.findall(r"(?m)^\| [a-z].*", section)]
    return {
        name: [cell.strip() for cell in cells]
        for names, *cells in rows
        for name in names.strip().split(", ")
    }


class Table(InFolder):
    def roll(self, weapon: str, rules: str, *, shoots: bool, status: int = 0) -> str:
        self.write(
            "one.fight",
            f"""
            fighter A: STR 10, CON 10, SIZ 12, DEX 12
              weapon {weapon}: skill 90
            fighter B: SIZ 12, DEX 12, HP 900
            usually A: {"shoot" if shoots else "attack"} with {weapon}
            """,
        )
        stack = f"{rules}+round_limit=12"
        return self.program("run", "one.fight", "--roll", "--rules", stack, status=status)

    def test_the_page_has_every_weapon_and_its_figures(self):
        self.write("figures.lua", PRINTING)
        for rules in EDITIONS:
            said = self.program("run", "duel.fight", "--rules", f"{rules}+./figures.lua", "--json")
            table = {name: figures.split() for name, figures in re.findall(r"<(.*?):(.*?)>", said)}
            self.assertCountEqual([*listed("Rolled"), *listed("Timed")], table)
            for name, cells in listed("Rolled").items():
                self.assertEqual(table[name], " ".join(cells).split())

    def test_a_skill_is_enough_for_the_first_list(self):
        for rules in EDITIONS:
            for name, cells in listed("Rolled").items():
                with self.subTest(rules=rules, weapon=name):
                    self.assertIn("damage", self.roll(name, rules, shoots=len(cells) == 1))

    def test_the_second_list_lacks_just_what_it_says(self):
        for name, (lacking,) in listed("Timed").items():
            said = self.roll(name, "rqg", shoots=name == "bow", status=2)
            self.assertEqual(re.findall(rf"(\w+) for {name}", said), re.findall(r"\w+", lacking))


class Names(InFolder):
    def check(self, meanings: dict[str, str]):
        self.write("asking.lua", ASKING)
        self.write("names.fight", "".join(f'fighter "{name}"\n' for name in meanings) + "round\n")
        said = self.program("run", "names.fight", "--rules", "./asking.lua", "--json")
        self.assertEqual(dict(re.findall(r'"([^"]+) => ([^"]+)"', said)), meanings)

    def test_order_brackets_and_joins(self):
        self.check(
            {
                "Axe, Battle": "battle axe",
                "Battleaxe": "battle axe",
                "Short Sword": "shortsword",
                "Sword (Broad)": "broadsword",
                "Javelin (thrown)": "thrown javelin",
                "Javelin (melee)": "javelin",
                "Dagger [Thrown]": "thrown dagger",
            }
        )

    def test_hands_must_agree(self):
        self.check(
            {
                "1H Battle Axe": "battle axe",
                "One-handed Short Spear": "short spear",
                "Spear, Short (2H)": "two-handed short spear",
                "2 Handed Maul": "maul",
                "2H Spear": "long spear",
                "Spear (1-H)": "short spear",
                "1H Greatsword": "nil",
                "2H Dagger": "nil",
            }
        )

    def test_abbreviations_and_plurals(self):
        self.check(
            {
                "Med. Shield": "medium shield",
                "Sht Spear": "short spear",
                "Hvy Xbow": "heavy crossbow",
                "Javelins": "javelin",
                "Throwing Rocks": "thrown rock",
                "Left Claw": "claw",
            }
        )

    def test_what_could_be_several_is_none(self):
        vague = ["sword", "spear", "axe", "spears", "1H Sword", "crossbow", "2H", "bow bow"]
        self.check(dict.fromkeys(vague, "nil"))

    def test_a_ruleset_adds_its_own(self):
        self.check({"Trusty Gladius": "shortsword", "oxgoads": "Ox-goad", "spatha": "nil"})
