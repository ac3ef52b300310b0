"""The package's annotations, against the protocol's schemas."""

import inspect
import json
import typing

import pytest
import strikerank
from shown import ROOT

# A class, and the schema file and the way through it to the object that the class stands for.
SCHEMAS = {
    "Event": "event",
    "Term": "event term",
    "Chance": "event chance",
    "Modifier": "event chance modifiers",
    "Odds": "odds",
    "Estimates": "odds estimates",
    "Side": "odds estimates sides",
    "FighterOdds": "odds fighter",
    "MeasureInfo": "odds measure_info",
    "Sweep": "sweep",
    "SweepPoint": "sweep points",
    "EvenPoint": "sweep even",
    "Openings": "openings",
    "Opening": "openings openings",
    "CardFact": "cards card facts",
    "Measure": "odds measure",
    "Gap": "odds measure difference",
    "ComparedRules": "comparison ruleset",
    "Difference": "comparison difference",
    "ComparedAction": "comparison row",
    "Course": "comparison course",
    "Cards": "cards",
    "Card": "cards card",
    "CardLine": "cards card lines",
    "Outcome": "cards outcome",
    "Sheet": "sheets sheet",
    "Points": "sheets points",
    "Location": "sheets location",
    "Weapon": "sheets weapon",
    "Throw": "sheets weapon thrown",
    "Spell": "sheets spell",
    "SheetCondition": "sheets condition",
    "Rules": "rules",
    "Option": "rules option",
    "Verb": "rules verb",
    "Parameter": "rules verb parameters",
    "Stat": "rules stat",
    "Script": "rules script",
    "Ruleset": "results rulesets rulesets",
    "Checkup": "results check",
    "Flaw": "results check flaws",
    "Imported": "results import",
    "ImportNote": "results import notes",
    "Run": "results run",
    "Verdicts": "results test",
    "Verdict": "results test verdicts",
    "Change": "results change",
    "Undoing": "results undo",
    "Replay": "results reload",
    "Clock": "results clock",
    "Choice": "results choice",
    "Status": "results status",
    "View": "results view",
    "Fighter": "results fighter",
    "Condition": "results fighter conditions",
    "Completion": "results complete completions",
}
ARGUMENTS = {"Command": "request command", "Error": "reply error"}


def schema_of(way):
    file, *steps = way.split()
    schema = json.loads((ROOT / "lib/protocol/schemas" / f"{file}.schema.json").read_text())
    for step in steps:
        schema = {**schema.get("properties", {}), **schema.get("$defs", {})}[step]
        schema = schema.get("items", schema)
    return schema


@pytest.mark.parametrize(("name", "way"), SCHEMAS.items())
def test_python_results(name, way):
    fields = {key.rstrip("_") for key in typing.get_type_hints(getattr(strikerank, name))}
    # Python has threads, so it never sends the `skip` that `tallies` answers.
    assert fields == set(schema_of(way)["properties"]) - {"tallies"}


@pytest.mark.parametrize(("name", "way"), ARGUMENTS.items())
def test_python_arguments(name, way):
    arguments = set(inspect.signature(getattr(strikerank, name).__init__).parameters)
    assert arguments - {"self"} == set(schema_of(way)["properties"]) - {"code"}
