"""What the journal holds, and the stable name and version that each kind is stored under."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from pydantic import TypeAdapter

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat

Source: TypeAlias = Literal["dealer", "floor", "camera", "shoe", "table"]
Wanted: TypeAlias = Literal[
    "street", "hand", "whose", "correction", "dealt", "alert", "no-burn", "double-burn", "floor"
]
"""The answer that a question wants: the next street, a seat's cards, a seat, and so on."""


@dataclass(frozen=True)
class Announced:
    text: str


@dataclass(frozen=True)
class Asked:
    """A question put to the dealer. It names no card."""

    text: str
    zone: str
    wanted: Wanted
    seat: Seat | None


@dataclass(frozen=True)
class Answered:
    """Closes a question. `answer` is empty if the cards or an entry settled it."""

    question: Asked
    answer: str = ""


@dataclass(frozen=True)
class Retracted:
    """Undoes a batch: the records that were committed together."""

    batch: int
    by: str = ""
    """The floor's name, which it takes to undo the floor's ruling."""


@dataclass(frozen=True)
class FloorCalled:
    pass


@dataclass(frozen=True)
class ClockCalled:
    seconds: int
    """0 stops a clock that is running."""


@dataclass(frozen=True)
class SaidFaceUp:
    """The dealer's word that a seat's hand is face up, on which a reader named it."""

    seat: Seat


@dataclass(frozen=True)
class Sealed:
    """The salted hash of untabled cards, which are kept in the sealed store."""

    commitment: str


@dataclass(frozen=True)
class Unsealed:
    by: str
    reason: str


Record: TypeAlias = (
    ev.Event
    | Announced
    | Asked
    | Answered
    | Retracted
    | FloorCalled
    | ClockCalled
    | SaidFaceUp
    | Sealed
    | Unsealed
)

RECORD_VERSION = 1
_KINDS: dict[str, type[Record]] = {
    "day-changed": ev.DayChanged,
    "stakes-changed": ev.StakesChanged,
    "reseated": ev.Reseated,
    "ledger-line": ev.LedgerLine,
    "button-moved": ev.ButtonMoved,
    "hand-started": ev.HandStarted,
    "blind-posted": ev.BlindPosted,
    "posted-short": ev.PostedShort,
    "acted": ev.Acted,
    "acted-early": ev.ActedEarly,
    "early-action-lapsed": ev.EarlyActionLapsed,
    "all-in-counted": ev.AllInCounted,
    "uncalled-returned": ev.UncalledReturned,
    "round-closed": ev.RoundClosed,
    "pots-keyed": ev.PotsKeyed,
    "run-twice-agreed": ev.RunTwiceAgreed,
    "board-dealt": ev.BoardDealt,
    "board-taken-back": ev.BoardTakenBack,
    "card-exposed": ev.CardExposed,
    "hand-tabled": ev.HandTabled,
    "hand-mucked": ev.HandMucked,
    "card-corrected": ev.CardCorrected,
    "hand-killed": ev.HandKilled,
    "pot-assigned": ev.PotAssigned,
    "ruled": ev.Ruled,
    "floor-signed": ev.FloorSigned,
    "hand-ended": ev.HandEnded,
    "announced": Announced,
    "asked": Asked,
    "answered": Answered,
    "retracted": Retracted,
    "floor-called": FloorCalled,
    "clock-called": ClockCalled,
    "said-face-up": SaidFaceUp,
    "sealed": Sealed,
    "unsealed": Unsealed,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[name])


def stored_name(kind: type[Record]) -> str:
    return _NAMES[kind]


def encode(record: Record) -> tuple[str, str]:
    """The record's type name and its JSON."""
    name = _NAMES[type(record)]
    return name, _adapter(name).dump_json(record).decode()


def decode(name: str, version: int, data: str) -> Record:
    if name not in _KINDS or version > RECORD_VERSION:
        raise UnusableInputError(
            f"The journal holds {name!r} version {version}, which a newer Dealer Assist wrote. "
            "Upgrade this one."
        )
    try:
        record: Record = _adapter(name).validate_json(data)
    except ValueError as error:
        problem = f"The journal holds a damaged {name!r} record. Restore it from a backup."
        raise UnusableInputError(problem) from error
    return record
