"""Who is dealt the next hand, where its button and blinds are, and who has missed them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from dealer_assist.rules.button import Seat, between, clockwise
from dealer_assist.rules.events import Seated
from dealer_assist.rules.state import Hand, Table


@dataclass(frozen=True)
class Lineup:
    seats: tuple[Seat, ...]
    button: Seat
    small_blind: Seat
    """Like the button, it is dead if it is not one of `seats`."""
    big_blind: Seat
    posting: tuple[Seated, ...] = ()


def lineup(table: Table) -> Lineup | None:
    """None unless there are players enough for a hand."""
    # A tournament deals to those who are away, and takes their blinds.
    present = [p for p in table.seating.values() if not p.sitting_out or table.running]
    if len(present) < 2:
        return None
    if table.house.pairs:
        return _without_blinds(table, sorted(player.seat for player in present))
    owing = [player for player in present if player.owes_small or player.owes_big]
    if len(present) - len(owing) < 2 or table.house.mode == "cards-only":
        owing = []  # A game that would otherwise break waits for nobody.
    regulars = [player.seat for player in present if player not in owing]
    button, small, big = _positions(table, regulars, [player.seat for player in present])
    # Nobody comes in on the button or between it and the big blind.
    posting = tuple(p for p in owing if p.posting and between(p.seat, big, button))
    seats = {big, *(player.seat for player in posting)}
    seats |= {seat for seat in regulars if seat == small or not between(seat, button, big)}
    if len(seats) < 3 and len(regulars) > 2:  # Rather than leave two players out of a hand.
        seats = {*regulars}
        button, small, big = _from_the_button(clockwise(regulars, big)[-3], regulars, regulars)
    if len(seats) < 3:
        return _heads_up(table, regulars)
    return Lineup(tuple(sorted(seats)), button, small, big, posting)


def after_the_blinds(table: Table, dealt: Lineup) -> tuple[Seated, ...]:
    """Those dealt in owe nothing. Those sitting out owe each blind that has passed them."""
    last, procedure = table.hand, table.house.procedure

    def afterwards(player: Seated) -> Seated:
        seat = player.seat
        if seat in dealt.seats:
            return Seated(seat, player.stack, player.sitting_out and bool(table.running))
        if last is None or not player.sitting_out or not procedure.missed_blinds:
            return player
        big = between(seat, last.big_blind, dealt.big_blind)
        small = big or (seat == last.big_blind != dealt.big_blind)
        owes_small = player.owes_small or (small and procedure.missed_small_blind)
        return replace(player, owes_small=owes_small, owes_big=player.owes_big or big)

    return tuple(map(afterwards, table.seating.values()))


def _positions(
    table: Table, regulars: Collection[Seat], present: Collection[Seat]
) -> tuple[Seat, Seat, Seat]:
    last = table.hand
    if table.placed_button in regulars and table.placed_button:
        return _from_the_button(table.placed_button, regulars, present)
    if last is None:
        return _from_the_button(min(regulars), regulars, present)
    void = last.ending is not None and last.ending.outcome == "void"
    if table.house.procedure.button == "moving":
        if void and last.button in regulars:
            return _from_the_button(last.button, regulars, present)
        return _moved_on(last, regulars, present)
    if void and last.big_blind in regulars and last.button != last.small_blind:
        return last.button, last.small_blind, last.big_blind
    # The big blind moves on by one player, and the other two follow where it has been.
    big, small, button = clockwise(present, last.big_blind)[0], last.big_blind, last.small_blind
    if not between(button, big, small):
        button = clockwise([seat for seat in regulars if seat != small], small)[-1]
    return button, small, big


def _moved_on(
    last: Hand, regulars: Collection[Seat], present: Collection[Seat]
) -> tuple[Seat, Seat, Seat]:
    """Somebody new between the button and the big blind takes neither's turn."""
    passed = [
        s for s in regulars if s in last.players or not between(s, last.button, last.big_blind)
    ]
    players = passed if len(passed) > 2 else regulars
    ways = [_from_the_button(seat, players, present) for seat in clockwise(players, last.button)]
    return next((way for way in ways if way[2] != last.big_blind), ways[0])


def _from_the_button(
    button: Seat, regulars: Collection[Seat], present: Collection[Seat]
) -> tuple[Seat, Seat, Seat]:
    small = clockwise(regulars, button)[0]
    return button, small, clockwise(present, small)[0]


def _without_blinds(table: Table, seats: list[Seat]) -> Lineup:
    """Where the action starts on the dealer's left, the button stays on the dealer's right."""
    last, pairs, button = table.hand, table.house.pairs, seats[-1]
    if pairs and pairs.first_to_act == "left-of-button":
        if table.placed_button in seats and table.placed_button:
            button = table.placed_button
        elif last:
            redeal = last.ending and last.ending.outcome == "void" and last.button in seats
            button = last.button if redeal else clockwise(seats, last.button)[0]
    return Lineup(tuple(seats), button, button, button)


def _heads_up(table: Table, seats: list[Seat]) -> Lineup:
    """The button posts the small blind. The big blind moves on, so nobody posts it twice."""
    last, button = table.hand, min(seats)
    if table.placed_button in seats and table.placed_button:
        button = table.placed_button
    elif last and last.ending and last.ending.outcome == "void" and last.button in seats:
        button = last.button
    elif last:
        button = clockwise(seats, last.big_blind)[1]
    return Lineup(tuple(sorted(seats)), button, button, clockwise(seats, button)[0])
