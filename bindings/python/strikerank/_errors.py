"""An exception for each of the library's error codes."""

from collections.abc import Mapping
from typing import Any, ClassVar


class Error(Exception):
    """A call failed, and changed nothing unless `changed`. It prints as FILE:LINE:COLUMN: message."""

    code: ClassVar[str] = "unknown"

    def __init__(
        self,
        message: str,
        *,
        mistake: str | None = None,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        traceback: str | None = None,
        printed: str | None = None,
        field: str | None = None,
        ruleset: int | None = None,
        changed: bool = False,
        question: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.mistake = mistake
        self.file = file
        self.line = line
        self.column = column
        self.traceback = traceback
        self.printed = printed
        self.field = field
        self.ruleset = ruleset
        self.changed = changed
        self.question = question

    def __str__(self) -> str:
        if not self.file:
            return self.message
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.message}"


class OutOfMemoryError(Error, MemoryError):
    """The system had no memory to give."""

    code = "memory"


class UsageError(Error):
    """The calling program is at fault, as when it uses a closed fight."""

    code = "usage"


class InputError(Error, ValueError):
    """A mistake in a fight, a command or an option. `mistake` is its kind, as "unknown_gear"."""

    code = "input"


class NotFoundError(Error, LookupError):
    """No script has that name."""

    code = "not_found"


class ScriptError(Error):
    """A ruleset is faulty. `traceback` has its calls, and `printed` its last output."""

    code = "script"


class LimitError(Error):
    """A script or a fight reached one of the engine's limits."""

    code = "limit"


class NoFitError(Error):
    """An activity on a bare timeline would end after the round does."""

    code = "no_fit"


_BY_CODE = {kind.code: kind for kind in Error.__subclasses__()}
_DETAILS = (
    "mistake",
    "file",
    "line",
    "column",
    "traceback",
    "printed",
    "field",
    "ruleset",
    "changed",
    "question",
)


def error_from(reply: Mapping[str, Any]) -> Error:
    """The exception for the protocol's error object."""
    kind = _BY_CODE.get(reply["code"], Error)
    return kind(reply["message"], **{key: reply[key] for key in _DETAILS if key in reply})
