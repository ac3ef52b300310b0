"""Runs the program: the one that STRIKERANK names, or else the one in build/."""

import json
import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("STRIKERANK_BUILD", ROOT / "build"))
PROGRAM = os.path.abspath(os.environ.get("STRIKERANK", BUILD / "cli/strikerank"))

# Under rqg, Asta attacks on DEX 1 + SIZ 2 + broadsword 2.
DUEL = """fighter Asta: DEX 16, SIZ 12
  weapon broadsword: skill 50
fighter Broo: DEX 11, SIZ 16
  weapon great axe: skill 50
round
Asta: attack Broo
"""


def run(*words, text=None, folder=ROOT, **environment):
    """`text` is its input. It sees none of the user's own scripts."""
    return subprocess.run(
        [PROGRAM, *words],
        input=text,
        cwd=folder,
        env={**os.environ, "STRIKERANK_PATH": "", "XDG_DATA_HOME": "/nonexistent", **environment},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def output(*words, **how):
    """What it prints, for a job that must succeed."""
    done = run(*words, **how)
    if done.returncode != 0:
        raise AssertionError(f"exit status {done.returncode}\n{done.stderr}")
    return done.stdout


def printed_json(*words, **how):
    return [json.loads(line) for line in output(*words, "--json", **how).splitlines()]


def shipped():
    """The names that srk_shipped_rules gives."""
    root = ROOT / "rulesets"
    names = [path.stem for path in root.glob("*.lua")]
    return sorted(names + [path.parent.name for path in root.glob("*/init.lua")])


class InFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("duel.fight", DUEL)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(textwrap.dedent(text).lstrip("\n"))

    def read(self, name):
        return (self.folder / name).read_text()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def program(self, *words, status=0, **environment):
        """All that it prints, once its exit status has been checked."""
        built = {"LOCPATH": str(BUILD / "tests"), "STRIKERANK_DATA": str(ROOT)}
        done = run(*words, folder=self.folder, **built | environment)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr
