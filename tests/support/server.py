"""Talks to `strikerank serve`."""

import json
import subprocess
import unittest

from program import PROGRAM, ROOT

# Each is called with every request that was sent as an object, and the lines that answered it.
observers = []

# Asta's attack costs DEX 2 + SIZ 2 + sword 3, and the Broo's DEX 3 + SIZ 1 + club 4.
PAIR = """\
fighter Asta: DEX 13, SIZ 12
weapon sword: SR 3
fighter Broo: DEX 10, SIZ 16
weapon club: SR 4
"""
BLOWS = PAIR + "round\nAsta: attack Broo\nBroo: attack Asta\n"


def slower_by(ranks):
    """A tweak under which everything takes longer."""
    cost = f"function(act, so_far) return parent.costs.dex(act, so_far) + {ranks} end"
    return f"return {{ costs = {{ dex = {cost} }} }}"


def example(name):
    return (ROOT / "examples" / name).read_text()


def landings(events):
    return [(event["actor"], event["sr"]) for event in events if event["event"] == "act"]


class Server:
    def __init__(self, *flags, folder=ROOT):
        self.process = subprocess.Popen(
            [PROGRAM, "serve", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder
        )

    def write(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def read(self):
        return json.loads(self.process.stdout.readline().decode())

    def send(self, line):
        self.write(line)
        return self.read()

    def lines(self, request):
        """Any reports of progress, and then the reply."""
        lines = [self.send(json.dumps(request).encode())]
        while "ok" not in lines[-1]:
            lines.append(self.read())
        for observe in observers:
            observe(request, lines)
        return lines

    def ask(self, op, **fields):
        reply = self.lines({"op": op, **fields})[-1]
        if not reply["ok"]:
            raise AssertionError(reply["error"])
        return reply["result"]

    def refusal(self, op, **fields):
        reply = self.lines({"op": op, **fields})[-1]
        if reply["ok"]:
            raise AssertionError(f"{op} took {fields}")
        return reply["error"]

    def stop(self):
        self.process.communicate()
        if self.process.returncode != 0:
            raise AssertionError(f"the server's exit status was {self.process.returncode}")


class ServerTest(unittest.TestCase):
    def start(self, *flags, **where):
        server = Server(*flags, **where)
        self.addCleanup(server.stop)
        return server

    def setUp(self):
        self.server = self.start()
        self.ask, self.refusal = self.server.ask, self.server.refusal

    def assert_has(self, found, **wanted):
        self.assertEqual({key: found.get(key) for key in wanted}, wanted, found)
