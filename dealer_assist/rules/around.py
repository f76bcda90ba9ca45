"""Several players' actions in one entry: "checks around", "all call", and "folds to seat six"."""

from functools import reduce

from dealer_assist.rules import commands as cmd
from dealer_assist.rules import events as ev
from dealer_assist.rules.betting import wager
from dealer_assist.rules.commands import Decision, Refusal
from dealer_assist.rules.fold_hand import apply_to_hand
from dealer_assist.rules.limits import turn
from dealer_assist.rules.state import Hand

_IN_TURN = Refusal("one-at-a-time", "The action cannot go round like that. Enter it seat by seat.")


def around(hand: Hand, command: cmd.Around) -> Decision:
    """It stops at the end of the round, and wherever an action out of turn changes the bet."""
    if turn(hand) is None:
        return Refusal("no-betting", "Nobody is to act.")
    events: list[ev.Event] = []
    before = hand.betting_round, hand.to_match, hand.uncounted is None
    while (now := turn(hand)) and now.seat != command.until:
        if (hand.betting_round, hand.to_match, hand.uncounted is None) != before:
            break
        facing = cmd.Call if command.calling else cmd.Fold
        acted = wager(hand, (cmd.Check if now.may_check else facing)(now.seat))
        if isinstance(acted, Refusal):
            return acted
        events += acted
        hand = reduce(apply_to_hand, acted, hand)
    reached = now and now.seat == command.until and hand.betting_round == before[0]
    return events if events and (reached or command.until is None) else _IN_TURN
