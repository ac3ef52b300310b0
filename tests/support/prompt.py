"""Runs `strikerank play` in a scratch folder, with a scratch home."""

import fcntl
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

from program import PROGRAM, ROOT

EXAMPLES = ROOT / "examples"
PATIENCE = 60  # Seconds to wait for an answer.
NOBODY = 65534

# Under rqg, Asta attacks on DEX 2 + SIZ 2 + sword 3 = 7, and Broo on DEX 3 + SIZ 1 + club 4 = 8.
FIGHTERS = """\
fighter Asta: STR 13, CON 13, DEX 13, SIZ 12, POW 13, armour 9
  weapon sword: SR 3, skill 70, damage 1D4, HP 12
fighter Broo: STR 8, CON 18, DEX 10, SIZ 16, POW 10, armour 9
  weapon club: SR 4, skill 50, damage 1D4, HP 12
"""
ROUND = FIGHTERS + "Asta: attack Broo, parry\nBroo: attack Asta, dodge\n"


def events_in(text):
    """What a tool is left with, less the numbers of lines, which differ from file to file."""
    events = []
    for event in map(json.loads, text.splitlines()):
        event.pop("line", None)
        if event["event"] == "truncate":
            del events[event["keep"] :]
        else:
            events.append(event)
    return events


def landings(events):
    return [(e["round"], e["sr"], e["actor"], e["action"]) for e in events if e["event"] == "act"]


def flat(text):
    """The same, however it was wrapped."""
    return " ".join(text.split())


class Conversation:
    """A prompt that is still running."""

    def __init__(self, process, keys, screen):
        self.process, self.keys, self.screen = process, keys, screen
        self.unread = b""

    def type(self, text):
        os.write(self.keys, text.encode())

    def until(self, pattern):
        """All that is printed up to the end of the pattern."""
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern.encode(), self.unread)):
            ready = select.select([self.screen], [], [], max(deadline - time.monotonic(), 0))[0]
            try:
                more = os.read(self.screen, 65536) if ready else b""
            except OSError:
                more = b""
            if not more:
                raise AssertionError(f"no {pattern!r} in {self.unread.decode(errors='replace')!r}")
            self.unread += more
        read, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return read.decode().replace("\r", "")

    def status(self):
        return self.process.wait(PATIENCE)


class Piped(Conversation):
    def say(self, lines):
        """The answer, whose end is known by a die that can fall only one way."""
        self.type(lines + "\nroll D1\n")
        return self.until(r"  D1: 1\n").removesuffix("  D1: 1\n")


class Terminal(Conversation):
    def prompt(self):
        return self.until(r"(?:^|\n)(?:round \d[^\n>]*|after round \d+)?> ")

    def say(self, keys):
        """The answer, and the next prompt."""
        self.type(keys + "\r")
        self.until(r"(?=\n)")
        return self.prompt()

    def hang_up(self):
        os.close(self.keys)
        self.keys = None


class PromptTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.folder, self.home = self.root / "work", self.root / "home"
        self.folder.mkdir()
        self.home.mkdir()
        self.state = self.home / ".local/state/strikerank"
        self.program = PROGRAM
        self.user = {}
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")},
            "HOME": str(self.home),
            "TERM": "xterm",
            "NO_COLOR": "1",
            "LC_ALL": "C",
        }

    def give_up_root(self):
        """Root may write anywhere, and so could never meet a read-only folder."""
        if os.geteuid() != 0:
            return
        self.program = shutil.copy(PROGRAM, self.root)
        # The checkout may be closed to that user, and the program may need a Lua from there.
        for library in ROOT.glob("build-newest-lua/lib/liblua.so.*"):
            shutil.copy(library, self.root)
            self.environment["LD_LIBRARY_PATH"] = str(self.root)
        for path in [self.root, *self.root.rglob("*")]:
            os.chown(path, NOBODY, NOBODY)
        self.user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def autosaves(self):
        return sorted(self.state.glob("journal-*.fight"))

    def settings(self, more):
        return {"cwd": self.folder, "env": self.environment, **self.user, **more}

    def strikerank(self, *words, status=0, **more):
        done = subprocess.run(
            [self.program, *words],
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
            **self.settings(more),
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def play(self, lines, *words, **more):
        return self.strikerank("play", *words, input=lines + "\nquit\n", **more)

    def events(self, lines, *words, **more):
        return events_in(self.play(lines, "--json", *words, **more).stdout)

    def start(self, words, **more):
        process = subprocess.Popen([self.program, "play", *words], **self.settings(more))
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def piped(self, *words, **more):
        pipe = subprocess.PIPE
        process = self.start(words, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, **more)
        return Piped(process, process.stdin.fileno(), process.stdout.fileno())

    def terminal(self, *words, columns=80, controlling=True):
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        process = self.start(
            words,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        screen = Terminal(process, ours, ours)
        self.addCleanup(lambda: screen.keys is None or screen.hang_up())
        return screen

    def assert_says(self, answer, *phrases):
        for phrase in phrases:
            self.assertIn(flat(phrase), flat(answer))
