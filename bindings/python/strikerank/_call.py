"""Running C code so that no exception is lost inside it.

Python raises KeyboardInterrupt, or whatever a signal's handler does, at the main thread's next
instruction. Were that the first of a ctypes callback, ctypes would print the exception and drop
it. So C runs on a thread of its own, which hands the user's callbacks back to the caller's.
"""

import contextlib
import threading
from collections.abc import Callable
from queue import SimpleQueue


class Call:
    def __init__(self) -> None:
        self.failure: BaseException | None = None
        self._questions: SimpleQueue[Callable[[], int] | None] = SimpleQueue()
        self._answers: SimpleQueue[int] = SimpleQueue()

    def run(self, work: Callable[[], None]) -> None:
        """Answers what `work` asks until it ends, and raises what either thread raised."""
        thread = threading.Thread(target=self._work, args=(work,), name="strikerank", daemon=True)
        try:
            thread.start()
            while question := self._questions.get():
                self._answers.put(question())
        except BaseException as failure:
            self.failure = failure
            self._answers.put(0)
            with contextlib.suppress(RuntimeError):  # It may not have started.
                thread.join()
            raise
        if self.failure is not None:
            raise self.failure

    def ask(self, question: Callable[[], int]) -> int:
        """Has the caller's thread answer. Once the call has failed, every answer is 0."""
        if self.failure is not None:
            return 0
        self._questions.put(question)
        return self._answers.get()

    def _work(self, work: Callable[[], None]) -> None:
        try:
            work()
        except BaseException as failure:  # noqa: BLE001 - `run` raises it.
            self.failure = failure
        self._questions.put(None)
