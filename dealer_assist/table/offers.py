"""Which entries a screen offers. Each is tried on the rules, so what is offered is accepted."""

from dealer_assist.rules import commands as cmd
from dealer_assist.rules.blinds import may_post_short
from dealer_assist.rules.button import Seat
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.decide import decide
from dealer_assist.rules.limits import to_act
from dealer_assist.rules.lineup import lineup
from dealer_assist.rules.state import Table


def _accepted(table: Table, commands: dict[str, cmd.Command]) -> list[str]:
    return [do for do, each in commands.items() if not isinstance(decide(table, each), Refusal)]


def table_offers(table: Table) -> list[str]:
    return _accepted(
        table,
        {
            "chop": cmd.Chop(),
            "run-twice": cmd.RunTwice(),
            "collect-time": cmd.CollectTime(),
            "pause": cmd.ChangeDay("pause"),
            "resume": cmd.ChangeDay("resume"),
            "misdeal": cmd.DealingError("misdeal"),
            "early-board": cmd.DealingError("early-board"),
            "four-card-flop": cmd.DealingError("four-card-flop"),
            "no-burn": cmd.DealingError("no-burn"),
            "double-burn": cmd.DealingError("double-burn"),
            "fouled-deck": cmd.DealingError("fouled-deck"),
        },
    ) + ["exposed"] * bool((hand := table.open_hand) and not hand.board and not hand.betting_round)


def seat_offers(table: Table, seat: Seat, may_reseat: bool) -> list[str]:
    """`may_reseat` says that no hand is open, or that nothing has happened in it."""
    player, hand = table.seating.get(seat), table.open_hand
    dealt = hand.players if hand else next_up.seats if (next_up := lineup(table)) else None
    dealt_in = seat in dealt if dealt else bool(player and not player.sitting_out)
    offers = (["button", "deal-out"] if dealt_in else ["deal-in"]) * may_reseat
    if player is None:
        return [*offers, "sit-down"]
    owes = player.owes_big or player.owes_small
    if owes and dealt_in and may_reseat:
        offers.remove("button")
    if owes and not player.posting:
        offers.append("post-in")
    if player.sitting_out or player.posting:
        offers.append("wait-for-blind")
    offers += ["sit-out"] * (not player.sitting_out)
    offers.append("top-up" if player.stack or (hand and dealt_in) else "buy-in")
    tried: dict[str, cmd.Command] = {"leave": cmd.Leave(seat), "straddle": cmd.Straddle(seat)}
    tried |= {"fold": cmd.Fold(seat), "absent": cmd.Absent(seat), "muck": cmd.Muck(seat)}
    offers += _accepted(table, tried)
    if "leave" in offers and len(table.seating) < table.house.seats:
        offers.append("change-seat")
    if hand and "fold" in offers and not hand.uncounted:
        offers += ["all-in"] if seat == to_act(hand) else ["out-of-turn"]
        offers += ["short-blind"] * may_post_short(hand, seat)
    return offers
