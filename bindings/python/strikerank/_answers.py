"""What a live fight answers. docs/reference/protocol.md explains each field."""

from typing import Literal

from ._commands import Deed
from ._events import Events, Term
from ._record import Record
from ._sheets import Condition, Sheet
from ._studies import Axis


class Clock(Record):
    state: Literal["none", "declaring", "resolving"]
    round: int
    stage: int
    sr: int
    when: str | None
    round_length: int
    rolling: bool
    decided: bool


class Change(Record):
    """What a command did: the fight's first `from_` events stand, and `events` follow them."""

    from_: int
    events: Events
    clock: Clock


class Undoing(Change):
    """`line` is what was taken back, or done again."""

    line: str


class Replay(Change):
    """`differences` say how the fight has changed with its rules."""

    differences: list[str]


class RollResult(Record):
    """A word that may answer a roll, and the numbers that it stands for."""

    word: str
    low: int
    high: int
    alias: bool


class NeededRoll(Record):
    """`fighter` must roll `dice`, for `purpose`. The answer is their total, or one of `results`."""

    fighter: str
    purpose: str
    dice: str
    least: int
    most: int
    chance: int | None
    results: list[RollResult]


class RollStep(Change):
    """While it `needs` a roll the fight is unchanged, and `so_far` is what the answers lead to."""

    needs: NeededRoll | None
    so_far: Events


class Choice(Record):
    """Something that a fighter might declare. `deed` is ready for `declare`, and `line` for `say`."""

    text: str
    line: str
    deed: Deed
    allowed: bool
    availability: Literal["now", "not_now", "never"]
    code: str | None
    reason: str | None
    sr: int | None
    start: int | None
    terms: list[Term]
    arithmetic: str | None
    origin: int | None
    counts_down: bool


class Fighter(Record):
    name: str
    group: str
    side: str
    out: bool
    has_spoken: bool
    has_orders: bool
    statement: str | None
    earlier_statement: str | None
    weapons: list[str]
    spells: list[str]
    conditions: list[Condition]


class UnusedDie(Record):
    """A result that `dice` gave, and that no roll has taken."""

    sides: int
    value: int


class Status(Record):
    """`undo` and `redo` are the lines that those would take."""

    rules: str
    seed: int
    undo: str | None
    redo: str | None
    clock: Clock
    fighters: list[Fighter]
    unused_dice: list[UnusedDie]


class View(Record):
    """All that `side` may know, or the GM if that is None. Only he has `undo` and `redo`."""

    side: str | None
    undo: str | None
    redo: str | None
    clock: Clock
    axis: Axis
    fighters: list[Fighter]
    sheets: list[Sheet]
    events: Events
    forecast: Events


class Completion(Record):
    """`word` would replace the line from the character `start` on."""

    start: int
    word: str
