"""What goes into a fight, as data. No name or value here can be taken for syntax."""

from collections.abc import Iterable, Mapping
from typing import Literal

from ._record import Record, Value

Kind = Literal[
    "fighter",
    "weapon",
    "spell",
    "round",
    "statement",
    "usually",
    "again",
    "happening",
    "fails",
    "next",
    "roll",
    "finish",
    "dice",
    "put",
    "force",
    "cancel",
    "add",
    "remove",
    "location",
    "set",
    "rename",
]


class Deed(Record):
    """An action or a happening: `Deed("attack", target="Broo", aimed=True)`."""

    verb: str
    parameters: dict[str, Value | float]

    def __init__(self, verb: str, /, **parameters: Value | float | None) -> None:
        given = {key: value for key, value in parameters.items() if value is not None}
        super().__init__(verb=verb, parameters=given)


class Command(Record):
    """One line of the fight language, as data. A deed with no parameters may be just its verb.

    `rolls` are pairs of a die's sides and how it fell.
    docs/reference/protocol.md says which kinds use what.
    """

    kind: Kind

    def __init__(
        self,
        kind: Kind,
        *,
        at: int | None = None,
        who: str | None = None,
        name: str | None = None,
        number: int | None = None,
        nth: int | None = None,
        action_id: int | None = None,
        id: str | None = None,
        like: str | None = None,
        to: str | None = None,
        stats: Mapping[str, Value] | None = None,
        deeds: Iterable[Deed | str] = (),
        rolls: Iterable[tuple[int, int]] = (),
    ) -> None:
        fields = {
            "kind": kind,
            "at": at,
            "who": who,
            "name": name,
            "number": number,
            "nth": nth,
            "action_id": action_id,
            "id": id,
            "like": like,
            "to": to,
            "stats": dict(stats or {}) or None,
            "deeds": [Deed(deed) if isinstance(deed, str) else deed for deed in deeds] or None,
            "rolls": [{"sides": sides, "value": value} for sides, value in rolls] or None,
        }
        super().__init__({key: value for key, value in fields.items() if value is not None})
