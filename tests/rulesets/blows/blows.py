"""Plays fights with loaded dice, and picks out their events."""

from pathlib import Path

from program import printed_json, run

HERE = Path(__file__).resolve().parent
LEVELS = ["critical", "special", "success", "failure", "fumble"]

# No damage bonus, and too many hit points to fall.
STURDY = "STR 10, SIZ 12, DEX 12, POW 12, HP 900"


class Story(list):
    """A fight's events."""

    def of(self, kind, **fields):
        wanted = {"event": kind, **fields}.items()
        return Story(e for e in self if all(e.get(key) == value for key, value in wanted))

    def values(self, key):
        return [event.get(key) for event in self]

    def notes(self, actor, first_word):
        texts = self.of("note", actor=actor).values("text")
        return [text.split(" ", 1)[1] for text in texts if text.startswith(first_word + " ")]

    def happenings(self, actor):
        return self.of("happening", actor=actor).values("text")


def play(text, rules="rqg", rounds=1, roll=True, tweak="loaded.lua", seed=1):
    """Nobody defends who does not say so, so that a blow that is meant to hit does."""
    stack = f"{rules}+./{tweak}+round_limit={rounds}+unnamed_defence=none"
    dice = ["--roll", "--seed", str(seed)] if roll else []
    return Story(printed_json("run", "-", "--rules", stack, *dice, text=text, folder=HERE))


def complaint(text, rules="rqg"):
    """What the program says of a fight that it must refuse to roll."""
    done = run("run", "-", "--json", "--roll", "--rules", rules, text=text, folder=HERE)
    if done.returncode != 2:
        raise AssertionError(f"exit status {done.returncode}, for a mistake")
    return done.stderr


def pairs(count, attacker, weapon, defender=STURDY, item=None, attack="attack", defence=None):
    """A fight in which each of A 1 to A count strikes once a round at the D of the same number."""
    lines = [f"fighter A x{count}: {attacker}, side a", f"weapon arm: {weapon}"]
    lines += [f"fighter D x{count}: {defender}, side d"]
    lines += [f"weapon guard: {item}"] if item else []
    lines += [f"usually A {n}: {attack} D {n}" for n in range(1, count + 1)]
    lines += [f"usually D: {defence}"] if defence else []
    return "\n".join(lines + ["round", ""])


def told(text, rules="rqg"):
    """A fight whose dice are those that its `roll` lines give."""
    return Story(printed_json("run", "-", "--rules", rules, text=text, folder=HERE))


def sheets(text, rules="rqg"):
    """Each fighter as the fight leaves him, by name."""
    (printed,) = printed_json("sheet", "-", "--rules", rules, text=text, folder=HERE)
    return {sheet["name"]: sheet for sheet in printed["fighters"]}


def chances(story, actor):
    """Those that were announced for his last act, by name."""
    act = story.of("act", actor=actor)[-1]
    return {chance["name"]: chance.get("percent") for chance in act["chances"]}
