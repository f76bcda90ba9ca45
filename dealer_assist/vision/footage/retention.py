"""Deletes video: when its time is up, and sooner if the journal needs the disk."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from dealer_assist.vision.footage.shelf import FRAGMENT_MS, Shelf, Shelved

HEADROOM = 200 * 2**20
"""Room is made this far ahead of the recorders, which stop when there is none."""
_STILL_OPEN_MS = 30 * 60_000
"""Newer video may be of a hand that nobody has yet had time to hold."""


class Spans:
    """Stretches of time, each from and to a moment on the steady clock."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        ordered = sorted(spans)
        self._starts = [start for start, _ in ordered]
        self._ends = list(accumulate((end for _, end in ordered), max))

    def __contains__(self, shelved: Shelved) -> bool:
        begun = bisect_right(self._starts, shelved.start_ms + FRAGMENT_MS - 1)
        return begun > 0 and self._ends[begun - 1] >= shelved.start_ms


def expire(shelf: Shelf, before_ms: int, kept: Spans) -> None:
    for shelved in shelf.between(0, before_ms):
        if shelved not in kept:
            shelf.remove(shelved)


def make_room(shelf: Shelf, now_ms: int, flagged: Spans, held: Spans) -> None:
    """The oldest goes first: ordinary hands, then flagged ones, and never a held one."""
    for spared in flagged, held:
        for shelved in shelf.between(0, now_ms - _STILL_OPEN_MS):
            if shelf.spare >= HEADROOM:
                return
            if shelved not in spared and shelved not in held:
                shelf.remove(shelved)
