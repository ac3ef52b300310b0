"""A house rule keeps its meaning when a release ships a name that it already uses."""

import json

from program import InFolder

RULE = """return {
  stats = {
    fighter = {
      cha = { help = "Its own.", type = "flag" },
      mana = { says = "MP", help = "Its own.", max = 5 },
      App = { help = "Its own.", says = "looks", type = "text" },
    },
    weapon = { total_damage = { help = "Its own.", max = 99 } },
  },
  happenings = {
    heals = { help = "Its own.", says = "heals <whom:fighter>", happens = function(what)
      fight.note("tends " .. what.whom.name)
    end },
    comeback = { help = "Its own.", says = "returns", happens = function() fight.note("a ghost") end },
  },
  on = { join = function(fighter) fighter.mp = 1 end },
}
"""

FIGHT = """rules rqg+mine.lua
fighter Asta: cha, MP 3, looks plain, POW 14, DEX 13
  weapon broadsword: total damage 7, damage 1D6
fighter Bran
round
Asta heals Bran
Bran is out, returns
expect note "tends Bran"
expect note "a ghost"
expect Bran is out
expect Asta has 14 MP
"""


class OlderNames(InFolder):
    def setUp(self):
        super().setUp()
        self.write("mine.lua", RULE)

    def notes(self, text):
        self.write("a.fight", text)
        events = map(json.loads, self.program("run", "a.fight", "--json").splitlines())
        return [event["text"] for event in events if event["event"] == "note"]

    def test_its_stats_and_happenings_are_its_own_and_bring_no_warning(self):
        self.assertEqual(self.notes(FIGHT), ["tends Bran", "a ghost"])
        self.assertIn("1 passed, 0 failed", self.program("test", "a.fight"))
        self.assertIn("no faults found", self.program("check", "mine.lua", "--fights", "30"))

    def test_so_they_are_when_the_shipped_script_comes_later(self):
        parts = '{ "mine", "common/character" }'
        self.write("whole.lua", f"return {{ extends = false, include = {parts} }}")
        self.write("a.fight", "rules whole\nfighter Asta: cha, MP 3\n")
        stats = json.loads(self.program("sheet", "a.fight", "--json"))["fighters"][0]["stats"]
        self.assertEqual((stats["cha"], stats["mana"]), (True, 3))

    def test_without_help_it_changes_the_shipped_one(self):
        self.write("mine.lua", "return { stats = { fighter = { cha = { default = 11 } } } }")
        self.write("a.fight", "rules rqg+mine.lua\nfighter Asta\nfighter Bran: CHA 4\n")
        sheets = json.loads(self.program("sheet", "a.fight", "--json"))["fighters"]
        self.assertEqual([sheet["stats"]["cha"] for sheet in sheets], [11, 4])

    def test_a_set_says_that_it_cannot_follow(self):
        self.assertIn("has no on.stats_set", self.notes(FIGHT + "set Asta: DEX 9\n")[0])


class OlderSpellsAndWords(InFolder):
    def check(self, script, lines):
        self.write("mine.lua", f"return {{ {script} }}")
        head = (
            "rules rqg+mine.lua\nfighter Asta: DEX 19, SIZ 12, HP 12\nweapon broadsword: skill 50\n"
        )
        self.write("a.fight", f"{head}fighter Bran: HP 12\n{lines}")
        self.assertEqual(self.program("test", "a.fight"), "1 passed, 0 failed\n")

    def test_its_spell_replaces_the_shipped_one_whole(self):
        self.check(
            "tables = { spells = { Sleep = { spirit = true, mp = 5 } } }",
            "round\nAsta: cast Sleep on Bran\nexpect Asta cast at 4\n"
            "round\nBran: dodge\nAsta: attack\nexpect Bran may dodge at 4",
        )

    def test_with_amend_it_changes_only_what_it_names(self):
        self.check(
            "tables = { spells = { Sleep = { amend = true, mp = 5 } } }",
            "round\nAsta: cast Sleep on Bran\nexpect Asta cast at 4\n"
            "round\nBran: dodge\nexpect Bran dodge refused",
        )

    def test_a_fights_own_spell_keeps_its_meaning(self):
        self.check(
            "",
            "spell Sleep of Asta: rune\nround\nAsta: cast Sleep on Bran\n"
            "round\nBran: dodge\nAsta: attack\nexpect Bran may dodge at 4",
        )

    def test_its_clause_stays_its_own(self):
        self.check(
            """actions = { attack = { clauses = { high = "from above" },
              extra = { high = function(act) return act.from_above and 2, "climb" end } } }""",
            "round\nAsta: attack from above\nexpect Asta attack at 6",
        )
