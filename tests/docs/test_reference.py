"""The script reference and the annotations keep up with what the engine and the rulesets have."""

import re
import tempfile
import unittest
from pathlib import Path

from program import ROOT, printed_json

PAGE = (ROOT / "docs/reference/script-api.md").read_text()
ANNOTATIONS = (ROOT / "rulesets/api/strikerank.lua").read_text()
CODE = {word for span in re.findall(r"`([^`\n]+)`", PAGE) for word in re.findall(r"\w+", span)}

LISTER = """return { on = { round_start = function()
  for _, section in ipairs({ "costs", "procedures", "tables", "slots", "lanes" }) do
    for name in pairs(rules[section]) do print(name) end
  end
  for _, action in ipairs({ "attack", "shoot", "cast" }) do
    print("`" .. table.concat(rules.actions[action].cost, "`, `") .. "`")
  end
end } }"""


def functions():
    source = "".join(path.read_text() for path in (ROOT / "lib/fight/api").glob("*.c"))
    return {f"{b}.{a}" for a, b in re.findall(r'\{"(\w+)", (fight|dice|chance)_\w+\}', source)}


def schema_keys():
    schema = (ROOT / "lib/rules/loader/schema.lua").read_text()
    keys = re.findall(r"[{,]\s+(\w+) = ", schema[schema.index("local STATS") :])
    return set(keys) - {"kind"}  # That one is the schema's own.


def hooks():
    source = (ROOT / "lib/rules/run_scripts.c").read_text()
    return set(re.findall(r'"(\w+)"', re.search(r"HOOK_NAMES\[.*?\};", source, re.DOTALL)[0]))


def listed_by(ruleset):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "lister.lua").write_text(LISTER)
        stack = ruleset + "+lister.lua"
        events = printed_json(
            "run", "-", "--rules", stack, text="fighter A\nround\n", folder=folder
        )
    return {event["text"] for event in events if event["event"] == "print"}


class Reference(unittest.TestCase):
    def test_the_annotations_have_exactly_the_engines_functions(self):
        self.assertIn("fight.declare", functions())
        self.assertEqual(
            set(re.findall(r"^function (\S+)\(", ANNOTATIONS, re.MULTILINE)), functions()
        )

    def test_the_annotations_have_every_key_and_hook(self):
        fields = set(re.findall(r'(?:@field |"|\{ |, )(\w+)', ANNOTATIONS))
        self.assertEqual((schema_keys() | hooks()) - fields, set())

    def test_the_page_has_exactly_the_engines_functions(self):
        self.assertEqual(set(re.findall(r"`((?:fight|dice|chance)\.\w+)\(", PAGE)), functions())

    def test_the_page_names_every_key(self):
        self.assertLessEqual({"extends", "overflow", "scale", "modifiers"}, schema_keys())
        self.assertEqual(schema_keys() - CODE, set())

    def test_the_page_names_every_hook(self):
        self.assertIn("round_end", hooks())
        self.assertEqual({hook for hook in hooks() if f"`{hook}(" not in PAGE}, set())

    def test_the_page_names_what_the_editions_offer(self):
        for ruleset in ["rqg", "rq3-house"]:
            listed = listed_by(ruleset)
            self.assertIn("dex_sr", listed)
            missing = {text for text in listed if text not in CODE and f"| {text} |" not in PAGE}
            self.assertEqual(missing, set(), ruleset)
