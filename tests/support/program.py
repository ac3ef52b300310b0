"""A scratch folder in which to run the program, which the environment names in STRIKERANK."""

import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["STRIKERANK"])

# Under rqg, Asta attacks on DEX 1 + SIZ 2 + broadsword 2.
DUEL = """fighter Asta: DEX 16, SIZ 12
  weapon broadsword: skill 50
fighter Broo: DEX 11, SIZ 16
  weapon great axe: skill 50
round
Asta: attack Broo
"""


def run(*words, folder=None, **environment):
    return subprocess.run(
        [PROGRAM, *words],
        cwd=folder,
        env={**os.environ, "STRIKERANK_PATH": "", "XDG_DATA_HOME": "/nonexistent", **environment},
        capture_output=True,
        text=True,
        check=False,
    )


def shipped():
    """The names that srk_shipped_rules gives."""
    root = Path(__file__).resolve().parents[2] / "rulesets"
    names = [path.stem for path in root.glob("*.lua")]
    return sorted(names + [path.parent.name for path in root.glob("*/init.lua")])


class InFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("duel.fight", DUEL)

    def write(self, name, text):
        (self.folder / name).write_text(textwrap.dedent(text).lstrip("\n"))

    def read(self, name):
        return (self.folder / name).read_text()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def program(self, *words, status=0, **environment):
        """All that it prints, once its exit status has been checked."""
        done = run(*words, folder=self.folder, **environment)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr
