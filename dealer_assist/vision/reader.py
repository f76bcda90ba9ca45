"""The second stage: which card a corner index names."""

from dataclasses import dataclass

import numpy as np

from dealer_assist.rules.cards import SUITS, Card
from dealer_assist.vision.finder import FoundIndex
from dealer_assist.vision.pictures import Picture, Points
from dealer_assist.vision.upright import upright
from dealer_assist.vision.weights import open_model

_RANKS = "A23456789TJQK"
"""In the order of the model's outputs, after which comes "not an index"."""
_SECOND_LOOKS = np.array(
    [[[0, 0], [0, 0]], [[0.04, -0.05], [-0.04, 0.05]], [[-0.04, 0.04], [0.04, -0.04]]]
)
"""Nudges to the two keypoints, in pitches. A reading that does not survive them is luck."""


@dataclass(frozen=True)
class Reading:
    card: Card
    confidence: float
    found: float
    """The finder's score."""
    keypoints: Points
    """The centres of the rank, the suit and the card."""

    @property
    def middle(self) -> Points:
        middle: Points = self.keypoints[:2].mean(axis=0)
        return middle

    @property
    def down(self) -> Points:
        down: Points = self.keypoints[1] - self.keypoints[0]
        return down

    @property
    def pitch(self) -> float:
        return float(np.linalg.norm(self.down))


class Reader:
    def __init__(self, model: bytes, threads: int = 1) -> None:
        self._session = open_model(model, threads)

    def read(self, picture: Picture, indices: list[FoundIndex]) -> list[Reading]:
        """One look corrects the finder's keypoints, and three more read the index."""
        indices = [i for i in indices if np.linalg.norm(i.keypoints[0] - i.keypoints[1]) >= 2]
        if not indices:
            return []
        points = np.array([index.keypoints[:2] for index in indices])
        points = _shifted(points, self._look(picture, points)[2].clip(-0.4, 0.4))
        looks = [self._look(picture, _shifted(points, nudge)) for nudge in _SECOND_LOOKS]
        ranks = np.mean([look[0] for look in looks], axis=0)[:, : len(_RANKS)]
        suits = np.mean([look[1] for look in looks], axis=0)
        return [
            Reading(
                Card(_RANKS[rank.argmax()] + SUITS[suit.argmax()]),
                float(rank.max() * suit.max()),
                index.score,
                np.vstack([corrected, index.keypoints[2]]),
            )
            for index, corrected, rank, suit in zip(indices, points, ranks, suits, strict=True)
        ]

    def _look(self, picture: Picture, points: Points) -> tuple[Points, Points, Points]:
        crops = np.array([upright(picture, rank, suit) for rank, suit in points], np.float32)
        rank, suit, shift = self._session.run(None, {"pictures": crops.transpose(0, 3, 1, 2)})
        return _softmax(rank), _softmax(suit), shift.reshape(-1, 2, 2)


def _shifted(points: Points, shift: Points) -> Points:
    """Move keypoints by so many pitches across and down their own index."""
    down = (points[:, 1] - points[:, 0])[:, None]
    across = down[..., ::-1] * (1, -1)
    moved: Points = points + shift[..., :1] * across + shift[..., 1:] * down
    return moved


def _softmax(logits: Points) -> Points:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Points = weights / weights.sum(axis=1, keepdims=True)
    return shares
