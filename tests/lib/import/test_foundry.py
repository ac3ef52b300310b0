"""Actors from Foundry VTT. The one here is invented, after the system's published data model."""

import json

from importing import BLOCKS, ImportTest

NAME = 'Runa "Two-Spears"'
ACTOR = (BLOCKS / "foundry.json").read_text()


class Foundry(ImportTest):
    def test_an_actor(self):
        runa = self.fighters(ACTOR)[NAME]
        self.assertEqual(runa["id"], "actorA1")
        self.assert_stats(runa, str=14, dex=16, int=None, cha=None, mov=8, hp=13, dodge=2 * 16 + 10)
        self.assert_armour(runa, 0, 0, 0, 0, 0, 0, 1 + 4)
        self.assert_weapons(runa, (5 + 60, "1D6+1", 1 + 2 + 2), (5 + 25, "1D6+1", None))
        spear, bow = runa["weapons"]
        self.assertEqual((spear["id"], spear["hp"], bow["in_hand"]), ("w1", 10, False))
        self.assertEqual((spear["thrown"]["skill"], spear["thrown"]["damage"]), (10 + 35, "1D8"))
        self.assertEqual([spell["points"] for spell in runa["spells"]], [3, 2])

    def test_what_is_left_out_is_named(self):
        self.fighters(ACTOR)
        for words in ["category modifiers", "Maul", "wounds in the head", "9 of his 13 HP", "gear"]:
            self.assertIn(words, self.notes)

    def test_a_list_and_an_older_export(self):
        older = ACTOR.replace('"system"', '"data"')
        first, second = self.fighters(f"[{ACTOR}, {older}]").values()
        self.assertEqual(second["name"], f"{NAME} 2")
        self.assertEqual(second["weapons"][0]["skill"], first["weapons"][0]["skill"])

    def test_parts_of_the_wrong_type_are_passed_over(self):
        items = [
            None,
            3,
            [],
            {"name": [], "type": {}},
            {"name": "x", "type": "weapon", "system": 1},
        ]
        system = {"characteristics": {"size": {"value": 1e300}, "dexterity": {"value": "12"}}}
        found = self.fighters(json.dumps({"name": 7, "system": system, "items": items}))
        self.assert_stats(found["Unnamed"], siz=None, dex=12)
        self.assertIn("size, which is no whole number", self.notes)

    def test_an_actor_pasted_from_a_chat(self):
        for fence in ["```", "```json"]:
            self.assertEqual(self.fighters(f"{fence}\r\n{ACTOR}\r\n```\r\n"), self.fighters(ACTOR))
        self.assertEqual(self.refusal('```\n{"a" 1}\n```'), self.refusal('   \n{"a" 1}'))

    def test_other_json_is_refused(self):
        self.assertIn("no actor from Foundry", self.refusal('{"name": "Ann"}'))
        self.assertIn("<stdin>: the file's JSON is malformed at byte", self.refusal(ACTOR[:200]))
