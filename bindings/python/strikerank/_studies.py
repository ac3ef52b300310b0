"""Odds, comparisons and cards. docs/reference/ has a page on the fields of each."""

from ._events import Event, Events
from ._record import Record, Row


class Gap(Record):
    """A difference from the first ruleset, with its 95% interval."""

    mean: float
    low: float
    high: float
    noise: bool


class Measure(Record):
    """Something counted in every fight: its mean, with a 95% interval."""

    total: int
    mean: float
    low: float
    high: float
    difference: Gap | None


class Side(Record):
    name: str
    wins: Measure
    first_blows: Measure
    lost: Measure
    spoiled: Measure


class Estimates(Record):
    draws: Measure
    rounds: Measure
    sides: list[Side]


class NotModelled(Record):
    """Something that came up in so many `fights`, and had no effect on them."""

    what: str
    how: str
    fights: int
    text: str


class Odds(Record):
    """How a fight goes under one ruleset."""

    rules: str
    fights: int
    wins: dict[str, int]
    draws: int
    mean_rounds: float
    estimates: Estimates
    not_modelled: list[NotModelled]

    def records(self) -> list[Row]:
        """A row for each measure of each side, then for draws and rounds, which have no side."""
        rows = [
            self._row(side.name, name, side[name])
            for side in self.estimates.sides
            for name in ("wins", "first_blows", "lost", "spoiled")
        ]
        return rows + [self._row(None, name, self.estimates[name]) for name in ("draws", "rounds")]

    def _row(self, side: str | None, name: str, measure: Measure) -> Row:
        gap = measure.difference or Gap()
        return {
            "rules": self.rules,
            "fights": self.fights,
            "side": side,
            "measure": name,
            **{key: measure[key] for key in ("total", "mean", "low", "high")},
            "difference": gap.get("mean"),
            "difference_low": gap.get("low"),
            "difference_high": gap.get("high"),
            "noise": gap.get("noise"),
        }


class Simulation(Record):
    """The odds under each ruleset."""

    odds: list[Odds]

    def records(self) -> list[Row]:
        """The rows of each ruleset's odds in turn."""
        return [row for odds in self.odds for row in odds.records()]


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


class Card(Record):
    """A fighter's crib sheet."""

    fighter: str
    improvement: str | None
    lines: list[CardLine]


class Cards(Record):
    rules: str
    cards: list[Card]
