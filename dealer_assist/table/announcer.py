"""What the dealer says aloud. It never counts the pot, and never speaks of an untabled hand."""

from collections.abc import Sequence

from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat
from dealer_assist.rules.pots import pots
from dealer_assist.rules.showdown import rankings, yet_to_show
from dealer_assist.rules.state import Hand

_COUNTS = {3: "Three", 4: "Four", 5: "Five", 6: "Six", 7: "Seven", 8: "Eight", 9: "Nine", 10: "Ten"}


def announcements(before: Hand | None, events: Sequence[ev.Event], hand: Hand) -> list[str]:
    """For one command's events. `before` is the open hand that they met."""
    said = [line for event in events for line in _for_event(event, hand)]
    if before is None or hand.ending:
        return said
    if hand.uncounted is None:
        old = len(pots(before)) if before.uncounted is None else 1
        said += [f"Side pot, {seats_named(pot.seats)}." for pot in pots(hand)[max(old, 1) :]]
    called, names = _hands_called(before), _hands_called(hand)
    said += [
        f"Seat {seat}, {_lower(name)}." for seat, name in names.items() if called.get(seat) != name
    ]
    if (seat := _asked_to_show(hand)) and seat != _asked_to_show(before):
        said.append(f"Seat {seat}, show, please.")
    return said


def seats_named(seats: Sequence[Seat]) -> str:
    *others, last = sorted(seats)
    return f"seats {', '.join(map(str, others))} and {last}" if others else f"seat {last}"


def pot_name(number: int, count: int) -> str:
    """Of the pot with this number, counting from 0 for the main pot."""
    if number == 0:
        return "Pot" if count == 1 else "Main pot"
    return "Side pot" if count == 2 else f"Side pot {number}"


def _for_event(event: ev.Event, hand: Hand) -> list[str]:
    written = hand.house.written
    match event:
        case ev.HandStarted() if not hand.cards_only:
            return ["Blinds, please."]
        case ev.Acted(all_in=True):
            return [f"All in, {written(event.to)}." if event.to else "All in."]
        case ev.Acted(action="bet", to=int(to)):
            return [f"Bet {written(to)}."]
        case ev.Acted(action="raise", to=int(to)):
            return [f"Raise, {written(to)}."]
        case ev.AllInCounted():
            return [f"The all-in is {written(event.to)}."]
        case ev.RoundClosed() if len(hand.live) > 1 and hand.betting_round <= len(
            hand.game.streets
        ):
            return [f"{_COUNTS[len(hand.live)]} players." if len(hand.live) > 2 else "Heads up."]
        case ev.HandEnded(outcome="void"):
            return ["The hand is void. Floor, please."]
        case ev.HandEnded(outcome="unresolved"):
            return ["Floor, please."]
        case ev.HandEnded():
            return _award(event)
    return []


def _award(ending: ev.HandEnded) -> list[str]:
    """Side pots first."""
    takers = [[share.seat for share in pot.shares] for pot in ending.pots] or [list(ending.winners)]
    names = {shown.seat: f": {_lower(shown.name)}" for shown in ending.shown}
    said = []
    for number, seats in reversed(list(enumerate(takers))):
        if seats:
            who = f"Split pot, {seats_named(seats)}" if len(seats) > 1 else f"Seat {seats[0]} wins"
            which = f"{pot_name(number, len(takers))}. " if len(takers) > 1 else ""
            said.append(f"{which}{who}{names.get(seats[0], '')}.")
    return said


def _hands_called(hand: Hand) -> dict[Seat, str]:
    """Hands are called once the board is complete."""
    return {} if hand.next_street else {seat: r.name for seat, r in rankings(hand).items()}


def _asked_to_show(hand: Hand) -> Seat | None:
    return None if hand.next_street else next(iter(yet_to_show(hand)), None)


def _lower(name: str) -> str:
    return name[0].lower() + name[1:]
