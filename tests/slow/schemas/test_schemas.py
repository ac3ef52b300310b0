"""Holds real requests and output to the schemas. It needs jsonschema, so `run` starts it."""

import json
import re
import unittest

from jsonschema import Draft202012Validator, RefResolver
from program import ROOT
from server import ServerTest, example, observers

PUBLISHED = {
    path.name.removesuffix(".schema.json"): json.loads(path.read_text())
    for path in (ROOT / "lib/protocol/schemas").glob("*.schema.json")
}
OPS = PUBLISHED["request"]["properties"]["op"]["enum"]
KINDS = [
    kind
    for rule in PUBLISHED["event"]["allOf"]
    for kind in rule["if"]["properties"]["event"]["enum"]
]

# Few fights give all that dice call for.
FIGURES = """local usual = { default = 12 }
return { stats = {
  fighter = { str = usual, con = usual, siz = usual, dex = usual, pow = usual, int = usual },
  weapon = { skill = { default = 60 }, damage = { default = "1D8" }, hp = usual },
} }"""


def closed(schema):
    """The same, but with no room for a field or a word that it does not describe."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {"enum" if key == "examples" else key: closed(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        copy.setdefault("additionalProperties", False)
    return copy


def strict_schemas():
    schemas = {**closed(PUBLISHED), "request": PUBLISHED["request"]}
    # Only a ruleset's own reports may have other fields, and those are plain values.
    event = schemas["event"]
    event["additionalProperties"] = event["properties"]["details"]["additionalProperties"]
    event["if"] = {"properties": {"event": {"enum": KINDS}}}
    event["then"] = {"propertyNames": {"enum": list(event["properties"])}}
    schemas["sheets"]["$defs"]["sheet"]["additionalProperties"] = False
    return schemas


STRICT = strict_schemas()


def validator(name, part="", schemas=STRICT):
    store = {f"file:///{name}.schema.json": schema for name, schema in schemas.items()}
    whole = {"$ref": f"{name}.schema.json#{part}"}
    return Draft202012Validator(whole, resolver=RefResolver("file:///", whole, store=store))


class Published(ServerTest):
    def test_each_is_a_schema(self):
        for schema in PUBLISHED.values():
            Draft202012Validator.check_schema(schema)

    def test_output_may_grow_but_not_in_the_strict_variant(self):
        clock = {"state": "none", "round": 0, "stage": 0, "sr": 0, "round_length": 12}
        clock.update(rolling=False, decided=False)
        for name, part, grown in [
            ("event", "", {"event": "rewind", "round": 1, "mood": "grim"}),
            ("event", "/$defs/term", {"label": "DEX", "sr": 1, "mood": "grim"}),
            ("reply", "", {"id": 1, "ok": False, "error": {"code": "grim", "message": ""}}),
            ("results", "/$defs/say", {"from": 0, "events": [], "clock": {**clock, "mood": 1}}),
        ]:
            validator(name, part, PUBLISHED).validate(grown)
            self.assertFalse(validator(name, part).is_valid(grown), grown)

    def test_what_is_wrong_is_refused(self):
        for name, wrong in [
            ("event", {"event": "act", "round": 1}),
            ("event", {"event": "rewind", "round": "1"}),
            ("reply", {"id": 1, "ok": True}),
            ("request", {"op": "run"}),
            ("request", {"op": "say", "fight": "f", "command": {"kind": "shout"}}),
        ]:
            self.assertFalse(validator(name, schemas=PUBLISHED).is_valid(wrong), wrong)

    def test_the_server_and_the_schema_know_the_same_fields(self):
        def known(op, **fields):
            listed = self.refusal(op, **fields)["message"].partition("; it has ")[2]
            return set(re.findall(r"\w+", listed))

        def described(name):
            return set(PUBLISHED["request"]["$defs"][name]["properties"])

        odd = {"?" * 40: 1}
        for op in OPS:
            self.assertEqual(known(op, **odd) | {"id", "op"}, described(op), op)
        self.assertEqual(known("rules", limits=odd), described("limits"))
        self.assertEqual(known("write", commands=[odd]), described("command"))
        self.assertEqual(known("timeline", round_length=1, plans=[odd]), described("plan"))

    def test_the_server_the_schema_and_the_manual_know_the_same_ops(self):
        sources = "".join(path.read_text() for path in ROOT.glob("lib/protocol/*_op*.c"))
        self.assertEqual(set(re.findall(r'\{"(\w+)", \w+, \w+_fields\}', sources)), set(OPS))
        manual = (ROOT / "docs/reference/protocol.md").read_text()
        self.assertEqual([op for op in OPS if f"\n| `{op}` |" not in manual], [])


class RealOutput(ServerTest):
    def test_every_event_of_every_fight_with_and_without_dice(self):
        events = {}
        paths = sorted([*ROOT.glob("examples/**/*.fight"), *ROOT.glob("tests/**/*.fight")])
        for path in paths:
            beside = [*path.parent.glob("*.lua"), *path.parent.glob("*.txt")]
            scripts = {file.name: file.read_text() for file in beside}
            request = {"op": "run", "text": path.read_text(), "scripts": scripts, "windows": True}
            plain = self.server.lines(request)[-1]
            rolled = self.server.lines({**request, "roll": True})[-1]
            if not rolled["ok"]:
                scripts["figures"] = FIGURES
                rolled = self.server.lines({**request, "roll": True, "tactics": "figures"})[-1]
            with self.subTest(path):
                self.assertTrue(plain["ok"], plain)
                self.assertTrue(rolled["ok"], rolled)
            for reply in (plain, rolled):
                events.update((repr(e), e) for e in reply.get("result", {}).get("events", []))
        check = validator("event")
        for event in events.values():
            check.validate(event)
        print(f"# {len(events)} different events from {len(paths)} fights")
        self.assertLessEqual({"end", "roll"}, {event["event"] for event in events.values()})

    def test_every_exchange_of_the_other_tests(self):
        exchanges = []
        topics = ["requests", "studies", "scripts", "primitives", "fights", "party", "roll"]
        topics += ["outline", "rule_names", "tallies", "view"]
        others = unittest.defaultTestLoader.loadTestsFromNames(
            f"lib.protocol.test_{name}" for name in topics
        )
        observers.append(lambda *exchange: exchanges.append(json.dumps(exchange)))
        outcome = others.run(unittest.TestResult())
        observers.clear()
        self.assertEqual(outcome.errors + outcome.failures, [])

        answered = set()
        for request, lines in map(json.loads, set(exchanges)):
            for line in lines:
                validator("reply").validate(line)
            if lines[-1]["ok"]:
                validator("request").validate(request)
                validator("results", "/$defs/" + request["op"]).validate(lines[-1]["result"])
                answered.add(request["op"])
        self.assertEqual(answered, set(OPS))

    def test_every_shipped_ruleset_described_compared_and_asked(self):
        text = example("duel.fight")
        for entry in self.ask("rulesets")["rulesets"]:
            found = self.ask("compare", text=text, rules=[None, entry["name"]], describe=True)
            validator("comparison").validate(found["comparison"])
            validator("rules").validate(found["descriptions"][1])
            self.ask(
                "open",
                fight="f",
                text=text,
                rules=entry["name"],
                tactics="figures",
                scripts={"figures": FIGURES},
            )
            for op, fields in [
                ("choices", {"fighter": "Asta"}),
                ("next", {}),
                ("status", {}),
                ("sheet", {}),
                ("close", {}),
            ]:
                validator("results", "/$defs/" + op).validate(self.ask(op, fight="f", **fields))
