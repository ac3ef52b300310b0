"""Writes the starters' files out as C strings: embed.py OUTPUT FILE..."""

import sys
from pathlib import Path


def main() -> None:
    lines = []
    for path in map(Path, sys.argv[2:]):
        name = path.name.replace(".", "_").upper()
        text = ", ".join(map(str, path.read_text(encoding="ascii").encode()))
        lines.append(f"static const char {name}[] = {{{text}, 0}};\n")
    Path(sys.argv[1]).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
