"""GMs copy from the shipped scripts, so those choose with `if`, and never with `a and b or c`."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

TOKEN = re.compile(
    r"""
      (?P<comment> --\[(?P<comment_level>=*)\[ .*? \](?P=comment_level)\] | --[^\n]* )
    | (?P<string> \[(?P<level>=*)\[ .*? \](?P=level)\] | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' )
    | (?P<word> \w+ )
    | [=~<>]= | \S
    """,
    re.VERBOSE | re.DOTALL,
)

# A block is kept apart as brackets are, because a function can be written in the middle of an expression.
OPENERS = {"(", "[", "{", "function", "do", "if", "repeat"}
CLOSERS = {")", "]", "}", "end", "until"}
SEPARATORS = {",", ";", "=", "then", "else", "elseif", "return"}
WORD_OPERATORS = {"and", "or", "not"}


def chains(source):
    """The line of each `or` that follows an `and` in one expression, at one depth of brackets."""
    lines = []
    seen_and = [False]
    after_value = False
    for token in TOKEN.finditer(source):
        if token["comment"]:
            continue
        text = token[0]
        is_word = bool(token["word"]) and text not in WORD_OPERATORS
        # Only a new statement puts a word straight after a value.
        if text in SEPARATORS or (is_word and after_value):
            seen_and[-1] = False
        if text in OPENERS:
            seen_and.append(False)
        elif text in CLOSERS:
            seen_and.pop()
        elif text == "and":
            seen_and[-1] = True
        elif text == "or" and seen_and[-1]:
            lines.append(source.count("\n", 0, token.start()) + 1)
            seen_and[-1] = False
        after_value = is_word or bool(token["string"]) or text in CLOSERS
    return lines


class Style(unittest.TestCase):
    def test_no_script_chains_and_with_or(self):
        scripts = sorted(
            path for folder in ("rulesets", "examples") for path in (ROOT / folder).rglob("*.lua")
        )
        self.assertIn(ROOT / "rulesets/riposte.lua", scripts)
        found = [
            f"{path.relative_to(ROOT)}:{line}"
            for path in scripts
            for line in chains(path.read_text(encoding="utf-8"))
        ]
        if found:
            self.fail(
                "Write these with `if`, or put brackets round the `and` of a condition:\n"
                + "\n".join(found)
            )

    def test_a_chain_is_found(self):
        for source, lines in {
            "local sr = ready and 0 or 5": [1],
            "local sr = 1\nreturn ready\n  and f(a, b) -- why\n  or 5": [4],
            "f(a and t[1] or 2, b and { x = 1 } or {})": [1, 1],
            "if a and b == c or d then end": [1],
            "return a and function() if b then return 1, 2 end end or nil": [1],
            "x = '--' .. y and 1 or 2": [1],
        }.items():
            with self.subTest(source):
                self.assertEqual(chains(source), lines)

    def test_other_uses_are_allowed(self):
        for source in (
            "if (a and b) or c then return a and (b or c) end",
            "return weapon and weapon.name, sr or 0",
            "local name = weapon and weapon.name\nlocal sr = given or 0",
            "if a and b then return c or 0 end",
            "repeat x = a and b until c or d",
            'x = \'a and b or c\' .. "\\" and b or c" .. [=[ ]] and b or c ]=] -- a and b or c',
            "--[[ a\nand b or c ]]",
        ):
            with self.subTest(source):
                self.assertEqual(chains(source), [])
