"""`strikerank serve` as a process: its lines, its signals and its end."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import unittest

from program import PROGRAM, ROOT
from server import PAIR, ServerTest, example, landings

ENDLESS = {"op": "simulate", "text": example("duel.fight"), "fights": 10**9, "progress": True}


def serve(*flags, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([PROGRAM, "serve", *flags], check=False, **streams)


class Lines(unittest.TestCase):
    def test_a_mark_crlf_blank_lines_and_no_last_newline(self):
        requests = b'\xef\xbb\xbf{"id":1,"op":"fights"}\r\n\r\n\n \t\n}\n{"id":2,"op":"fights"}'
        done = serve(input=requests)
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(
            [(r["id"], r["ok"]) for r in replies], [(1, True), (None, False), (2, True)]
        )
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_no_input(self):
        done = serve(input=b"")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, b"", b""))

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            done = serve(input=b'{"op":"version"}\n', stdout=full)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, b"^strikerank: cannot write a reply: [^\n]*\n$")

    def test_a_folder_that_is_none(self):
        for folder in ["no-such-folder", __file__]:
            done = serve("--folder", folder, input=b"")
            self.assertEqual(done.returncode, 2)
            self.assertIn(folder.encode(), done.stderr)


class Manual(ServerTest):
    def blocks(self, language):
        return re.findall(
            f"```{language}\n(.*?)```", (ROOT / "docs/reference/protocol.md").read_text(), re.DOTALL
        )

    def test_its_client(self):
        [client] = self.blocks("python")
        environment = {**os.environ, "PATH": os.path.dirname(PROGRAM)}
        printed = subprocess.check_output(
            [sys.executable, "-c", client], env=environment, text=True
        )
        self.assertEqual(printed, "7 Asta attack Broo with sword\n")

    def test_its_requests(self):
        include, command, timeline = map(json.loads, self.blocks("json"))
        names = [sheet["name"] for sheet in self.ask(**include)["fighters"]]
        self.assertEqual(names, ["Asta", "Broo"])
        self.ask("open", fight="ambush", text=PAIR + "round")
        self.ask(**command)
        self.assertEqual(landings(self.ask("next", fight="ambush")["events"]), [("Asta", 7)])
        order = [(landed["name"], landed["sr"]) for landed in self.ask(**timeline)["landings"]]
        self.assertEqual(order, [("spell", 3), ("sword", 8), ("club", 8)])


class Stopping(ServerTest):
    def test_a_signal_gives_the_odds_so_far_and_only_once(self):
        self.assertIn("progress", self.server.send(json.dumps(ENDLESS).encode()))
        self.server.process.send_signal(signal.SIGUSR1)
        while "ok" not in (line := self.server.read()):
            pass
        self.assertIn(line["result"]["odds"][0]["fights"], range(1, 10**9))
        self.server.process.send_signal(signal.SIGUSR1)
        odds = self.ask("simulate", text=ENDLESS["text"], fights=200)["odds"]
        self.assertEqual(odds[0]["fights"], 200)

    def test_a_client_that_stops_listening_ends_the_server(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([PROGRAM, "serve"], bufsize=0, **pipes) as process:
            try:
                process.stdout.close()
                process.stdin.write(json.dumps(ENDLESS).encode() + b"\n")
                self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))
            finally:
                process.kill()

    def test_a_client_that_goes_ends_a_simulation_that_writes_nothing(self):
        silent = json.dumps({**ENDLESS, "progress": False}).encode()
        sockets = [end.detach() for end in socket.socketpair()]
        for kind, (ours, theirs) in {"pipe": os.pipe(), "socket": sockets}.items():
            streams = {"stdin": subprocess.PIPE, "stdout": theirs, "stderr": subprocess.PIPE}
            with self.subTest(kind), subprocess.Popen([PROGRAM, "serve"], **streams) as process:
                try:
                    os.close(theirs)
                    process.stdin.write(b'{"op":"version"}\n' + silent + b"\n")
                    process.stdin.close()
                    self.assertIn(b"save_format", os.read(ours, 4096))
                    # The end of its input is not the end of the client, who may wait for a reply.
                    self.assertRaises(subprocess.TimeoutExpired, process.wait, 0.3)
                    os.close(ours)
                    self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))
                finally:
                    process.kill()
