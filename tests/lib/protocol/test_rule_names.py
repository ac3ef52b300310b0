"""The names that a house rule may override."""

import re

from program import output, shipped
from server import PAIR, ServerTest

MINE = """return {
  actions = { attack = { forbids = { split = false, shy = function() return "too shy" end } } },
  costs = { size = function() return 1 end },
  help = { shy = "Nobody attacks." },
}"""


class Names(ServerTest):
    def names(self, rules="rqg", **fields):
        found = self.ask("rules", rules=rules, names=True, scripts={"mine": MINE}, **fields)
        return {entry["path"]: entry for entry in found["names"]}

    def test_every_shipped_name_has_help_and_every_procedure_its_arguments(self):
        for ruleset in shipped():
            names = self.names(ruleset).values()
            with self.subTest(ruleset):
                self.assertEqual([entry["path"] for entry in names if not entry["help"]], [])
                procedures = [entry for entry in names if entry["kind"] == "procedure"]
                self.assertTrue(procedures)
                self.assertEqual([one["name"] for one in procedures if "arguments" not in one], [])

    def test_a_name_has_the_scripts_that_gave_it(self):
        names = self.names("rqg+mine")
        self.assert_has(
            names["actions.attack.forbids.shy"], kind="ban", help="Nobody attacks.", script="mine"
        )
        self.assert_has(
            names["costs.size"], script="common/fighters", changed_by=["mine"], owners=["attack"]
        )
        self.assertIn("actions.attack.forbids.split", self.names())
        self.assertNotIn("actions.attack.forbids.split", names)

    def test_a_word_finds_names_and_help_in_any_case(self):
        self.assertEqual(list(self.names("rqg+mine", find="SHY")), ["actions.attack.forbids.shy"])
        self.assertIn("actions.attack.forbids.shy", self.names("rqg+mine", find="nobody attacks"))
        self.assertEqual(self.names(find="%[(.*"), {})

    def test_help_for_nothing_is_an_error_at_its_line(self):
        script = MINE.replace("help = { shy", "help = { shyy")
        error = self.refusal("rules", rules="mine", scripts={"mine": script})
        self.assertEqual(error["line"], 4)
        self.assertIn("did you mean 'shy'", error["message"])

    def test_a_refusal_names_its_ban(self):
        text = PAIR + "round\nAsta: attack\nAsta: stand\nBroo: attack"
        events = self.ask("run", text=text, rules="mine", scripts={"mine": MINE})["events"]
        stand, attack = [event for event in events if event["event"] == "refused"]
        self.assert_has(attack, ban="actions.attack.forbids.shy", ban_script="mine")
        self.assert_has(stand, ban="actions.stand.forbids.not_down")
        self.assertIn(stand["ban"], output("run", "-", "--sources", text=text))
        self.assertNotIn(stand["ban"], output("run", "-", text=text))

    def test_the_program_lists_the_same(self):
        printed = output("rules", "rq3", "--find", "fatigue")
        paths = re.findall(r"^  (\S+\.\w+)", printed, re.MULTILINE)
        self.assertEqual(paths, list(self.names("rq3", find="fatigue")))
        self.assertIn("unconfirmed.fatigue", paths)
