"""Lets many threads' small jobs share one transaction, which costs far less than one each."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

_APART_S = 0.03
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


class Grouped(Generic[_Job, _Result]):
    """The first thread to come does the work of all who come while it waits for its turn."""

    def __init__(self, work: Callable[[Sequence[_Job]], Sequence[_Result | Exception]]) -> None:
        self._work, self._joining, self._working = work, threading.Lock(), threading.Lock()
        self._group: list[tuple[_Job, Future[_Result]]] = []
        self._last_s = 0.0

    def do(self, job: _Job) -> _Result:
        result: Future[_Result] = Future()
        with self._joining:
            self._group.append((job, result))
            first = len(self._group) == 1
        if first:
            with self._working:
                time.sleep(max(0, self._last_s + _APART_S - time.monotonic()))
                with self._joining:
                    group, self._group, self._last_s = self._group, [], time.monotonic()
                self._finish(group)
        return result.result()

    def _finish(self, group: list[tuple[_Job, Future[_Result]]]) -> None:
        try:
            outcomes = self._work([job for job, _ in group])
        except Exception as error:
            outcomes = [error] * len(group)
        for (_, result), outcome in zip(group, outcomes, strict=True):
            if isinstance(outcome, Exception):
                result.set_exception(outcome)
            else:
                result.set_result(outcome)
