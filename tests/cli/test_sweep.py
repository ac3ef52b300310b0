"""strikerank sweep: varying one thing, and ranking openings."""

import re

from program import InFolder, printed_json

FIGHT = """
fighter Asta: STR 13, CON 13, SIZ 12, DEX 15, POW 13, armour 4, side party, PC
  weapon broadsword: skill 80
  weapon medium shield: skill 60
fighter Trollkin x2: STR 10, CON 10, SIZ 9, DEX 14, POW 8, armour 1, side trollkin
  weapon short spear: skill 40
usually Asta: attack, parry
usually Trollkin: attack, parry
"""

# Heads wins on `heads` of 100, or with his opening on as many as that gives.
COIN = """
local function opening(says, chance)
  return { help = "-", says = says, cost = 1, lands = function(act) act.actor.chance = chance end }
end
return {
  extends = false,
  options = { heads = { help = "-", default = 30 } },
  actions = {
    wait = { help = "-", says = "wait", cost = 1 },
    good = opening("good", 60),
    best = opening("best", 70),
    bad = opening("bad", 2),
  },
  on = { round_end = function()
    local won = dice.roll(100) <= (fight.find("Heads").chance or options.heads)
    fight.remove(fight.find(won and "Tails" or "Heads"))
  end },
}
"""


class Sweeps(InFolder):
    def setUp(self):
        super().setUp()
        self.write("a.fight", FIGHT)
        self.write("coin.lua", COIN)
        self.write(
            "toss.fight", "rules ./coin.lua\nfighter Heads\nfighter Tails\nusually Heads: wait"
        )

    def ask(self, *words):
        return printed_json(*words, folder=self.folder)[0]


class Varying(Sweeps):
    def test_each_point_is_the_file_as_if_edited(self):
        for vary, old, new in [
            ("Trollkin x=3", "x2", "x3"),
            ("Asta DEX=9", "DEX 15", "DEX 9"),
            ("Asta CON=6", "CON 13", "CON 6"),
            ("Trollkin armour=5", "armour 1", "armour 5"),
            ("broadsword of Asta skill=30", "skill 80", "skill 30"),
            ("short spear of Trollkin damage=3D6", "skill 40", "skill 40, damage 3D6"),
            ("round_limit=2", "fighter Asta", "option round_limit 2\nfighter Asta"),
        ]:
            with self.subTest(vary):
                [point] = self.ask("sweep", "a.fight", "--vary", vary, "--fights=30")["points"]
                self.write("edited.fight", FIGHT.replace(old, new))
                edited = self.ask("simulate", "edited.fight", "--fights=30")
                self.assertEqual(point["odds"]["estimates"], edited["estimates"])
                unedited = self.ask("simulate", "a.fight", "--fights=30")
                self.assertNotEqual(edited["estimates"], unedited["estimates"])

    def test_a_group_is_named_as_in_any_line(self):
        name = '"Uz, ""the Small"""'
        self.write("uz.fight", FIGHT.replace("Trollkin", name))
        for written in (name, '\u201cuz, ""the Small""\u201d'):
            with self.subTest(written):
                found = self.ask("sweep", "uz.fight", "--vary", f"{written} x=3", "--fights=1")
                [group] = found["points"][0]["odds"]["estimates"]["groups"]
                self.assertEqual(group["members"], 3)

    def test_values(self):
        for values, expected in {
            "2..4": [2, 3, 4],
            "10..30/10, 5": [10, 20, 30, 5],
            "3..1": [3, 2, 1],
        }.items():
            found = self.ask("sweep", "toss.fight", "--vary", f"heads={values}", "--fights=1")
            self.assertEqual([point["value"] for point in found["points"]], expected)
        found = self.ask("sweep", "a.fight", "--vary", "targets=first,random", "--fights=1")
        self.assertEqual([point["value"] for point in found["points"]], ["first", "random"])

    def test_the_even_point_of_a_coin_is_50(self):
        [even] = self.ask("sweep", "toss.fight", "--vary=heads=10..90/16", "--fights=3000")["even"]
        self.assertTrue(47 < even["low"] <= 50 <= even["high"] < 53, even)

    def test_it_says_when_the_range_has_no_even_point(self):
        [even] = self.ask("sweep", "toss.fight", "--vary=heads=10,30", "--fights=500")["even"]
        self.assertNotIn("value", even)
        self.assertRegex(even["text"], "do not pass through even.*nearest to even is 30")

    def test_several_rulesets_are_compared_at_each_value(self):
        words = ["a.fight", "rqg", "rq3-house", "--fights=20"]
        found = self.ask("sweep", *words, "--vary=Trollkin x=1..2")
        self.assertEqual([even["rules"] for even in found["even"]], ["rqg", "rq3-house"])
        last = found["points"][1]
        compared = [rules["odds"] for rules in self.ask("compare", *words)["rulesets"]]
        self.assertEqual([last["odds"], *last["compared"]], compared)

    def test_the_table_and_the_page(self):
        vary = ["--vary=heads=0,100", "--fights=50", "--html=a.html"]
        printed = self.program("sweep", "toss.fight", *vary)
        self.assertRegex(printed, r"even at about 50\.0")
        self.assertRegex(printed, r"(?m)^ *0 +0\.0% (.*\n)+ *100 +100\.0% ")
        self.assertRegex(self.read("a.html"), r"(?s)even at about 50\.0.*<svg")

    def test_it_says_when_another_line_overrides_what_is_varied(self):
        words = ["sweep", "a.fight", "--vary=Asta armour=0,9", "--fights=20"]
        self.assertNotIn("very same", self.program(*words))
        self.write("a.fight", FIGHT + "round\nset Asta: armour 1")
        self.assertIn("very same fights", self.program(*words))

    def test_mistakes(self):
        for vary, cause in {
            "Asta DEX": "does not say what to vary",
            "Asta DEX=9..x": "no range of whole numbers",
            "Asta DEX=-99999999999999999999..2": "no range of whole numbers",
            "Asta broadsword skill=9": "sword of Asta skill",
            "Trollkin skill=9": "sword of Asta skill",
            "Asta DEX=1..999": "100 values at most",
            "Asta DXE=9": "DEX",
            "Asta=9": "a stat must follow",
            "Astrid DEX=9": "names no fighter",
            "Trollkin x=0..2": "at least one",
            "axe of Asta skill=9": "axe",
            "round_lenght=9": "round_length",
            "targets=best": "spread",
        }.items():
            with self.subTest(vary):
                self.assertIn(cause, self.program("sweep", "a.fight", "--vary", vary, status=2))
        self.assertIn("--openings", self.program("sweep", "a.fight", status=2))


class Openings(Sweeps):
    def test_the_race_finds_the_best_drops_the_losers_and_confirms_it(self):
        found = self.ask("sweep", "toss.fight", "--openings=Heads", "--fights=3000")
        ranked = found["openings"]
        self.assertEqual([opening.get("text") for opening in ranked], ["best", "good", None, "bad"])
        self.assertEqual([opening["dropped"] for opening in ranked], [False, True, True, True])
        self.assertLess(ranked[-1]["fights"], 300)
        gain = found["best"]["estimates"]["sides"][0]["wins"]["difference"]
        self.assertTrue(0.36 < gain["low"] <= 0.4 <= gain["high"] < 0.44, gain)

    def test_they_are_what_he_can_declare(self):
        self.write("a.fight", FIGHT.replace("skill 60", "skill 60\n  spell Protection 4"))
        found = self.ask("sweep", "a.fight", "--openings=asta", "--fights=20")
        texts = " / ".join(opening.get("text", "") for opening in found["openings"])
        self.assertIn("cast Protection", texts)
        self.assertNotIn("shoot", texts)

    def test_a_stranger(self):
        self.assertIn("Asta", self.program("sweep", "a.fight", "--openings=Astr", status=2))


class Markup(Sweeps):
    def test_names_stay_text_on_every_page(self):
        self.write("a.fight", FIGHT.replace("Asta", '"<i>A"').replace("party", '"<i>p"'))
        for words in [
            ["sweep", "--vary", '"<i>A" DEX=9,15', "--fights=5"],
            ["sweep", "--openings", "<i>A", "--fights=5"],
            ["compare", "rqg", "rq3-house", "--fights=5"],
            ["card"],
        ]:
            with self.subTest(words):
                self.program(words[0], "a.fight", *words[1:], "--html=a.html")
                self.assertIn("&lt;i&gt;", self.read("a.html"))
                self.assertIsNone(re.search("<i>[Ap]", self.read("a.html")))
