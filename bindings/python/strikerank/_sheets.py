"""Each fighter as data. docs/reference/sheets.md explains each field."""

from collections.abc import Mapping
from typing import Any

from ._record import Record, Value, load


class Points(Record):
    now: int
    max: int


class Location(Record):
    name: str
    armour: int | None
    now: int | None
    max: int | None
    disabled: bool


class Throw(Record):
    skill: int | None
    damage: str | None
    in_melee_too: bool


class Weapon(Record):
    """`sr` is the whole melee SR. Its other stats are read by key: `weapon.get("shots")`."""

    name: str
    id: str | None
    skill: int | None
    damage: str | None
    bonus: str | None
    sr: int | None
    weapon_sr: int | None
    hp: int | None
    in_hand: bool
    broken: bool
    dropped: bool
    thrown: Throw | None


class Spell(Record):
    """Its other stats are read by key: `spell.get("rune")`."""

    name: str
    id: str | None
    points: int | None
    mp: int | None
    skill: int | None


class Condition(Record):
    """Something that holds of a fighter, until `round` and `sr` if it has an end."""

    name: str
    text: str
    round: int | None
    sr: int | None
    when: str | None
    under_way: bool


class SheetCondition(Condition):
    """A spell that is on him has `spell`, and a modifier `chance` and `amount`."""

    spell: str | None
    points: int | None
    label: str | None
    chance: str | None
    amount: int | None


class Sheet(Record):
    """A fighter as he now stands. A ruleset's own fields are read by key."""

    name: str
    id: str | None
    group: str | None
    side: str
    out: bool
    states: list[str]
    stats: dict[str, Value]
    derived: list[str]
    hp: Points | None
    mp: Points | None
    rune_points: Points | None
    fatigue: Points | None
    locations: list[Location]
    weapons: list[Weapon]
    spells: list[Spell]
    conditions: list[SheetCondition]


def load_sheets(result: Mapping[str, Any]) -> list[Sheet]:
    return [load(Sheet, sheet) for sheet in result["fighters"]]
