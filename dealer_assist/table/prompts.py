"""For the dealer's eyes: what to do next, and what needs watching. None of it is said aloud."""

from collections.abc import Sequence

from dealer_assist.rules import events as ev
from dealer_assist.rules.betting import turn
from dealer_assist.rules.showdown import best_of, yet_to_show
from dealer_assist.rules.state import Hand, Table
from dealer_assist.table.announcer import seats_named
from dealer_assist.table.reconciler import Reconciler


def next_step(table: Table) -> str:
    hand = table.open_hand
    if hand is None:
        if table.next_button is None:
            return "Tap the seats to deal in at least two players."
        if table.house.mode == "cards-only":
            return "Waiting for the next hand."
        return f"The button goes to seat {table.next_button}. Then tap Next hand."
    if hand.cards_only:
        if hand.tabled:
            return f"Best so far: {seats_named(best_of(hand, hand.tabled))}."
        return "No hand is tabled yet."
    street = hand.next_street
    if (
        len(hand.live) > 1
        and street
        and (hand.betting_over or hand.betting_round > hand.streets_out)
    ):
        return f"Burn and deal the {street.name}."
    if now := turn(hand):
        count = "" if now.may_call or now.may_check else " Count the all-in before a second call."
        return f"Action on seat {now.seat}.{count}"
    if waiting := yet_to_show(hand):
        return f"Still to show or muck: {seats_named(waiting)}."
    if hand.uncounted:
        return f"Count seat {hand.uncounted.seats[0]}'s all-in, or the caller's chips if fewer."
    return "Check the award, then confirm it."


def notes(
    table: Table, events: Sequence[ev.Event], reconciler: Reconciler, has_shoe: bool
) -> list[str]:
    hand, shoe = table.open_hand, reconciler.shoe
    if hand is None:
        found = _after_the_hand(table.hand) if table.hand else []
        if shoe.count:
            found.append(f"Cards from the shoe that are not yet in a hand: {shoe.count}.")
        return found
    found = [
        f"Return {hand.house.written(event.amount)} uncalled to seat {event.seat}."
        for event in _since_last_action(events)
        if isinstance(event, ev.UncalledReturned)
    ]
    if not hand.betting_over and hand.streets_out > hand.betting_round:
        street = hand.game.streets[hand.betting_round].name
        found.append(f"The {street} is out. Enter the betting, or call the floor if it came early.")
    if reconciler.adrift and reconciler.felt.all_known:
        found.append("This hand's cards are not in view. Finish it on the screen.")
    if reconciler.waiting_for_a_sweep:
        found.append("The last hand's cards are still in view. The camera waits for a sweep.")
    if has_shoe and not shoe.verified(hand) and not shoe.asks_if_dealt(hand):
        remedy = (
            " If this hand is over, tap Next hand." if hand.cards_only and not hand.board else ""
        )
        found.append(f"The shoe's reads are not being used for the rest of this deal.{remedy}")
    return found


def _after_the_hand(hand: Hand) -> list[str]:
    if hand.ending is None or not hand.ending.reason:
        return []
    if hand.ending.outcome == "unresolved":
        return [f"No winner was named. {hand.ending.reason} Undo reopens the hand."]
    back = [f"{hand.house.written(s.amount)} to seat {s.seat}" for s in hand.ending.refunds]
    back += [f"all they put in to seat {seat}" for seat in hand.ending.uncounted]
    return [f"Return {', '.join(back)}."] if back else []


def _since_last_action(events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    actions = [place for place, event in enumerate(events) if isinstance(event, ev.Acted)]
    return events[actions[-1] :] if actions else []
