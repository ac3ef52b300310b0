"""Runs every script, fight and command that README.md and docs/ show, with the installed program.

Each page is read from the top in an empty folder of its own. What follows the three backticks that
open a block says what is done with it:

    lua               A whole script, which must pass `strikerank check`.
    lua NAME.lua      The same, saved under that name for the blocks that follow.
    fight             A whole fight, which must pass `strikerank test`, or `run` if it expects nothing.
    fight NAME.fight  The same, saved.
    console           Each line that begins with "$ " is a command, and the lines after it are all that
                      it prints. "..." stands for any number of lines, or within a line for any text.
                      The commands are `strikerank`, `scripts/run`, which stands for it, and `cat`.
    python            A program, which must succeed.
    json              One value, or one to a line, which must parse.

Add the word `faulty` to a script or fight that must fail. Any other block fails the test, unless its
fence has the word `not-run`, or ELSEWHERE names the suite that runs it. On a page that mentions
examples/, the folder begins with a copy of them.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import BUILD, ROOT

BLOCK = re.compile(r"^( *)(`{3,}|~{3,})([^\n]*)\n(.*?)^ *\2", re.MULTILINE | re.DOTALL)
INDENTED_BLOCK = re.compile(r"^\S.*\n\n {4}", re.MULTILINE)
BUNDLER_RECIPES = (
    "html index.html\n",
    "js main.js\n",
    "js vite.config.js\n",
    "sh vite\n",
    "sh esbuild\n",
)
# What needs an installed package: a page, and how those blocks begin, fence and all.
ELSEWHERE = {
    "guide/embedding.md": ("c\n", "console\n$ cc round.c "),  # tests/slow/installed
    "guide/javascript.md": ("js\n", "text\n", *BUNDLER_RECIPES),  # tests/bindings/js
    "guide/lua.md": ("lua\n", "output\n"),  # tests/bindings
    "guide/python.md": ("python\n", "output\n"),  # tests/bindings
}
SCRATCH = tempfile.TemporaryDirectory()
UNRUN = "nothing runs this block: make it runnable, or add the word not-run to its fence"


def install():
    """The folder that holds the program, once it is installed out of the way."""
    place = Path(SCRATCH.name) / "installed"
    if not place.exists():
        command = ["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", place]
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


class Reader(unittest.TestCase):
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
        if kind == "lua":
            self.assertRegex(text, "(?m)^return", UNRUN)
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
        self.assertTrue(text.startswith("$ "), UNRUN)
        for command, _, shown in steps:
            self.assertTrue(command.startswith(("strikerank", "cat ")), UNRUN)
            printed = self.shell(command).stdout
            self.assertTrue(pattern_of(shown).fullmatch(printed), f"\n$ {command}\n{printed}")

    def try_python(self, text):
        (self.folder / "shown.py").write_text(text)
        done = self.shell(f"{sys.executable} shown.py")
        self.assertEqual(done.returncode, 0, done.stdout)

    def try_json(self, text):
        text = text.strip()
        while text:
            text = text[json.JSONDecoder().raw_decode(text)[1] :].strip()

    def try_block(self, fence, body):
        kind, *words = fence.split() or [""]
        if kind in ("lua", "fight"):
            self.try_file(kind, words, body)
        else:
            self.assertIn(kind, ("console", "python", "json"), UNRUN)
            getattr(self, "try_" + kind)(body)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))

    def read(self, text, elsewhere=()):
        prose = BLOCK.sub("(block)", text)
        self.assertNotRegex(prose, "(?m)^[ >]*(```|~~~)", "a fence is not closed, or is quoted")
        self.assertIsNone(INDENTED_BLOCK.search(prose), "an indented block needs a fence")
        for block in BLOCK.finditer(text):
            indent, _, fence, body = block.groups()
            body = re.sub("^" + indent, "", body, flags=re.MULTILINE)
            if "not-run" in fence.split() or block[0].removeprefix("```").startswith(elsewhere):
                continue
            with self.subTest(line=text.count("\n", 0, block.start()) + 1):
                self.try_block(fence, body)


class Page(Reader):
    def read_page(self, page):
        text = page.read_text()
        if "examples/" in text and page.name != "tutorial.md":
            shutil.copytree(ROOT / "examples", self.folder / "examples")
        self.read(text, ELSEWHERE.get(f"{page.parent.name}/{page.name}", ()))


for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
    if re.search("```|~~~", path.read_text()) or INDENTED_BLOCK.search(path.read_text()):
        name = re.sub(r"\W", "_", f"test_{path.relative_to(ROOT).with_suffix('')}")
        setattr(Page, name, lambda self, page=path: self.read_page(page))


class Unrun(unittest.TestCase):
    def passes(self, text):
        case = Reader()
        case.setUp()
        case.runTest = lambda: case.read(text)
        return case.run(unittest.TestResult()).wasSuccessful()

    def test_a_block_that_nothing_runs_fails_unless_it_is_marked(self):
        for fence, body in [
            ("", "a picture"),
            ("sh", "make"),
            ("console", "$ make"),
            ("console", "output with no command"),
            ("lua", "local piece = 1"),
            ("json", "{...}"),
        ]:
            with self.subTest(fence=fence, body=body):
                self.assertFalse(self.passes(f"```{fence}\n{body}\n```\n"))
                self.assertTrue(self.passes(f"```{fence} not-run\n{body}\n```\n"))

    def test_a_block_must_have_both_fences(self):
        self.assertFalse(self.passes("```console\n$ strikerank rules\n"))
        self.assertFalse(self.passes("Type:\n\n    strikerank rules\n"))
