"""The pots and the house's share, as the screen shows them."""

from collections.abc import Sequence
from dataclasses import dataclass

from dealer_assist.rules import events as ev
from dealer_assist.rules.house import HouseRules
from dealer_assist.rules.pots import drops, pots
from dealer_assist.rules.state import Hand
from dealer_assist.table.announcer import pot_name, seats_named


@dataclass(frozen=True)
class PotView:
    name: str
    amount: str
    detail: str


def pot_views(hand: Hand, ending: ev.HandEnded | None) -> list[PotView]:
    written = hand.house.written
    if ending:
        return [
            PotView(
                pot_name(n, len(ending.pots)), written(pot.amount), paid_to(pot.shares, hand.house)
            )
            for n, pot in enumerate(ending.pots)
        ]
    gathered = pots(hand)
    return [
        PotView(
            pot_name(number, len(gathered)),
            written(pot.amount) + (" + ?" if hand.uncounted and pot is gathered[-1] else ""),
            seats_named(pot.seats) if len(gathered) > 1 else "",
        )
        for number, pot in enumerate(gathered)
    ]


def paid_to(shares: Sequence[ev.Share], house: HouseRules) -> str:
    return ", ".join(f"{house.written(share.amount)} to seat {share.seat}" for share in shares)


def drop_due(hand: Hand, ending: ev.HandEnded | None) -> str:
    """What the house is owed so far, which grows with each round that is gathered in."""
    taken = ending.pots if ending else drops(hand, [pot.amount for pot in pots(hand)])
    lines = {"Rake": sum(t.rake for t in taken), "Jackpot": sum(t.jackpot for t in taken)}
    due = (f"{name} {hand.house.written(chips)}" for name, chips in lines.items() if chips)
    return " · ".join(due)
