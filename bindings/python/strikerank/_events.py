"""What comes out of a fight. docs/reference/events.md explains each field."""

from ._record import Record, Row, Value


class Term(Record):
    """One part of an action's time."""

    label: str
    sr: int
    name: str | None
    script: str | None


class Modifier(Record):
    label: str
    kind: str
    amount: int


class Chance(Record):
    """A roll that an action calls for."""

    name: str
    fighter: str
    skill: int | None
    percent: int | None
    modifiers: list[Modifier]
    thresholds: dict[str, int]
    arithmetic: str | None


class Event(Record):
    """Something that happened. A report's own fields are read by key: `event["chance"]`."""

    event: str
    round: int
    stage: int | None
    sr: int | None
    when: str | None
    line: int | None
    id: int | None
    actor: str | None
    action: str | None
    target: str | None
    weapon: str | None
    spell: str | None
    actor_id: str | None
    target_id: str | None
    weapon_id: str | None
    spell_id: str | None
    text: str | None
    details: dict[str, Value | float]
    simultaneous: bool
    failed: bool
    ruling: bool
    between_rounds: bool
    code: str | None
    reason: str | None
    ban: str | None
    ban_script: str | None
    from_: int | None
    to: int | None
    start: int | None
    terms: list[Term]
    arithmetic: str | None
    origin: int | None
    counts_down: bool
    defences: list[str] | None
    closed: dict[str, str]
    defenders: dict[str, str]
    chances: list[Chance]


_NESTED = ("terms", "defences", "closed", "defenders", "chances", "details")
_COLUMNS = [name for name in Event.__annotations__ if name not in _NESTED]


def _flatten(event: Event) -> Row:
    row: Row = {name.rstrip("_"): getattr(event, name) for name in _COLUMNS}
    row["defences"] = None if event.defences is None else ", ".join(event.defences)
    row["percent"] = event.chances[0].percent if event.chances else None
    row.update({key: value for key, value in event.items() if key not in _NESTED})
    row.update({f"details.{key}": value for key, value in event.details.items()})
    return row


class Events(list[Event]):
    """Events, oldest first."""

    def of(self, *kinds: str) -> "Events":
        """Only those of these kinds, such as "act"."""
        return Events(event for event in self if event.event in kinds)

    def records(self) -> list[Row]:
        """A flat row for each, with a column for every detail that any has."""
        rows = [_flatten(event) for event in self]
        columns = {key: None for row in rows for key in row}
        return [{key: row.get(key) for key in columns} for row in rows]


class Run(Record):
    """A fight file, played to its end."""

    rules: str
    events: Events
    svg: str | None


class Verdict(Record):
    """How one `expect` line fared."""

    line: int
    round: int
    holds: bool
    expected: str
    found: str


class Verdicts(Record):
    passed: bool
    verdicts: list[Verdict]
