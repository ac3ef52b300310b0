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


class SplitScripts(InFolder):
    FIGHT = "fighter Asta: DEX 13, SIZ 12\nweapon broadsword\nfighter Bran\nround\nAsta: attack\n"

    def check(self, rules, expectations):
        self.write("a.fight", f"rules {rules}\n{self.FIGHT}{expectations}")
        self.assertEqual(self.program("test", "a.fight"), "1 passed, 0 failed\n")

    def test_require_gives_what_a_shipped_script_has_moved_to_its_parts(self):
        self.write(
            "mine.lua",
            """local round = require("rq3-house/round")
            local weapons = require("common/weapons").tables.weapons
            return {
              costs = { size = round.costs.unlisted },
              on = { round_start = function()
                fight.note(weapons.broadsword.damage .. " in " .. round.options.round_length.default)
              end },
            }""",
        )
        # DEX 13 gives 2, an unlisted act takes 3, and a broadsword 2.
        self.check("rqg+mine.lua", 'expect Asta attack at 7\nexpect note "1D8+1 in 10"')

    def test_the_whole_does_what_the_script_and_its_parts_do(self):
        note = "on = {{ round_start = function() fight.note('{}') end }}".format
        self.write("inner.lua", "return { costs = { size = function() return 0 end } }")
        self.write(
            "part.lua",
            f"""return {{ include = {{ "inner" }}, {note("part")},
              options = {{ drag = {{ help = "SRs.", default = 1 }} }},
              costs = {{ dex = function() return options.drag end }} }}""",
        )
        self.write(
            "split.lua",
            f'return {{ split_into = {{ "part" }}, options = {{ drag = 6 }}, {note("own")} }}',
        )
        self.write("whole.lua", 'return require("split")')
        for name in ("split", "whole"):
            self.check(
                f"rqg+{name}.lua", 'expect Asta attack at 8\nexpect note "part"\nexpect note "own"'
            )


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

    def test_its_effects_data_is_not_taken_for_parts(self):
        self.check(
            """tables = { spells = { Hex = { spirit = true, effect = "Hex" } },
              effects = { Hex = { rounds = 2, per_point = 5, bans = "cast", once = true } } },
            on = { round_end = function()
              local hex = rules.tables.effects.Hex
              assert(hex.per_point == 5 and hex.bans == "cast" and hex.once)
            end }""",
            "round\nAsta: cast Hex\nround\nAsta: cast Hex\nexpect Asta cast at 1",
        )

    def test_its_procedures_and_chances_are_not_called_by_the_shipped_rules(self):
        own = '{ help = "Its own.", run = function() return "own" end }'
        self.check(
            f"""procedures = {{ weapon_damage = {own}, casting_price = {own}, prepare_routine = {own} }},
            chances = {{ resistance_roll = {{ help = "Its own.", skill = function() return 1 end }} }},
            on = {{ round_start = function() fight.note(rules.procedures.weapon_damage()) end }}""",
            "set Asta: POW 12, STR 10\nset Bran: POW 12\nround\nAsta: attack\nBran: nothing\n"
            'roll: success, 4, chest\nexpect note "own"\nexpect Asta rolls to attack\n'
            "round\nAsta: cast Disruption on Bran\nexpect Asta rolls 50",
        )

    def test_an_effects_end_that_it_calls_itself_is_called_once(self):
        self.check(
            """tables = { spells = { Hex = { spirit = true, effect = "Hex" } },
              effects = { Hex = { rounds = 1, ends = function(f) f.hexes = (f.hexes or 0) + 1 end } } },
            actions = { lapse = { lands = function(act)
              parent.actions.lapse.lands(act)
              rules.tables.effects.Hex.ends(act.actor)
              fight.note("ended " .. act.actor.hexes)
            end } }""",
            'round\nAsta: cast Hex\nround\nexpect note "ended 1"',
        )

    def test_it_can_switch_a_shipped_spell_off(self):
        self.check(
            "tables = { effects = { Heal = { begins = false } } }",
            "Asta takes 3 damage\nround\nAsta: cast Heal 3\nexpect Asta has 9 HP",
        )

    def test_its_fields_stay_its_own(self):
        self.check(
            """stats = { fighter = { injury = { help = "Its own." }, ride = { help = "Its own." },
              rider = { help = "Its own.", type = "flag" }, steed = { help = "Its own.", type = "text" } } },
            actions = { attack = { clauses = { charging = "charging" } } }""",
            "set Asta: mounted, ride 30, steed Dobbin\nset Bran: injury 2, rider, DEX 9\nweapon club of Bran\nround\n"
            "Bran takes 4 damage in the left leg\nAsta: attack\nexpect Asta attack chance 90 at 4\n"
            "round\nAsta falls\nBran: attack charging\nexpect Bran attack at 7",
        )

    def test_it_may_do_without_dodging(self):
        self.check(
            "defences = { dodge = false }, actions = { dodge = false }",
            "round\nAsta: attack\nexpect Asta attack at 4",
        )

    def test_its_body_does_not_take_on_shipped_parts(self):
        # A blob's one location would have all 12, and not a chest's 5.
        self.check(
            """tables = { bodies = { blob = require("blows/locations").d20({ { 20, "body" } }) } }""",
            "set Bran: body blob\nround\nBran takes 5 damage\nexpect Bran is down",
        )

    def test_an_older_copy_of_a_module_gets_the_functions_that_it_lacks(self):
        (self.folder / "common").mkdir()
        self.write("common/rolls.lua", "return { succeeds = { success = true } }")
        self.check("", "round\nAsta: attack\nBran: nothing\nroll: failure\nexpect Asta rolls 50")
