"""What a script's author is told while a fight runs, and what no script can do to the program."""

from program import DUEL, InFolder


def on_attack(field):
    return f"actions = {{ attack = {{ {field} }} }}"


# Every kind of place from which the engine calls a script. F stands for the function.
CALLBACKS = [
    "title = (F)()",
    "costs = { size = F }",
    "procedures = { dex_sr = F }",
    "tactics = F",
    "happenings = { falls = { happens = F } }",
    "happenings = { falls = { describe = F } }",
    "happenings = { falls = { forbids = { mine = F } } }",
    "defences = { dodge = { by = F } }",
    "defences = { dodge = { closed = { mine = F } } }",
    "chances = { attack = { skill = F } }",
    "chances = { attack = { modifiers = { mine = F } } }",
    *(f"timing = {{ {key} = F }}" for key in ["tie", "stage", "declares", "show", "origin"]),
    *(on_attack(f"{key} = {{ mine = F }}") for key in ["forbids", "extra", "waits"]),
    *(on_attack(f"{key} = F") for key in ["prepare", "uses", "lanes", "phase", "overflow"]),
    *(on_attack(f"{key} = F") for key in ["describe", "accepted", "attempt", "lands"]),
    *(f"actions = {{ move = {{ {key} = F }} }}" for key in ["fails", "cancelled"]),
    *(f"on = {{ {key} = F }}" for key in ["join", "weapon", "ready", "round_start", "proposed"]),
    *(
        f"on = {{ {key} = F }}"
        for key in ["fighter_round", "statements_made", "accepted", "landed"]
    ),
    *(f"on = {{ {key} = F }}" for key in ["change_of_intent", "cancelled", "moment_end", "out"]),
    "on = { round_end = F }",
]

BUSY = (
    DUEL
    + """Broo: move 3, move 9
at 1 Broo fails
at 2 Broo: dodge
at 6 Broo falls
round
at 1 Broo is out
"""
)

MISDEEDS = {
    "while true do pcall(function() while true do end end) end": "fuel limit",
    "local function f() return 1 + f() end f()": "stack limit",
    "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(60000) .. i end": "(memory|fuel|time) limit",
    "local s = 'x' while true do s = s .. s end": "string.* limit|limit.* string",
    "io.open('duel.fight')": "'io' is not available",
}


class Running(InFolder):
    def run_under(self, script, *flags, status=0, **environment):
        self.write("my.lua", script)
        words = ["run", "duel.fight", "--rules", "my.lua", *flags]
        return self.program(*words, status=status, **environment)

    def test_a_term_names_its_script(self):
        script = f"return {{ {on_attack('extra = { fog = function() return 2 end }')} }}"
        printed = " ".join(self.run_under(script, "--sources").split())
        self.assertRegex(
            printed, r"7 = DEX 1 \[rqg/\w+\] \+ SIZ 2 \[common/\w+\] .* fog 2 \[my.lua\]"
        )

    def test_print_reaches_the_gm(self):
        script = (
            "print('early', 1) return { on = { landed = function(a) print('late', a.landed) end } }"
        )
        self.assertRegex(self.run_under(script), r"(?s)early\s1.*late\s5")
        self.assertRegex(self.program("check", "my.lua", "--fights", "0"), r"early\s1")

    def test_print_reaches_the_gm_before_an_error(self):
        for script in [
            "print('clue') error('no')",
            "print('clue') return { title = 3 }",
            "return { on = { landed = function() print('clue') error('no') end } }",
        ]:
            self.assertRegex(self.run_under(script, status=2), r"printed before that:\n +clue\n")

    def test_an_error_has_its_line_and_a_traceback_of_scripts_only(self):
        self.write("helper.lua", "return { fall = function(act)\n  return act.nothing.here\nend }")
        script = """
            local helper = require("helper")
            return { procedures = { dex_sr = function(fighter)
              return (helper.fall(fighter))
            end } }"""
        printed = self.run_under(script, status=2)
        self.assertRegex(printed, "^helper.lua:2: .*'nothing'")
        calls = printed.partition("innermost call first:\n")[2].splitlines()
        places = [call.split(": ")[0].strip() for call in calls]
        self.assertEqual(places[:2], ["helper.lua:2", "my.lua:3"])
        self.assertGreater(len(places), 2)
        for place in places[2:]:
            self.assertRegex(place, r"^rulesets/\S+\.lua:\d+$")

    def test_a_stat_of_the_wrong_type_is_blamed_on_the_line_that_set_it(self):
        for assignment, key in [("act.actor.dex = 'fast'", "dex"), ("act.weapon.sr = {}", "sr")]:
            script = f"return {{ on = {{ proposed = function(act)\n{assignment} end }} }}"
            self.assertRegex(
                self.run_under(script, status=2),
                rf"^my.lua:2: this makes `{key}` a \w+ for Asta, .* rulesets/\S+:\d+ fails",
            )

    def test_endless_retiming_is_blamed_on_the_line_that_asks_for_it(self):
        script = """return {
            every_action = { extra = { odd = function(act) return (act.actor.n or 0) % 2 end } },
            on = { statements_made = function() fight.emit("again", fight.find("Asta")) end,
              moved = function(act) fight.emit("again", act.actor) end,
              again = function(f) f.n = (f.n or 0) + 1 fight.retime(f, "odd") end },
            events = { again = "Moves him once more." } }"""
        self.assertRegex(self.run_under(script, status=2), "^my.lua:5: .*retimed.*ran for too long")

    def test_any_other_error_in_a_shipped_script_names_the_house_rules(self):
        script = "return { on = { ready = function(fighter) fighter.weapons = 3 end } }"
        self.assertRegex(self.run_under(script, status=2), "^rulesets/.*the cause may be in my.lua")

    def assert_stopped(self, callback, misdeed):
        self.write("duel.fight", BUSY)
        script = f"return {{ {callback.replace('F', f'function() {misdeed} end')} }}"
        self.assertRegex(self.run_under(script, status=2), f"^my.lua:1: .*({MISDEEDS[misdeed]})")

    def test_each_misdeed_is_stopped_at_load_and_in_play(self):
        for misdeed in MISDEEDS:
            for callback in CALLBACKS[:2]:
                with self.subTest(misdeed=misdeed, callback=callback):
                    self.assert_stopped(callback, misdeed)

    def test_each_callback_is_contained(self):
        misdeeds = list(MISDEEDS)
        for number, callback in enumerate(CALLBACKS):
            for misdeed in {misdeeds[0], misdeeds[number % len(misdeeds)]}:
                with self.subTest(misdeed=misdeed, callback=callback):
                    self.assert_stopped(callback, misdeed)

    def test_landings_that_breed_landings_are_bounded(self):
        script = """
            return { actions = { echo = { help = "x", cost = {} } }, on = { landed = function(act)
              fight.insert(act.actor, "echo")
            end } }"""
        expected = (
            "^my.lua:2: Asta keeps on with 'echo': over the limit of 100 actions on one strike"
        )
        self.assertRegex(self.run_under(script, status=2), expected)

    def test_the_locale_changes_no_byte(self):
        script = """return { on = { landed = function()
            print(1.5, tonumber("2.5"), "a" < "B", ("é"):upper(), dice.roll(1000)) end } }"""
        printed = self.run_under(script, "--json", LC_ALL="C")
        self.assertIn(r"1.5\t2.5\tfalse\té", printed)
        checked = self.program("check", "my.lua", "--fights", "3", LC_ALL="C")
        for locale in ["C.UTF-8", "de_DE.ISO-8859-1"]:
            self.assertEqual(self.run_under(script, "--json", LC_ALL=locale), printed)
            self.assertEqual(
                self.program("check", "my.lua", "--fights", "3", LC_ALL=locale), checked
            )
