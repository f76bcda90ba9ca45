"""What the dealer says aloud. It never counts the pot, and never speaks of an untabled hand."""

from collections.abc import Sequence

from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat
from dealer_assist.rules.pots import pots
from dealer_assist.rules.ranking import spoken
from dealer_assist.rules.showdown import all_face_up, rankings, yet_to_show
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
    if all_face_up(hand) and yet_to_show(hand) and not before.betting_over:
        said.append("All hands face up, please.")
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
            antes = hand.house.ante or hand.house.big_blind_ante
            return ["Blinds and antes, please." if antes else "Blinds, please."]
        case ev.BlindPosted(blind="straddle"):
            return [f"Straddle, {written(hand.players[event.seat].bet)}."]
        case ev.PostedShort():
            return [f"Seat {event.seat} is all in."]
        case ev.ActedEarly():
            return ["One moment, please. That was out of turn."]
        case ev.RunTwiceAgreed():
            return ["Running it twice."]
        case ev.CardExposed():
            return [f"Exposed card, {spoken(event.card)}."]
        case ev.Ruled(code="exposed-card"):
            return ["That is the burn."]
        case ev.BoardTakenBack():
            return [f"{'That card does' if len(event.cards) == 1 else 'Those cards do'} not play."]
        case ev.HandKilled():
            return [f"Seat {event.seat}'s hand is dead."]
        case ev.HandEnded(outcome="chopped"):
            return ["The blinds are chopped."]
        case ev.HandEnded(outcome="void", reason="Misdeal"):
            return ["Misdeal."]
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
    if not ending.pots:
        one_board = () if ending.shown_second else ending.shown
        return [_who_wins(ending.winners, one_board)] if ending.winners else []
    said = []
    for number, pot in reversed(list(enumerate(ending.pots))):
        which = f"{pot_name(number, len(ending.pots))}. " if len(ending.pots) > 1 else ""
        boards = ("First board. ", "Second board. ") if pot.runs else ("",)
        runs = zip(
            boards, pot.runs or [pot.shares], (ending.shown, ending.shown_second), strict=False
        )
        for board, shares, shown in runs:
            said.append(which + board + _who_wins([share.seat for share in shares], shown))
    return said


def _who_wins(seats: Sequence[Seat], shown: Sequence[ev.ShownHand]) -> str:
    who = f"Split pot, {seats_named(seats)}" if len(seats) > 1 else f"Seat {seats[0]} wins"
    return who + next((f": {_lower(s.name)}." for s in shown if s.seat == seats[0]), ".")


def _hands_called(hand: Hand) -> dict[Seat, str]:
    """Hands are called once the board is complete. With two boards, the award names them."""
    unclear = hand.next_street or hand.second_board is not None
    return {} if unclear else {seat: r.name for seat, r in rankings(hand).items()}


def _asked_to_show(hand: Hand) -> Seat | None:
    return None if hand.next_street else next(iter(yet_to_show(hand)), None)


def _lower(name: str) -> str:
    return name[0].lower() + name[1:]
