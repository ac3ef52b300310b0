"""The program on musl and on macOS, which does not run here, and the library beside Lua 5.1."""

import json
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import BUILD, PROGRAM, ROOT, output
from prompt import ROUND, PromptTest, landings

ZIG = ["zig", "cc", "-target", "aarch64-macos"]
# They come last, so as to win. The library does sums with doubles and constants that are enums.
FLAGS = ["-g0", "-fno-sanitize=undefined", "-Wno-enum-float-conversion"]


class Musl(PromptTest):
    def test_every_fight_holds(self):
        self.assertIn(b"/ld-musl-", Path(PROGRAM).read_bytes())
        self.assertIn(" passed, 0 failed", output("test", "examples", "tests/rulesets/fights"))

    def test_threads_change_no_result(self):
        words = ["simulate", "examples/duel.fight", "--fights", "400", "--threads"]
        self.assertEqual(output(*words, "4"), output(*words, "1"))

    def test_the_prompt_without_libedit_saves_and_recovers(self):
        screen = self.terminal()
        screen.prompt()
        for line in [*ROUND.splitlines(), "save a.fight"]:
            screen.say(line)
        screen.type("half a line\x03")
        screen.until(r"\^C")
        self.assertIn("Asta: attack Broo", screen.say("next"))
        screen.type("\x04")
        self.assertEqual(screen.status(), 0)
        self.assertEqual(landings(self.events("", "a.fight")), [])
        self.assertEqual(landings(self.events("", "--recover")), [(1, 7, "Asta", "attack")])


class MacOS(unittest.TestCase):
    """Meson 1.0 does not know Zig's linker, so this borrows the commands of the build for musl."""

    def zig(self, *words):
        done = subprocess.run([*ZIG, *words, *FLAGS], cwd=BUILD, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr.decode())

    def test_the_program_compiles_and_links(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        objects = []
        for entry in json.loads((BUILD / "compile_commands.json").read_text()):
            compiler, *words = shlex.split(entry["command"].partition(" -MD ")[0])
            wanted = entry["output"].startswith(("lib/libstrikerank", "cli/strikerank", "subproj"))
            if wanted and compiler == "musl-gcc":
                objects.append(scratch / f"{len(objects)}.o")
                self.zig(*words, "-c", entry["file"], "-o", objects[-1])
            if entry["file"].endswith("plain_line_editor.c"):
                # This system's libedit header stands in for Apple's.
                shutil.copy("/usr/include/histedit.h", scratch)
                editor = entry["file"].replace("plain_", "")
                self.zig(*words, "-isystem", scratch, "-c", editor, "-o", scratch / "editor.o")
        self.zig(*objects, "-o", scratch / "strikerank")
        self.assertTrue((scratch / "editor.o").exists())
        self.assertEqual((scratch / "strikerank").read_bytes()[:4], b"\xcf\xfa\xed\xfe")  # Mach-O.


class HostWithItsOwnLua(unittest.TestCase):
    def run_host(self, *libraries):
        host = Path(self.enterContext(tempfile.TemporaryDirectory())) / "host"
        source = Path(__file__).with_name("host_with_lua.c")
        headers = [f"-I{ROOT}/include", "-I/usr/include/lua5.1"]
        subprocess.run(["cc", source, *headers, *libraries, "-lm", "-o", host], check=True)
        return subprocess.check_output([host], text=True)

    def shared(self, build):
        return [f"-L{ROOT / build}/lib", f"-Wl,-rpath,{ROOT / build}/lib", "-lstrikerank"]

    def test_the_bundled_library_keeps_to_its_own(self):
        for lua in [["-llua5.1"], ["-rdynamic", "-l:liblua5.1.a"]]:
            self.assertEqual(self.run_host(*lua, *self.shared("build-bundled")), "42, loaded\n")

    def test_any_other_is_told_what_is_wrong(self):
        archive = [ROOT / "build/lib/libstrikerank.a", "-llua5.4", "-ljansson"]
        for libraries in [
            ["-l:liblua5.1.a", *self.shared("build")],
            ["-l:liblua5.1.a", *archive],
            ["-llua5.1", *archive],
        ]:
            with self.subTest(libraries):
                self.assertRegex(self.run_host(*libraries), "^42, .*linked it to Lua 5.1; .*bundle")
