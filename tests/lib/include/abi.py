#!/usr/bin/env python3
"""Lists what compiled hosts rely on: functions, constants, and the layout of structs.

Run it to write abi.txt afresh. A release may add lines to that file, but never lose or change one.
"""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[3] / "include"
RECORD = Path(__file__).with_name("abi.txt")
CC = shlex.split(os.environ.get("CC", "cc"))
# It rises with each new format of save.
UNSTABLE = {"SRK_SAVE_FORMAT"}


def headers():
    return sorted(INCLUDE.rglob("*.h"))


def source():
    return "\n".join(path.read_text("utf-8") for path in headers())


def code():
    bare = re.sub(r"/\*.*?\*/|^#[^\n]*", "", source(), flags=re.DOTALL | re.MULTILINE)
    return " ".join(bare.split())


def without_names(declaration):
    """Renaming a parameter breaks nobody."""
    return re.sub(r"(?<=[\w*] )\w+(?=[,)])|(?<=\*)\w+(?=[,)])", "", declaration).replace(" ,", ",")


def functions():
    """Each function's name, and its declaration."""
    found = re.findall(r"SRK_API ([^(]*?(\w+)\(.*?\));", code())
    return {name: without_names(whole).replace(" )", ")") for whole, name in found}


def constants():
    bodies = re.findall(r"\benum\b[^{;]*\{(.*?)\}", code())
    names = [name for body in bodies for name in re.findall(r"(SRK_\w+) =", body)]
    return [name for name in names if name not in UNSTABLE]


def members(body):
    """Each member's name and type. What is reserved is there to be changed."""
    for declaration in filter(None, map(str.strip, body.split(";"))):
        if pointer := re.search(r"\(\*(\w+)\)", declaration):
            yield pointer[1], without_names(declaration).replace(" )", ")")
            continue
        base, names = re.fullmatch(r"((?:const )?\w+) (.*)", declaration).groups()
        for declarator in names.split(", "):
            stars, name, bounds = re.fullmatch(r"((?:\*|const )*)(\w+)(.*)", declarator).groups()
            if name != "reserved":
                yield name, f"{base} {stars}{bounds}".strip()


def growing():
    """The structs that may gain members, as strikerank.h lists them."""
    listed = re.search(r"gain members at their end:(.*?)\.", source(), re.DOTALL)[1]
    return set(re.findall(r"srk_\w+", listed))


def probes():
    """Each line's words, and the C expression for its number."""
    for name in constants():
        yield f"constant {name}", name
    for struct, body in re.findall(r"struct (\w+) \{(.*?)\}", code()):
        if struct not in growing():
            yield f"size {struct}", f"sizeof({struct})"
        for name, kind in members(body):
            yield f"offset {struct}.{name} ({kind})", f"offsetof({struct}, {name})"


def describe():
    prints = "".join(f'printf("{words} %lld\\n", (long long){value});' for words, value in probes())
    program = f"#include <stdio.h>\n#include <strikerank.h>\nint main(void) {{ {prints} }}"
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "probe"
        command = [*CC, f"-I{INCLUDE}", "-xc", "-", "-o", probe]
        subprocess.run(command, input=program, text=True, check=True)
        numbers = subprocess.check_output([probe], text=True).splitlines()
    return [f"function {declaration}" for declaration in functions().values()] + numbers


if __name__ == "__main__":
    RECORD.write_text("\n".join(describe()) + "\n")
