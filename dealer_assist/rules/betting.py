"""No-limit betting: whose turn it is, what they may do, and when the round is over."""

from dataclasses import dataclass

from dealer_assist.rules import commands as cmd
from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat, clockwise
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.fold import apply_to_hand
from dealer_assist.rules.house import Chips
from dealer_assist.rules.state import Hand

LARGEST_WAGER = 10**12


@dataclass(frozen=True)
class Turn:
    """What is legal now. Amounts are totals for the street."""

    seat: Seat
    may_check: bool
    may_call: bool
    call_to: Chips | None
    """None when the bet is an all-in that has not been counted."""
    min_raise_to: Chips | None
    """None when the player may not raise."""


def turn(hand: Hand) -> Turn | None:
    """None when nobody is to act."""
    if hand.betting_over or len(hand.live) < 2:
        return None
    waiting = [seat for seat in hand.live if _must_act(hand, seat)]
    if not waiting:
        return None
    seat = clockwise(waiting, hand.last_to_act)[0]
    player, unknown_bet = hand.players[seat], _facing_uncounted(hand, seat)
    # Short all-ins reopen the betting only for a player who now faces a full raise.
    reopened = player.acted_at is None or hand.to_match - player.acted_at >= hand.least_raise
    may_check = player.bet >= hand.to_match and not unknown_bet
    return Turn(
        seat,
        may_check=may_check,
        may_call=not may_check and not (hand.uncounted and len(hand.uncounted.seats) > 1),
        call_to=None if unknown_bet else hand.to_match,
        min_raise_to=hand.to_match + hand.least_raise if reopened and not hand.uncounted else None,
    )


def wager(hand: Hand, command: cmd.Wager) -> list[ev.Event] | Refusal:
    seat, now = command.seat, turn(hand)
    if now is None:
        why = "This table takes no bets." if hand.cards_only else "The betting is over."
        return Refusal("no-betting", why)
    if seat not in hand.live or hand.players[seat].all_in:
        return Refusal("cannot-act", f"Seat {seat} has no action in this hand.", {"seat": seat})
    short = isinstance(command, cmd.AllIn) and 0 < (command.to or 0) <= blind_posted(hand, seat)
    if seat != now.seat and not short and not isinstance(command, cmd.Fold):
        return Refusal("out-of-turn", f"The action is on seat {now.seat}.", {"seat": now.seat})
    acted = _action(hand, now, command)
    return acted if isinstance(acted, Refusal) else _and_what_follows(hand, acted)


def blind_posted(hand: Hand, seat: Seat) -> Chips:
    """Blinds are posted in full. Until a player acts, they may turn out to be all in for less."""
    player = hand.players[seat]
    untouched = hand.betting_round == 0 and player.acted_at is None and not player.folded
    return player.bet if untouched else 0


def count_all_in(hand: Hand, to: Chips) -> list[ev.Event] | Refusal:
    if hand.uncounted is None:
        return Refusal("nothing-to-count", "No all-in is waiting to be counted.")
    if to < max(hand.uncounted.level, 1):
        return Refusal(
            "all-in-was-short",
            f"That is less than the bet of {hand.house.written(hand.uncounted.level)}. "
            "Undo back to the all-in and enter it with its amount.",
            {"least": hand.uncounted.level},
        )
    counted = ev.AllInCounted(hand.uncounted.seats[0], to)
    return _odd_amount(hand, to) or _and_what_follows(hand, counted)


def count_needed(hand: Hand) -> Refusal | None:
    if hand.uncounted is None:
        return None
    seat = hand.uncounted.seats[0]
    return Refusal("count-needed", f"Count seat {seat}'s all-in first.", {"seat": seat})


def _facing_uncounted(hand: Hand, seat: Seat) -> bool:
    all_in = hand.uncounted
    return bool(all_in and seat not in all_in.seats)


def _with_chips(hand: Hand) -> list[Seat]:
    return [seat for seat in hand.live if not hand.players[seat].all_in]


def _must_act(hand: Hand, seat: Seat) -> bool:
    player = hand.players[seat]
    if player.all_in:
        return False
    if _facing_uncounted(hand, seat):
        return True
    if _with_chips(hand) == [seat]:
        return any(hand.players[other].bet > player.bet for other in hand.live)
    return player.acted_at is None or player.bet < hand.to_match


def _action(hand: Hand, now: Turn, command: cmd.Wager) -> ev.Acted | Refusal:
    seat = command.seat
    match command:
        case cmd.Fold():
            return ev.Acted(seat, "fold", hand.players[seat].bet)
        case cmd.Check() if now.may_check:
            return ev.Acted(seat, "check", hand.to_match)
        case cmd.Check():
            return Refusal("facing-a-bet", f"Seat {seat} faces a bet and cannot check.")
        case cmd.Call() if now.may_check:
            return Refusal("nothing-to-call", f"Seat {seat} has no bet to call. Enter a check.")
        case cmd.Call():
            refusal = None if now.may_call else count_needed(hand)
            return refusal or ev.Acted(seat, "call", now.call_to)
    return count_needed(hand) or _odd_amount(hand, command.to or 0) or _chips_in(hand, now, command)


def _chips_in(hand: Hand, now: Turn, command: cmd.RaiseTo | cmd.AllIn) -> ev.Acted | Refusal:
    seat, to, player = command.seat, command.to, hand.players[command.seat]
    all_in, written = isinstance(command, cmd.AllIn), hand.house.written
    if all_in and to is not None and to <= hand.to_match:
        chip = hand.house.smallest_chip
        least = chip if blind_posted(hand, seat) or not player.total else player.bet
        if to < least:
            why = f"Give seat {seat}'s total for this street: at least {written(least)}."
            return Refusal("below-chips-in", why, {"least": least})
        return ev.Acted(seat, "call", to, all_in=True)
    if now.min_raise_to is None:
        why = f"The betting was not reopened: seat {seat} may only call or fold."
        return Refusal("not-reopened", why, {"seat": seat})
    action: ev.Action = "raise" if hand.to_match else "bet"
    if not all_in and to is not None and to < now.min_raise_to:
        why = f"The least {action} is {written(now.min_raise_to)}, unless the player is all in."
        return Refusal("raise-too-small", why, {"least": now.min_raise_to})
    return ev.Acted(seat, action, to, all_in)


def _odd_amount(hand: Hand, amount: Chips) -> Refusal | None:
    chip = hand.house.smallest_chip
    if not 0 <= amount <= LARGEST_WAGER:
        return Refusal(
            "no-such-amount", f"Amounts run from 0 to {hand.house.written(LARGEST_WAGER)}."
        )
    if amount % chip:
        why = f"The smallest chip is {hand.house.written(chip)}. Enter a multiple of it."
        return Refusal("odd-amount", why, {"smallest_chip": chip})
    return None


def _and_what_follows(hand: Hand, event: ev.Event) -> list[ev.Event]:
    """The event and, if it ends the round, the uncalled bet and the close."""
    hand, events = apply_to_hand(hand, event), [event]
    if hand.betting_over or turn(hand):
        return events
    (second, _), (top, seat) = sorted((p.bet, s) for s, p in hand.players.items())[-2:]
    if top > second:
        events.append(ev.UncalledReturned(seat, top - second))
    last_round = hand.betting_round == len(hand.game.streets)
    return [*events, ev.RoundClosed(betting_over=last_round or len(_with_chips(hand)) < 2)]
