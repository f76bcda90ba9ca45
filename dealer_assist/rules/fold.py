"""`apply`: the table after an event. It checks nothing and cannot fail."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card
from dealer_assist.rules.house import Chips
from dealer_assist.rules.state import Hand, Player, Table, Uncounted


def apply_all(table: Table, events: Iterable[ev.Event]) -> Table:
    return reduce(apply, events, table)


def apply(table: Table, event: ev.Event) -> Table:
    match event:
        case ev.PlayersSeated():
            return replace(table, seated=event.seats)
        case ev.ButtonMoved():
            return replace(table, placed_button=event.seat)
        case ev.HandStarted():
            hand = Hand(
                event.number,
                event.house,
                event.button,
                event.big_blind,
                players={seat: Player() for seat in event.seats},
                last_to_act=event.big_blind,
                least_raise=event.house.big_blind,
                betting_over=event.house.mode == "cards-only",
            )
            return replace(table, seated=event.seats, placed_button=None, hand=hand)
    return replace(table, hand=table.hand and apply_to_hand(table.hand, event))


def apply_to_hand(hand: Hand, event: ev.Event) -> Hand:
    match event:
        case ev.BlindPosted():
            return replace(_bet(hand, event.seat, event.amount), to_match=hand.house.big_blind)
        case ev.Acted():
            return _acted(hand, event)
        case ev.AllInCounted():
            return _counted(hand, event.to)
        case ev.UncalledReturned():
            return _bet(hand, event.seat, hand.players[event.seat].bet - event.amount)
        case ev.RoundClosed():
            return _round_closed(hand, event.betting_over)
        case ev.BoardDealt():
            return replace(hand, board=hand.board + event.cards)
        case ev.HandTabled():
            return replace(hand, tabled={**hand.tabled, event.seat: event.cards})
        case ev.HandMucked():
            return replace(hand, mucked=(*hand.mucked, event.seat))
        case ev.CardCorrected():
            tabled = {seat: _corrected(cards, event) for seat, cards in hand.tabled.items()}
            return replace(hand, board=_corrected(hand.board, event), tabled=tabled)
        case ev.HandEnded():
            return replace(hand, ending=event)
    return hand


def _with_player(hand: Hand, seat: Seat, player: Player) -> Hand:
    return replace(hand, players={**hand.players, seat: player})


def _bet(hand: Hand, seat: Seat, to: Chips) -> Hand:
    player = hand.players[seat]
    return _with_player(hand, seat, replace(player, bet=to, total=player.total + to - player.bet))


def _raised(hand: Hand, seat: Seat, to: Chips) -> Hand:
    if to <= hand.to_match:
        return hand
    least = max(hand.least_raise, to - hand.to_match)
    return replace(hand, to_match=to, least_raise=least, aggressor=seat)


def _acted(hand: Hand, event: ev.Acted) -> Hand:
    seat = event.seat
    if event.action == "fold":
        # `last_to_act` stays, so that a fold out of turn skips nobody.
        return _with_player(hand, seat, replace(hand.players[seat], folded=True))
    if event.to is None:
        uncounted = hand.uncounted or Uncounted((), hand.to_match)
        hand = replace(hand, uncounted=replace(uncounted, seats=(*uncounted.seats, seat)))
        hand = replace(hand, aggressor=seat) if event.all_in else hand
    to = hand.to_match if event.to is None else event.to
    hand = _raised(_bet(hand, seat, to), seat, to)
    player = replace(hand.players[seat], acted_at=hand.to_match, all_in=event.all_in)
    hand = _with_player(hand, seat, player)
    # A short blind may be declared out of turn, and that too must skip nobody.
    return hand if event.all_in and event.action == "call" else replace(hand, last_to_act=seat)


def _counted(hand: Hand, to: Chips) -> Hand:
    uncounted, hand = hand.uncounted, replace(hand, uncounted=None)
    if uncounted is None:
        return hand
    same_round = not hand.betting_over
    for seat in uncounted.seats:
        player = hand.players[seat]
        player = replace(player, total=player.total + to - uncounted.level)
        hand = _with_player(
            hand, seat, replace(player, bet=to, acted_at=to) if same_round else player
        )
    return _raised(hand, uncounted.seats[0], to) if same_round else hand


def _round_closed(hand: Hand, betting_over: bool) -> Hand:
    called = hand.uncounted and len(hand.uncounted.seats) > 1
    return replace(
        hand,
        players={seat: replace(p, bet=0, acted_at=None) for seat, p in hand.players.items()},
        last_to_act=hand.button,
        betting_round=hand.betting_round + (len(hand.live) > 1),
        betting_over=betting_over,
        to_match=0,
        least_raise=hand.house.big_blind,
        aggressor=hand.aggressor if betting_over else None,
        uncounted=hand.uncounted if called else None,
    )


def _corrected(cards: tuple[Card, ...], event: ev.CardCorrected) -> tuple[Card, ...]:
    return tuple(event.right if card == event.wrong else card for card in cards)
