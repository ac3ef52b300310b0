import pickle
from pathlib import Path

import pytest
import strikerank
from fights import DUEL, ROUND, SPELL, acts, round_of
from strikerank import Command, Deed, Engine


def test_run():
    assert acts(strikerank.run(DUEL).events) == [("Asta", 7), ("Broo", 8)]
    assert acts(strikerank.run(DUEL, options={"round_length": 7}).events) == [("Asta", 7)]
    assert "<svg" in strikerank.run(DUEL, svg=True).svg


def test_import():
    imported = strikerank.import_blocks("STR 9 SIZ 12 DEX 13\nDagger 40%")
    assert (imported.fighters, imported.notes[0].kind) == (["Unnamed"], "assumed")
    fight = imported.text + "fighter Post\nround\nUnnamed: attack"
    assert acts(strikerank.run(fight).events) == [("Unnamed", 2 + 2 + 4)]


def test_compare():
    comparison = strikerank.compare(SPELL, [None, "rqg-quickstart"], events=True, html=True)
    # Coordination is DEX 2 and its magic points, of which the first is free only under rqg.
    assert [acts(events) for events in comparison.events] == [
        [("Asta", 3), ("Asta", 9)],
        [("Asta", 4), ("Asta", 10)],
    ]
    assert [difference.kind for difference in comparison.differences] == ["moved", "moved"]
    assert "<html" in comparison.html
    assert comparison.svg is None


def test_each_fight_of_a_simulation_can_be_replayed():
    seed = 2**64 - 1
    odds = strikerank.simulate(DUEL, fights=8, seed=seed).odds[0]
    runs = [strikerank.run(DUEL, roll=True, seed=seed, stream=n) for n in range(8)]
    winners = [run.events.of("end")[0].details.get("winner") for run in runs]
    assert odds.wins == {name: winners.count(name) for name in ("Asta", "Broo")}


def test_fates_and_each_fight_as_rows():
    simulation = strikerank.simulate(DUEL, ["rqg", "rq3-house"], fights=6, each_fight=True)
    fights = simulation.fight_records()
    assert [(row["rules"], row["fight"]) for row in fights[5:7]] == [("rqg", 6), ("rq3-house", 1)]
    asta = simulation.odds[0].estimates.fighters[0]
    assert sum(row["Asta.damage_dealt"] for row in fights[:6]) == asta.damage_dealt.total
    rows = {(r["rules"], r["fighter"], r["measure"]): r for r in simulation.fighter_records()}
    assert rows["rqg", "Asta", "out"]["total"] == asta.measures["out"].total == asta.out.total
    with pytest.raises(strikerank.UsageError, match="each_fight=True"):
        strikerank.simulate(DUEL, fights=1).fight_records()


def test_a_precision():
    wins = strikerank.simulate(DUEL, within=5).odds[0].estimates.sides[0].wins
    assert 0.03 < wins.high - wins.mean <= 0.05


def test_sweep_and_openings():
    sweep = strikerank.sweep(DUEL, "Broo armour=0,9", ["rqg", "rq3-house"], fights=5)
    wins = [row for row in sweep.records() if (row["side"], row["measure"]) == ("Asta", "wins")]
    assert [(row["value"], row["rules"]) for row in wins] == [
        (value, rules) for value in (0, 9) for rules in ("rqg", "rq3-house")
    ]
    assert {row["fighter"] for row in sweep.fighter_records()} == {"Asta", "Broo"}
    assert None in [
        opening.text for opening in strikerank.openings(DUEL, "Asta", fights=5).openings
    ]


def test_chosen_cards():
    cards = strikerank.cards(DUEL, ["rqg", "rq3-house"], fighters="Broo", html=True)
    assert [card.fighter for card in cards.cards + cards.compared[0].cards] == ["Broo", "Broo"]
    assert "Asta" not in cards.html


def test_test_cards_and_rules():
    verdicts = strikerank.test(SPELL + "expect Asta attack at 9\nexpect Asta cast at 4")
    assert [verdict.holds for verdict in verdicts.verdicts] == [True, False]
    assert not verdicts.passed
    assert strikerank.cards(DUEL).cards[1].lines[0].outcome.acts[0].sr == 8
    options = {option.name: option.value for option in strikerank.rules("rq3-house").options}
    assert options["round_length"] == 10
    assert {each.name: each.tweak for each in strikerank.rulesets()}["riposte"]
    assert strikerank.request("version")["version"] == strikerank.__version__


def test_check_gives_errors():
    engine = Engine(scripts={"odd": "return {\n extends = 'rqg',\n optoins = {} }"})
    error = engine.check("odd", fights=0).flaws[0].error
    assert (type(error), error.file, error.line) == (strikerank.ScriptError, "odd.lua", 3)


def test_written_commands_read_back():
    name = 'Broo, "the #1"'
    text = strikerank.write(
        [
            Command("fighter", name=name, stats={"DEX": 13}),
            Command("round"),
            Command("statement", who=name, deeds=[Deed("move", metres=6)]),
        ]
    )
    assert acts(strikerank.run(text).events) == [(name, 2)]


def test_scripts_from_strings_paths_and_folders(tmp_path, monkeypatch):
    (tmp_path / "short.lua").write_text(round_of(7))
    monkeypatch.chdir(tmp_path)
    for engine in [
        Engine(scripts={"short": round_of(7)}),
        Engine(scripts={"short": Path("short.lua")}),
        Engine(folders=["."]),
    ]:
        monkeypatch.chdir("/")
        assert acts(engine.run(DUEL, "short").events) == [("Asta", 7)]
        assert engine.request("rules", rules="short")["name"] == "short"
    monkeypatch.chdir(tmp_path)
    with pytest.raises(strikerank.NotFoundError):
        strikerank.run(DUEL, "short.lua")
    with pytest.raises(strikerank.UsageError, match="no folder"):
        Engine(folders=["missing"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_fight_file_finds_the_script_beside_it(tmp_path, encoding):
    (tmp_path / "short.lua").write_text(round_of(7))
    path = tmp_path / "a.fight"
    path.write_text("rules short.lua\n" + DUEL.replace("Asta", "Åsa"), encoding=encoding)
    assert acts(strikerank.run(path).events) == [("Åsa", 7)]


@pytest.mark.parametrize("text", ["Asta: atack", "Asta: \xe5"])
def test_a_mistake_has_its_place(tmp_path, text):
    path = tmp_path / "a.fight"
    path.write_text(ROUND + text, encoding="latin-1")
    with pytest.raises(strikerank.InputError) as raised:
        strikerank.run(path)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.file, error.line, error.column) == ("input", str(path), 6, 7)
    assert str(error) == f"{path}:6:7: {error.message}"


def test_a_faulty_script_and_a_limit():
    engine = Engine(scripts={"bad": "print('so far')\nerror('no')", "slow": "while true do end"})
    with pytest.raises(strikerank.ScriptError, match="bad.lua:2") as raised:
        engine.compare(DUEL, ["rqg", "bad"])
    assert "so far" in raised.value.printed
    assert raised.value.ruleset == 1
    with pytest.raises(strikerank.LimitError):
        engine.rules("slow")
    with pytest.raises(strikerank.LimitError):
        Engine(limits={"fighters": 1}).request("run", text=DUEL)


def test_wrong_arguments():
    with pytest.raises(strikerank.UsageError) as raised:
        strikerank.simulate(DUEL, fights="many")
    assert raised.value.field == "fights"
    with pytest.raises(TypeError, match="type set"):
        strikerank.run(DUEL, options={"ties": {1}})
