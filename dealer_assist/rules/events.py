"""What happened. Events carry their results, so history never depends on today's rules."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card
from dealer_assist.rules.house import Chips, HouseRules

Action: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]
Outcome: TypeAlias = Literal["showdown", "uncontested", "no-showdown", "unresolved", "void"]


@dataclass(frozen=True)
class PlayersSeated:
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class ButtonMoved:
    seat: Seat


@dataclass(frozen=True)
class HandStarted:
    number: int
    house: HouseRules
    seats: tuple[Seat, ...]
    button: Seat
    small_blind: Seat
    big_blind: Seat


@dataclass(frozen=True)
class BlindPosted:
    seat: Seat
    blind: Literal["small", "big"]
    amount: Chips


@dataclass(frozen=True)
class Acted:
    seat: Seat
    action: Action
    to: Chips | None
    """The seat's total for the street. None for an uncounted all-in, and for a call of one."""
    all_in: bool = False


@dataclass(frozen=True)
class AllInCounted:
    seat: Seat
    to: Chips


@dataclass(frozen=True)
class UncalledReturned:
    seat: Seat
    amount: Chips


@dataclass(frozen=True)
class RoundClosed:
    betting_over: bool


@dataclass(frozen=True)
class BoardDealt:
    street: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HandTabled:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HandMucked:
    seat: Seat


@dataclass(frozen=True)
class CardCorrected:
    wrong: Card
    right: Card


@dataclass(frozen=True)
class ShownHand:
    seat: Seat
    name: str
    five: tuple[Card, ...]


@dataclass(frozen=True)
class Share:
    seat: Seat
    amount: Chips


@dataclass(frozen=True)
class PotAward:
    """`amount` is the rake, the jackpot drop and the shares together."""

    amount: Chips
    seats: tuple[Seat, ...]
    rake: Chips
    jackpot: Chips
    shares: tuple[Share, ...]


@dataclass(frozen=True)
class HandEnded:
    outcome: Outcome
    winners: tuple[Seat, ...] = ()
    shown: tuple[ShownHand, ...] = ()
    pots: tuple[PotAward, ...] = ()
    """The main pot first."""
    refunds: tuple[Share, ...] = ()
    uncounted: tuple[Seat, ...] = ()
    """In a void hand, who gets back chips that were never counted. They have no `refunds`."""
    reason: str = ""


Event: TypeAlias = (
    PlayersSeated
    | ButtonMoved
    | HandStarted
    | BlindPosted
    | Acted
    | AllInCounted
    | UncalledReturned
    | RoundClosed
    | BoardDealt
    | HandTabled
    | HandMucked
    | CardCorrected
    | HandEnded
)
