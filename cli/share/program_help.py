"""Asks the program for its commands, flags and rulesets. What it cannot read fails the build."""

import os
import re
import subprocess
from dataclasses import dataclass

FLAG = re.compile(r"--([a-z-]+)(?: (\[?)([A-Z=]+)\]?)?")


@dataclass
class Flag:
    name: str
    value: str  # What help calls it, or "" if it takes none.
    optional: bool  # It may go without its value, which must therefore be joined on with "=".
    help: str

    @property
    def repeats(self) -> bool:
        return self.help.endswith("May be repeated.")


@dataclass
class Command:
    name: str
    summary: str
    description: str
    operands: list[str]  # Such as "FILE" and "[RULES...]".
    flags: list[Flag]
    examples: list[tuple[str, str]]


@dataclass
class Program:
    version: str
    description: str
    exit_status: str
    commands: list[Command]
    rulesets: list[tuple[str, str]]
    tweaks: list[tuple[str, str]]


def ask(executable: str, *words: str) -> str:
    # The builder's own scripts must not stand in for shipped ones.
    environment = os.environ | {"STRIKERANK_PATH": "", "XDG_DATA_HOME": os.devnull}
    return subprocess.check_output([executable, *words], env=environment, encoding="utf-8")


def unwrap(text: str) -> str:
    return " ".join(text.split())


def section(text: str, heading: str) -> str:
    """The indented lines under the heading that begins so."""
    found = re.search(rf"^{heading}.*\n((?:  .*\n)+)", text, re.MULTILINE)
    if not found:
        raise ValueError(f"there is no '{heading}' in:\n{text}")
    return found[1]


def entries(text: str, heading: str) -> list[tuple[str, str]]:
    """A section's terms, each with the words beside or below it."""
    # A term that is too long for its line goes on, indented by four.
    joined = re.sub(r"\n {4}(?=\S)", " ", section(text, heading))
    items = re.split(r"^  (?=\S)", joined, flags=re.MULTILINE)[1:]
    pairs = (re.split(r"\s{2,}", item, maxsplit=1) for item in items)
    return [(term, unwrap(meaning)) for term, meaning in pairs]


def opening(text: str) -> str:
    return unwrap(text[: text.index("\nUsage\n")])


def read_flag(term: str, meaning: str) -> Flag:
    found = FLAG.fullmatch(term.strip())
    if not found:
        raise ValueError(f"'{term}' is no flag")
    return Flag(found[1], found[3] or "", bool(found[2]), meaning)


def read_command(executable: str, name: str, summary: str) -> Command:
    text = ask(executable, "help", name)
    return Command(
        name,
        summary,
        opening(text),
        [word for word in section(text, "Usage").split()[2:] if word != "[FLAGS]"],
        [read_flag(*entry) for entry in entries(text, "Flags")],
        entries(text, "Examples"),
    )


def read_program(executable: str) -> Program:
    text = ask(executable, "--help")
    shipped = ask(executable, "rules")
    return Program(
        ask(executable, "--version").split()[-1],
        opening(text),
        unwrap(section(text, "Exit status")),
        [read_command(executable, *entry) for entry in entries(text, "Commands")],
        entries(shipped, "Rulesets"),
        entries(shipped, "Tweaks"),
    )
