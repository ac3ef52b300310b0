"""The odds of a fight. docs/reference/odds.md has each field."""

from ._errors import UsageError
from ._record import Record, Row, load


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


class MeasureInfo(Record):
    """Something that the ruleset counts, `of` each fighter or side."""

    name: str
    of: str
    share: bool
    label: str
    help: str


class _Measured(Record):
    @property
    def measures(self) -> dict[str, Measure]:
        """All of them by name, which is the way to a house rule's own."""
        return {
            name: load(Measure, value) for name, value in self.items() if isinstance(value, dict)
        }


class Side(_Measured):
    name: str
    summary: str
    effect: str | None
    wins: Measure
    first_blows: Measure
    lost: Measure
    spoiled: Measure
    wins_with_nobody_lost: Measure | None
    someone_dead: Measure | None


class FighterOdds(_Measured):
    """The fate of one fighter, or of the average member of a group."""

    name: str
    side: str
    group: str | None
    members: int | None
    effect: str | None
    out: Measure | None
    dead: Measure | None
    dying: Measure | None
    maimed: Measure | None
    damage_dealt: Measure | None
    damage_taken: Measure | None
    mp_spent: Measure | None
    rune_points_spent: Measure | None


class Estimates(Record):
    draws: Measure
    rounds: Measure
    sides: list[Side]
    fighters: list[FighterOdds]
    groups: list[FighterOdds]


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
    side: str
    summary: str
    warning: str | None
    wins: dict[str, int]
    draws: int
    mean_rounds: float
    estimates: Estimates
    not_modelled: list[NotModelled]
    measures: list[MeasureInfo]
    each_fight: dict[str, list[int]]

    def records(self) -> list[Row]:
        """A row for each measure of each side, then for draws and rounds, which have no side."""
        rows = [
            self._row(side.name, name, side[name])
            for side in self.estimates.sides
            for name in ("wins", "first_blows", "lost", "spoiled")
        ]
        return rows + [self._row(None, name, self.estimates[name]) for name in ("draws", "rounds")]

    def fighter_records(self) -> list[Row]:
        """A row for each measure of each fighter."""
        return [
            {"fighter": fighter.name, "group": fighter.group, **self._row(fighter.side, *measure)}
            for fighter in self.estimates.fighters
            for measure in fighter.measures.items()
        ]

    def fight_records(self) -> list[Row]:
        """A row for each fight. It takes `each_fight=True`."""
        if not self.each_fight:
            raise UsageError("the result of each fight was not kept: pass each_fight=True")
        return [
            {"rules": self.rules, **dict(zip(self.each_fight, values, strict=True))}
            for values in zip(*self.each_fight.values(), strict=True)
        ]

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

    def fighter_records(self) -> list[Row]:
        """A row for each measure of each fighter under each ruleset."""
        return [row for odds in self.odds for row in odds.fighter_records()]

    def fight_records(self) -> list[Row]:
        """A row for each fight under each ruleset. It takes `each_fight=True`."""
        return [row for odds in self.odds for row in odds.fight_records()]
