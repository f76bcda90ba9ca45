"""Weighs indices, faces and backs against each other, to give one result per physical card."""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from dealer_assist.vision.finder import FoundCard
from dealer_assist.vision.paper import paper_share
from dealer_assist.vision.pictures import Picture, Points
from dealer_assist.vision.reader import Reading
from dealer_assist.vision.sightings import SeenCard

_CERTAIN_ALONE = 0.97
_CERTAIN_IN_TWO_CORNERS = 0.8
_PLAUSIBLE = 0.5
_WELL_FOUND = 0.4
_LEAST_PAPER = 0.3
_SMALLEST_PITCH = 5.0
"""Pixels. Below it the suits cannot be told apart, whatever the reader says."""
_LENGTH_PER_REACH = 2.25
"""A card's length over the distance from an index to the card's centre."""


@dataclass
class _Candidate:
    corners: list[Reading]
    """Best first."""
    face: FoundCard | None = None
    contradicted: bool = False

    @property
    def centre(self) -> Points:
        if self.face:
            return self.face.centre
        centre: Points = np.mean([corner.keypoints[2] for corner in self.corners], axis=0)
        return centre

    @property
    def length(self) -> float:
        if self.face:
            return self.face.length
        best = self.corners[0]
        return max(math.dist(best.middle, self.centre) * _LENGTH_PER_REACH, best.pitch * 4)

    @property
    def certain(self) -> bool:
        if not self.corners or self.contradicted or self.corners[0].pitch < _SMALLEST_PITCH:
            return False
        best = self.corners[0]
        if len(self.corners) > 1 and self.corners[1].confidence >= _CERTAIN_IN_TWO_CORNERS:
            return best.found >= _WELL_FOUND
        return best.confidence >= _CERTAIN_ALONE and best.found >= _WELL_FOUND


def physical_cards(
    picture: Picture, readings: list[Reading], faces: list[FoundCard], backs: list[FoundCard]
) -> list[SeenCard]:
    candidates = _by_card(_distinct(readings))
    _merge_opposite_corners(candidates)
    _give_faces(candidates, _distinct_cards(faces))
    return [
        SeenCard(
            candidate.corners[0].card if candidate.corners else None,
            candidate.corners[0].confidence if candidate.corners else 0.0,
            candidate.certain,
            (float(candidate.centre[0]), float(candidate.centre[1])),
            candidate.length,
            _lies_face_up(picture, candidate, backs),
        )
        for candidate in candidates
        if candidate.face or not _is_noise(candidate, candidates)
    ]


def _distinct(readings: list[Reading]) -> list[Reading]:
    """The same index is found at several scales. Keep the best reading of each."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda r: -r.confidence * min(r.found, 0.6)):
        overlaps = (math.dist(reading.middle, k.middle) < 0.45 * k.pitch for k in kept)
        if reading.confidence >= _PLAUSIBLE and not any(overlaps):
            kept.append(reading)
    return kept


def _distinct_cards(found: list[FoundCard]) -> list[FoundCard]:
    kept: list[FoundCard] = []
    for card in sorted(found, key=lambda card: -card.score):
        if all(math.dist(card.centre, k.centre) > 0.25 * k.length for k in kept):
            kept.append(card)
    return kept


def _by_card(readings: list[Reading]) -> list[_Candidate]:
    """Indices that name the same card are its corners, if one card could reach them both."""
    candidates: list[_Candidate] = []
    for reading in readings:
        for candidate in candidates:
            best = candidate.corners[0]
            if (
                best.card == reading.card
                and math.dist(best.middle, reading.middle) < 16 * best.pitch
            ):
                candidate.corners.append(reading)
                break
        else:
            candidates.append(_Candidate([reading]))
    return candidates


def _merge_opposite_corners(candidates: list[_Candidate]) -> None:
    """Two lone indices at opposite corners of one card, naming different cards, are one doubt."""
    lone = [candidate for candidate in candidates if len(candidate.corners) == 1]
    merged: set[int] = set()
    for better, worse in combinations(lone, 2):
        a, b = better.corners[0], worse.corners[0]
        between, span = (a.middle + b.middle) / 2, math.dist(a.middle, b.middle)
        opposite = a.down @ b.down < -0.96 * a.pitch * b.pitch
        one_centre = all(math.dist(c.keypoints[2], between) < 0.09 * span for c in (a, b))
        if opposite and one_centre and not merged & {id(better), id(worse)}:
            better.contradicted = b.confidence >= _CERTAIN_IN_TWO_CORNERS
            merged |= {id(better), id(worse)}
            candidates[:] = [c for c in candidates if c is not worse]


def _give_faces(candidates: list[_Candidate], faces: list[FoundCard]) -> None:
    """Each face goes to the nearest card. One that is left over is a card that was not read."""
    pairs = [
        (math.dist(face.centre, candidate.centre) / face.length, number, candidate)
        for number, face in enumerate(faces)
        for candidate in candidates
    ]
    given: set[int] = set()
    for distance, number, candidate in sorted(pairs, key=lambda pair: pair[0]):
        if distance < 0.35 and number not in given and candidate.face is None:
            candidate.face = faces[number]
            given.add(number)
    candidates += [
        _Candidate([], face)
        for number, face in enumerate(faces)
        if number not in given and face.score >= _WELL_FOUND
    ]


def _is_noise(candidate: _Candidate, candidates: list[_Candidate]) -> bool:
    """A weak index with no face of its own, or a doubtful one on the face of a certain card."""
    if candidate.certain:
        return False
    best = candidate.corners[0]
    return best.found < _WELL_FOUND or any(
        other.certain
        and other.face
        and math.dist(candidate.centre, other.centre) < 0.1 * other.length
        for other in candidates
    )


def _lies_face_up(picture: Picture, candidate: _Candidate, backs: list[FoundCard]) -> bool:
    """Whether more than an index shows. On a lifted corner, the rest is a back or a hand."""
    face = candidate.face.score if candidate.face else 0.0
    for back in backs:
        on_top = math.dist(back.centre, candidate.centre) < 0.3 * back.length
        if on_top and back.score > max(face, _WELL_FOUND):
            return False
    if len(candidate.corners) > 1 or face >= _WELL_FOUND:
        return True
    return paper_share(picture, candidate.corners[0].keypoints) >= _LEAST_PAPER
