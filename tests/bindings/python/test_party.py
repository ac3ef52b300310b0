"""A party that a tool brings in, changes and reads back."""

from pathlib import Path

import pytest
import strikerank
from fights import acts
from strikerank import Command, Deed, Engine, InputError

# CON 13 and SIZ 12 give 13 HP. The broadsword lands on DEX 2 + SIZ 2 + 2, and a club on 3 + 1 + 4.
PARTY = """\
fighter Asta: STR 13, CON 13, SIZ 12, DEX 13, POW 14, armour 3, side party, id "actor.1"
  weapon broadsword: skill 75
  weapon dagger: skill 50, sheathed
"""
ENCOUNTER = "include party.fight\nfighter Broo x2: DEX 10, SIZ 16\nweapon club\nround\n"


@pytest.fixture(name="fight")
def encounter():
    with Engine(scripts={"party.fight": PARTY}).open_fight(ENCOUNTER) as fight:
        yield fight


def test_changes_show_on_the_sheet(fight):
    fight.add_location("Asta", "head", armour=5)
    fight.add_spell("Asta", "Bladesharp", points=2, id="item.2")
    fight.happen("Asta", Deed("takes", amount=4, location="head"), Deed("heals", amount=1))
    fight.set("Asta", DEX=19)
    fight.set("Asta", gear="dagger", sheathed=False)
    fight.remove("Asta", gear="broadsword")
    fight.rename("Asta", "Tooth", gear="dagger")
    fight.rename("Asta", "Åsa")
    asa = fight.sheet("Åsa")
    assert (asa.id, asa.hp.now, asa.rune_points) == ("actor.1", 10, None)
    assert (asa.locations[-1].armour, asa.locations[-1].now) == (5, 2)
    assert [(w.name, w.sr, w.in_hand) for w in asa.weapons] == [("Tooth", 6, True)]
    assert (asa.spells[0].id, asa.spells[0].points) == ("item.2", 2)
    with pytest.raises(InputError) as raised:
        fight.sheet("Asta")
    assert raised.value.mistake == "unknown_fighter"


def test_a_reinforcement_is_ruled_on_by_id(fight):
    fight.add_fighter("Chief", DEX=10, SIZ=16)
    fight.add_weapon("Chief", "club")
    fight.add_fighter("Twin", like="Chief", id="token.3")
    fight.declare("Twin", Deed("attack", target="Asta"))
    [blow] = fight.forecast().of("act")
    assert (blow.sr, blow.actor_id, blow.target_id) == (8, "token.3", "actor.1")
    fight.put(action_id=blow.id, sr=2)
    assert acts(fight.forecast()) == [("Twin", 2)]
    fight.cancel(action_id=blow.id)
    assert acts(fight.forecast()) == []


def test_a_refused_action_is_forced_by_id(fight):
    fight.declare("Asta", Deed("attack", target="Broo 1", weapon="dagger"))
    [refused] = fight.forecast().of("refused")
    fight.force(action_id=refused.id)
    assert acts(fight.forecast()) == [("Asta", 8)]


def test_a_batch_is_all_or_nothing(fight):
    before = fight.sheets()
    with pytest.raises(InputError) as raised:
        fight.say_all(["Asta falls", "set Ulf: DEX 9"])
    assert (raised.value.field, raised.value.mistake) == ("lines[1]", "unknown_fighter")
    assert fight.sheets() == before
    fight.say_all([Command("happening", who=sheet.name, deeds=["falls"]) for sheet in before])
    assert [sheet.states for sheet in fight.sheets()] == [["down"]] * 3
    fight.undo()
    assert fight.sheets() == before


def test_a_menu_and_a_half(fight):
    menu = {choice.text: choice.availability for choice in fight.choices("Asta", menu=True)}
    assert (menu["attack with dagger"], "reload broadsword" in menu) == ("not_now", False)
    fight.declare("Asta", Deed("move", metres=4.5))
    assert fight.forecast()[0].details == {"metres": 4.5}


def test_a_file_includes_what_is_beside_it(tmp_path, monkeypatch):
    (tmp_path / "caves").mkdir()
    (tmp_path / "caves/party.fight").write_text(PARTY, encoding="utf-16")
    (tmp_path / "caves/broos.fight").write_text(ENCOUNTER)
    (tmp_path / "party.fight").write_text("fighter Spy")
    monkeypatch.chdir(tmp_path)
    for path in (Path("caves/broos.fight"), tmp_path / "caves/broos.fight"):
        assert strikerank.sheets(path)[0].name == "Asta"
    with strikerank.open_fight(path) as fight:
        with pytest.raises(InputError, match="no path is followed"):
            fight.say("include ../party.fight")
        saved, sheets = fight.save(), fight.sheets()
    with strikerank.open_fight(saved) as reopened:
        assert reopened.sheets() == sheets
    with pytest.raises(InputError, match="no folder"):
        strikerank.sheets(ENCOUNTER)


def test_a_blow_is_settled_a_die_at_a_time(fight):
    fight.set("Broo", HP=30, dodge=20)
    fight.declare("Asta", "attack")
    assert fight.forecast().of("act")[0].chances[0].thresholds == {"special": 15, "critical": 4}
    step = fight.roll(40)
    assert (step.needs.fighter, step.needs.chance, step.events) == ("Broo 1", 20, [])
    assert step.so_far[-1]["rolled"] == 40
    step = fight.roll(40, "failure", 5, 2, "chest")
    assert (step.needs, step.events.of("wound")[0]["amount"]) == (None, 7)
    fight.dice((8, 3))
    assert fight.status().unused_dice[0].value == 3
    fight.clear_dice()
    assert fight.status().unused_dice == []
