"""A chat bot's loop, with a fight for each channel. It reads lines of "CHANNEL USER: TEXT".

Swap `main` for your chat service's message handler. Try it with:

    python3 bot.py < chat.txt
"""

import contextlib
import re
import sys
from collections.abc import Iterator

import strikerank
from strikerank import Command, Deed, Event, Fight

HELP = "try: join DEX SIZ WEAPON, round, attack NAME, cast SPELL, parry, next, finish, undo"


class Table:
    """One channel's fight. All that a user types goes in as data, and so is never syntax."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.weapons = fight.rules().weapons

    def hear(self, user: str, text: str) -> list[str]:
        try:
            return self.obey(user, text)
        except strikerank.Error as mistake:
            return [f"{user}: {mistake.message}"]

    def obey(self, user: str, text: str) -> list[str]:
        match text.split(maxsplit=1):
            case ["join", rest] if words := re.fullmatch(r"(\d{1,3}) (\d{1,3}) (.+)", rest):
                return self.join(user, int(words[1]), int(words[2]), words[3])
            case ["attack", target]:
                return self.declare(user, Deed("attack", target=target))
            case ["cast", spell]:
                return self.declare(user, Deed("cast", spell=spell))
            case ["parry"]:
                return self.declare(user, Deed("parry"))
            case ["round"]:
                return tell(self.fight.begin_round().events)
            case ["next"]:
                return tell(self.fight.next().events) or ["the round is over"]
            case ["finish"]:
                return [*tell(self.fight.finish().events), "the round is over"]
            case ["undo"]:
                return [f"took back: {self.fight.undo().line}"]
        return [f"{user}: {HELP}"]

    def join(self, user: str, dex: int, siz: int, weapon: str) -> list[str]:
        if weapon not in self.weapons:
            return [f"{user}: choose from {', '.join(self.weapons)}"]
        self.fight.add_fighter(user, DEX=dex, SIZ=siz)
        self.fight.add_weapon(user, weapon)
        return [f"{user} joins"]

    def declare(self, user: str, deed: Deed) -> list[str]:
        # A statement gives no events until time passes, so a forecast tells how it will fare.
        statement = Command("statement", who=user, deeds=[deed])
        told = self.fight.forecast(statement)
        self.fight.say(statement)
        fates = [event for event in told if event.actor == user]
        return [line for event in fates for line in foretell(event)] or [f"{user}: noted"]


def foretell(event: Event) -> Iterator[str]:
    if event.event == "act":
        yield f"{event.actor} will {event.text} on SR {event.sr}"
    elif event.event == "refused":
        yield f"{event.actor} cannot {event.text}: {event.reason}"


def tell(events: strikerank.Events) -> list[str]:
    return [
        f"round {event.round}"
        if event.event == "round"
        else f"SR {event.sr}: {event.actor}: {event.text} ({event.arithmetic})"
        for event in events.of("round", "act")
    ]


def main() -> None:
    tables: dict[str, Table] = {}
    with contextlib.ExitStack() as fights:
        for received in sys.stdin.buffer:
            line = received.decode(errors="replace").strip()
            message = re.fullmatch(r"(\S+) (.+?): (.*)", line)
            if not message:
                print(f"not CHANNEL USER: TEXT: {line}", file=sys.stderr)
                continue
            channel, user, text = message.groups()
            if channel not in tables:
                tables[channel] = Table(fights.enter_context(strikerank.open_fight(rules="rqg")))
            for reply in tables[channel].hear(user, text):
                print(channel, reply, flush=True)


if __name__ == "__main__":
    main()
