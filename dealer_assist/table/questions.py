"""What the table asks the dealer when it is unsure."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card

Wanted: TypeAlias = Literal["street", "hand", "whose", "correction", "dealt"]
"""The answer that is wanted: the next street's cards, a seat's cards, a seat, and so on."""

SHOE = "shoe"
"""Stands for a zone in a question about the shoe."""


@dataclass(frozen=True)
class Question:
    zone: str
    wanted: Wanted
    text: str
    """Names no card, since it is journalled."""
    seen: tuple[Card, ...] = ()
    """Face-up cards that the camera is sure of, to start the dealer's answer with."""
    seat: Seat | None = None


def seat_of(zone: str) -> Seat | None:
    return Seat(int(zone.removeprefix("seat"))) if zone.startswith("seat") else None
