"""A hand told from its journal lines, for the list of past hands, for `replay` and for undo."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from dealer_assist.journal.records import Announced, Answered, Asked, Record, Retracted, Source
from dealer_assist.journal.store import Line
from dealer_assist.rules import events as ev
from dealer_assist.rules.fold import apply_all
from dealer_assist.rules.house import HouseRules
from dealer_assist.rules.state import Hand, Table
from dealer_assist.table.announcer import seats_named


@dataclass(frozen=True)
class Step:
    at: datetime
    source: Source
    text: str
    undone: bool


@dataclass(frozen=True)
class Story:
    hand: Hand
    ending: ev.HandEnded
    started: datetime
    announcements: list[str]
    questions: list[str]
    steps: list[Step]

    @property
    def pot(self) -> int:
        return sum(pot.amount for pot in self.ending.pots)

    @property
    def rake(self) -> int:
        return sum(pot.rake for pot in self.ending.pots)

    @property
    def jackpot(self) -> int:
        return sum(pot.jackpot for pot in self.ending.pots)

    @property
    def result(self) -> str:
        return sentence(self.ending, self.hand.house)


def events_of(lines: Sequence[Line]) -> list[ev.Event]:
    return [line.record for line in lines if not line.undone and isinstance(line.record, ev.Event)]


def tell(lines: Sequence[Line]) -> Story | None:
    """None unless the lines hold a finished hand."""
    hand = apply_all(Table(HouseRules()), events_of(lines)).hand
    if hand is None or hand.ending is None:
        return None
    standing = [line for line in lines if not line.undone]
    asked = (line.record.text for line in standing if isinstance(line.record, Asked))
    return Story(
        hand,
        hand.ending,
        started=next(line.at for line in standing if isinstance(line.record, ev.HandStarted)),
        announcements=[line.record.text for line in standing if isinstance(line.record, Announced)],
        questions=list(dict.fromkeys(asked)),
        steps=[
            Step(line.at, line.source, text, line.undone)
            for line in lines
            if (text := sentence(line.record, hand.house))
        ],
    )


def sentence(record: Record, house: HouseRules) -> str:
    """What happened, in a few words. Nothing for a record that needs no telling."""
    written = house.written
    match record:
        case ev.PlayersSeated():
            return f"Dealing in {seats_named(record.seats) if record.seats else 'nobody'}"
        case ev.ButtonMoved():
            return f"Button moved to seat {record.seat}"
        case ev.HandStarted():
            return f"Hand {record.number} starts, button on seat {record.button}"
        case ev.BlindPosted():
            return f"Seat {record.seat} posts the {record.blind} blind, {written(record.amount)}"
        case ev.Acted():
            return f"Seat {record.seat} {_action(record, house)}"
        case ev.AllInCounted():
            return f"Seat {record.seat}'s all-in is counted: {written(record.to)}"
        case ev.UncalledReturned():
            return f"{written(record.amount)} uncalled goes back to seat {record.seat}"
        case ev.BoardDealt():
            return f"{record.street.capitalize()}: {' '.join(record.cards)}"
        case ev.HandTabled():
            return f"Seat {record.seat} tables {' '.join(record.cards)}"
        case ev.HandMucked():
            return f"Seat {record.seat} mucks"
        case ev.CardCorrected():
            return f"{record.wrong} corrected to {record.right}"
        case ev.HandEnded():
            return _result(record)
        case Announced():
            return f"“{record.text}”"
        case Asked():
            return f"Asked: {record.text}"
        case Answered() if record.answer:
            return f"{record.answer}: {record.question.text}"
        case Retracted():
            return "Undo"
    return ""


def _action(acted: ev.Acted, house: HouseRules) -> str:
    amount = "" if acted.to is None else f" {house.written(acted.to)}"
    if acted.all_in:
        return f"is all in{amount and f' for{amount}'}"
    verbs = {"call": f"calls{amount}", "bet": f"bets{amount}", "raise": f"raises to{amount}"}
    return verbs.get(acted.action, f"{acted.action}s")


def _result(ending: ev.HandEnded) -> str:
    if ending.winners:
        return f"Won by {seats_named(ending.winners)}"
    words = {"void": "Void", "unresolved": "No winner named"}.get(ending.outcome, "No showdown")
    return f"{words}: {ending.reason}" if ending.reason else words
