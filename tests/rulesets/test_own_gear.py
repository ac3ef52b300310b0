"""A house rule's own spells, bodies and weapons, and the checks that a fight can make of them."""

from server import ServerTest

FIGHTERS = """fighter Asta: STR 10, CON 12, SIZ 12, DEX 16, POW 14
  weapon broadsword: skill 60
fighter Broo: STR 10, CON 12, SIZ 12, DEX 10, POW 10, armour 2
  weapon club: skill 50
"""
BLOW = "round\nAsta: attack\nBroo: parry\nroll: success, failure, 6, chest\n"
GLOW = """local effects = require("common/effects")
local glow = { mp = 1, rounds = 1, gives = { attack = 10 } }
function glow.starts(fighter) fight.note("glows", fighter) end
function glow.ends(fighter, _, reason) fight.note("fades: " .. reason, fighter) end
return { tables = require("magic/catalogue").of("spirit", { Glow = glow }), on = {
  damaged = function(fighter)
    if effects.find(fighter, "Glow") then effects.dispel(fighter, "Glow", "the wound") end
  end } }"""


class OwnGear(ServerTest):
    def verdicts(self, lines, script="return {}"):
        found = self.ask("test", text=FIGHTERS + lines, rules="rqg+my", scripts={"my": script})
        return [verdict["holds"] for verdict in found["verdicts"]]

    def assert_holds(self, script, lines):
        self.assertEqual(set(self.verdicts(lines, script)), {True})

    def assert_fault(self, script, line, words):
        error = self.refusal("rules", rules="my", scripts={"my": script})
        self.assertEqual(error["line"], line, error)
        self.assertIn(words, error["message"])


class Effects(OwnGear):
    def test_it_is_told_of_each_way_of_ending(self):
        for reason, line in {
            "worn off": "round",
            "renewed": "at 2 Asta: cast Glow",
            "dispelled": "at 2 Asta takes 1 damage",
        }.items():
            with self.subTest(reason):
                lines = f'round\nAsta: cast Glow\nexpect note "glows"\n{line}\n'
                self.assert_holds(GLOW, lines + f'expect note "fades: {reason}"')

    def test_it_lasts_the_rounds_that_it_says(self):
        lines = "round\nAsta: cast Glow\nround\nexpect Asta is under Glow\nround\n"
        self.assert_holds(
            GLOW.replace("rounds = 1", "lasts = 2"), lines + "expect Asta is not under Glow"
        )

    def test_a_weapons_damage_is_a_procedure(self):
        script = 'return { procedures = { weapon_damage = function() return "20D1" end } }'
        lines = "round\nAsta: attack\nBroo: nothing\nroll: success, 20, chest\n"
        self.assert_holds(script, lines + "expect Broo takes 18 damage")

    def test_every_chance_includes_resistance_and_other_rolls(self):
        script = """return { every_chance = { modifiers = {
          gloom = function() chance.add_last(-7, "gloom") end } } }"""
        self.assert_holds(
            script,
            """round
            Asta: cast Disruption on Broo
            Broo: attack
            expect Asta cast chance 63 at 1
            expect Asta rolls 63  # POW 14 against 10 is 70%.
            expect Broo attack chance 43 at 9
            expect Asta parry chance 53 at 9""",
        )


class UnknownKeys(OwnGear):
    def test_in_an_effect(self):
        self.assert_fault(GLOW.replace("glow.ends", "glow.end_s"), 4, "did you mean 'ends'")
        script = "return { tables = { effects = { Glow = {\nrounds = 1,\nstops = print } } } }"
        self.assert_fault(script, 3, "no key 'stops'")

    def test_in_a_location_or_a_body(self):
        script = 'return { tables = { locations = { fin = {\nsize = "arm",\nlimbs = true } } } }'
        self.assert_fault(script, 3, "did you mean 'limb'")
        script = """local body = require("blows/locations").d20({ { 20, "head" } })
          body.armour = 3
          return { tables = { bodies = { ball = body } } }"""
        self.assert_fault(script, 2, "no key 'armour'")

    def test_a_value_that_would_do_nothing_or_the_wrong_thing(self):
        for parts, words in {
            "raises = { STR = 4 }": "did you mean 'str'",
            'excludes = { "Protecton" }': "did you mean 'Protection'",
            'excludes = "Protection"': "must be a table",
            'gives = { attack = "20%" }': "not a whole number",
            'gives = { halves_attack = "no" }': "not true or false",
            'once = { damage = "1D6", to = "hed" }': "did you mean 'head'",
        }.items():
            with self.subTest(parts):
                spell = f"{{ Glow = {{ lasts = 3,\n{parts} }} }}"
                script = f'return {{ tables = require("magic/catalogue").of("spirit", {spell}) }}'
                self.assert_fault(script, 2, words)
        for key, words in {'size = "big"': "cannot be 'big'", 'vital = "no"': "true or"}.items():
            self.assert_fault(
                f"return {{ tables = {{ locations = {{ fin = {{\n{key} }} }} }} }}", 2, words
            )
        rolls = '\nrequire("blows/locations").d20({ { 10, "head" }, { 6, "chest" } })'
        self.assert_fault(rolls, 2, "must go up")

    def test_one_that_the_script_reads_is_its_own(self):
        script = """return { tables = { locations = { head = { hat = "tall" } } },
          on = { round_start = function() fight.note(rules.tables.locations.head.hat) end } }"""
        self.assert_holds(script, 'round\nexpect note "tall"')


class Expectations(OwnGear):
    def assert_judged(self, lines, true, false):
        expected = "".join(f"expect {line}\n" for line in true + false)
        self.assertEqual(self.verdicts(lines + expected), [True] * len(true) + [False] * len(false))

    def test_damage(self):
        self.assert_judged(
            BLOW,
            [
                "Broo takes 4 damage in the chest",
                "Asta deals 4 damage to Broo",
                "Asta takes no damage",
            ],
            ["Broo takes 6 damage", "Broo takes 4 damage in the head", "Broo deals 4 damage"],
        )

    def test_a_defence_that_was_rolled(self):
        self.assert_judged(
            BLOW,
            ["Broo rolls to parry at 5", "Broo rolls no dodge"],
            ["Broo rolls to dodge", "Broo rolls no parry", "Asta rolls to parry"],
        )

    def test_a_spell_and_a_status(self):
        self.assert_judged(
            "round\nAsta: cast Protection 2\nBroo falls\n",
            [
                "Asta is under Protection 2",
                "Broo is not under Protection",
                'Broo has status "down"',
            ],
            ["Asta is under Protection 3", "Asta is under Shimmer", 'Broo has no status "down"'],
        )


class OtherRulesets(OwnGear):
    def test_a_comparison_goes_on_past_gear_that_one_ruleset_lacks(self):
        script = """return { tables = { weapons = { flail = { sr = 3 } },
          spells = { Glow = { spirit = true, mp = 2 } } } }"""
        text = FIGHTERS + "weapon flail\nspell Glow\nround\nAsta: attack\nBroo: attack with flail"
        found = self.ask(
            "compare", text=text, rules=["rqg", "rqg+my"], scripts={"my": script}, events=True
        )
        plain, own = found["events"]
        self.assertIn("flail", [event["text"] for event in plain if event["event"] == "undefined"])
        self.assertEqual([event["sr"] for event in own if event["event"] == "act"], [5, 8])

    def test_a_card_under_a_rule_that_asks_everyones_dex_sr(self):
        script = """return { on = { round_start = function()
          for _, fighter in ipairs(fight.fighters()) do
            fighter.pace = rules.procedures.dex_sr(fighter)
          end end } }"""
        cards = self.ask("cards", text=FIGHTERS, rules="rqg+my", scripts={"my": script})["cards"]
        self.assertEqual(cards, self.ask("cards", text=FIGHTERS)["cards"])
