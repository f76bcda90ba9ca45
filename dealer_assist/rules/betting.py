"""Wagers, in turn and out of it, and the close of a round."""

from dataclasses import replace
from functools import reduce

from dealer_assist.rules import commands as cmd
from dealer_assist.rules import events as ev
from dealer_assist.rules.button import Seat
from dealer_assist.rules.commands import Decision, Refusal
from dealer_assist.rules.fold_hand import apply_to_hand
from dealer_assist.rules.house import Chips, HouseRules
from dealer_assist.rules.limits import Turn, to_act, turn
from dealer_assist.rules.procedure import TDA
from dealer_assist.rules.round_rake import round_rake
from dealer_assist.rules.state import Hand

LARGEST_WAGER = 10**15
NO_ALL_INS = Refusal("no-all-ins", "There are no all-ins here. A player who is short folds.")
_OUT_OF_TURN = f"{TDA}, 53-A"


def wager(hand: Hand, command: cmd.Wager) -> Decision:
    seat = command.seat
    short = isinstance(command, cmd.AllIn) and 0 < (command.to or 0) <= blind_posted(hand, seat)
    now = turn_of(hand, seat, or_out_of_turn=short or isinstance(command, cmd.Fold))
    acted = now if isinstance(now, Refusal) else action(hand, now, command)
    if isinstance(acted, Refusal):
        return acted
    if isinstance(now, Turn) and acted.action == "fold" and now.may_check and now.seat == seat:
        text = "A fold is binding, even with no bet to face."
        return and_what_follows(hand, acted, ev.Ruled("needless-fold", text, f"{TDA}, 58"))
    return and_what_follows(hand, acted)


def turn_of(hand: Hand, seat: Seat, or_out_of_turn: bool = False) -> Turn | Refusal:
    now = turn(hand)
    if now is None:
        why = "This table takes no bets." if hand.cards_only else "The betting is over."
        why = "Nobody acts in turn on a fixed wager." if hand.taking_wagers else why
        return Refusal("no-betting", why)
    if seat != now.seat and seat not in hand.with_chips:
        return Refusal("cannot-act", f"Seat {seat} has no action in this hand.", {"seat": seat})
    if seat != now.seat and not or_out_of_turn:
        return Refusal("out-of-turn", f"The action is on seat {now.seat}.", {"seat": now.seat})
    return now


def out_of_turn(hand: Hand, command: cmd.Wager) -> Decision:
    seat, now = command.seat, turn_of(hand, command.seat, or_out_of_turn=True)
    if isinstance(now, Refusal) or now.seat == seat:
        return wager(hand, command)
    if isinstance(command, cmd.Fold):
        folded = ev.Acted(seat, "fold", hand.players[seat].bet)
        ruling = ev.Ruled("early-fold", "A fold out of turn is binding.", _OUT_OF_TURN)
        return and_what_follows(hand, folded, ruling)
    as_if = turn(replace(hand, last_to_act=Seat(seat - 1), straddler=None))
    if as_if is None or as_if.seat != seat or seat in hand.early:
        return Refusal("cannot-act", f"Seat {seat} has already acted on this bet.", {"seat": seat})
    acted = action(hand, as_if, command)
    if isinstance(acted, Refusal):
        return acted
    frees = "calls, bets" if hand.house.procedure.call_frees_early_action else "bets"
    text = (
        f"Go back to seat {now.seat}. Seat {seat}'s {acted.action} stands "
        f"unless somebody {frees} or raises first."
    )
    return [ev.ActedEarly(acted), ev.Ruled("out-of-turn", text, _OUT_OF_TURN)]


def blind_posted(hand: Hand, seat: Seat) -> Chips:
    """Blinds are posted in full. Until a player acts, they may turn out to be all in for less."""
    if seat not in hand.with_chips or hand.betting_round:
        return 0
    return 0 if any(seat == actor for _, actor, _ in hand.actions) else hand.players[seat].bet


def count_all_in(hand: Hand, to: Chips) -> Decision:
    all_in = hand.uncounted
    if all_in is None:
        return Refusal("nothing-to-count", "No all-in is waiting to be counted.")
    if to < (least := max(all_in.had_in, 1)):
        why = f"Give the total for that street: at least {hand.house.written(least)}."
        return Refusal("below-chips-in", why, {"least": least})
    counted = ev.AllInCounted(all_in.seats[0], to)
    if refusal := odd_amount(hand.house, to):
        return refusal
    if not hand.betting_over:
        return and_what_follows(hand, counted)
    after = apply_to_hand(hand, counted)
    return [counted, *_uncalled({seat: player.total for seat, player in after.players.items()})]


def _uncalled(put_in: dict[Seat, Chips]) -> list[ev.UncalledReturned]:
    (second, _), (top, seat) = sorted((chips, seat) for seat, chips in put_in.items())[-2:]
    return [ev.UncalledReturned(seat, top - second)] if top > second else []


def _is_a_dead_blind(hand: Hand, seat: Seat) -> bool:
    """It stays in the pot, so long as somebody with the chips to match it is left to win it."""
    never_bet = all(action == "fold" for _, actor, action in hand.actions if actor == seat)
    return hand.players[seat].folded and never_bet and bool(hand.with_chips)


def count_needed(hand: Hand) -> Refusal | None:
    if hand.uncounted is None:
        return None
    seat = hand.uncounted.seats[0]
    return Refusal("count-needed", f"Count seat {seat}'s all-in first.", {"seat": seat})


def odd_amount(house: HouseRules, amount: Chips) -> Refusal | None:
    chip = house.smallest_chip
    if not 0 <= amount <= LARGEST_WAGER:
        return Refusal("no-such-amount", f"Amounts run from 0 to {house.written(LARGEST_WAGER)}.")
    if amount % chip:
        why = f"The smallest chip is {house.written(chip)}. Enter a multiple of it."
        return Refusal("odd-amount", why, {"smallest_chip": chip})
    return None


def action(hand: Hand, now: Turn, command: cmd.Wager) -> ev.Acted | Refusal:
    seat, player = command.seat, hand.players[command.seat]
    match command:
        case cmd.Fold():
            return ev.Acted(seat, "fold", player.bet)
        case cmd.Check() if now.may_check:
            return ev.Acted(seat, "check", player.bet)
        case cmd.Check():
            return Refusal("facing-a-bet", f"Seat {seat} faces a bet and cannot check.")
        case cmd.Call() if now.may_check:
            return Refusal("nothing-to-call", f"Seat {seat} has no bet to call. Enter a check.")
        case cmd.Call():
            all_in = now.call_to is not None and now.call_to == player.all_in_to
            refusal = None if now.may_call else count_needed(hand)
            return refusal or ev.Acted(seat, "call", now.call_to, all_in)
    to = player.all_in_to if command.to is None else command.to
    all_in = isinstance(command, cmd.AllIn) or to == player.all_in_to
    refusal = count_needed(hand) or odd_amount(hand.house, to or 0)
    refusal = refusal or (_not_all_in(hand, seat, to) if all_in else None)
    return refusal or _chips_in(hand, now, seat, to, all_in)


def _not_all_in(hand: Hand, seat: Seat, to: Chips | None) -> Refusal | None:
    house, everything = hand.house, hand.players[seat].all_in_to
    if house.pairs and not house.pairs.all_ins:
        return NO_ALL_INS
    if house.pairs and to is None:
        return Refusal("count-needed", "Give the amount, since each round is raked as it closes.")
    if house.level and everything is not None and to != everything:
        why = f"By the record seat {seat} is all in for {house.written(everything)}."
        return Refusal("stack-differs", f"{why} If the chips differ, use Lost track.")
    return None


def _chips_in(
    hand: Hand, now: Turn, seat: Seat, to: Chips | None, all_in: bool
) -> ev.Acted | Refusal:
    player, written = hand.players[seat], hand.house.written
    if all_in and to is not None and to <= hand.to_match:
        chip = hand.house.smallest_chip
        least = chip if blind_posted(hand, seat) or not player.total else player.bet
        if to < least:
            why = f"Give seat {seat}'s total for this street: at least {written(least)}."
            return Refusal("below-chips-in", why, {"least": least})
        return ev.Acted(seat, "call", to, all_in=True)
    if now.min_raise_to is None:
        return _may_not_raise(hand, seat)
    word: ev.Action = "raise" if hand.to_match else "bet"
    if (most := now.max_raise_to) is not None and (to is None or to > most):
        why = f"The most that seat {seat} can {word} to is {written(most)}."
        return Refusal("raise-too-large", why + " Give the amount." * (to is None), {"most": most})
    if not all_in and to is not None and to < now.min_raise_to:
        why = f"The least {word} is {written(now.min_raise_to)}, unless the player is all in."
        return Refusal("raise-too-small", why, {"least": now.min_raise_to})
    return ev.Acted(seat, word, to, all_in)


def _may_not_raise(hand: Hand, seat: Seat) -> Refusal:
    everything = hand.players[seat].all_in_to
    if everything is not None and everything <= hand.to_match:
        code, why = "short-stack", "There are not enough chips to raise"
    elif hand.price.capped:
        code, why = "capped", "The betting is capped"
    else:
        code, why = "not-reopened", "The betting was not reopened"
    return Refusal(code, f"{why}: seat {seat} may only call or fold.", {"seat": seat})


def and_what_follows(hand: Hand, *events: ev.Event) -> list[ev.Event]:
    """The events; then any action that was taken early, or the uncalled bet and the close."""
    hand = reduce(apply_to_hand, events, hand)
    seat = to_act(hand)
    if seat in hand.early and seat:
        return [*events, *_early_action_reached(hand, seat)]
    if hand.betting_over or seat or (hand.taking_wagers and len(hand.with_chips) > 1):
        return list(events)
    return [*events, *close_of_the_round(hand)]


def close_of_the_round(hand: Hand) -> list[ev.Event]:
    bets = {seat: player.bet for seat, player in hand.players.items()}
    uncalled = [back for back in _uncalled(bets) if not _is_a_dead_blind(hand, back.seat)]
    closed = ev.RoundClosed(
        hand.betting_round == len(hand.game.streets) or len(hand.with_chips) < 2
    )
    if not hand.house.pairs and not hand.house.level:
        return [*uncalled, closed]
    hand = reduce(apply_to_hand, uncalled, hand)
    if hand.house.pairs:
        return [*uncalled, closed, *round_rake(hand, closed)]
    return [*uncalled, *_beyond_reach(hand), closed]


def _beyond_reach(hand: Hand) -> list[ev.UncalledReturned]:
    """An absent player's blind is lost only as far as a live hand's stack could match it."""
    stacks = [hand.players[seat].stack for seat in hand.live]
    if None in stacks:
        return []
    most = max(stack or 0 for stack in stacks)
    over = ((seat, player.total - most) for seat, player in hand.players.items())
    return [ev.UncalledReturned(seat, chips) for seat, chips in over if chips > 0]


def _early_action_reached(hand: Hand, seat: Seat) -> list[ev.Event]:
    early, player = hand.early[seat], hand.players[seat]
    if early.binding and early.facing == (hand.to_match, hand.uncounted):
        text = f"Seat {seat}'s {early.acted.action} stands."
        return and_what_follows(hand, early.acted, ev.Ruled("early-stands", text, _OUT_OF_TURN))
    choice = "only call or fold" if player.may_only_call else "act afresh"
    text = f"The action has changed. Seat {seat} takes back any chips, and may {choice}."
    return [ev.EarlyActionLapsed(seat), ev.Ruled("early-lapses", text, _OUT_OF_TURN)]
