"""What can be asked of the rules, and how they say no."""

from dataclasses import dataclass, field
from typing import TypeAlias

from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card
from dealer_assist.rules.house import Chips


@dataclass(frozen=True)
class Refusal:
    code: str
    sentence: str
    """For the dealer: what is wrong, and what to do."""
    fields: dict[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True)
class SeatPlayers:
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class MoveButton:
    """Put the button on this seat for the next hand."""

    seat: Seat


@dataclass(frozen=True)
class StartHand:
    pass


@dataclass(frozen=True)
class Fold:
    seat: Seat


@dataclass(frozen=True)
class Check:
    seat: Seat


@dataclass(frozen=True)
class Call:
    seat: Seat


@dataclass(frozen=True)
class RaiseTo:
    """A bet or a raise. Amounts are totals for the street."""

    seat: Seat
    to: Chips


@dataclass(frozen=True)
class AllIn:
    """Without an amount: more than the bet, and not yet counted."""

    seat: Seat
    to: Chips | None = None


@dataclass(frozen=True)
class CountAllIn:
    to: Chips


@dataclass(frozen=True)
class DealBoard:
    """The next street, or the next several."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class TableHand:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Muck:
    seat: Seat


@dataclass(frozen=True)
class CorrectCard:
    wrong: Card
    right: Card


@dataclass(frozen=True)
class Award:
    pass


@dataclass(frozen=True)
class Sweep:
    """End a `cards-only` hand. With a `doubt`, no winner is named."""

    doubt: str = ""


@dataclass(frozen=True)
class VoidHand:
    reason: str


Wager: TypeAlias = Fold | Check | Call | RaiseTo | AllIn
Command: TypeAlias = (
    SeatPlayers
    | MoveButton
    | StartHand
    | Wager
    | CountAllIn
    | DealBoard
    | TableHand
    | Muck
    | CorrectCard
    | Award
    | Sweep
    | VoidHand
)
