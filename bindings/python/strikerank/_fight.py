"""A fight in progress."""

from collections.abc import Iterable, Mapping
from typing import Any, final

from ._answers import Change, Choice, Completion, Replay, RollStep, Status, Undoing, View
from ._commands import Command, Deed, Kind
from ._errors import InputError
from ._events import Event, Events
from ._record import Value, load
from ._rulesets import Rules
from ._server import Server
from ._sheets import Sheet, load_sheets
from ._sources import Source, anchored, script_texts


@final
class Fight:
    """A live fight, from `open_fight`. Use it in a `with` block, or call `close`.

    A refused action is an event. A mistake raises, and changes nothing. With `at`, a command comes
    after all that lands on that strike rank. Threads that share a fight take turns.
    """

    def __init__(
        self, server: Server, opened: Mapping[str, Any], scripts: Mapping[str, Source]
    ) -> None:
        self._server = server
        self._name = opened["fight"]
        self._scripts = dict(scripts)
        self.differences: list[str] = opened["differences"]
        """How the save that was opened now replays differently, if it does."""

    def __enter__(self) -> "Fight":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def closed(self) -> bool:
        return self._server.closed

    def close(self) -> None:
        """Frees the fight, after any call that another thread is making. Twice is harmless."""
        self._server.close()

    def request(self, op: str, /, **parameters: object) -> dict[str, Any]:
        """Any op of docs/reference/protocol.md that takes a `fight`; the result is plain JSON."""
        return self._server.request(op, {**parameters, "fight": self._name})

    def say(self, command: str | Command) -> Change:
        """Carries out a line of the fight language, or a `Command`."""
        return load(Change, self.request("say", **_command_parameters(command)))

    def say_all(self, batch: Iterable[str] | Iterable[Command]) -> Change:
        """Several lines, or several commands: all or nothing, and one `undo`."""
        if isinstance(batch, str):
            raise TypeError("say_all takes a list of lines, and not one string")
        items: list[object] = list(batch)
        key = "lines" if items and isinstance(items[0], str) else "commands"
        return load(Change, self.request("say", **{key: items}))

    # Fighters and gear. Stats are a mapping, keywords, or both, and `id` is your own for it.

    def add_fighter(
        self,
        name: str,
        stats: Mapping[str, Value] | None = None,
        /,
        *,
        count: int | None = None,
        at: int | None = None,
        ruling: bool = False,
        like: str | None = None,
        **more: Value,
    ) -> Change:
        """A fighter joins, or a group of `count`. `ruling` marks it as the GM's doing.

        With `like` he is a fresh copy of that fighter, and it is always a ruling.
        """
        if count == 0:  # To the library, that means no group at all.
            raise InputError("a group needs at least one fighter", mistake="bad_value")
        kind: Kind = "add" if ruling or like is not None else "fighter"
        stats = {**(stats or {}), **more}
        return self.say(Command(kind, name=name, number=count, like=like, stats=stats, at=at))

    def add_weapon(
        self,
        who: str,
        name: str,
        stats: Mapping[str, Value] | None = None,
        /,
        *,
        at: int | None = None,
        **more: Value,
    ) -> Change:
        """One that is in the ruleset's table needs no stats."""
        stats = {**(stats or {}), **more}
        return self.say(Command("weapon", who=who, name=name, stats=stats, at=at))

    def add_spell(
        self,
        who: str,
        name: str,
        stats: Mapping[str, Value] | None = None,
        /,
        *,
        at: int | None = None,
        **more: Value,
    ) -> Change:
        """One that is in the ruleset's table need not be added."""
        stats = {**(stats or {}), **more}
        return self.say(Command("spell", who=who, name=name, stats=stats, at=at))

    def add_location(
        self,
        who: str,
        name: str,
        stats: Mapping[str, Value] | None = None,
        /,
        *,
        at: int | None = None,
        **more: Value,
    ) -> Change:
        """The armour and hit points of one location, or of all his "legs" or "arms"."""
        stats = {**(stats or {}), **more}
        return self.say(Command("location", who=who, name=name, stats=stats, at=at))

    def set(
        self,
        who: str,
        stats: Mapping[str, Value] | None = None,
        /,
        *,
        gear: str | None = None,
        at: int | None = None,
        **more: Value,
    ) -> Change:
        """He, or his weapon, spell or location `gear`, has these from now on. False clears one."""
        stats = {**(stats or {}), **more}
        return self.say(Command("set", who=who, name=gear, stats=stats, at=at))

    def rename(
        self, who: str, to: str, *, gear: str | None = None, at: int | None = None
    ) -> Change:
        """He, or his weapon or spell `gear`, takes a new name."""
        return self.say(Command("rename", who=who, name=gear, to=to, at=at))

    # A round

    def begin_round(self) -> Change:
        """Ends any round under way, and begins the next."""
        return self.say(Command("round"))

    def declare(self, who: str, *deeds: Deed | str, at: int | None = None) -> Change:
        """A statement of intent. Its events come when time first passes: see `forecast`."""
        return self.say(Command("statement", who=who, deeds=deeds, at=at))

    def usually(self, who: str, *deeds: Deed | str) -> Change:
        """Standing orders, for any round in which he makes no statement."""
        return self.say(Command("usually", who=who, deeds=deeds))

    def again(self, who: str | None = None, *, at: int | None = None) -> Change:
        """He, or everyone, repeats his last round's statement."""
        return self.say(Command("again", who=who, at=at))

    def happen(self, who: str, *deeds: Deed | str, at: int | None = None) -> Change:
        """Something befalls him, such as "falls"."""
        return self.say(Command("happening", who=who, deeds=deeds, at=at))

    def fail(self, who: str, action: str | None = None, *, at: int | None = None) -> Change:
        """What he attempts fails."""
        return self.say(Command("fails", who=who, name=action, at=at))

    def dice(self, *rolls: tuple[int, int]) -> Change:
        """The next dice come up so: `fight.dice((100, 45), (8, 3))`."""
        return self.say(Command("dice", rolls=rolls))

    def next(self, *, roll: bool = False) -> Change:
        """Lands the next thing, or else ends the round. `roll` settles it with dice."""
        return load(Change, self.request("next", roll=roll))

    def roll(
        self, *answers: int | str, who: str | None = None, action: str | None = None
    ) -> RollStep:
        """Settles the next act, or the `action` of `who`, a die at a time.

        Give all the answers so far. Each is a number, a result such as "parried", or "auto" to
        have it rolled.
        """
        return load(RollStep, self.request("roll", answers=answers, who=who, name=action))

    def clear_dice(self) -> Change:
        """Discards what `dice` gave and no roll has taken."""
        return self.say(Command("dice", name="clear"))

    def finish(self) -> Change:
        """Lands the rest of the round, and ends it."""
        return load(Change, self.request("finish"))

    # The GM's rulings. `action_id`, the `id` on an action's events, does for `who` and the action.

    def put(
        self,
        who: str | None = None,
        action: str | None = None,
        sr: int | None = None,
        *,
        nth: int | None = None,
        action_id: int | None = None,
        at: int | None = None,
    ) -> Change:
        """An action that is waiting, or was just refused, lands on that strike rank."""
        return self.say(
            Command("put", who=who, name=action, number=sr, nth=nth, action_id=action_id, at=at)
        )

    def force(
        self,
        who: str | None = None,
        *deeds: Deed | str,
        refused: str | None = None,
        action_id: int | None = None,
        at: int | None = None,
    ) -> Change:
        """He does `deeds` whatever the rules say, or else the action that was last refused."""
        return self.say(
            Command("force", who=who, name=refused, deeds=deeds, action_id=action_id, at=at)
        )

    def cancel(
        self,
        who: str | None = None,
        action: str | None = None,
        *,
        nth: int | None = None,
        action_id: int | None = None,
        at: int | None = None,
    ) -> Change:
        """That action, or all that he has waiting, is off. `nth` picks one of several, from 1."""
        return self.say(
            Command("cancel", who=who, name=action, nth=nth, action_id=action_id, at=at)
        )

    def remove(self, who: str, *, gear: str | None = None, at: int | None = None) -> Change:
        """He leaves the fight; or with `gear`, only loses that weapon or spell."""
        return self.say(Command("remove", who=who, name=gear, at=at))

    # Questions, which change nothing

    def events(self, start: int = 0) -> Events:
        """All that has happened, from that index on."""
        return _events(self.request("events", **{"from": start}))

    def forecast(self, command: str | Command | None = None) -> Events:
        """What the rest of the round would bring without dice, after `command` if one is given."""
        if command is None:
            return _events(self.request("forecast"))
        return _events(self.request("try", **_command_parameters(command)))

    def choices(self, who: str, *, adding: bool = False, menu: bool = False) -> list[Choice]:
        """What he might declare: as his whole statement, or with `adding` at the end of it.

        `menu` leaves out spells that he does not know, and gear that could never suit the action.
        """
        result = self.request("choices", fighter=who, adding=adding, menu=menu)
        return [load(Choice, choice) for choice in result["choices"]]

    def status(self) -> Status:
        """The clock, and how each fighter stands."""
        status = self.request("status")
        return load(Status, status | {"seed": int(status["seed"])})

    def view(self, side: str | None = None, *, from_round: int = 0) -> View:
        """All that a side may know of the fight, and so is safe to show it. None is the GM."""
        return load(View, self.request("view", side=side, from_round=from_round))

    def sheets(self) -> list[Sheet]:
        """Each fighter as he now stands, in the order that they joined."""
        return load_sheets(self.request("sheet"))

    def sheet(self, who: str) -> Sheet:
        """One of those, by his name exactly as events give it."""
        for sheet in self.sheets():
            if sheet.name == who:
                return sheet
        raise InputError(f"no fighter is called exactly '{who}'", mistake="unknown_fighter")

    def rules(self, *, source: bool = False, names: bool = False, find: str | None = None) -> Rules:
        """All that its ruleset declares, as `Engine.rules` gives it."""
        return load(Rules, self.request("rules", source=source, names=names, find=find))

    def complete(self, line: str) -> list[Completion]:
        """Each way of going on from what has been typed."""
        result = self.request("complete", line=line)
        return [load(Completion, completion) for completion in result["completions"]]

    # History

    def undo(self) -> Undoing:
        """Takes back the last command or batch."""
        return load(Undoing, self.request("undo"))

    def redo(self) -> Undoing:
        """Does again what was last undone. The dice fall as they did before."""
        return load(Undoing, self.request("redo"))

    def reload(self, scripts: Mapping[str, Source] | None = None) -> Replay:
        """Replays the fight under its scripts as they now are, with `scripts` replacing some."""
        newer = self._scripts | anchored(scripts or {})
        replay = load(Replay, self.request("reload", scripts=script_texts(newer)))
        self._scripts = newer
        return replay

    def save(self) -> str:
        """A fight file that needs no other, for `open_fight` or `strikerank play`."""
        text: str = self.request("save")["text"]
        return text


def _command_parameters(command: str | Command) -> dict[str, object]:
    return {"line" if isinstance(command, str) else "command": command}


def _events(result: Mapping[str, Any]) -> Events:
    return Events(load(Event, event) for event in result["events"])
