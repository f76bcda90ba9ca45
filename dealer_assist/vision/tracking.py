"""Follows the cards of one zone through time, and says when they have settled or gone."""

import math
from collections import deque
from dataclasses import dataclass, field, replace

from dealer_assist.rules.cards import Card
from dealer_assist.vision.felt import felt_around, is_bare
from dealer_assist.vision.pictures import Picture, Points
from dealer_assist.vision.sightings import SeenCard, Sighting
from dealer_assist.vision.zones import in_reading_order

DOUBT_MS = 800
"""How long a card that cannot be read lies still before the dealer hears of it."""
CLEAR_MS = 1000
"""How long the felt is bare before the cards count as gone."""
_MISSING_MS = 450
_RESTLESS_MS = 2000
_STILL = 0.12
"""A card that stays within this share of its length has not moved."""


@dataclass
class _Track:
    seen: SeenCard
    anchor: tuple[float, float]
    since_ms: int
    last_ms: int
    felt: Points
    certain_reads: deque[Card | None] = field(default_factory=lambda: deque(maxlen=4))
    present: bool = True
    settled: bool = False

    @property
    def certain(self) -> bool:
        """Read with certainty twice, and lately as nothing else. An arm does not undo that."""
        return len(self.certain_reads) >= 2 and len(set(self.certain_reads)) == 1

    @property
    def verdict(self) -> SeenCard:
        card = self.certain_reads[-1] if self.certain else self.seen.card
        return replace(self.seen, card=card, certain=self.certain)


def _may_be(old: SeenCard, new: SeenCard) -> bool:
    named_alike = old.card is not None and old.card == new.card
    return named_alike or (not old.certain and math.dist(old.centre, new.centre) < 0.4 * new.length)


class ZoneTracker:
    def __init__(self, zone: str, settle_ms: int) -> None:
        self._zone, self._settle_ms = zone, settle_ms
        self._tracks: list[_Track] = []
        self._vanished: list[_Track] = []
        self._bare_since_ms: int | None = None
        self._restless_since_ms: int | None = None
        self._told: object = None

    @property
    def wants_a_look(self) -> bool:
        """Whether another look could change the verdict, even if the picture has not changed."""
        return any(not track.certain or not track.present for track in self._tracks)

    @property
    def has_cards(self) -> bool:
        return bool(self._tracks or self._vanished)

    def looked(self, at_ms: int, frame: Picture, cards: list[SeenCard]) -> None:
        """Take in what the models found in the zone."""
        waiting = list(self._tracks)
        for track in waiting:
            track.present = False
        for card in cards:
            felt = felt_around(frame, card, cards)
            near = (t for t in waiting if math.dist(t.anchor, card.centre) < _STILL * card.length)
            same = min(near, key=lambda t: t.seen.card != card.card, default=None)
            if same is None:
                same = _Track(card, card.centre, at_ms, at_ms, felt)
                self._tracks.append(same)
            waiting = [track for track in waiting if track is not same]
            same.seen, same.felt, same.present = card, felt, True
            if card.certain:
                same.certain_reads.append(card.card)
        for track in waiting:  # A card that was nudged must not be reported in both places.
            if any(_may_be(track.seen, card) for card in cards):
                track.last_ms = at_ms - _MISSING_MS

    def sighting(self, at_ms: int, frame: Picture) -> Sighting | None:
        """Call while the last look still describes the picture. None if there is no news."""
        self._age(at_ms)
        if all(track.settled for track in self._tracks):
            self._restless_since_ms = None
        elif self._restless_since_ms is None:
            self._restless_since_ms = at_ms
        covered = self._covered(at_ms, frame)
        if self._restless_since_ms is not None and at_ms - self._restless_since_ms < _RESTLESS_MS:
            return None  # Cards that arrive together are reported together.
        cards = in_reading_order([track.verdict for track in self._tracks if track.settled])
        covered = not cards and (covered or bool(self._tracks))
        news = (sorted((card.card or "", card.certain) for card in cards), covered)
        if news == self._told:
            return None
        self._told = news
        return Sighting(self._zone, cards, covered)

    def _age(self, at_ms: int) -> None:
        kept = []
        for track in self._tracks:
            if track.present:
                track.last_ms = at_ms
                needed = self._settle_ms if track.certain else max(self._settle_ms, DOUBT_MS)
                track.settled |= at_ms - track.since_ms >= needed
            if at_ms - track.last_ms < _MISSING_MS:
                kept.append(track)
            elif track.settled:
                self._vanished.append(track)
        self._tracks = kept

    def _covered(self, at_ms: int, frame: Picture) -> bool:
        """Whether the cards that vanished may still be there, under something."""
        settled = [track for track in self._tracks if track.settled]
        self._vanished = [
            gone
            for gone in self._vanished
            if all(math.dist(gone.anchor, t.anchor) > 0.4 * gone.seen.length for t in settled)
        ]
        hidden = [gone for gone in self._vanished if not is_bare(frame, gone.seen, gone.felt)]
        if settled:
            self._vanished = hidden
        # Chips or the muck may lie on some of the places, so half of them bare is enough.
        if self._tracks or not self._vanished or 2 * len(hidden) > len(self._vanished):
            self._bare_since_ms = None
        elif self._bare_since_ms is None:
            self._bare_since_ms = at_ms
        elif at_ms - self._bare_since_ms >= CLEAR_MS:
            self._vanished = []
        return bool(self._vanished)
