"""Small house rules that use parts of the engine which no shipped ruleset combines."""

from program import InFolder

FIGHTER = "fighter A: DEX 12, SIZ 12\n"  # DEX SR 3.


class OwnRules(InFolder):
    def check(self, script, lines):
        self.write("my.lua", f"return {{ {script} }}")
        self.write("my.fight", f"rules rqg+my.lua\n{FIGHTER}{lines}")
        self.assertEqual(self.program("test", "my.fight"), "1 passed, 0 failed\n")

    def test_what_carries_over_keeps_its_stage_and_holds_up_what_follows(self):
        self.check(
            "timing = { stage = function() return 1 end }",
            """
            round
            A: cast Heal 15
            round
            A: do something else
            # The spell takes DEX 3 and 14 for its further points, of which 12 were in round 1.
            expect A cast at 5
            expect A other at 10
            """,
        )

    def test_what_runs_past_the_round_leaves_no_time_in_a_later_stage(self):
        self.check(
            "timing = { stage = function(act) return act.action == 'other' and 1 or 0 end }",
            """
            round
            A: cast Heal 15, do something else
            expect A other refused
            round
            expect A cast at 5
            round
            """,
        )

    def test_an_act_that_follows_one_of_a_later_stage_is_in_that_stage(self):
        self.check(
            "timing = { stage = function(act) return act.action == 'other' and 1 or 0 end,"
            " show = function(sr, stage) return stage .. '/' .. sr end }",
            """
            round
            A: do something else, cast Heal 1
            expect A other at "1/5"
            expect A cast at "1/8"
            """,
        )

    def test_nothing_sets_standing_orders_aside_even_if_a_script_asks(self):
        self.check(
            "on = { statements_made = function() fight.ask(fight.find('A')) end }",
            """
            usually A: move 3
            round
            A: nothing
            expect A move never
            round
            A: dodge
            expect A move at 1
            """,
        )

    def test_a_newcomer_may_retime_the_very_next_act(self):
        self.check(
            """on = { ready = function(fighter)
              if fighter.name == "B" then
                fight.find("A").distracted = true
                fight.retime(fight.find("A"), "distracted")
              end
            end },
            every_action = { extra = { distracted = function(act)
              return act.actor.distracted and 2
            end } }""",
            """
            round
            A: do something else
            at 2 add B
            expect A other at 7
            """,
        )

    def test_twenty_thousand_weapons_load(self):
        entries = "".join(
            f"w{n} = {{ sr = {n % 5}, hp = 9, damage = '1D6' }}," for n in range(20000)
        )
        self.check(
            f"tables = {{ weapons = {{ {entries} }} }}",
            """
            weapon w19999
            weapon 1H Battle Axe
            fighter B
            round
            A: attack with w19999
            expect A attack at 9
            """,
        )


class OwnTables(InFolder):
    def test_a_table_of_the_wrong_shape_is_an_error_as_it_loads(self):
        for tables, words in [
            ('bodies = { worm = { "head" } }', "list of 20"),
            ("bodies = { worm = {" + '"haed",' * 20 + "} }", "did you mean 'head'"),
            (
                "effects = { Hex = { has_parts = true, rounds = 3, gives = { atack = 5 } } }",
                "did you mean 'attack'",
            ),
            ("effects = { Hex = { has_parts = true, gives = { attack = 5 } } }", "needs `rounds`"),
        ]:
            with self.subTest(tables):
                self.write("my.lua", f"return {{\ntables = {{ {tables} }} }}")
                told = self.program("run", "duel.fight", "--rules", "rqg+my.lua", status=2)
                self.assertIn("my.lua:2", told)
                self.assertIn(words, told)

    def test_a_new_body_brings_its_words(self):
        self.write(
            "my.lua",
            """return { tables = { locations = { stalk = { size = "leg", limb = true } },
              bodies = { fungus = require("blows/locations").d20({ { 15, "stalk" }, { 20, "head" } }) } } }""",
        )
        lines = "fighter F: HP 9, body fungus\nround\nF takes 2 damage in the stalk\n"
        self.write("my.fight", "rules rqg+my.lua\n" + lines)
        self.assertIn("leaving 1 there", self.program("run", "my.fight"))
