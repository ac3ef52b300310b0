"""The program's commands and flags, as cli/command.h describes them, and its shipped rulesets."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Flag:
    name: str
    value: str  # What help calls it, or "" if it takes none.
    completes: str  # A kind of word that the templates know.
    help: str
    repeats: bool
    optional: bool  # It may go without its value, which must therefore be joined on with "=".


@dataclass
class Command:
    name: str
    summary: str
    description: str
    operands: list[str]  # Such as "FILE" and "[RULES...]".
    completes: list[str]  # One for each of those.
    last_repeats: bool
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


def read_command(fields: dict[str, Any]) -> Command:
    operands = fields.pop("operands").split()
    completes = fields.pop("completes")
    if len(operands) > len(completes):
        raise ValueError(f"raise MAX_OPERAND_WORDS for '{fields['name']}'")
    flags = [Flag(**flag) for flag in fields.pop("flags")]
    return Command(operands=operands, completes=completes[: len(operands)], flags=flags, **fields)


def read_program(executable: Path, dump_commands: Path) -> Program:
    fields = json.loads(subprocess.check_output([dump_commands]))
    reply = subprocess.check_output([executable, "serve"], input=b'{"op": "rulesets"}\n')
    shipped = json.loads(reply)["result"]["rulesets"]
    return Program(
        commands=[read_command(command) for command in fields.pop("commands")],
        rulesets=[(each["name"], each["title"]) for each in shipped if not each["tweak"]],
        tweaks=[(each["name"], each["title"]) for each in shipped if each["tweak"]],
        **fields,
    )
