"""The JSON protocol's one C call, made safe for threads, callbacks and closing."""

import ctypes
import functools
import json
import operator
import os
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsIndex

from . import _library
from ._call import Call
from ._errors import OutOfMemoryError, UsageError, error_from

Progress = Callable[[int, int], object]
"""Is told how many fights are done, and of how many. `False` stops with the results so far."""

Roller = Callable[[int], int]
"""Rolls one die with that many sides."""


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, SupportsIndex):  # Such as NumPy's integers.
        return operator.index(value)
    raise TypeError(f"strikerank cannot use a value of type {type(value).__name__}")


def _encode(request: Mapping[str, object]) -> bytes:
    given = {key: value for key, value in request.items() if value is not None}
    for key in ("seed", "stream"):  # They have 64 bits, which is more than JSON's numbers hold.
        if isinstance(value := given.get(key), SupportsIndex) and operator.index(value) > 2**53:
            given[key] = str(value)
    return json.dumps(given, default=_plain, allow_nan=False).encode()


def _check(status: int) -> None:
    if status != 0:
        raise OutOfMemoryError("out of memory")


def _free(server: ctypes.c_void_p, context: ctypes.c_void_p) -> None:
    _library.server_free(server)
    _library.context_free(context)


def _roll_with(roller: Roller, sides: int) -> int:
    value = roller(sides)
    if not isinstance(value, SupportsIndex) or not 1 <= operator.index(value) <= sides:
        raise UsageError(f"the roller gave {value!r} for a D{sides}")
    return operator.index(value)


class Server:
    """An srk_server with a context of its own. Threads that share it take turns."""

    def __init__(self, folders: Iterable[Path], roller: Roller | None = None) -> None:
        self._turn = threading.Lock()
        self._callers: set[int] = set()
        self._call = Call()
        self._server = ctypes.c_void_p()
        context = ctypes.c_void_p()
        self._free = weakref.finalize(self, _free, self._server, context)
        self._free.atexit = False  # A daemon thread may still be using it.
        _check(_library.context_new(None, context))
        for folder in folders:
            _check(_library.context_add_folder(context, os.fsencode(folder)))
        _check(_library.server_new(context, self._server))
        if roller is not None:
            # C keeps this pointer for as long as the server lives.
            self._roll = _library.Roll(functools.partial(self._ask_for_die, roller))
            _library.server_set_roller(self._server, _library.Roller(self._roll, None))

    @property
    def closed(self) -> bool:
        return not self._free.alive

    def close(self) -> None:
        self._run(Call(), self._free)

    def request(
        self,
        op: str,
        parameters: Mapping[str, object],
        progress: Progress | None = None,
        *,
        last: bool = False,
    ) -> dict[str, Any]:
        """The result of one request. A parameter that is None is left out. `last` then closes."""
        request = _encode({**parameters, "op": op})
        call = Call()
        reply: dict[str, Any] = {}

        def receive(_user: int | None, text: int, size: int) -> None:
            try:
                message = json.loads(ctypes.string_at(text, size))
                if "progress" not in message:
                    reply.update(message)
                elif progress is not None and not _report_progress(
                    call, progress, message["progress"]
                ):
                    _library.server_interrupt(self._server)
            except BaseException as failure:  # noqa: BLE001 - ctypes would drop it.
                call.failure = failure
            if call.failure is not None:
                _library.server_interrupt(self._server)

        self._run(call, lambda: self._send(request, _library.Writer(receive), last))
        if not reply["ok"]:
            raise error_from(reply["error"])
        result: dict[str, Any] = reply["result"]
        return result

    def _send(self, request: bytes, writer: object, last: bool) -> None:
        if self.closed:
            raise UsageError("this fight is closed")
        _library.server_request(self._server, request, len(request), writer, None)
        if last:
            self._free()

    def _ask_for_die(self, roller: Roller, _user: int | None, sides: int) -> int:
        return self._call.ask(lambda: _roll_with(roller, sides))

    def _run(self, call: Call, work: Callable[[], object]) -> None:
        def in_turn() -> None:
            with self._turn:
                self._call = call
                work()

        caller = threading.get_ident()
        if caller in self._callers:  # It would wait for its own turn to end.
            raise UsageError("a fight cannot be used from within its own roller")
        try:
            self._callers.add(caller)
            call.run(in_turn)
        finally:
            self._callers.discard(caller)


def _report_progress(call: Call, progress: Progress, report: Mapping[str, int]) -> bool:
    return bool(call.ask(lambda: progress(report["done"], report["total"]) is not False))
