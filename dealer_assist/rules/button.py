"""Seats, the order of play, and where the button and the blinds go."""

from collections.abc import Iterable, Sequence
from typing import NewType

Seat = NewType("Seat", int)


def clockwise(seats: Iterable[Seat], after: Seat) -> list[Seat]:
    """The seats in order from the left of `after`, which comes last if it is one of them."""
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def blinds(seats: Sequence[Seat], button: Seat) -> tuple[Seat, Seat]:
    """The small blind and the big. Heads-up, the button posts the small."""
    order = clockwise(seats, button)
    return (button, order[0]) if len(seats) == 2 else (order[0], order[1])


def next_button(seats: Sequence[Seat], button: Seat, big_blind: Seat) -> Seat:
    """The button moves one player on. Heads-up the big blind does, so nobody posts it twice."""
    return clockwise(seats, big_blind)[1] if len(seats) == 2 else clockwise(seats, button)[0]
