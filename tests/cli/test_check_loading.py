"""What `check` finds in a script without playing a fight, and what it must leave alone."""

import re

from program import InFolder

NOTHING = "function() end"


def action(fields):
    return f'actions = {{ feint = {{ help = "x", {fields} }} }}'


# Each is one line of a tweak, and has one fault.
FAULTS = {
    'extend = "rqg"': "did you mean 'extends'?",
    "options = { round_lenght = 10 }": "did you mean 'round_length'?",
    'options = { ties = "dexx" }': "did you mean 'dex'?",
    "options = { round_length = { min = 20 } }": "from 20 to 1000, but is 12",
    'options = { Round_Length = { help = "x", default = 1 } }': "could not tell 'Round_Length'",
    'options = { luck = { help = "x" } }': "needs a default",
    "options = 3": "must be a table",
    f"costs = {{ wepon = {NOTHING} }}": "did you mean 'weapon'?",
    "costs = { distance = false }": "'distance' is removed from costs, but move still needs it",
    "costs = 3": "must be a table",
    "actions = 3": "must be a table",
    "actions = { attack = 3 }": "must be a table",
    "actions = { atack = { blow = false } }": "did you mean 'attack'?",
    "actions = { stand = { cost = false } }": "stand has no cost",
    'actions = { attack = { phase = "redy" } }': "did you mean 'ready'?",
    'actions = { attack = { lanes = { "hand" } } }': "did you mean 'hands'?",
    'actions = { attack = { uses = "action" } }': "there is no 'action' in slots",
    'actions = { attack = { clauses = { x = "with <weapon>" } } }': "'weapon' is used twice",
    'actions = { attack = { clauses = { x = "failed" } } }': "cannot be called 'failed'",
    action('says = "feint <id>"'): "cannot be called 'id'",
    action('says = "feint [with <actor:fighter>]"'): "cannot be called 'actor'",
    action('says = "feint <target:number>"'): "'target' is always a fighter",
    action('says = "feint <"'): "has no '>'",
    action('says = "Nothing much"'): "cannot begin with 'nothing'",
    action('says = "Dodge"'): "dodge and feint are both written 'dodge'",
    action('says = "move <paces>"'): "move and feint are both written 'move <number>'",
    action("cost = {}"): "nothing can bring feint about",
    action('clauses = { high = "high" }'): "no `says` for its clauses",
    'happenings = { slip = { help = "x", says = "fails badly" } }': "cannot begin with 'fails'",
    'stats = { fighter = { agility = { help = "x", says = "dex" } } }': "both written 'dex'",
    'stats = { fighter = { plan = { help = "x" } } }': "cannot be called 'plan'",
    'stats = { weapon = { resembles = { help = "x" } } }': "cannot be called 'resembles'",
    'stats = { weapon = { edge = { help = "x", type = "choice", default = "a" } } }': "choices",
    "tables = { weapons = { broadswrd = { sr = 1 } } }": "did you mean 'broadsword'?",
    "tables = { weapons = { dagger = { rs = 1 } } }": "did you mean 'sr'?",
    "tables = { weapons = { dagger = 1 } }": "needs a name and a table",
    "tables = { weapons = { spork = false } }": "no entry 'spork' to remove",
    f"on = {{ landd = {NOTHING} }}": "did you mean 'landed'?",
    'title = "a", title = "b"': "'title' is given twice",
    'options = { ties = "dex", ["ties"] = "dex" }': "'ties' is given twice",
    # What follows from the first fault in each of these is not another.
    action('says = "feint", cots = { "ruse" }, lands = print')
    + ", costs = { ruse = print }": "'cost'?",
    'slots = { wind = 2 }, actions = { attack = { uses = "wind" } }': "a new one needs { help",
    "stats = { weapon = { edge = {} } }, tables = { weapons = { club = { edge = 1 } } }": "'edge'",
}

INNOCENT = [
    "tables = { spells = { Glow = { spirit = true } } }",
    "tables = { weapons = { broadswords = { sr = 1 } } } -- not broadsword",
    'stats = { weapon = { group = { help = "x", type = "text" } } }',
    action('says = "dodge twice"'),
    action('says = "fails"'),
    action("cost = {}") + ', on = { out = function(who) fight.insert(who, "feint") end }',
    "actions = { attack = { says = false, clauses = { hold = false } } }",
    "on = { out = function() local a, b = 1, 2; a, b = b, a; a, b = { a = 1 }, { a = 2 } end }",
]


class Loader(InFolder):
    def check(self, stack="my.lua", status=1):
        printed = self.program("check", stack, "--fights", "0", status=status)
        return re.findall(r"^\S+:\d+: .*", printed, re.MULTILINE)

    def test_each_fault_is_named_once_with_its_line(self):
        for line, words in FAULTS.items():
            with self.subTest(line):
                self.write("my.lua", f"return {{\n{line}\n}}")
                found = self.check()
                self.assertEqual(len(found), 1, found)
                self.assertTrue(found[0].startswith("my.lua:2: "), found)
                self.assertIn(words, found[0])

    def test_no_false_alarms(self):
        for line in INNOCENT:
            with self.subTest(line):
                self.write("my.lua", f"return {{\n{line}\n}}")
                self.assertEqual(self.check(status=0), [])

    def test_all_faults_come_in_one_go_and_in_order(self):
        self.write(
            "my.lua",
            """
            return {
              options = { round_lenght = 10 },
              on = { landd = print },
              actions = {
                shoot = { cost = { "dexx" } },
                attack = { extras = {} },
              },
              tables = { weapons = { broadswrd = {} } },
            }""",
        )
        self.assertEqual([line.split(":")[1] for line in self.check()], ["2", "3", "5", "6", "8"])

    def test_a_fault_stops_a_fight_and_a_doubt_is_a_note_in_it(self):
        self.write("my.lua", "return { options = { round_lenght = 10 } }")
        self.assertIn("my.lua:1:", self.program("run", "duel.fight", "--rules", "my.lua", status=2))
        self.write("my.lua", 'return { title = "a", title = "b" }')
        self.assertIn("given twice", self.program("run", "duel.fight", "--rules", "my.lua"))

    def test_a_script_that_cannot_be_loaded_at_all_exits_2(self):
        for text in ["return {", "return 3", "error('no')", 'return { extends = "rgq" }']:
            self.write("my.lua", text)
            self.assertIn("my.lua:", self.program("check", "my.lua", status=2))
        self.assertIn("did you mean 'rqg'?", self.program("check", "rgq", status=2))

    def test_two_tweaks_that_replace_one_thing(self):
        for rule, name in [
            ("costs = { size = function() end }", "costs.size"),
            ("options = { round_length = N }", "options.round_length"),
            ("tables = { weapons = { flail = { sr = N } } }", "tables.weapons.flail.sr"),
        ]:
            self.write("a.lua", "return { " + rule.replace("N", "8") + " }")
            self.write("b.lua", "return {\n" + rule.replace("N", "9") + " }")
            expected = f"b.lua:2: a and b both replace {name}, so that of a is lost"
            self.assertEqual(self.check("a+b"), [expected])

    def test_two_tweaks_that_agree_or_know_of_each_other(self):
        self.write("a.lua", "return { options = { round_length = 8 }, costs = { size = print } }")
        for rule in [
            "options = { round_length = 8 }",
            "costs = { size = function(act) return parent.costs.size(act) end }",
            'include = { "a" }, options = { round_length = 9 }',
        ]:
            self.write("b.lua", f"return {{ {rule} }}")
            self.assertEqual(self.check("a+b", status=0), [])

    def test_a_script_that_extends_a_tweak_is_a_tweak(self):
        self.write("a.lua", "return { options = { round_length = 8 } }")
        self.write("b.lua", 'return { extends = "a" }')
        self.assertIn("rqg+b: no faults", self.program("check", "b", "--fights", "0"))

    def test_a_slot_can_be_removed(self):
        self.write("a.lua", 'return { slots = { wind = { help = "x", count = 1 } } }')
        self.write("b.lua", 'return { extends = "a", slots = { wind = false } }')
        self.assertEqual(self.check("b", status=0), [])

    def test_the_version_of_the_api(self):
        self.write("my.lua", "return { api = 1 }")
        self.check(status=0)
        self.write("my.lua", "return {\napi = 2, novelty = true }")
        expected = "my.lua:2: this script needs version 2 of the script API, and this program has 1"
        self.assertEqual(self.check(status=2), [expected])

    def test_scripts_may_extend_one_another_16_deep(self):
        self.write("s0.lua", "return {}")
        for depth in range(1, 18):
            self.write(f"s{depth}.lua", f'return {{ extends = "s{depth - 1}" }}')
        self.check("s16", status=0)
        self.assertRegex(self.check("s17", status=2)[0], r"^s1.lua:1: 's0' is past the depth limit")

    def test_circles_are_named(self):
        for naming in ['extends = "%s"', 'include = { "%s" }', 'title = require("%s")']:
            self.write("a.lua", f"return {{ {naming % 'b'} }}")
            self.write("b.lua", f"return {{ {naming % 'a'} }}")
            self.assertRegex(self.check("a", status=2)[0], r"^b.lua:1: .* goes round in a circle")

    def test_a_script_names_others_only_by_plain_names(self):
        self.write("other.lua", "return {}")
        for name in ["other.lua", "./other", "../other", str(self.folder / "other"), "a//b", ""]:
            for naming in ['extends = "%s"', 'title = require("%s")']:
                self.write("my.lua", f"return {{ {naming % name} }}")
                self.assertIn("is no plain name", self.check(status=2)[0])
