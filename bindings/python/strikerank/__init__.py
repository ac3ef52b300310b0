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
    Fighter,
    NeededRoll,
    Replay,
    RollResult,
    RollStep,
    Status,
    Undoing,
    UnusedDie,
    View,
)
from ._cards import Card, CardFact, CardLine, Cards, Outcome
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
from ._odds import (
    Estimates,
    FighterOdds,
    Gap,
    Measure,
    MeasureInfo,
    NotModelled,
    Odds,
    Side,
    Simulation,
)
from ._record import Record, Row, Value
from ._rulesets import (
    Checkup,
    CheckupGap,
    Flaw,
    Option,
    Parameter,
    RuleName,
    Rules,
    Ruleset,
    Script,
    Stat,
    Verb,
)
from ._server import Progress, Roller
from ._sheets import Condition, Location, Points, Sheet, SheetCondition, Spell, Throw, Weapon
from ._sources import Source
from ._studies import Axis, ComparedAction, ComparedRules, Comparison, Course, Difference, Tick
from ._sweeps import EvenPoint, Opening, Openings, Sweep, SweepPoint

__version__: str = _library.version().decode()

_shipped = Engine()
cards = _shipped.cards
check = _shipped.check
compare = _shipped.compare
import_blocks = _shipped.import_blocks
open_fight = _shipped.open_fight
openings = _shipped.openings
request = _shipped.request
rules = _shipped.rules
rulesets = _shipped.rulesets
run = _shipped.run
sheets = _shipped.sheets
simulate = _shipped.simulate
sweep = _shipped.sweep
test = _shipped.test
write = _shipped.write

__all__ = [
    "Axis",
    "Card",
    "CardFact",
    "CardLine",
    "Cards",
    "Chance",
    "Change",
    "Checkup",
    "CheckupGap",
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
    "EvenPoint",
    "Event",
    "Events",
    "Fight",
    "Fighter",
    "FighterOdds",
    "Flaw",
    "Gap",
    "ImportNote",
    "Imported",
    "InputError",
    "LimitError",
    "Location",
    "Measure",
    "MeasureInfo",
    "Modifier",
    "NeededRoll",
    "NoFitError",
    "NotFoundError",
    "NotModelled",
    "Odds",
    "Opening",
    "Openings",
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
    "RuleName",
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
    "Sweep",
    "SweepPoint",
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
    "View",
    "Weapon",
    "cards",
    "check",
    "compare",
    "import_blocks",
    "open_fight",
    "openings",
    "request",
    "rules",
    "rulesets",
    "run",
    "sheets",
    "simulate",
    "sweep",
    "test",
    "write",
]

# Tracebacks and pickles then name the package, and not the private module.
for _error in (Error, *Error.__subclasses__()):
    _error.__module__ = __name__
