"""One camera's frames in, sightings out. Live and replay both run this, on capture time alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dealer_assist.vision.motion import changed, thumbnail
from dealer_assist.vision.paper import unexplained_faces
from dealer_assist.vision.pictures import Picture
from dealer_assist.vision.recogniser import Recogniser
from dealer_assist.vision.sightings import BOARD, ELSEWHERE, Polygon, SeenCard, Sighting
from dealer_assist.vision.tracking import ZoneTracker
from dealer_assist.vision.zones import Zones

BOARD_SETTLE_MS = 250
SEAT_SETTLE_MS = 700
"""Longer than a flash of the cards."""
_FRAME_GAP_MS = 60
_RECHECK_MS = 5000
_CLOSER_LOOK = 1.5


@dataclass(frozen=True)
class _Pace:
    """The least time between looks, by what the zone is doing."""

    at_rest_ms: int
    moving_ms: int
    undecided_ms: int


_ZONE_PACE = _Pace(at_rest_ms=0, moving_ms=300, undecided_ms=200)
_ELSEWHERE_PACE = _Pace(at_rest_ms=900, moving_ms=900, undecided_ms=900)


@dataclass
class _Watch:
    zone: str | None
    """None for the felt between the zones."""
    region: tuple[slice, slice]
    pace: _Pace
    tracker: ZoneTracker
    previous: Picture | None = None
    looked_at: Picture | None = None
    looked_ms: int = -_RECHECK_MS
    idle_looks: int = 0


class Watcher:
    def __init__(
        self, polygons: Mapping[str, Polygon], recogniser: Recogniser, camera: int
    ) -> None:
        self._polygons, self._recogniser, self._camera = polygons, recogniser, camera
        self._shape: tuple[int, ...] = ()
        self._last_ms = 0

    def see(self, at_ms: int, frame: Picture) -> list[Sighting]:
        if frame.shape != self._shape:
            self._lay_out(frame)
        elif at_ms - self._last_ms < _FRAME_GAP_MS:
            return []
        self._last_ms = at_ms
        news = [s for watch in self._watches if (s := self._attend(watch, at_ms, frame))]
        # Cards that have left a zone may only have been moved, so the felt is told of first.
        busy = news or any(w.tracker.has_cards for w in [*self._watches, self._elsewhere])
        if busy and (between := self._attend(self._elsewhere, at_ms, frame)):
            news.insert(0, between)
        return news

    def _lay_out(self, frame: Picture) -> None:
        self._shape = frame.shape
        zones = self._zones = Zones(self._polygons, frame.shape[1], frame.shape[0])
        self._watches = [
            _Watch(
                name,
                zones.region([name]),
                _ZONE_PACE,
                ZoneTracker(name, BOARD_SETTLE_MS if name == BOARD else SEAT_SETTLE_MS),
            )
            for name in zones.names
        ]
        tracker = ZoneTracker(f"{ELSEWHERE}{self._camera}", SEAT_SETTLE_MS)
        self._elsewhere = _Watch(None, zones.region(zones.names), _ELSEWHERE_PACE, tracker)

    def _attend(self, watch: _Watch, at_ms: int, frame: Picture) -> Sighting | None:
        now = thumbnail(frame[watch.region])
        stale, waited = changed(watch.looked_at, now), at_ms - watch.looked_ms
        if stale:
            due = watch.pace.moving_ms if changed(watch.previous, now) else watch.pace.at_rest_ms
        else:  # Looking again at an unchanged picture helps at first, and then less and less.
            undecided = watch.pace.undecided_ms * max(1, watch.idle_looks - 3)
            due = min(undecided, _RECHECK_MS) if watch.tracker.wants_a_look else _RECHECK_MS
        watch.previous = now
        if waited >= due:
            watch.tracker.looked(at_ms, frame, self._look(watch, frame))
            watch.looked_at, watch.looked_ms = now, at_ms
            watch.idle_looks = 0 if stale else watch.idle_looks + 1
        elif stale:
            return None
        return watch.tracker.sighting(at_ms, frame)

    def _look(self, watch: _Watch, frame: Picture) -> list[SeenCard]:
        rows, columns = watch.region

        def at(*scales: float) -> list[SeenCard]:
            crop = frame[watch.region]
            cards = [card for card in self._recogniser.cards(crop, scales) if card.face_up]
            in_frame = (
                replace(card, centre=(card.centre[0] + columns.start, card.centre[1] + rows.start))
                for card in [*cards, *unexplained_faces(crop, cards, self._zones.longest_card)]
            )
            return [card for card in in_frame if self._zones.zone_of(card) == watch.zone]

        scale = self._zones.scale
        cards = at(scale)
        if watch.zone and (len(cards) == 1 or not all(card.certain for card in cards)):
            return at(self._zones.wide_scale, scale, scale * _CLOSER_LOOK)
        return cards
