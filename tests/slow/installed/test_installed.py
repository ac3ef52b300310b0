"""What `run` installed in $SCRATCH/prefix, used from outside the checkout."""

import os
import pty
import re
import select
import shutil
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from docs.test_links import prose_of
from lib.include import test_examples
from program import ROOT

SCRATCH = Path(os.environ["SCRATCH"])
PREFIX = SCRATCH / "prefix"
SHARE = PREFIX / "share"
DOCS = SHARE / "doc/strikerank"
INSTALLED = {"PKG_CONFIG_PATH": f"{PREFIX}/lib/pkgconfig", "LD_LIBRARY_PATH": f"{PREFIX}/lib"}


def shell(command, folder=SCRATCH, **environment):
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}"
    return done.stdout


def copy_examples(case, environment):
    """Has the case run what it builds in a copy of the installed examples."""
    folder = shutil.copytree(SHARE / "strikerank/examples/c", SCRATCH / case.__name__)
    patch = mock.patch.dict(os.environ, {"EXAMPLES": str(folder), **environment})
    patch.start()
    case.addClassCleanup(patch.stop)
    return folder


class Shared(test_examples.Examples):
    @classmethod
    def setUpClass(cls):
        cls.folder = copy_examples(cls, INSTALLED)
        for source in cls.folder.glob("*.c"):
            shell(re.search(r" (cc .*) &&", source.read_text())[1], cls.folder)

    def test_it_asks_for_the_library_by_soname(self):
        self.assertIn("[libstrikerank.so.0]", shell("readelf -d host", self.folder))

    def test_cpp_links_to_it(self):
        (self.folder / "version.cpp").write_text(
            "#include <cstdio>\n#include <strikerank.h>\nint main() { std::puts(srk_version()); }\n"
        )
        build = "c++ -std=c++11 version.cpp $(pkg-config --cflags --libs strikerank) -o version"
        self.assertEqual(
            shell(f"{build} && ./version", self.folder), shell("pkg-config --modversion strikerank")
        )

    def test_the_code_in_the_manual_prints_what_it_says(self):
        page = (ROOT / "docs/guide/embedding.md").read_text()
        blocks = re.findall(r"^```c\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
        (self.folder / "round.c").write_text("".join(blocks))
        command, shown = re.search(
            r"^\$ (cc .*?)\n(.*?)^```", page, re.DOTALL | re.MULTILINE
        ).groups()
        self.assertEqual(shell(command.replace("cc", "cc -Wall -Wextra", 1), self.folder), shown)


class Static(test_examples.Examples):
    @classmethod
    def setUpClass(cls):
        folder = copy_examples(cls, {"PKG_CONFIG_PATH": INSTALLED["PKG_CONFIG_PATH"]})
        flags = "-static $(pkg-config --static --cflags --libs strikerank)"
        for source in folder.glob("*.c"):
            shell(f"cc {source.name} {flags} -o {source.stem}", folder)


class Subproject(test_examples.Examples):
    @classmethod
    def setUpClass(cls):
        cls.folder = copy_examples(cls, {"EXAMPLES": str(SCRATCH / "built")})
        (cls.folder / "subprojects").mkdir()
        (cls.folder / "subprojects/strikerank").symlink_to(ROOT)
        cls.log = shell("meson setup ../built --force-fallback-for=strikerank", cls.folder)
        shell("ninja -C built host primitives compare")

    def test_it_needs_nothing_of_the_programs(self):
        self.assertNotRegex(self.log, "libedit|utf8proc|cmocka")

    def test_it_installs_nothing(self):
        self.assertEqual(shell("meson introspect built --installed").strip(), "{}")


class Docs(unittest.TestCase):
    def test_every_page_that_a_header_cites_is_installed(self):
        headers = "".join(path.read_text() for path in (PREFIX / "include").rglob("*.h"))
        cited = set(re.findall(r"docs/[\w/-]+\.md", headers))
        self.assertIn("docs/guide/embedding.md", cited)
        self.assertEqual({name for name in cited if not (DOCS / name).is_file()}, set())

    def test_links_to_pages_pictures_and_examples_still_work(self):
        followed = set()
        for page in DOCS.rglob("*.md"):
            for name in re.findall(r"\]\((?!\w+:)([^)#]+)", prose_of(page)):
                target = Path(os.path.relpath(page.parent / name, DOCS))
                if target.parts[0] in ("docs", "examples", "README.md", "LICENSE"):
                    self.assertTrue((page.parent / name).exists(), f"{page}: {name}")
                    followed.add(target.suffix)
        self.assertLessEqual({".md", ".png", ".c"}, followed)


class ManPage(unittest.TestCase):
    def setUp(self):
        self.page = shell(f"man --warnings=w -M {SHARE}/man strikerank", MANWIDTH="1000")

    def test_it_has_no_warnings(self):
        self.assertRegex(self.page, r"\ASTRIKERANK\(1\)")
        self.assertNotIn("warning:", self.page)

    def test_it_has_every_flag_and_example_of_every_command(self):
        table = (ROOT / "cli/command_list.c").read_text()
        commands = re.findall(r"&(\w+)_command", table)
        self.assertIn("run", commands)
        for command in commands:
            part = re.search(rf"\n   {command}\b.*\n(?:(?: {{4}}.*)?\n)+", self.page)[0]
            helped = shell(f"{PREFIX}/bin/strikerank help {command}")
            examples = helped.split("\nExamples\n")[1]
            self.assertIn(" ".join(examples.split()), " ".join(part.replace("$ ", "").split()))
            for flag in set(re.findall(r"^  (--[\w-]+)", helped, re.MULTILINE)) - {"--help"}:
                self.assertRegex(part, rf"\n +{flag}\b")

    def test_it_has_every_variable_that_the_program_reads(self):
        sources = "".join(path.read_text() for path in (ROOT / "cli").rglob("*.c"))
        for variable in re.findall(r'(?:getenv|user_folder)\("([A-Z_]+)"', sources):
            self.assertIn(variable, self.page)


# What is typed before a tab, and the one way that it can go on.
COMPLETIONS = {
    "sim": "simulate",
    "--ver": "--version",
    "help comp": "help compare",
    "run fo": "run ford.fight",
    "run inner/b": "run inner/bridge.fight",
    "run ford.fight --js": "run ford.fight --json",
    "run --seed 3 fo": "run --seed 3 ford.fight",
    "run --rules rqg-q": "run --rules rqg-quickstart",
    "run --rules=rq3-": "run --rules=rq3-house",
    "run --option a=b fo": "run --option a=b ford.fight",
    "run --tactics fo": "run --tactics footwork.lua",
    "run --seed fo": "run --seed fo",
    "run ford.fight fo": "run ford.fight fo",
    "compare ford.fight rqg fo": "compare ford.fight rqg footwork.lua",
    "compare ford.fight rqg+rip": "compare ford.fight rqg+riposte",
    "check rqg+fo": "check rqg+footwork.lua",
    "rules dex-r": "rules dex-ranks",
}


class Shells(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = SCRATCH / "table"
        (cls.folder / "inner").mkdir(parents=True)
        for name in ["ford.fight", "footwork.lua", "food.txt", "inner/bridge.fight"]:
            (cls.folder / name).touch()
        cls.environment = {"PATH": os.environ["PATH"], "HOME": str(SCRATCH), "TERM": "vt100"}

    def type_into(self, command, setup):
        """What each line came to after its tab, at a real prompt."""
        ours, theirs = pty.openpty()
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        child = subprocess.Popen(
            command, cwd=self.folder, env=self.environment, start_new_session=True, **streams
        )

        def enter(line):
            os.write(ours, f"{line}\n".encode())
            seen = ""
            while not (found := re.search(r"<<(.*)>>.*ready", seen, re.DOTALL)):
                self.assertTrue(select.select([ours], [], [], 60)[0], seen)
                seen += os.read(ours, 4096).decode()
            return found[1]

        try:
            show = 'strikerank() { echo "<""<$*>"">"; }; PS1=rea""dy'
            enter(f"{setup}; {show}; strikerank")
            return {typed: enter(f"strikerank {typed}\t") for typed in COMPLETIONS}
        finally:
            child.kill()
            child.wait()
            os.close(ours)
            os.close(theirs)

    def test_bash(self):
        setup = f"source {SHARE}/bash-completion/completions/strikerank.bash"
        self.assertEqual(self.type_into(["bash", "--norc", "-i"], setup), COMPLETIONS)

    def test_zsh(self):
        setup = f"fpath+=({SHARE}/zsh/site-functions); autoload compinit; compinit -Du"
        self.assertEqual(self.type_into(["zsh", "-fi"], setup), COMPLETIONS)

    def test_fish(self):
        script = SHARE / "fish/vendor_completions.d/strikerank.fish"
        for typed, whole in COMPLETIONS.items():
            command = ["fish", "-Nc", f"source {script}; complete -C 'strikerank {typed}'"]
            offers = subprocess.check_output(
                command, cwd=self.folder, env=self.environment, stderr=subprocess.STDOUT, text=True
            )
            # Fish also lists looser matches, which it falls back on.
            last = typed.split()[-1]
            words = [line.split("\t")[0] for line in offers.splitlines() if line.startswith(last)]
            self.assertEqual((typed, words), (typed, whole.split()[-1:] if whole != typed else []))
