"""The tables in each shell's completions. The templates know how to complete each kind of word."""

import re
import shlex

from program import Command, Flag, Program


def operand_kinds(command: Command) -> list[str]:
    """The kind of each operand, and lastly of any more."""
    return command.completes if command.last_repeats else [*command.completes, "none"]


def gist(flag: Flag) -> str:
    return re.split(r"[.:](?: |$)", flag.help)[0]


def bash_flag(flag: Flag) -> str:
    joint = "?" if flag.optional else "="
    return f"--{flag.name}{joint}{flag.completes}" if flag.value else f"--{flag.name}"


def bash_case(command: Command) -> str:
    return (
        f"    {command.name}) operands=({' '.join(operand_kinds(command))})"
        f" flags=({shlex.join(map(bash_flag, command.flags))}) ;;"
    )


def zsh_flag(flag: Flag) -> str:
    joint = "=-" if flag.optional else "=" if flag.value else ""
    meaning = re.sub(r"[][:\\]", r"\\\g<0>", gist(flag))
    spec = f"{'*' * flag.repeats}--{flag.name}{joint}[{meaning}]"
    if flag.value:
        spec += f"{':' * flag.optional}:{flag.value}:_strikerank_word {flag.completes}"
    return spec


def zsh_case(command: Command) -> str:
    operands = [
        f":{operand.strip('[].')}:_strikerank_word {kind}"
        for operand, kind in zip(command.operands, command.completes)
    ]
    if command.last_repeats:
        operands[-1] = f"*{operands[-1]}"
    specs = map(shlex.quote, [*map(zsh_flag, command.flags), *operands])
    return " \\\n        ".join([f"    {command.name}) _arguments -S", *specs]) + " ;;"


def fish_quote(text: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


def fish_lines(command: Command) -> str:
    start = f"complete -c strikerank -n '__strikerank_using {command.name}'"
    valued = [f"--{flag.name}" for flag in command.flags if flag.value and not flag.optional]
    operands = f'"{" ".join(valued)}" {" ".join(operand_kinds(command))}'
    lines = [f"{start} -a '(__strikerank_operand {operands})'"]
    for flag in command.flags:
        value = f" -{'f' if flag.optional else 'x'}a '(__strikerank_word {flag.completes})'"
        lines.append(
            f"{start} -l {flag.name}{value if flag.value else ''} -d {fish_quote(gist(flag))}"
        )
    return "\n".join(lines)


def parts(program: Program) -> dict[str, str]:
    commands = [(command.name, command.summary) for command in program.commands]
    shipped = program.rulesets + program.tweaks
    tables = {
        "BASH_CASES": "\n".join(map(bash_case, program.commands)),
        "ZSH_CASES": "\n".join(map(zsh_case, program.commands)),
        "FISH_LINES": "\n".join(map(fish_lines, program.commands)),
    }
    for key, titled in {"COMMANDS": commands, "RULES": shipped}.items():
        tables[f"BASH_{key}"] = shlex.join(name for name, _ in titled)
        tables[f"ZSH_{key}"] = "\n        ".join(shlex.quote(":".join(pair)) for pair in titled)
        tables[f"FISH_{key}"] = " \\\n                ".join(
            " ".join(map(fish_quote, pair)) for pair in titled
        )
    return tables
