#!/usr/bin/env python3
"""Writes the C tables by which names are compared, from Python's copy of the Unicode data.

usage: letter_tables.py OUTPUT.c
"""

import sys
import unicodedata
from pathlib import Path

# No script past here has letter case or accents.
CHARACTERS = [chr(code) for code in range(0x80, 0x20000) if not 0xD800 <= code <= 0xDFFF]

# Turkish capitals differ from everyone else's, so both of its i's are taken for the plain one.
TURKISH = {"\u0130": "i", "\u0131": "i"}


def fold(character: str) -> str:
    """The small letter of normal width, or else the character itself."""
    if unicodedata.decomposition(character).startswith(("<wide>", "<narrow>")):
        character = unicodedata.normalize("NFKC", character)[0]
    forms = (
        TURKISH.get(character, ""),
        character.casefold(),
        character.lower(),
        character,
    )
    return next(form for form in forms if len(form) == 1)


def table(name: str, rows: list[tuple[str, str, str]]) -> str:
    """Rows of a letter, a mark or NUL, and what they become. Folding never lengthens a name."""
    kept = sorted(
        row for row in rows if len(row[2].encode()) <= len((row[0] + row[1]).strip("\0").encode())
    )
    lines = "".join(f"    {{{ord(a)}, {ord(b)}, {ord(c)}}},\n" for a, b, c in kept)
    return f"const srk_letter {name}[] = {{\n{lines}}};\nconst size_t {name}_count = {len(kept)};\n"


def main(output: str) -> None:
    rows = {(each, "\0"): fold(each) for each in CHARACTERS if fold(each) != each}
    for each in CHARACTERS:
        parts = unicodedata.decomposition(each).split()
        if (
            len(parts) == 2
            and not parts[0].startswith("<")
            and unicodedata.is_normalized("NFC", each)
        ):
            letter, mark = (chr(int(part, 16)) for part in parts)
            rows[fold(letter), mark] = fold(each)
    letters = table("srk__letters", [(*key, value) for key, value in rows.items()])
    Path(output).write_text(f'#include "base/base.h"\n\n{letters}', "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
