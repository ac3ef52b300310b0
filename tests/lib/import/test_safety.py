"""What is refused, names that look like syntax, and a ruleset's own words and layouts."""

import json
import tempfile
from pathlib import Path

from importing import ImportTest
from program import output, run

OWN_RULES = """
return {
  stats = { fighter = { luck = { help = "Luck." } }, weapon = { parry = { help = "Parry." } } },
  tables = {
    weapons = { goad = { sr = 1, damage = "1D3" } },
    import_words = { stats = { str = "kraft" } },
    import_layouts = {
      brawn = function(line, page)
        if line.words[1] == "brawn" then
          page.add({ kind = "stat", key = "siz", value = 3 * line.words[2] })
          return true
        end
      end,
    },
  },
}
"""


class Refusals(ImportTest):
    def test_no_fighter(self):
        for text in ["", "See you on Friday at 7.", "You need POW 18 for that."]:
            self.assertIn("<stdin>: no fighter was found", self.refusal(text))

    def test_a_table_with_no_spaces(self):
        said = self.refusal("STR 9 DEX 9\nWeapon%DamageSRPts\nLance701D10+1+3D6510\n")
        self.assertIn("<stdin>:3: 'Lance701D10+1+3D6510' has no spaces", said)

    def test_too_much(self):
        self.assertIn("4194304 bytes at most", self.refusal(" " * (4 * 2**20 + 1)))

    def test_encodings(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "paste.txt")
            path.write_text("Åsa\r\nSTR\u00a09 DEX 9\r\n", encoding="utf-16")
            self.assertIn("fighter Åsa: STR 9, DEX 9", output("import", str(path)))
            path.write_text("STR 9 DEX 9\nÅsa", encoding="latin-1")
            self.assertIn("paste.txt:2: a character", run("import", str(path)).stderr)


class Names(ImportTest):
    def test_no_name_becomes_syntax(self):
        names = [
            "Round",
            "Broo x6",
            "Ann: DEX 3",
            'a "b" # c',
            "Spell of Ann",
            "Bob DEX 9",
            "7",
            "id",
        ]
        usage = {"oneHand": {"strikeRank": 2, "skillRqidLink": {"rqid": "any"}}}
        items = [
            {"name": name, "type": kind, "system": {"usage": usage}}
            for name in [*names, "Heal 2", "Axe of Round"]
            for kind in ["weapon", "spiritMagic"]
        ]
        system = {"characteristics": {"dexterity": {"value": 12}}}
        actors = [{"name": name, "system": system, "items": items} for name in [*names, "A\nround"]]
        found = self.fighters(json.dumps(actors))
        self.assertEqual(list(found), [*names, "A round"])
        for sheet in found.values():
            self.assertEqual(sheet["stats"]["dex"], 12)
            for gear in (sheet["weapons"], sheet["spells"]):
                self.assertEqual(
                    [item["name"] for item in gear], [*names, "Heal 2", "Axe of Round"]
                )

    def test_names_are_unique_across_files(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "ann.txt")
            path.write_text("Ann\nSTR 9 DEX 9")
            lines = output("import", str(path), "-", text="ANN\nSTR 8 DEX 8")
        self.assertEqual(lines.count("rules "), 1)
        self.assertIn('fighter "ANN 2": STR 8', lines)

    def test_figures_that_a_fight_would_refuse_are_left_out(self):
        ann = self.fighters("Ann\nSTR 9 DEX 9 INT 0 POW 5000\nClub 40% 500D6")["Ann"]
        self.assert_stats(ann, str=9, int=None, pow=None)
        self.assertIn("POW 5000, since these rules allow only 1 to 1000", self.notes)

    def test_figures_that_mean_nothing_are_named(self):
        self.fighters("Spider\nSTR 14 DEX 15 Morale 7\nBite 45% 1D6 SR 8, poison POT 12")
        self.assertIn("left out: Morale 7, poison POT 12", self.notes)


class OwnRules(ImportTest):
    def test_stats_tables_words_and_layouts(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "my rules.lua")
            path.write_text(OWN_RULES)
            text = "Ann\nKraft 9 DEX 13 Luck 4\nBrawn 5\nGoads 40%, parry 30%"
            ann = self.fighters(text, str(path))["Ann"]
        self.assert_stats(ann, str=9, siz=15, luck=4)
        self.assert_weapons(ann, (40, "1D3", 2 + 1 + 1))
        self.assertEqual(ann["weapons"][0]["parry"], 30)

    def test_a_fight_loads_none_of_it(self):
        self.assertNotIn("import/layer", output("rules", "rqg", "--source"))
