"""The Windows zip under Wine, with names beyond ASCII and with Windows paths."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import program
from lib.include import abi
from program import ROOT
from prompt import PATIENCE, ROUND, PromptTest, events_in, landings

UNPACKED = Path(os.environ["UNPACKED"])
DRIVE = UNPACKED.parent
EXE = UNPACKED / "strikerank.exe"
HERE = Path(__file__).parent
# No one code page has all of these.
NAMED = ROUND.replace("Asta", "Åsa").replace("Broo", "Жук龍")
SHORT = 'return { extends = "rqg", options = { round_length = require("längd") } }'


def windows(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


class UnderWine(PromptTest):
    """The helpers start `wine`, so each adds the program's own name."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="Drachenpaß 竜 ", dir=DRIVE))
        [local] = DRIVE.glob("users/*/AppData/Local")
        self.state = local / "strikerank"
        shutil.rmtree(self.state, ignore_errors=True)
        self.program, self.user = "wine", {}
        kept = ("WINE", "PATH", "HOME", "LC_ALL")
        self.environment = {k: v for k, v in os.environ.items() if k.startswith(kept)}
        self.environment["NO_COLOR"] = "1"

    def strikerank(self, *words, **more):
        return super().strikerank(EXE, *words, **more)

    def start(self, words, **more):
        process = subprocess.Popen(["wine", EXE, "play", *words], **self.settings(more))
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return super().write(name, text)

    def compile_and_run(self, source, *words):
        library = UNPACKED / "library"
        compiler = ["x86_64-w64-mingw32-gcc", f"-I{library}/include", f"-L{library}"]
        subprocess.run([*compiler, source, "-lstrikerank", "-o", self.folder / "a.exe"], check=True)
        shutil.copy(library / "libstrikerank-0.dll", self.folder)
        return super().strikerank("a.exe", *words).stdout


class SameAsLinux(UnderWine):
    def assert_same(self, *words):
        """To the byte, so that a CR would show."""
        how = {"cwd": ROOT, "stderr": subprocess.STDOUT}
        here, there = (
            subprocess.check_output([*command, *words], **self.settings(how))
            for command in ([program.PROGRAM], ["wine", EXE])
        )
        self.assertEqual(here, there)

    def test_every_fight_holds(self):
        self.assert_same("test", "examples", "tests/rulesets/fights")

    def test_a_story_and_a_comparison(self):
        self.assert_same("run", "examples/tiger.fight")
        self.assert_same("compare", "examples/coordination.fight", "rqg", "rq3-house", "--json")

    def test_a_simulation_on_threads(self):
        self.assert_same("simulate", "examples/duel.fight", "--fights", "2000", "--threads", "4")

    def test_an_import(self):
        self.assert_same("import", "examples/pasted-party.txt")


class Sandbox(UnderWine):
    def test_a_runaway_script_is_stopped_on_any_thread(self):
        self.write("a.fight", (ROOT / "examples/duel.fight").read_text())
        for body, cause in {
            "while true do end": "ran for too long",
            "local function f(a, b) table.sort({ a, b }, f) end f(1, 2)": "stack overflow|deep",
            "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(9999) .. i end": "limit",
        }.items():
            self.write("wild.lua", f"return {{ on = {{ round_start = function() {body} end }} }}")
            for command in [["run"], ["simulate", "--threads", "3"]]:
                with self.subTest(body=body, command=command):
                    done = self.strikerank(*command, "a.fight", "--rules", "wild.lua", status=2)
                    self.assertRegex(done.stderr, f"^wild.lua:1: .*({cause})")


class Paths(UnderWine):
    def setUp(self):
        super().setUp()
        self.fight = self.write("möten/бой.fight", NAMED.replace("Åsa: a", "round\nÅsa: a"))
        self.script = self.write("regler/短.lua", SHORT)
        self.write("regler/längd.lua", "return 7")

    def round_length(self, *words):
        said = self.strikerank("run", windows(self.fight), *words).stdout
        return re.search(r"Round 1 .* (\d+)\n", said)[1]

    def test_a_script_and_its_neighbour_by_each_kind_of_path(self):
        absolute = windows(self.script)
        for path in [absolute, absolute.replace("\\", "/"), ".\\regler\\短.lua"]:
            with self.subTest(path):
                self.assertEqual(self.round_length("--rules", path), "7")

    def test_a_script_on_a_share(self):
        shares = DRIVE.parent / "dosdevices/unc/bord"
        shares.mkdir(parents=True)
        (shares / "delat").symlink_to(self.folder)
        self.assertEqual(self.round_length("--rules", "\\\\bord\\delat\\regler\\短.lua"), "7")

    def test_the_search_path_has_semicolons(self):
        self.environment["STRIKERANK_PATH"] = f"C:\\nowhere;{windows(self.script.parent)}"
        self.assertEqual(self.round_length("--rules", "短"), "7")

    def test_the_users_own_folder(self):
        shutil.copytree(self.script.parent, self.state)
        self.assertEqual(self.round_length("--rules", "短"), "7")

    def test_includes_start_from_the_fight_and_may_have_crlf(self):
        self.write("möten/del/a.fight", f"include {windows(self.fight)}\r\n")
        whole = self.write("möten/hel.fight", "include del\\a.fight\r\n")
        self.fight.write_text(self.fight.read_text(), newline="\r\n")
        said = self.strikerank("run", windows(whole), "--json", cwd=DRIVE).stdout
        self.assertEqual(landings(events_in(said))[0], (1, 7, "Åsa", "attack"))

    def test_a_folder_leaves_out_only_what_is_included(self):
        self.write("prov/å.fight", "fighter A: DEX 10, SIZ 10\n")
        self.write("prov/ä.fight", "include å.fight\nround\nexpect A attack never\n")
        self.write("prov/ö.fight", "fighter B: DEX 10, SIZ 10\n")
        self.assertIn("1 passed, 1 failed", self.strikerank("test", "prov\\", status=1).stdout)

    def test_a_picture_replaces_another_but_never_the_fight(self):
        fight = self.write("a.txt", program.DUEL)
        picture = self.write("möten/bild 図.svg", "old")
        self.strikerank("run", "a.txt", "--svg", windows(picture))
        self.assertIn("<svg", picture.read_text())
        refusal = self.strikerank("run", "a.txt", "--svg", "A.TXT", status=2).stderr
        self.assertIn("would overwrite", refusal)
        self.assertEqual(fight.read_text(), program.DUEL)

    def test_errors_name_the_cause(self):
        self.assertIn("Is a directory", self.strikerank("run", "möten", status=2).stderr)
        self.assertIn("无.fight: No such file", self.strikerank("run", "无.fight", status=2).stderr)

    def test_a_new_rule_passes_its_test_and_is_not_overwritten(self):
        self.strikerank("new", "règle")
        self.assertIn("1 passed", self.strikerank("test", "règle.fight").stdout)
        settings = json.loads((self.folder / ".luarc.json").read_text())
        self.assertEqual(settings["workspace.library"], [windows(UNPACKED / "lua")])
        self.assertIn("already exists", self.strikerank("new", "règle", status=2).stderr)

    def test_a_save_is_replaced_and_opens_on_linux_without_its_scripts(self):
        save = self.folder / "möten/kväll 夜.fight"
        self.play(f"{NAMED}save {windows(save)}", "--rules", windows(self.script))
        shutil.rmtree(self.script.parent)
        played = self.events("next\nsave", "MÖTEN\\kväll 夜.fight")
        self.assertEqual(landings(played), [(1, 7, "Åsa", "attack")])
        self.assertEqual(sorted(os.listdir(save.parent)), [save.name, self.fight.name])
        there = program.output("play", save, "--json", text="quit\n")
        self.assertEqual(events_in(there), played)


class Prompt(UnderWine):
    def test_a_killed_fight_is_recovered_but_not_while_it_is_open(self):
        prompt = self.piped()
        prompt.say(NAMED + "next")
        self.assertIn("no fight to recover", self.play("", "--recover", status=2).stderr)
        prompt.process.kill()
        prompt.status()
        self.assert_says(self.play("").stderr, "a fight was interrupted: Åsa and Жук龍")
        played = self.events("next\nsave räddad.fight", "--recover")
        self.assertEqual([landed[2] for landed in landings(played)], ["Åsa", "Жук龍"])
        self.assertEqual(list(self.state.iterdir()), [])

    def test_each_unsaved_fight_is_kept_and_the_latest_comes_first(self):
        for name in ["Ett", "Två", "Tre"]:
            self.play(f"fighter {name}: DEX 10, SIZ 10")
        self.assertEqual(len(self.autosaves()), 3)
        self.assertIn("Recovered Tre", self.play("", "--recover").stdout)

    def test_typing_at_a_console(self):
        console = self.terminal()
        # Wine shows the prompt before it takes the terminal over, and until then Enter is changed.
        deadline = time.monotonic() + PATIENCE
        while termios.tcgetattr(console.keys)[3] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.05)
        for line in ["fighter Åsa Ж: DEX 10, SIZ 10", "save ö.fight"]:
            console.until(">")
            console.type(line + "\r")
        console.until(r"Saved.*ö\.fight")
        console.until(">")
        console.type("\x03")  # It must not end the program. Wine, unlike Windows, reads on.
        console.type("quit\r")
        self.assertEqual(console.status(), 0)
        self.assertIn("fighter Åsa Ж", (self.folder / "ö.fight").read_text())


class Serving(UnderWine):
    def test_a_folder_may_end_in_a_separator(self):
        self.write("regler/längd.lua", 'return { extends = "rqg", title = "Lång" }')
        request = json.dumps({"op": "rules", "rules": "längd"})
        self.assertIn(
            "Lång", self.strikerank("serve", "--folder", "regler\\", input=request).stdout
        )

    def test_a_client_that_goes_ends_a_simulation(self):
        duel = (ROOT / "examples/duel.fight").read_text()
        requests = [{"op": "version"}, {"op": "simulate", "text": duel, "fights": 10**9}]
        self.write("requests", "".join(json.dumps(request) + "\n" for request in requests))
        shutil.copy(EXE, self.folder)
        said = self.compile_and_run(HERE / "leave_early.c", "strikerank serve < requests")
        self.assertTrue(json.loads(said)["ok"])


class Library(UnderWine):
    def headers_of(self, path):
        return subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "-p", path], text=True, timeout=PATIENCE
        )

    def test_only_windows_own_dlls_are_needed(self):
        for path in [EXE, UNPACKED / "library/libstrikerank-0.dll"]:
            needed = set(re.findall(r"DLL Name: (\S+)", self.headers_of(path)))
            self.assertEqual(needed - {"ntdll.dll"}, {"KERNEL32.dll", "msvcrt.dll"})

    def test_the_dll_exports_just_the_public_functions(self):
        headers = self.headers_of(UNPACKED / "library/libstrikerank-0.dll")
        exported = re.findall(r"^\t\[ *\d+\] (\w+)$", headers, re.MULTILINE)
        self.assertEqual(set(exported), set(abi.functions()))

    def test_the_example_host(self):
        self.assertIn("SR 7  Asta: attack", self.compile_and_run(ROOT / "examples/c/host.c"))

    def test_a_locale_that_would_change_the_rules_is_refused(self):
        self.assertIn('need the "C" locale', self.compile_and_run(HERE / "other_locale.c"))
