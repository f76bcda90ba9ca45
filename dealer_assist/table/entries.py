"""What a dealer can enter: the same objects come from the screen and from an entries file."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.button import Seat
from dealer_assist.table.typed_input import Amount, Cards, OneCard, folded

_Seat = Annotated[Seat, Field(ge=1, le=10)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NextHand(_Entry):
    do: Literal["next-hand"]


class Award(_Entry):
    do: Literal["award"]


class Undo(_Entry):
    do: Literal["undo"]


class Dealt(_Entry):
    """Answers the shoe's question."""

    do: Literal["dealt", "not-dealt"]


class AtSeat(_Entry):
    do: Literal["fold", "check", "call", "muck", "button"]
    seat: _Seat


class Seats(_Entry):
    do: Literal["seats"]
    seats: Annotated[tuple[_Seat, ...], Field(max_length=10)]


class Raise(_Entry):
    do: Literal["bet", "raise"]
    seat: _Seat
    to: Amount


class AllIn(_Entry):
    do: Literal["all-in"]
    seat: _Seat
    to: Amount | None = None


class Count(_Entry):
    do: Literal["count"]
    to: Amount


class Board(_Entry):
    """Without cards, the dealer says that the next street is face up, and the shoe names it."""

    do: Literal["board"]
    cards: Cards | None = None


class Show(_Entry):
    """Without cards, the dealer says that the hand is face up, and the shoe names it."""

    do: Literal["show"]
    seat: _Seat
    cards: Cards | None = None


class Correct(_Entry):
    do: Literal["correct"]
    wrong: OneCard
    right: OneCard


class Dismiss(_Entry):
    do: Literal["dismiss"]
    zone: Annotated[str, Field(max_length=20)]


class Void(_Entry):
    do: Literal["void"]
    reason: Annotated[str, Field(min_length=1, max_length=200)]


HandEntry: TypeAlias = (
    AtSeat | Seats | Raise | AllIn | Count | Board | Show | Correct | Award | Void
)
"""Those that are one command to the rules."""
Entry: TypeAlias = HandEntry | NextHand | Undo | Dealt | Dismiss
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="do")])


def parse_entry(fields: object) -> Entry:
    if not isinstance(fields, dict) or not isinstance(fields.get("do"), str):
        raise UnusableInputError(
            'An entry is an object with "do", as in {"do": "fold", "seat": 3}.'
        )
    try:
        return _ENTRY.validate_python({**fields, "do": folded(fields["do"])})
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "union_tag_invalid":
            known = fault["ctx"]["expected_tags"]
            raise UnusableInputError(f'"do" must be one of {known}.') from error
        name = str(fault["loc"][1])[:40] if len(fault["loc"]) > 1 else "do"
        problem = str(fault.get("ctx", {}).get("error", fault["msg"]))[:400].rstrip(".")
        raise UnusableInputError(f'"{name}" cannot be used: {problem}.') from error
