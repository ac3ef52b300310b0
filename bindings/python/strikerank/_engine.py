"""Whole jobs: running, comparing, simulating and checking, and opening live fights."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._cards import Cards
from ._commands import Command
from ._errors import UsageError
from ._events import Run, Verdicts
from ._fight import Fight
from ._imports import Imported
from ._odds import Simulation
from ._record import Value, load
from ._rulesets import Checkup, Rules, Ruleset
from ._server import Progress, Roller, Server
from ._sheets import Sheet, load_sheets
from ._sources import Source, anchored, fight_parameters, folders_of, script_texts
from ._studies import Comparison
from ._sweeps import Openings, Sweep

Options = Mapping[str, Value]
Stacks = str | Iterable[str | None]  # None stands for the fight's own rules.
_Given = dict[str, object]

_OPS_WITH_ODDS = ("compare", "openings", "simulate", "sweep")
_OPS_WITH_RULES = (
    *_OPS_WITH_ODDS,
    "cards",
    "check",
    "import",
    "outline",
    "rename",
    "rules",
    "run",
    "sheet",
    "test",
    "write",
)


class Engine:
    """Where rulesets come from, and what they may use up. Any number of threads may share one.

    A ruleset's name is looked for among `scripts`, then in `folders`, then among the shipped ones.
    So is a file that a fight includes. Files are read afresh for each call.
    """

    def __init__(
        self,
        *,
        scripts: Mapping[str, Source] | None = None,
        folders: Iterable[str | os.PathLike[str]] = (),
        limits: Mapping[str, int] | None = None,
    ) -> None:
        if isinstance(folders, str):
            raise TypeError("folders must be a list of folders, and not one string")
        self._scripts = anchored(scripts or {})
        self._limits = dict(limits or {}) or None
        self._folders = [Path(folder).absolute() for folder in folders]
        for folder in self._folders:
            if not folder.is_dir():
                raise UsageError(f"there is no folder called '{folder}'")

    def run(
        self,
        fight: Source,
        rules: str | None = None,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        roll: bool = False,
        seed: int | None = None,
        stream: int | None = None,
        roller: Roller | None = None,
        windows: bool = False,
        svg: bool = False,
    ) -> Run:
        """Plays a fight. With `roll`, `stream` picks that fight of a simulation, from 0."""
        given = {"tactics": tactics, "roll": roll, "seed": seed, "stream": stream}
        extras = {"windows": windows, "svg": svg}
        return load(Run, self._job("run", fight, rules, options, given | extras, roller=roller))

    def test(
        self, fight: Source, rules: str | None = None, *, options: Options | None = None
    ) -> Verdicts:
        """Plays a fight, and judges its `expect` lines."""
        return load(Verdicts, self._job("test", fight, rules, options, {}))

    def compare(
        self,
        fight: Source,
        rules: Stacks,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        fights: int | None = None,
        within: float | None = None,
        each_fight: bool = False,
        side: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        events: bool = False,
        svg: bool = False,
        html: bool = False,
        title: str | None = None,
    ) -> Comparison:
        """Sets each ruleset against the first. `fights` or `within` adds the odds.

        With `side`, nothing is shown of what the other sides do.
        """
        given: _Given = {"tactics": tactics, "fights": fights, "seed": seed, "threads": threads}
        given |= {"within": within, "each_fight": each_fight, "side": side}
        extras = {"events": events, "svg": svg, "html": html, "title": title}
        result = self._job("compare", fight, _listed(rules), options, given | extras, progress)
        return load(Comparison, result.pop("comparison") | result)

    def simulate(
        self,
        fight: Source,
        rules: Stacks | None = None,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        fights: int | None = None,
        within: float | None = None,
        each_fight: bool = False,
        side: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Simulation:
        """Plays a fight with dice, 10,000 times unless told, under each ruleset.

        `within` plays until the wins are known to that many percentage points.
        """
        given: _Given = {"tactics": tactics, "fights": fights, "seed": seed, "threads": threads}
        given |= {"within": within, "each_fight": each_fight, "side": side}
        result = self._job("simulate", fight, _listed(rules), options, given, progress)
        return load(Simulation, result)

    def sweep(
        self,
        fight: Source,
        vary: str,
        rules: Stacks | None = None,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        fights: int | None = None,
        within: float | None = None,
        each_fight: bool = False,
        side: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        html: bool = False,
        title: str | None = None,
    ) -> Sweep:
        """The odds for each value of one thing. `vary` is WHAT=VALUES: "Trollkin x=2..8"."""
        given: _Given = {"tactics": tactics, "fights": fights, "seed": seed, "threads": threads}
        given |= {"within": within, "each_fight": each_fight, "side": side}
        given |= {"vary": vary, "html": html, "title": title}
        return load(Sweep, self._job("sweep", fight, _listed(rules), options, given, progress))

    def openings(
        self,
        fight: Source,
        fighter: str,
        rules: str | None = None,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        fights: int | None = None,
        within: float | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        html: bool = False,
        title: str | None = None,
    ) -> Openings:
        """Ranks what a fighter can declare in the first round, by how often his side then wins."""
        given: _Given = {"tactics": tactics, "fights": fights, "seed": seed, "threads": threads}
        given |= {"within": within, "fighter": fighter, "html": html, "title": title}
        return load(Openings, self._job("openings", fight, rules, options, given, progress))

    def cards(
        self,
        fight: Source,
        rules: Stacks | None = None,
        *,
        options: Options | None = None,
        fighters: Iterable[str] | None = None,
        side: str | None = None,
        html: bool = False,
        all_rows: bool = False,
        title: str | None = None,
    ) -> Cards:
        """A crib sheet for each fighter, or for `fighters` and those of `side`.

        Under several rulesets the `html` page has only what differs, unless `all_rows`.
        """
        given: _Given = {"fighters": _listed(fighters), "side": side}
        given |= {"html": html, "all": all_rows, "title": title}
        return load(Cards, self._job("cards", fight, _listed(rules), options, given))

    def sheets(
        self, fight: Source, rules: str | None = None, *, options: Options | None = None
    ) -> list[Sheet]:
        """Each fighter as the fight leaves him."""
        return load_sheets(self._job("sheet", fight, rules, options, {}))

    def check(
        self,
        rules: str,
        *,
        options: Options | None = None,
        fights: int | None = None,
        seed: int | None = None,
    ) -> Checkup:
        """Looks for faults in a ruleset: in what it declares, and in random fights."""
        given = {"fights": fights, "seed": seed}
        return load(Checkup, self._job("check", None, rules, options, given))

    def import_blocks(self, pasted: Source, rules: str | None = None) -> Imported:
        """Pasted stat blocks, or a Foundry VTT actor, as lines of a fight."""
        return load(Imported, self._job("import", pasted, rules, None, {}))

    def rules(
        self,
        rules: str | None = None,
        *,
        options: Options | None = None,
        source: bool = False,
        names: bool = False,
        find: str | None = None,
    ) -> Rules:
        """All that a ruleset declares. `source` adds the text of its scripts.

        `names` adds every name that a script may override, and `find` those that have a word.
        """
        wanted = {"source": source, "names": names, "find": find}
        return load(Rules, self._job("rules", None, rules, options, wanted))

    def rulesets(self) -> list[Ruleset]:
        """The shipped rulesets and tweaks."""
        return [load(Ruleset, ruleset) for ruleset in self.request("rulesets")["rulesets"]]

    def write(
        self,
        commands: Iterable[Command],
        rules: str | None = None,
        *,
        options: Options | None = None,
    ) -> str:
        """The commands as the text of a fight, with every name safely quoted."""
        result = self._job("write", None, rules, options, {"commands": list(commands)})
        return "".join(f"{line}\n" for line in result["lines"])

    def open_fight(
        self,
        fight: Source | None = None,
        rules: str | None = None,
        *,
        options: Options | None = None,
        tactics: str | None = None,
        roll: bool = False,
        seed: int | None = None,
        roller: Roller | None = None,
        windows: bool = False,
    ) -> Fight:
        """A live fight: empty, or from a save or any other fight file.

        With `roll`, the rules settle every outcome with dice. A `roller` takes the seed's place.
        """
        given = {"tactics": tactics, "roll": roll, "seed": seed, "windows": windows}
        parameters = self._parameters(fight, rules, options) | given
        server = Server(folders_of(fight) + self._folders, roller)
        try:
            return Fight(server, server.request("open", parameters), self._scripts)
        except BaseException:
            server.close()
            raise

    def request(self, op: str, /, **parameters: object) -> dict[str, Any]:
        """Any op of docs/reference/protocol.md that needs no live fight; the result is JSON."""
        if op in _OPS_WITH_RULES:
            return self._job(op, None, None, None, parameters)
        return Server(()).request(op, parameters, last=True)

    def _parameters(
        self, fight: Source | None, rules: Stacks | None, options: Options | None
    ) -> dict[str, object]:
        return {
            **fight_parameters(fight),
            "rules": rules,
            "options": options,
            "scripts": script_texts(self._scripts),
            "limits": self._limits,
        }

    def _job(
        self,
        op: str,
        fight: Source | None,
        rules: Stacks | None,
        options: Options | None,
        given: Mapping[str, object],
        progress: Progress | None = None,
        roller: Roller | None = None,
    ) -> dict[str, Any]:
        parameters = {**self._parameters(fight, rules, options), **given}
        if op in _OPS_WITH_ODDS:  # Its reports are the chance to stop it on Ctrl-C.
            parameters["progress"] = True
        server = Server(folders_of(fight) + self._folders, roller)
        return server.request(op, parameters, progress, last=True)


def _listed(names: Stacks | None) -> list[str | None] | None:
    if names is None:
        return None
    return [names] if isinstance(names, str) else list(names)
