"""A simulation that is shared among processes comes to just what one would."""

from server import ServerTest, example

# Nothing is known of the spell, so it is counted as not modelled.
TEXT = example("duel.fight").replace(
    "usually Asta: ", "spell Glow of Asta: spirit, MP 1\nusually Asta: cast Glow, "
)
RULES = ["rqg", "rq3-house"]


class Sharing(ServerTest):
    def tallies(self, op, sizes, **fields):
        found, skip = [], 0
        for size in sizes:
            found += self.start().ask(op, text=TEXT, fights=size, skip=skip, **fields)["tallies"]
            skip += size
        return found

    def test_parts_add_up_to_the_whole(self):
        tallies = self.tallies("simulate", [7, 1, 22], rules=RULES)
        for op, fights, more in [
            ("simulate", 30, {}),
            ("simulate", 45, {}),
            ("compare", 30, {"html": True}),
        ]:
            whole = {"text": TEXT, "rules": RULES, "fights": fights, **more}
            self.assertEqual(self.ask(op, tallies=tallies, **whole), self.ask(op, **whole))
        [odds, _] = self.ask("simulate", text=TEXT, rules=RULES, fights=30, tallies=tallies)["odds"]
        self.assertIn("Glow", odds["not_modelled"][0]["text"])

    def test_and_so_do_those_of_a_sweep(self):
        vary = "Brand armour=0,3,6"
        tallies = self.tallies("sweep", [12, 8], vary=vary)
        whole = {"text": TEXT, "vary": vary, "fights": 20}
        self.assertEqual(self.ask("sweep", tallies=tallies, **whole), self.ask("sweep", **whole))

    def test_tallies_that_do_not_belong_are_refused(self):
        first, second = self.tallies("simulate", [5, 5])
        for words, changes in [
            ("not of this fight", {"seed": 9}),
            ("not of this fight", {"rules": "rqg-quickstart"}),
            ("not of this fight", {"text": TEXT.replace("Glow", "Gleam")}),
            ("not of this fight", {"tallies": ["[]"]}),
            ("skips 0 fights is missing", {"tallies": [second]}),
            ("skips 5 fights is missing", {"tallies": [first, first]}),
            ("more fights than", {"fights": 9}),
            ("neither `within`", {"within": 5}),
            ("tally", {"tallies": [first[:40]]}),
        ]:
            fields = {"text": TEXT, "fights": 10, "tallies": [first, second], **changes}
            error = self.refusal("simulate", **fields)
            self.assertEqual(error["code"], "usage")
            self.assertIn(words, error["message"])
