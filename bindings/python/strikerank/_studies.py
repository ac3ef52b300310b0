"""One fight under several rulesets. docs/reference/comparisons.md has each field."""

from ._events import Event, Events
from ._odds import Odds
from ._record import Record, Row


class Tick(Record):
    """A time at which something lands. `number` is what the players call `sr`."""

    stage: int
    sr: int
    number: int
    when: str | None


class Axis(Record):
    """The times along which a round is drawn. If it is `even`, they go from 1 to `last`."""

    round: int
    even: bool
    origin: int
    last: int
    ticks: list[Tick]


class ComparedRules(Record):
    label: str
    name: str
    title: str | None
    round_length: int
    by_order: bool
    odds: Odds | None
    axes: list[Axis]


class Difference(Record):
    """One way in which a ruleset differs from the first."""

    ruleset: int
    kind: str
    text: str
    cause: str | None
    terms: list[str]
    rows: list[int]


class Course(Record):
    """What became of an action under one ruleset."""

    fate: str
    differs: bool
    start: int | None
    end: int | None
    place: int | None
    summary: str
    detail: str
    event: Event | None


class ComparedAction(Record):
    round: int
    line: int
    actor: str | None
    who: str | None
    text: str
    is_action: bool
    courses: list[Course]


class Comparison(Record):
    """One fight under several rulesets. `events`, `svg` and `html` are there if asked for."""

    rulesets: list[ComparedRules]
    differences: list[Difference]
    rows: list[ComparedAction]
    events: list[Events] | None
    svg: str | None
    html: str | None

    def records(self) -> list[Row]:
        """A row for each action under each ruleset. `row` is its index in `rows`."""
        return [
            {
                "row": index,
                "rules": rules.name,
                **{key: action.get(key) for key in ("round", "line", "actor", "text", "is_action")},
                **{key: getattr(course, key) for key in Course.__annotations__ if key != "event"},
            }
            for index, action in enumerate(self.rows)
            for rules, course in zip(self.rulesets, action.courses, strict=True)
        ]

    def difference_records(self) -> list[Row]:
        """A row for each difference."""
        return [
            {
                "rules": self.rulesets[difference.ruleset].name,
                "kind": difference.kind,
                "text": difference.text,
                "cause": difference.cause,
                "terms": ", ".join(difference.terms),
            }
            for difference in self.differences
        ]

    def odds_records(self) -> list[Row]:
        """As `Simulation.records`. Empty unless `fights` was given."""
        return [row for rules in self.rulesets if rules.odds for row in rules.odds.records()]

    def fighter_records(self) -> list[Row]:
        """As `Simulation.fighter_records`. Empty unless `fights` was given."""
        return [
            row for rules in self.rulesets if rules.odds for row in rules.odds.fighter_records()
        ]
