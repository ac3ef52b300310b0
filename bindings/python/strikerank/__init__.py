"""RuneQuest combat timing: who acts on which strike rank, and why.

`open_fight` begins a live fight. `run`, `compare` and `simulate` play a whole one. These functions
know the shipped rulesets; an `Engine` has the same ones, and takes scripts of your own.
"""

from . import _library
from ._answers import (
    Change,
    Choice,
    Clock,
    Completion,
    Condition,
    Fighter,
    NeededRoll,
    Replay,
    RollResult,
    RollStep,
    Status,
    Undoing,
    UnusedDie,
)
from ._commands import Command, Deed
from ._engine import Engine
from ._errors import (
    Error,
    InputError,
    LimitError,
    NoFitError,
    NotFoundError,
    OutOfMemoryError,
    ScriptError,
    UsageError,
)
from ._events import Chance, Event, Events, Modifier, Run, Term, Verdict, Verdicts
from ._fight import Fight
from ._imports import Imported, ImportNote
from ._record import Record, Row, Value
from ._rulesets import (
    Checkup,
    Flaw,
    Option,
    Parameter,
    Rules,
    Ruleset,
    Script,
    Stat,
    Verb,
)
from ._server import Progress, Roller
from ._sheets import Location, Points, Sheet, SheetCondition, Spell, Throw, Weapon
from ._sources import Source
from ._studies import (
    Axis,
    Card,
    CardLine,
    Cards,
    ComparedAction,
    ComparedRules,
    Comparison,
    Course,
    Difference,
    Estimates,
    Gap,
    Measure,
    NotModelled,
    Odds,
    Outcome,
    Side,
    Simulation,
    Tick,
)

__version__: str = _library.version().decode()

_shipped = Engine()
cards = _shipped.cards
check = _shipped.check
compare = _shipped.compare
import_blocks = _shipped.import_blocks
open_fight = _shipped.open_fight
request = _shipped.request
rules = _shipped.rules
rulesets = _shipped.rulesets
run = _shipped.run
sheets = _shipped.sheets
simulate = _shipped.simulate
test = _shipped.test
write = _shipped.write

__all__ = [
    "Axis",
    "Card",
    "CardLine",
    "Cards",
    "Chance",
    "Change",
    "Checkup",
    "Choice",
    "Clock",
    "Command",
    "ComparedAction",
    "ComparedRules",
    "Comparison",
    "Completion",
    "Condition",
    "Course",
    "Deed",
    "Difference",
    "Engine",
    "Error",
    "Estimates",
    "Event",
    "Events",
    "Fight",
    "Fighter",
    "Flaw",
    "Gap",
    "ImportNote",
    "Imported",
    "InputError",
    "LimitError",
    "Location",
    "Measure",
    "Modifier",
    "NeededRoll",
    "NoFitError",
    "NotFoundError",
    "NotModelled",
    "Odds",
    "Option",
    "OutOfMemoryError",
    "Outcome",
    "Parameter",
    "Points",
    "Progress",
    "Record",
    "Replay",
    "RollResult",
    "RollStep",
    "Roller",
    "Row",
    "Rules",
    "Ruleset",
    "Run",
    "Script",
    "ScriptError",
    "Sheet",
    "SheetCondition",
    "Side",
    "Simulation",
    "Source",
    "Spell",
    "Stat",
    "Status",
    "Term",
    "Throw",
    "Tick",
    "Undoing",
    "UnusedDie",
    "UsageError",
    "Value",
    "Verb",
    "Verdict",
    "Verdicts",
    "Weapon",
    "cards",
    "check",
    "compare",
    "import_blocks",
    "open_fight",
    "request",
    "rules",
    "rulesets",
    "run",
    "sheets",
    "simulate",
    "test",
    "write",
]

# Tracebacks and pickles then name the package, and not the private module.
for _error in (Error, *Error.__subclasses__()):
    _error.__module__ = __name__
