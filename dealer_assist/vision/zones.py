"""A camera's zones in pixels: what to cut out for each, and which zone a card lies in."""

from collections.abc import Iterable, Mapping

import cv2
import numpy as np

from dealer_assist.vision.pictures import Picture, Points
from dealer_assist.vision.sightings import BOARD, Polygon, SeenCard

_BEST_CARD_LENGTH = (120, 220)
"""The finder is surest of indices on cards this many pixels long, and zones are sized to suit."""
_WHOLE_CARD_LENGTH = 110
"""It takes in a whole face or back best at this size, so a second look has that scale as well."""
_OVERHANG = 0.25
"""A card belongs to a zone if its centre is outside by less than this share of its length."""


class Zones:
    def __init__(self, polygons: Mapping[str, Polygon], width: int, height: int) -> None:
        self._size = np.array([width, height])
        self._outlines = {
            name: (np.array(polygon) * self._size).astype(np.float32)
            for name, polygon in polygons.items()
        }
        length = min(_longest_card(name, outline) for name, outline in self._outlines.items())
        self.longest_card = length
        self.wide_scale = min(_WHOLE_CARD_LENGTH / length, 1.0)
        self.scale = float(np.clip(np.clip(length, *_BEST_CARD_LENGTH) / length, 0.5, 2))

    @property
    def names(self) -> list[str]:
        return list(self._outlines)

    def region(self, names: Iterable[str]) -> tuple[slice, slice]:
        """The rows and columns that hold these zones, with room for a card that overhangs."""
        corners = np.vstack([self._outlines[name] for name in names])
        margin = self.longest_card * 0.45
        left, top = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        right, bottom = np.minimum(corners.max(axis=0) + margin + 1, self._size).astype(int)
        return slice(top, bottom), slice(left, right)

    def zone_of(self, card: SeenCard) -> str | None:
        """The one zone that it lies deepest in."""
        depth, name = max(
            (cv2.pointPolygonTest(outline, card.centre, True), name)
            for name, outline in self._outlines.items()
        )
        return name if depth > -_OVERHANG * card.length else None

    def outlined(self, picture: Picture) -> Picture:
        """A copy of a whole frame, with the zones drawn on it."""
        copy = picture.copy()
        outlines = [outline.astype(np.int32) for outline in self._outlines.values()]
        cv2.polylines(copy, outlines, True, (120, 215, 255), 1, cv2.LINE_AA)
        return copy


def _longest_card(name: str, outline: Points) -> float:
    """The longest card that the zone has room for, which is all that tells the camera's scale."""
    short, long = sorted(cv2.minAreaRect(outline)[1])
    return max(20.0, float(min(short, long / (3.6 if name == BOARD else 1.0))))


def in_reading_order(cards: list[SeenCard]) -> tuple[SeenCard, ...]:
    """Left to right, or top to bottom if they lie that way."""
    if not cards:
        return ()
    axis = int(np.ptp([card.centre for card in cards], axis=0).argmax())
    return tuple(sorted(cards, key=lambda card: card.centre[axis]))
