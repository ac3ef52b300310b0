"""What a ruleset declares, and what is wrong with it. docs/reference/protocol.md has each field."""

from ._errors import Error
from ._odds import MeasureInfo
from ._record import Record, Value


class Ruleset(Record):
    """A `tweak` goes on top of another ruleset."""

    name: str
    title: str
    tweak: bool


class Typed(Record):
    """Something that takes a value."""

    type: str
    min: int | None
    max: int | None
    choices: list[str]


class Option(Typed):
    name: str
    help: str
    value: Value
    default: Value


class Parameter(Typed):
    key: str
    required: bool


class Stat(Typed):
    owner: str
    key: str
    names: list[str]
    help: str
    scale: int | None


class Verb(Record):
    """An action, a happening, or a condition of a standing order."""

    name: str
    help: str
    script: str | None
    forms: list[str]
    parameters: list[Parameter]
    lowers: str | None
    raises: str | None
    removes: str | None


class Script(Record):
    name: str
    path: str
    shipped: bool
    text: str | None


class RuleName(Record):
    """A name that a script may override. `path` has the keys that lead to it."""

    kind: str
    name: str
    path: str
    arguments: str | None
    help: str
    owners: list[str]
    script: str
    changed_by: list[str]


class Rules(Ruleset):
    options: list[Option]
    actions: list[Verb]
    happenings: list[Verb]
    order_conditions: list[Verb]
    stats: list[Stat]
    measures: list[MeasureInfo]
    weapons: list[str]
    spells: list[str]
    locations: list[str]
    defences: list[str]
    keywords: list[str]
    scripts: list[Script]
    names: list[RuleName]


class Flaw(Record):
    """`fight` is the text of a small fight that shows it."""

    kind: str
    error: Error
    fight: str | None
    roll: bool


class CheckupGap(Record):
    """A function that the random fights did not see at work."""

    kind: str
    file: str
    line: int
    name: str
    message: str


class Checkup(Record):
    flaws: list[Flaw]
    rules: str | None
    printed: list[str]
    fights: int
    rounds: int
    lines: int
    mistakes: int
    accepted: int
    refused: int
    landed: int
    unseen_actions: list[str]
    unseen_happenings: list[str]
    functions: int
    functions_run: int
    gaps: list[CheckupGap]
