"""Slows down guesses at a PIN or a password, without letting a guesser lock its owner out."""

import threading
import time
from collections.abc import Callable

_FIRST_WAIT_S, _LONGEST_WAIT_S = 15.0, 900.0
_FORGOTTEN_S = 6 * 3600
_FREE_TRIES = 5
_FREE_TRIES_AT_ANY_NAME = 30


class Throttle:
    """It counts by name and address, and by address alone. Each failure doubles the wait."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._lock = now, threading.Lock()
        self._failures: dict[tuple[str, str | None], tuple[int, float]] = {}

    def wait_s(self, address: str, name: str, at_most_s: float = _LONGEST_WAIT_S) -> float:
        """0 lets the try go ahead. It then counts as failed until `succeeded` is called."""
        with self._lock:
            now = self._now()
            self._failures = {k: v for k, v in self._failures.items() if now - v[1] < _FORGOTTEN_S}
            free = {(address, name): _FREE_TRIES, (address, None): _FREE_TRIES_AT_ANY_NAME}
            known = {key: self._failures.get(key, (0, now)) for key in free}
            waits = [
                last + min(_FIRST_WAIT_S * 2 ** min(count - free[key], 10), at_most_s) - now
                for key, (count, last) in known.items()
                if count >= free[key]
            ]
            if (wait := max([0.0, *waits])) == 0:
                self._failures |= {key: (count + 1, now) for key, (count, _) in known.items()}
            return wait

    def succeeded(self, address: str, name: str) -> None:
        with self._lock:
            slips, _ = self._failures.pop((address, name), (0, 0.0))
            count, last = self._failures.get((address, None), (0, 0.0))
            self._failures[address, None] = max(0, count - slips), last
