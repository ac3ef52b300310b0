"""Runs every script, fight and command that README.md and docs/ show, with the installed program.

Each page is read from the top in an empty folder of its own. What follows the three backticks that
open a block says what is done with it:

    lua               A whole script, which must pass `strikerank check`.
    lua NAME.lua      The same, saved under that name for the blocks that follow.
    fight             A whole fight, which must pass `strikerank test`, or `run` if it expects nothing.
    fight NAME.fight  The same, saved.
    console           Each line that begins with "$ " is a command, and the lines after it are all that
                      it prints. "..." stands for any number of lines, or within a line for any text.
                      A block with any command but `strikerank` or `cat` is not run.
                      `scripts/run` stands for `strikerank`.

Add the word `faulty` to a script or fight that must fail, and `fragment` to one that is not whole. A
script that returns nothing counts as a fragment. On a page that mentions examples/, the folder
begins with a copy of them.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^( *)```(lua|fight|console)\b([^\n]*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
SCRATCH = tempfile.TemporaryDirectory()


def install():
    """The folder that holds the program, once it is installed out of the way."""
    place = Path(SCRATCH.name) / "installed"
    if not place.exists():
        build = os.environ["STRIKERANK_BUILD"]
        command = ["meson", "install", "-C", build, "--no-rebuild", "--quiet", "--destdir", place]
        subprocess.run(command, check=True)
    return next(path.parent for path in place.rglob("strikerank") if path.is_file())


def pattern_of(shown):
    lines = [
        r"(?:.*\n)*"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown.splitlines()
    ]
    return re.compile("".join(lines))


class Page(unittest.TestCase):
    def shell(self, command):
        environment = {
            **os.environ,
            "PATH": f"{install()}{os.pathsep}{os.environ['PATH']}",
            "XDG_DATA_HOME": str(self.folder / "none"),
            "XDG_STATE_HOME": str(self.folder / "state"),
            "STRIKERANK_PATH": "",
        }
        return subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )

    def try_file(self, kind, words, text):
        if "fragment" in words or kind == "lua" and not re.search("^return", text, re.MULTILINE):
            return
        name = next((word for word in words if word.endswith("." + kind)), "shown." + kind)
        (self.folder / name).write_text(text)
        if kind == "lua":
            done = self.shell(
                f"strikerank check {name}" + ("" if "faulty" in words else " --fights 15")
            )
        else:
            expects = re.search(r"^\s*expect", text, re.MULTILINE)
            done = self.shell(f"strikerank {'test' if expects else 'run'} {name}")
        self.assertIn(done.returncode, (1, 2) if "faulty" in words else (0,), done.stdout)

    def try_console(self, text):
        text = text.replace("$ scripts/run ", "$ strikerank ")
        steps = [step.partition("\n") for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]]
        if not all(command.startswith(("strikerank", "cat ")) for command, _, _ in steps):
            return
        for command, _, shown in steps:
            printed = self.shell(command).stdout
            self.assertTrue(pattern_of(shown).fullmatch(printed), f"\n$ {command}\n{printed}")

    def read(self, page):
        text = page.read_text()
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))
        if "examples/" in text and page.name != "tutorial.md":
            shutil.copytree(ROOT / "examples", self.folder / "examples")
        for block in BLOCK.finditer(text):
            indent, kind, words, body = block.groups()
            body = re.sub("^" + indent, "", body, flags=re.MULTILINE)
            with self.subTest(line=text.count("\n", 0, block.start()) + 1):
                if kind == "console":
                    self.try_console(body)
                else:
                    self.try_file(kind, words.split(), body)


for path in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]:
    if BLOCK.search(path.read_text()):
        setattr(Page, "test_" + re.sub(r"\W", "_", path.stem), lambda self, at=path: self.read(at))
