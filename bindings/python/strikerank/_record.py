"""Results: the protocol's JSON objects, with typed attributes."""

import functools
import types
import typing
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ._errors import Error, error_from

Value = str | int | bool
"""A stat, an option, or a parameter of an action."""

Row = dict[str, Value | float | None]
"""One row of a table. Every row of a `records()` list has the same keys."""

R = TypeVar("R", bound="Record")


class Record(dict[str, Any]):
    """A dict that is just what the protocol gave, and whose annotated fields are also attributes.

    As an attribute, a field that was left out is None, or False for a flag, or empty for a list or
    dict that is not optional. `from` is spelt `from_`.
    """

    if not TYPE_CHECKING:  # So that a checker sees a misspelt attribute.

        def __getattr__(self, name: str) -> Any:
            kind = _fields(type(self)).get(name)
            if kind is None:
                raise AttributeError(f"{type(self).__name__} has no field '{name}'")
            return self.get(name.rstrip("_"), _absent(kind))

        def __setattr__(self, name: str, value: object) -> None:
            raise AttributeError(f"the attributes of {type(self).__name__} are read-only")

        def __dir__(self) -> list[str]:
            return [*super().__dir__(), *_fields(type(self))]


def load(kind: type[R], fields: Mapping[str, Any]) -> R:
    record = kind.__new__(kind)
    record.update(fields)
    for key, convert in _converters(kind).items():
        if record.get(key) is not None:
            record[key] = convert(record[key])
    return record


@functools.cache
def _fields(kind: type) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _absent(kind: Any) -> object:
    plain = typing.get_origin(kind) or kind
    return plain() if plain in (bool, list, dict) else None


@functools.cache
def _converters(kind: type) -> dict[str, Callable[[Any], Any]]:
    found = {name.rstrip("_"): _converter(field) for name, field in _fields(kind).items()}
    return {key: convert for key, convert in found.items() if convert}


def _converter(kind: Any) -> Callable[[Any], Any] | None:
    """What makes JSON into that type, or None if it already is."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return _converter(arguments[0])
    if origin is list:
        return _list_converter(list, arguments[0])
    if origin is None and issubclass(kind, list):
        return _list_converter(kind, typing.get_args(kind.__orig_bases__[0])[0])
    if origin is None and issubclass(kind, Record):
        return functools.partial(load, kind)
    return error_from if kind is Error else None


def _list_converter(kind: type[list[Any]], item: Any) -> Callable[[Any], Any]:
    convert = _converter(item) or (lambda plain: plain)
    return lambda items: kind(map(convert, items))
