"""Sweeps and openings. docs/reference/sweeps.md has each field."""

from ._odds import Measure, Odds
from ._record import Record, Row


class SweepPoint(Record):
    """`odds` are under the first ruleset, and `compared` under each of the others."""

    value: int | str
    odds: Odds
    compared: list[Odds]


class EvenPoint(Record):
    """Where the fight is even under one ruleset. `value` is None if that was not found."""

    rules: str
    text: str
    value: float | None
    low: float | None
    high: float | None


class Sweep(Record):
    """The odds as one thing is varied."""

    vary: str
    side: str
    stopped: bool
    caveats: list[str]
    even: list[EvenPoint]
    points: list[SweepPoint]
    html: str | None

    def records(self) -> list[Row]:
        """As `Simulation.records`, for each `value`."""
        return [{"value": value, **row} for value, odds in self._odds() for row in odds.records()]

    def fighter_records(self) -> list[Row]:
        """As `Simulation.fighter_records`, for each `value`."""
        return [
            {"value": value, **row}
            for value, odds in self._odds()
            for row in odds.fighter_records()
        ]

    def _odds(self) -> list[tuple[int | str, Odds]]:
        return [
            (point.value, odds) for point in self.points for odds in (point.odds, *point.compared)
        ]


class Opening(Record):
    """`text` is what he declares, or None for the fight as it is written."""

    text: str | None
    fights: int
    wins: Measure
    dropped: bool


class Openings(Record):
    """A fighter's ways to begin, the best first. `best` and `rival` are on fresh dice."""

    rules: str
    fighter: str
    side: str
    summary: str
    caveats: list[str]
    openings: list[Opening]
    best: Odds | None
    rival: Odds | None
    html: str | None
