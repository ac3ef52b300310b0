"""Running C code so that no exception is lost inside it.

Python raises KeyboardInterrupt, or whatever a signal's handler does, at the main thread's next
instruction. Were that the first of a ctypes callback, ctypes would print the exception and drop
it. So the main thread leaves C to a helper, which hands the user's callbacks back to it. That is a
bare thread, since threading.Thread has weak references whose callbacks drop exceptions likewise.
"""

import _thread
import threading
from collections.abc import Callable
from queue import SimpleQueue


class Call:
    def __init__(self) -> None:
        self.failure: BaseException | None = None
        self._caller = threading.get_ident()
        self._working = threading.Lock()
        self._questions: SimpleQueue[Callable[[], int] | None] = SimpleQueue()
        self._answers: SimpleQueue[int] = SimpleQueue()

    def run(self, work: Callable[[], None]) -> None:
        """Answers what `work` asks until it ends, and raises what either of them raised."""
        try:
            if not self._start_worker(work):
                self._work(work)
            while question := self._questions.get():
                self._answers.put(question())
        except BaseException as failure:
            self.failure = failure
            self._answers.put(0)
            with self._working:  # Work that has yet to begin now never will.
                raise
        if self.failure is not None:
            raise self.failure

    def ask(self, question: Callable[[], int]) -> int:
        """Has the caller's thread answer. Once the call has failed, every answer is 0."""
        if self.failure is not None:
            return 0
        if threading.get_ident() != self._caller:
            self._questions.put(question)
            return self._answers.get()
        try:
            return question()
        except BaseException as failure:  # noqa: BLE001 - `run` raises it.
            self.failure = failure
            return 0

    def _start_worker(self, work: Callable[[], None]) -> bool:
        if self._caller != threading.main_thread().ident:
            return False
        try:
            _thread.start_new_thread(self._work, (work,))
        except RuntimeError as refusal:
            if "new thread" not in str(refusal):  # A signal's handler raised it.
                raise
            return False  # Python 3.12, for one, starts none from an atexit function.
        return True

    def _work(self, work: Callable[[], None]) -> None:
        try:
            with self._working:
                if self.failure is None:
                    work()
        except BaseException as failure:  # noqa: BLE001 - `run` raises it.
            self.failure = failure
        self._questions.put(None)
