"""The random fights of `check`."""

import re
import textwrap
from pathlib import Path

from program import ROOT, InFolder, shipped


def fights_in(printed):
    """Each fight that it shows, with the arguments that play it."""
    shown = re.findall(r"type: strikerank (.*)\n\n((?:    .*\n)+)", printed)
    return [(words.split(), textwrap.dedent(text)) for words, text in shown]


class Check(InFolder):
    def assert_reproduces(self, script, message, most_lines):
        self.write("my.lua", script)
        printed = self.program("check", "my.lua", status=1)
        self.assertRegex(printed, "^my.lua:1: " + message)
        [(words, fight)] = fights_in(printed)
        self.assertLessEqual(fight.count("\n"), most_lines, fight)
        self.write("fault.fight", fight)
        self.assertRegex(self.program(*words, status=2), "^my.lua:1: " + message)
        return words, fight

    def test_a_stat_that_a_fight_need_not_give(self):
        script = (
            "return { every_action = { extra = { x = function(a) return a.actor.int + 1 end } } }"
        )
        words, fight = self.assert_reproduces(script, ".*'int'", 6)
        self.assertNotIn("--roll", words)
        self.assertNotIn("INT", fight)

    def test_an_error_that_needs_dice(self):
        script = (
            "return { on = { round_start = function() assert(not fight.rolling(), 'no') end } }"
        )
        words, _ = self.assert_reproduces(script, "no", 3)
        self.assertIn("--roll", words)

    def test_an_error_that_needs_an_option(self):
        script = "return { on = { join = function() assert(options.ties == 'dex', 'no') end } }"
        _, fight = self.assert_reproduces(script, "no", 3)
        self.assertRegex(
            fight, r"^rules rqg\+my.lua\noption ties simultaneous\nfighter \w+( x2)?\n$"
        )

    def test_an_error_that_needs_a_line_in_mid_round(self):
        script = "return { on = { change_of_intent = function() error('no') end } }"
        _, fight = self.assert_reproduces(script, "no", 6)
        self.assertRegex(fight, r"\nat \d+ \w+: ")

    def test_an_error_that_needs_a_new_verb_and_stat(self):
        script = (
            'return { stats = { fighter = { sly = { help = "x", type = "flag" } } }, '
            'actions = { feint = { help = "x", says = "feint [<way:high|low>]", cost = {}, '
            "lands = function(act) assert(not (act.actor.sly and act.way == 'low'), 'no') end } } }"
        )
        _, fight = self.assert_reproduces(script, "no", 4)
        self.assertRegex(fight, r": sly\nround\n\w+: feint low\n$")

    def test_a_limit(self):
        script = "return { on = { landed = function() while true do end end } }"
        self.assert_reproduces(script, ".*fuel limit", 6)

    def test_a_mistake_in_a_fight_is_not_the_scripts(self):
        self.write("my.lua", "return { on = { landed = function(a) fight.mistake(a, 'no') end } }")
        self.assertIn("no faults found", self.program("check", "my.lua", "--fights", "10"))

    def test_it_names_an_action_that_never_lands(self):
        self.write(
            "my.lua", "return { actions = { move = { prepare = function() return 'no' end } } }"
        )
        self.assertRegex(
            self.program("check", "my.lua", "--fights", "20"), r"Never landed.*\bmove\b"
        )

    def test_the_seed_settles_the_fights(self):
        first, again, other = (
            self.program("check", "rqg", "--fights", "5", "--seed", seed) for seed in "112"
        )
        self.assertIn("Played 5 random fights", first)
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_ruleset_with_nothing_in_it(self):
        self.write("my.lua", "return { extends = false }")
        self.assertIn("0 accepted", self.program("check", "my.lua"))

    def test_every_shipped_ruleset_passes_and_is_reached(self):
        self.assertIn("rqg", shipped())
        for name in shipped():
            with self.subTest(name):
                printed = " ".join(self.program("check", name, "--fights", "30").split())
                counts = re.search(r"(\d+) accepted, (\d+) refused, (\d+) landed", printed)
                accepted, refused, landed = map(int, counts.groups())
                self.assertGreater(accepted, refused * 0.75)
                self.assertGreater(landed, 5 * 30)
                self.assertNotRegex(printed, r"Never landed.*[:,] (attack|cast)(,| Never| \S+:)")

    def test_every_stack_that_a_fight_of_ours_names_passes(self):
        fights = [*ROOT.glob("examples/**/*.fight"), *ROOT.glob("tests/rulesets/fights/**/*.fight")]
        named = re.findall(r"^rules (\S+)$", "".join(map(Path.read_text, fights)), re.MULTILINE)
        stacks = {stack for stack in named if stack.removeprefix("rqg+") not in shipped()}
        scripts = [*ROOT.glob("examples/tactics/*.lua"), *ROOT.glob("examples/own-rules/*.lua")]
        stacks = {stack for stack in stacks if ".lua" not in stack} | set(map(str, scripts))
        self.assertGreater(len(stacks), 2)
        for stack in stacks:
            with self.subTest(stack):
                self.assertIn("no faults found", self.program("check", stack, "--fights", "15"))


class Gaps(InFolder):
    def check(self, script):
        self.write("my.lua", script)
        return " ".join(self.program("check", "my.lua").split())

    def test_a_misspelt_field_is_pointed_out(self):
        printed = self.check("""
            return { actions = { attack = { extra = {
              burden = function(act)
                if act.actor.armor then return 1 end
              end,
            } } } }""")
        self.assertRegex(printed, r"my.lua:2: burden ran \d+ times, and never added a term")
        self.assertIn("it reads 'armor', but the stat is 'armour'", printed)
        self.assertIn("no faults found; 1 of 1 function ran, but 1 had no effect", printed)

    def test_a_ban_and_a_modifier_that_do_nothing(self):
        printed = self.check("""
            return {
              every_action = { forbids = { tired = function(act) return act.actor.weary end } },
              every_chance = { modifiers = { glum = function(f) if f.sad then chance.add(-5, "sad") end end } },
            }""")
        self.assertRegex(printed, "my.lua:2: tired ran .* my.lua:3: glum ran .* 2 had no effect")

    def test_a_forgotten_return_or_call(self):
        printed = self.check("""
            return {
              every_action = { at = function(act) local _ = act.actor.dex end },
              chances = { attack = { modifiers = { feint = function() return 20, "feint" end } } },
            }""")
        self.assertRegex(printed, "at ran .* never gave a time .* a call such as chance.add")

    def test_a_stat_in_a_fights_spelling(self):
        script = "return { every_action = { at = function(act) return 1, 'x', act.actor.INT end } }"
        self.assertIn("at reads 'INT', but the stat is 'int'", self.check(script))

    def test_a_function_that_never_ran(self):
        printed = self.check("""
            local function reward() fight.note("well done") end
            return { on = { round_start = function()
              if fight.round() == 99 then reward() end
            end } }""")
        self.assertIn("my.lua:1: reward never ran", printed)
        self.assertIn("1 of 2 functions ran", printed)

    def test_fights_are_aimed_at_one_spell_among_many(self):
        self.write(
            "my.lua",
            """
            local glow = { mp = 1, rounds = 2, ends = function(fighter) return fighter.light + 1 end }
            return { tables = require("magic/catalogue").of("spirit", { Glow = glow }) }""",
        )
        self.assertRegex(self.program("check", "my.lua", status=1), "^my.lua:1: .*'light'")
