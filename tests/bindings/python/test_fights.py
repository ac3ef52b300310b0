import pytest
import strikerank
from fights import BLOWS, ROUND, acts, round_of
from strikerank import Command, Deed, Engine


@pytest.fixture(name="fight")
def declared():
    with strikerank.open_fight(BLOWS) as fight:
        yield fight


def test_one_landing_at_a_time(fight):
    assert acts(fight.forecast()) == [("Asta", 7), ("Broo", 8)]
    first = fight.next()
    assert (acts(first.events), first.clock.sr) == ([("Asta", 7)], 7)
    rest = fight.finish()
    assert (acts(rest.events), rest.clock.state) == ([("Broo", 8)], "none")
    assert fight.events(first.from_) == first.events + rest.events


def test_trying_commits_nothing(fight):
    aimed = Command("statement", who="Asta", deeds=[Deed("attack", aimed=True)])
    for command in ("Asta: attack aimed", aimed):
        assert acts(fight.forecast(command)) == [("Broo", 8), ("Asta", 12)]
    assert acts(fight.finish().events) == [("Asta", 7), ("Broo", 8)]


def test_names_are_data():
    name = 'Åsa: attack, "x6" # round'
    with strikerank.open_fight() as fight:
        fight.add_fighter(name, {"DEX SR": 2}, SIZ=12)
        fight.add_weapon(name, "a, b", SR=1)
        fight.add_spell(name, "Zap: now", MP=2)
        fight.add_fighter("Broo", count=2)
        fight.begin_round()
        fight.declare(name, Deed("cast", spell="Zap: now"), Deed("attack", weapon="a, b"))
        assert acts(fight.finish().events) == [(name, 3), (name, 8)]
        assert [each.name for each in fight.status().fighters] == [
            name,
            "Broo 1",
            "Broo 2",
        ]
        assert [each.name for each in fight.view("Broo").sheets] == ["Broo 1", "Broo 2"]


@pytest.mark.parametrize("name", ["Bruce", "", "A\0B", "A\nround", "\udcff", "x" * 5000])
def test_a_mistake_changes_nothing(fight, name):
    saved = fight.save()
    with pytest.raises(strikerank.InputError):
        fight.declare("Asta", Deed("attack", target=name))
    assert fight.save() == saved


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (lambda fight: fight.declare("Asta"), [("Broo", 8)]),
        (lambda fight: fight.declare("Asta", "draw", at=7), [("Asta", 7), ("Broo", 8)]),
        (lambda fight: fight.happen("Broo", "out", at=7), [("Asta", 7)]),
        (lambda fight: fight.put("Broo", "attack", 2), [("Broo", 2), ("Asta", 7)]),
        (lambda fight: fight.cancel("Asta", "attack"), [("Broo", 8)]),
        (lambda fight: fight.remove("Broo", at=7), [("Asta", 7)]),
        (
            lambda fight: fight.force("Asta", Deed("move", metres=3)),
            [("Asta", 1), ("Asta", 7), ("Broo", 8)],
        ),
    ],
)
def test_commands(fight, command, expected):
    command(fight)
    fight.finish()
    assert acts(fight.events()) == expected


def test_cancelling_one_of_several(fight):
    fight.declare("Asta", Deed("move", metres=3), Deed("move", metres=6))
    fight.cancel("Asta", "move", nth=2)
    assert acts(fight.finish().events) == [("Asta", 1), ("Broo", 8)]


def test_a_group_of_none_is_a_mistake(fight):
    with pytest.raises(strikerank.InputError):
        fight.add_fighter("Duck", count=0)


def test_later_rounds(fight):
    fight.begin_round()
    fight.again("Asta")
    assert acts(fight.finish().events) == [("Asta", 7)]
    fight.usually("Broo", "attack")
    fight.begin_round()
    assert acts(fight.finish().events) == [("Broo", 8)]


def test_failing_and_rulings_are_marked(fight):
    fight.fail("Asta")
    assert fight.next().events.of("act")[0].failed
    assert fight.add_fighter("Duck", ruling=True).events.of("fighter")[0].ruling


def test_choices_and_completions():
    with strikerank.open_fight(ROUND) as fight:
        attack = next(choice for choice in fight.choices("Asta") if choice.deed.verb == "attack")
        assert (attack.allowed, attack.sr) == (True, 7)
        fight.declare("Asta", attack.deed)
        assert acts(fight.forecast()) == [("Asta", 7)]
        more = fight.choices("Asta", adding=True)
        assert not next(choice for choice in more if choice.deed == attack.deed).allowed
        assert [(each.start, each.word) for each in fight.complete("Asta: att")] == [(6, "attack")]


def test_undo_redo_and_saving(fight):
    fight.say("Asta: attack aimed")
    assert fight.undo().line == "Asta: attack aimed"
    assert acts(fight.forecast())[0] == ("Asta", 7)
    fight.redo()
    fight.next()
    with strikerank.open_fight(fight.save()) as resumed:
        assert resumed.differences == []
        assert acts(resumed.finish().events) == [("Asta", 12)]


def test_reloading_takes_up_an_edited_file(tmp_path):
    rule = tmp_path / "mine.lua"
    rule.write_text(round_of(12))
    with Engine(scripts={"mine": rule}).open_fight(BLOWS, "mine") as fight:
        fight.finish()
        rule.write_text(round_of(7))
        assert fight.reload().differences
        assert acts(fight.events()) == [("Asta", 7)]
        with pytest.raises(strikerank.ScriptError):
            fight.reload({"mine": "return {"})
        assert fight.reload().differences == []


def test_the_players_dice(fight):
    fight.dice((100, 77))
    assert any("77" in (event.text or "") for event in fight.next(roll=True).events)


def test_a_closed_fight_raises(fight):
    fight.close()
    fight.close()
    assert fight.closed
    with pytest.raises(strikerank.UsageError, match="closed"):
        fight.next()
