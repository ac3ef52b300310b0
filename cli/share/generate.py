"""Fills in the templates of the man page and the shells' completions.

usage: generate.py PROGRAM DUMP_COMMANDS FOLDER TEMPLATE.in...
"""

import re
import sys
from pathlib import Path

import man_page
import shells
from program import read_program


def main(executable: str, dump_commands: str, folder: str, *templates: str) -> None:
    program = read_program(Path(executable).resolve(), Path(dump_commands).resolve())
    parts = man_page.parts(program) | shells.parts(program)
    for template in map(Path, templates):
        text = re.sub(r"@([A-Z_]{2,})@", lambda hole: parts[hole[1]], template.read_text("utf-8"))
        (Path(folder) / template.stem).write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
