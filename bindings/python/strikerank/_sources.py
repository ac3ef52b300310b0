"""Fights and scripts, from strings or from files."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from ._errors import InputError

Source = str | os.PathLike[str]
"""A string is the text itself. A `Path` is a file to read."""


def _read(path: Path) -> str:
    data = path.read_bytes()
    encoding = json.detect_encoding(data)  # It tells UTF-16 with or without a byte-order mark.
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        lines = fault.object[: fault.start].decode(encoding, "replace").split("\n")
        raise InputError(
            "this is not UTF-8 or UTF-16 text; save the file as UTF-8",
            file=str(path),
            line=len(lines),
            column=len(lines[-1]) + 1,
        ) from None


def _text_of(source: Source) -> str:
    if not isinstance(source, str):
        return _read(Path(source))
    return source


def fight_parameters(fight: Source | None) -> dict[str, str]:
    if fight is None:
        return {}
    text = {"text": _text_of(fight)}
    return text if isinstance(fight, str) else {**text, "name": os.fspath(fight)}


def folders_of(fight: Source | None) -> list[Path]:
    """As in the program, a fight file's scripts may lie beside it."""
    return [] if fight is None or isinstance(fight, str) else [Path(fight).absolute().parent]


def anchored(scripts: Mapping[str, Source]) -> dict[str, Source]:
    """So that a script is read from the same file, wherever the process later goes."""
    return {
        name: source if isinstance(source, str) else Path(source).absolute()
        for name, source in scripts.items()
    }


def script_texts(scripts: Mapping[str, Source]) -> dict[str, str] | None:
    return {name: _text_of(source) for name, source in scripts.items()} or None
