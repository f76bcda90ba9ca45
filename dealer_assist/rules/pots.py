"""Main and side pots, what the house takes from them, and how they are split."""

from collections.abc import Sequence
from dataclasses import dataclass

from dealer_assist.rules.button import Seat, clockwise
from dealer_assist.rules.events import Share
from dealer_assist.rules.house import Chips
from dealer_assist.rules.state import Hand


@dataclass(frozen=True)
class Pot:
    amount: Chips
    seats: tuple[Seat, ...]
    """Who plays for it."""


@dataclass(frozen=True)
class Drop:
    rake: Chips
    jackpot: Chips


def pots(hand: Hand) -> list[Pot]:
    """The chips gathered from finished rounds, main pot first. Only an all-in opens a side pot."""
    gathered = {seat: player.total - player.bet for seat, player in hand.players.items()}
    holding = {seat: p for seat, p in sorted(hand.players.items()) if not p.folded}
    top = max(gathered[seat] for seat in holding)
    levels = sorted({top, *(gathered[seat] for seat, p in holding.items() if p.all_in)})
    found, taken = [], 0
    for level in levels:
        up_to_here = sum(
            chips if level == top else min(chips, level) for chips in gathered.values()
        )
        if up_to_here > taken:
            seats = tuple(seat for seat in holding if gathered[seat] >= level)
            found.append(Pot(up_to_here - taken, seats))
        taken = up_to_here
    return found


def drops(hand: Hand, amounts: Sequence[Chips]) -> list[Drop]:
    """What each pot pays. The rake is taken as the money grows, so the main pot pays first."""
    house = hand.house
    given_up_early = hand.betting_round == 1 and hand.mucked and not hand.board
    if house.no_flop_no_drop and (hand.betting_round == 0 or given_up_early):
        return [Drop(0, 0) for _ in amounts]
    jackpot_due = house.jackpot_drop if sum(amounts) >= house.jackpot_min_pot else 0
    found, so_far = [], 0
    for amount in amounts:
        rake = house.rake_on(so_far + amount) - house.rake_on(so_far)
        jackpot = min(jackpot_due, amount - rake)
        found.append(Drop(rake, jackpot))
        so_far, jackpot_due = so_far + amount, jackpot_due - jackpot
    return found


def split(hand: Hand, amount: Chips, winners: Sequence[Seat]) -> tuple[Share, ...]:
    """Equal shares. Odd chips go one each, clockwise from the button."""
    chip = hand.house.smallest_chip
    each, odd = divmod(amount // chip, len(winners))
    order = clockwise(winners, hand.button)
    return tuple(Share(seat, (each + (place < odd)) * chip) for place, seat in enumerate(order))
