"""Stat blocks as lines of a fight. docs/reference/import.md says what is read."""

from ._record import Record


class ImportNote(Record):
    """`kind` is "assumed", "differs", "left_out" or "printed"."""

    kind: str
    file: str | None
    line: int | None
    fighter: str | None
    message: str


class Imported(Record):
    """`text` is a `rules` line, and then the `fighters`."""

    text: str
    fighters: list[str]
    notes: list[ImportNote]
