"""A malformed request gets an error, and the server and its fights carry on."""

import json

from server import BLOWS, ServerTest

LIMIT = 32 * 1024 * 1024


class Malformed(ServerTest):
    def setUp(self):
        super().setUp()
        self.ask("open", fight="kept", text=BLOWS)
        self.before = self.ask("save", fight="kept")

    def tearDown(self):
        self.assertEqual(self.ask("fights"), {"fights": ["kept"]})
        self.assertEqual(self.ask("save", fight="kept"), self.before)

    def assert_refused(self, line, code, words, echoed=7):
        reply = self.server.send(line)
        self.assert_has(reply, id=echoed, ok=False)
        self.assertEqual(reply["error"]["code"], code, reply)
        self.assertIn(words, reply["error"]["message"])

    def assert_field(self, field, words, op, **fields):
        error = self.refusal(op, **fields)
        self.assert_has(error, code="usage", field=field)
        self.assertIn(words, error["message"])

    def test_bad_json_keeps_an_id_from_before_or_after_the_fault(self):
        for line in [
            b'{"id":7,"op":"next","fight":"kept"',
            b'{"id":7,"op":"next","fight":"kept"} {}',
            b'{"id":7,"op":"next","fight":"kept',
            b'{"op":next,"id":7}',
            b'{"op":"a\\"id\\":3","x":{"id":4},, "id" : 7}',
            b'{"id":7,"op":"simulate","fights":1e999}',
        ]:
            with self.subTest(line):
                self.assert_refused(line, "usage", "malformed at byte")

    def test_what_only_looks_like_json(self):
        values = rb"01 - -a +1 .5 1. 1.e1 1e 1e+ 0x1 NaN tru True nulll 'a' [1,] [,1] [1} {1:2} {,}"
        strings = [rb'"\x41"', rb'"\u12"', rb'"\u12g4"', b'"\t"', b'{"a"}', b'{"a":1,}', b"1 2"]
        for value in values.split() + strings:
            with self.subTest(value):
                self.assert_refused(b'{"id":7,"x":%s}' % value, "usage", "malformed at byte")

    def test_every_beginning_of_a_request_is_refused(self):
        whole = b'{"id":"\\u00e9","op":"say","fight":"kept","command":{"kind":"next","rolls":[]}}'
        for size in range(1, len(whole)):
            self.assertFalse(self.server.send(whole[:size])["ok"])

    def test_text_that_is_not_unicode(self):
        for text in [b"\xff", b"\xc3", b"\xed\xa0\x80", rb"\ud800", rb"\udc00", rb"\ud800\u0041"]:
            with self.subTest(text):
                line = b'{"op":"say","fight":"kept","line":"' + text + b'","id":7}'
                self.assert_refused(line, "input", "malformed at byte")

    def test_nul(self):
        self.assert_refused(b'{"id":7\0,"op":"version"}', "usage", "byte 8", echoed=None)
        self.assert_refused(b'{"id":7,"op":"close","fight":"kept"}\0', "usage", "NUL")
        self.assert_refused(b'{"id":7,"op":"close","fight":"kept\\u0000x"}', "input", "'fight'")
        self.assert_refused(b'{"id":7,"op":"close\\u0000","fight":"kept"}', "usage", "'op'")
        self.assert_refused(b'{"id":7,"op":"close","fight\\u0000":"kept"}', "input", "NUL")

    def test_a_key_given_twice(self):
        self.assert_refused(
            b'{"op":"version","op":"fights","id":7}', "usage", "'op' is given twice"
        )

    def test_what_is_no_object(self):
        for line in [b"[]", b"7", b'"id"', b"null", b'[{"id":7,"op":"version"}]']:
            with self.subTest(line):
                self.assert_refused(line, "usage", "must be an object", echoed=None)

    def test_too_deep_too_wide_and_too_long(self):
        self.assert_refused(b'{"x":' + b"[" * 9999 + b"]" * 9999 + b',"id":7}', "limit", "32 deep")
        self.assert_refused(b'{"id":7,"x":[' + b"0," * 10**6 + b"0]}", "limit", "1000000 values")
        self.assert_refused(b'{"id":7,"op":"version"}' + b" " * LIMIT, "limit", str(LIMIT))
        self.assert_refused(b" " * (LIMIT + 99) + b"{}", "limit", str(LIMIT), echoed=None)

    def test_ops(self):
        self.assert_field("op", "did you mean 'simulate'?", "simualte")
        self.assert_field("op", "needs an 'op'", 3)
        self.assert_refused(b'{"id":7}', "usage", "needs an 'op'")

    def test_unknown_and_missing_fields(self):
        self.assert_field("fihgt", "did you mean 'fight'?", "next", fihgt="kept")
        self.assert_field("zzz", "it has fight, roll", "next", fight="kept", zzz=1)
        self.assert_field("text", "needs the field 'text'", "run")
        self.assert_field("text", "needs the field 'text'", "run", text=None)
        self.assert_field("limits.feul", "did you mean 'fuel'?", "rules", limits={"feul": 1})
        self.assert_field("line", "either", "say", fight="kept")
        self.assert_field(
            "line", "not both", "say", fight="kept", line="", command={"kind": "next"}
        )

    def test_a_nested_fault_has_its_whole_path(self):
        for command, field, words in [
            ({"kind": "nxt"}, "kind", "did you mean 'next'?"),
            ({"kind": "force", "deeds": [{"verb": "a"}, {}]}, "deeds[1].verb", "needs the field"),
            ({"kind": "add", "stats": {"DEX": 1.5}}, "stats.DEX", "not 1.5"),
            ({"kind": "add", "stats": {"DEX": [1]}}, "stats.DEX", "not a list"),
        ]:
            with self.subTest(field):
                self.assert_field(f"command.{field}", words, "say", fight="kept", command=command)

    def test_types_and_ranges(self):
        for field, values in {
            "fights": [0, 10**9 + 1, 2**32 + 1, 1.5, 1e300, "5", True],
            "threads": [-1, 257],
            "seed": [-1, 0.5, 1e19, "", "1e3", "-1", " 1", str(2**64), 2**64, [1]],
            "progress": [1, "true"],
            "rules": [[], 3, ["rqg"] * 33, {}],
            "options": [[], "ties=dex"],
        }.items():
            for value in values:
                with self.subTest(field=field, value=value):
                    self.assert_field(field, f"'{field}' m", "simulate", text="", **{field: value})

    def test_a_long_word_that_is_cut_leaves_the_reply_whole(self):
        for padding in range(4):
            word = "x" * padding + "\N{CROSSED SWORDS}" * 300
            self.assertEqual(self.refusal("version", **{word: 1})["code"], "usage")
            self.assertEqual(self.refusal(word)["field"], "op")

    def test_ids_that_cannot_be_echoed(self):
        for unfit in [True, [1], {"a": 1}, "x" * 255]:
            line = json.dumps({"id": unfit, "op": "close", "fight": "kept"}).encode()
            self.assert_refused(line, "usage", "'id' must be", echoed=None)


class Latitude(ServerTest):
    def test_an_id_comes_back_as_it_was_written(self):
        for written in [b"0", b"-3", b"1.10", b"9007199254740993", b'""', b'"a\\"\\u00e9\xc3\xa9"']:
            self.server.write(b'{"op":"close","fight":"none", "id" : ' + written + b" }")
            self.assertTrue(
                self.server.process.stdout.readline().startswith(b'{"id":%s,' % written)
            )

    def test_every_spelling_of_a_string_and_a_number(self):
        name = rb'"\"\\\/\b\f\n\r\t\u00E9\u20ac\ud83d\ude00' + 'é€😀"'.encode()
        reply = self.server.send(b'\t{ "op" : "open" ,\r"fight":%s } ' % name)
        self.assertEqual(reply["result"]["fight"], '"\\/\b\f\n\r\té€😀é€😀')
        for number in b"120 120.000 1.2e2 1.2E+2 12000e-2 0.0012e5 1200e-0000000000001".split():
            reply = self.server.send(b'{"op":"chance","skill":%s}' % number)
            self.assertEqual(reply["result"]["percent"], 120, number)
        seeds = [2**53 + 1, str(2**53 + 1), 2**53]
        exact, text, near = (
            self.server.send(json.dumps({"op": "dice", "seed": seed, "sides": [999]}).encode())
            for seed in seeds
        )
        self.assertEqual(exact, text)
        self.assertNotEqual(exact, near)

    def test_an_id_whose_key_has_escapes(self):
        self.assert_has(self.server.send(b'{"\\u0069d":4,"op":"version"}'), id=4, ok=True)

    def test_null_is_absent_and_a_whole_number_may_have_a_point(self):
        reply = self.server.send(b'{"id":null,"op":"chance","skill":40.0,"modifiers":null}')
        self.assertEqual(reply, {"id": None, "ok": True, "result": {"percent": 40}})
