"""The docs and examples of both languages, with the packages as installed."""

import sys

from shown import ROOT, assert_matches, output_of, try_page

BOT = (sys.executable, "examples/python/bot.py")


def test_the_python_page():
    try_page("python", sys.executable)


def test_the_lua_page():
    try_page("lua", "lua5.4")


def test_the_bot():
    assert_matches(
        output_of(*BOT, text=(ROOT / "examples/python/chat.txt").read_text()),
        """\
#ford Asta joins
#ford Broo, "the #1" joins
#cave Asta joins
#ford round 1
#ford Asta: ...'Bruce'...
#ford Asta will attack Broo, "the #1" with broadsword on SR 6
#ford Broo, "the #1" will attack Asta with club on SR 8
#cave Asta: try: ...
#cave round 1
#cave Asta will cast Coordination on SR 2
#ford SR 6: Asta: attack Broo, "the #1" with broadsword (DEX 2 + SIZ 2 + broadsword 2)
#ford SR 8: Broo, "the #1": attack Asta with club (DEX 3 + SIZ 1 + club 4)
#ford the round is over
""",
    )


def test_the_bot_answers_every_mistake():
    mistakes = ["next", "undo", "parry", "join 13", "join 13 12 fish", "attack \x1b", "cast ,"]
    chat = [*mistakes, "join 13 12 club", "join 13 12 club", "round", "attack x, attack x"]
    replies = output_of(*BOT, text="".join(f"#a Asta: {text}\n" for text in chat)).splitlines()
    assert len(replies) == len(chat)
    accepted = [reply for reply in replies if not reply.startswith("#a Asta: ")]
    assert accepted == ["#a Asta joins", "#a round 1"]


def test_the_lua_host():
    assert_matches(
        output_of("lua5.4", "examples/lua/host.lua"),
        """\
...there is no action called 'atack'; did you mean 'attack'?
SR 3: Asta: cast Coordination (DEX 2 + magic points 1)
SR 8: Broo: attack Asta with club (DEX 3 + SIZ 1 + club 4)
SR 9: Asta: attack Broo with sword (from 3 + DEX 1 + SIZ 2 + sword 3)
rqg-quickstart: Asta's "cast Coordination" moves from SR 3 to SR 4.
rqg-quickstart: Asta's "attack Broo with sword" moves from SR 9 to SR 10.
""",
    )
