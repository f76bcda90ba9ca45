"""A scripted hand: who holds what, and what happens in which order."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.files import read_text
from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import DECK, Card, repeated
from dealer_assist.table.entries import Entry, parse_entry
from dealer_assist.table.typed_input import Cards

TABLE_MOVES = ("deal", "flop", "turn", "river", "reach", "push", "wait", "sweep")
SEAT_MOVES = ("peek", "flash", "show", "show-one", "show-smudged", "pull", "turn-down", "discard")


@dataclass(frozen=True)
class Move:
    """Something that happens on the felt."""

    name: str
    seat: Seat | None = None


@dataclass(frozen=True)
class Script:
    button: Seat
    hands: dict[Seat, tuple[Card, ...]]
    board: tuple[Card, ...]
    burns: tuple[Card, ...]
    steps: tuple[Move | Entry, ...] = ()

    @classmethod
    def shuffled(cls, button: Seat, seats: list[Seat], rng: Random) -> Self:
        deck = rng.sample(DECK, len(DECK))
        hands = {seat: tuple(deck.pop() for _ in range(2)) for seat in seats}
        return cls(button, hands, tuple(deck[:5]), tuple(deck[5:8]))


class _ScriptFile(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Literal[1] = 1
    button: Seat
    board: Cards = ()
    steps: list[str]
    hands: dict[Seat, Cards]


def load_script(path: Path, seats: int) -> Script:
    text = read_text(path, megabytes=1)
    try:
        return _checked(_ScriptFile.model_validate(tomllib.loads(text)), seats)
    except ValidationError as error:
        fault = error.errors()[0]
        raise UnusableInputError(
            f"{path}: `{fault['loc'][0]}` cannot be used: {fault['msg']}."
        ) from error
    except (tomllib.TOMLDecodeError, RecursionError, UnusableInputError) as error:
        raise UnusableInputError(f"{path}: {error}") from error


def _checked(file: _ScriptFile, seats: int) -> Script:
    named = [*file.board, *(card for cards in file.hands.values() for card in cards)]
    if card := repeated(named):
        raise UnusableInputError(f"{card} is dealt twice. Change one.")
    if len(file.board) > 5 or any(len(cards) != 2 for cards in file.hands.values()):
        raise UnusableInputError("Give each seat two cards, and the board at most five.")
    if file.button not in file.hands or not all(1 <= seat <= seats for seat in file.hands):
        raise UnusableInputError(
            f"Deal to seats 1 to {seats} only, and put the button on one of them."
        )
    stub = [card for card in Random(0).sample(DECK, len(DECK)) if card not in named]
    steps = tuple(_step(text, list(file.hands)) for text in file.steps)
    moves = [step.name for step in steps if isinstance(step, Move)]
    dealing = [name for name in moves if name in TABLE_MOVES[:4]]
    if (
        moves[:1] != ["deal"]
        or dealing != list(TABLE_MOVES[:4])[: len(dealing)]
        or "sweep" in moves[:-1]
    ):
        raise UnusableInputError("Begin with deal, deal the streets in order, and sweep only last.")
    return Script(file.button, file.hands, (*file.board, *stub[3:])[:5], tuple(stub[:3]), steps)


def _step(text: str, seats: list[Seat]) -> Move | Entry:
    """A word, then a seat and an amount where it needs them: `flop`, `peek 2`, `raise 3 6`."""
    word, *rest = text.lower().split() or [""]
    if word in TABLE_MOVES and not rest:
        return Move(word)
    if (
        word != "count"
        and (rest or word in SEAT_MOVES)
        and rest[:1] not in ([str(s)] for s in seats)
    ):
        raise UnusableInputError(f"The step {text[:40]!r} needs a seat that was dealt in.")
    if word in SEAT_MOVES:
        return Move(word, Seat(int(rest[0])))
    names = ["to"] if word == "count" else ["seat", "to"]
    try:
        return parse_entry({"do": word, **dict(zip(names, rest, strict=False))})
    except UnusableInputError as error:
        raise UnusableInputError(f"In the step {text[:40]!r}, {error}") from error
