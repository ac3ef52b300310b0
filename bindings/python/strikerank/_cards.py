"""Crib sheets. docs/reference/cards.md has each field."""

from ._events import Events
from ._record import Record


class Outcome(Record):
    fits: bool
    summary: str
    reason: str | None
    acts: Events


class CardLine(Record):
    section: str
    name: str
    outcome: Outcome
    improved: Outcome


class CardFact(Record):
    """Something that takes no time, such as a skill or the armour of a location."""

    section: str
    name: str
    text: str


class Card(Record):
    """A fighter's crib sheet."""

    fighter: str
    side: str
    improvement: str | None
    facts: list[CardFact]
    lines: list[CardLine]


class Cards(Record):
    """Under the first ruleset. `compared` has them under each of the others."""

    rules: str
    cards: list[Card]
    compared: "list[Cards]"
    html: str | None
