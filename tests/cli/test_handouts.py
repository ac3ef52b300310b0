"""What can be given to the players: their own cards, and a report without the opposition."""

from program import InFolder, printed_json

FIGHT = """
fighter Asta: STR 13, CON 12, SIZ 12, DEX 13, POW 13, armour 4, dodge 35, side party, PC
  weapon broadsword: skill 80
  spell Protection 2
fighter Brand: STR 10, CON 12, SIZ 12, DEX 11, POW 10, side party, PC
  weapon dagger: skill 60
fighter Secret x2: STR 10, CON 10, SIZ 9, DEX 14, POW 8, side lurkers
  weapon hidden blade: SR 3, skill 47, damage 1D6, HP 6
  spell Countermagic 2
usually Asta: attack, parry
usually Brand: attack Secret 1, parry
usually Secret: attack, parry
round
Secret 1: cast Countermagic
"""


class Handouts(InFolder):
    def setUp(self):
        super().setUp()
        self.write("a.fight", FIGHT)

    def cards(self, *flags):
        return printed_json("card", "a.fight", *flags, folder=self.folder)[0]["cards"]

    def test_whose_cards(self):
        for flags, expected in [
            ([], ["Asta", "Brand", "Secret"]),
            (["--side=party"], ["Asta", "Brand"]),
            (["--fighter=brand"], ["Brand"]),
            (["--fighter=Secret 2", "--fighter=Asta"], ["Asta", "Secret"]),
        ]:
            self.assertEqual([card["fighter"] for card in self.cards(*flags)], expected)
        self.assertIn("Asta", self.program("card", "a.fight", "--fighter=Astr", status=2))
        self.assertIn("party", self.program("card", "a.fight", "--side=prty", status=2))

    def test_skills_damage_and_locations(self):
        """STR + SIZ 25 adds 1D4. CON 12 and SIZ 12 give 12 hit points, and POW 13 adds none."""
        [card] = self.cards("--fighter=Asta")
        facts = {fact["name"]: fact["text"] for fact in card["facts"]}
        self.assertRegex(facts["broadsword"], r"^80%, 1D8\+1\+1D4")
        self.assertEqual((facts["dodge"], facts["Protection"]), ("35%", "65%, 2 MP"))
        self.assertEqual(facts["right leg (01-04)"], "armour 4, 4 HP")
        self.assertEqual(facts["chest (12)"], "armour 4, 5 HP")
        self.assertEqual((facts["hit points"], facts["magic points"]), ("12", "13"))

    def test_under_two_rulesets_only_what_differs(self):
        """The Quickstart changes only how long a spell takes."""
        words = ["card", "a.fight", "rqg", "rqg-quickstart", "--side=party", "--html=a.html"]
        for shown in (self.program(*words[:-1]), self.program(*words) and self.read("a.html")):
            self.assertIn("Protection", shown)
            self.assertIn("nothing differs", shown)
            self.assertNotIn("chest", shown)
            self.assertNotIn("Secret", shown)
        self.assertIn("chest", self.program(*words[:-1], "--all"))

    def test_a_report_for_one_side_has_nothing_of_what_the_others_have_or_do(self):
        words = ["compare", "a.fight", "rqg", "rq3-house", "--fights=20"]
        files = ["--html=a.html", "--svg=a.svg"]
        whole = self.program(*words, *files) + self.read("a.html") + self.read("a.svg")
        part = (
            self.program(*words, *files, "--side=party") + self.read("a.html") + self.read("a.svg")
        )
        for secret in ("hidden blade", "Countermagic", "Secret 2", "47%", "lurkers"):
            self.assertIn(secret, whole)
            self.assertNotIn(secret, part)
        self.assertIn("broadsword", part)
        self.assertIn("Victory for party", part)
