"""The parts of the man page, in roff."""

from program import Command, Flag, Program

ESCAPES = {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "~": r"\(ti", "^": r"\(ha"}


def roff(text: str) -> str:
    escaped = "".join(ESCAPES.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text)
    return rf"\&{escaped}" if escaped.startswith(".") else escaped


def bold(text: str) -> str:
    return rf"\fB{roff(text)}\fR"


def italic(text: str) -> str:
    return rf"\fI{roff(text)}\fR"


def entry(term: str, meaning: str) -> str:
    return f".TP\n{term}\n{roff(meaning)}"


def flag_entry(flag: Flag) -> str:
    value = italic(flag.value) if flag.value else ""
    after = f"[={value}]" if flag.optional else f" {value}".rstrip()
    return entry(bold(f"--{flag.name}") + after, flag.help)


def own_flags(command: Command) -> list[Flag]:
    return [flag for flag in command.flags if flag.name != "help"]


def synopsis(command: Command) -> str:
    words = command.operands + (["[FLAGS]"] if own_flags(command) else [])
    return " ".join([bold(f"strikerank {command.name}"), *map(italic, words)])


def describe(command: Command) -> str:
    return "\n".join(
        [
            f".SS {roff(' '.join([command.name, *command.operands]))}",
            roff(command.description),
            *map(flag_entry, own_flags(command)),
            *(
                entry("$ " + bold(f"strikerank {typed}"), effect)
                for typed, effect in command.examples
            ),
        ]
    )


def listing(titled: list[tuple[str, str]]) -> str:
    return "\n".join(f".TP 20\n{bold(name)}\n{roff(title)}" for name, title in titled)


def parts(program: Program) -> dict[str, str]:
    return {
        "VERSION": program.version,
        "MAN_SYNOPSIS": "\n.br\n".join(map(synopsis, program.commands)),
        "MAN_DESCRIPTION": roff(program.description),
        "MAN_COMMANDS": "\n".join(map(describe, program.commands)),
        "MAN_RULESETS": listing(program.rulesets),
        "MAN_TWEAKS": listing(program.tweaks),
        "MAN_EXIT_STATUS": roff(program.exit_status),
    }
