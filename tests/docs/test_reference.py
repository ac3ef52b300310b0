"""The script reference and the annotations keep up with what the engine and the rulesets have."""

import re
import subprocess
import sys
import unittest

from program import PROGRAM, ROOT

PAGE = (ROOT / "docs/reference/script-api.md").read_text()
ANNOTATIONS = (ROOT / "rulesets/api/strikerank.lua").read_text()
CODE = {word for span in re.findall(r"`([^`\n]+)`", PAGE) for word in re.findall(r"\w+", span)}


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

    def test_the_generated_tables_are_up_to_date(self):
        command = [sys.executable, ROOT / "scripts/generate-reference", PROGRAM, "--check"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
