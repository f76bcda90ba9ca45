"""Slows down guesses at a PIN or a password, without letting a guesser lock its owner out."""

import threading
import time
from collections.abc import Callable

_FIRST_WAIT_S = 15.0
_REMEMBERED_S = 3600
_FREE_TRIES = 5
_FREE_TRIES_AT_ANY_NAME = 30


class Throttle:
    """It counts the last hour's failures at each address. Each further one doubles the wait."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._lock = now, threading.Lock()
        self._failures: list[tuple[str, str, float]] = []

    def wait_s(self, address: str, name: str, at_most_s: float) -> float:
        """0 lets the try go ahead. It then counts as failed until `succeeded` is called."""
        with self._lock:
            now, wait = self._now(), 0.0
            self._failures = [each for each in self._failures if now - each[2] < _REMEMBERED_S]
            here = [(whose, at) for where, whose, at in self._failures if where == address]
            own = [each for each in here if each[0] == name]
            for failures, free in (own, _FREE_TRIES), (here, _FREE_TRIES_AT_ANY_NAME):
                if len(failures) >= free:
                    length_s = _FIRST_WAIT_S * 2 ** min(len(failures) - free, 10)
                    wait = max(wait, failures[-1][1] + min(length_s, at_most_s) - now)
            self._failures += [] if wait else [(address, name, now)]
            return wait

    def succeeded(self, address: str, name: str) -> None:
        with self._lock:
            self._failures = [each for each in self._failures if each[:2] != (address, name)]
