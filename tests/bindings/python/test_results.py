import copy
import json
import pickle

import pandas
import pytest
import strikerank
from fights import BLOWS, DUEL, ROUND, SPELL
from strikerank import Deed


def test_a_result_is_its_json_with_attributes():
    run = strikerank.run(BLOWS)
    assert json.loads(json.dumps(run)) == strikerank.request("run", text=BLOWS)
    act = run.events.of("act")[0]
    assert (act.spell, act.failed, act.details, act.from_) == (None, False, {}, None)
    assert act.arithmetic == "DEX 2 + SIZ 2 + sword 3"
    assert act.chances[0].percent == 60
    with pytest.raises(AttributeError, match="acter"):
        _ = act.acter
    with pytest.raises(AttributeError):
        act.actor = "Broo"


def test_results_and_deeds_can_be_copied():
    run, deed = strikerank.run(BLOWS), Deed("move", metres=3)
    for again in (copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))):
        assert again(run).events.of("act")[1].terms[0].sr == 3
        assert again(deed).parameters == {"metres": 3}


def test_events_as_a_frame():
    records = strikerank.run(ROUND + "Asta: attack aimed\nBroo: attack").events.records()
    assert len({tuple(row) for row in records}) == 1
    acts = pandas.DataFrame(records).query("event == 'act'").set_index("actor")
    assert acts.sr.to_dict() == {"Broo": 8, "Asta": 12}
    assert acts.percent.to_dict() == {"Broo": 40, "Asta": 30}
    assert acts["details.aimed"].to_dict() == {"Broo": None, "Asta": True}


def test_a_comparison_as_frames():
    comparison = strikerank.compare(SPELL, ["rqg", "rqg-quickstart"])
    table = pandas.DataFrame(comparison.records()).pivot(index="row", columns="rules", values="end")
    assert table.to_dict("list") == {"rqg": [3, 9], "rqg-quickstart": [4, 10]}
    assert set(pandas.DataFrame(comparison.difference_records()).rules) == {"rqg-quickstart"}
    assert comparison.odds_records() == []


def test_odds_as_a_frame():
    rules = ["rqg", "rqg-quickstart"]
    records = strikerank.simulate(DUEL, rules, fights=200).records()
    assert records == strikerank.compare(DUEL, rules, fights=200).odds_records()
    odds = pandas.DataFrame(records)
    ends = odds.query("measure in ('wins', 'draws')")
    assert list(ends.groupby("rules").total.sum()) == [200, 200]
    # Nobody casts, so the two rulesets agree.
    assert set(odds.query("rules == 'rqg-quickstart'").difference) == {0}
    assert list(odds.query("measure == 'first_blows'")["mean"]) == [1, 0, 1, 0]


def test_numbers_from_a_frame_go_back_in():
    dex = pandas.Series([19]).iloc[0]
    with strikerank.open_fight() as fight:
        fight.add_fighter("Asta", DEX=dex)
        assert "DEX 19" in fight.save()
