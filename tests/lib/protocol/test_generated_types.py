"""The TypeScript and Lua types that are committed, against the schemas that they are made from."""

import subprocess
import sys
import unittest

from program import ROOT


class GeneratedTypes(unittest.TestCase):
    def test_they_are_up_to_date(self):
        command = [sys.executable, ROOT / "scripts/generate-types", "--check"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
