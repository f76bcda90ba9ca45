"""Who shows next, who is best, and who is paid."""

from collections.abc import Iterable

from dealer_assist.rules.betting import count_needed
from dealer_assist.rules.button import Seat, clockwise
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.events import HandEnded, PotAward, ShownHand
from dealer_assist.rules.pots import Pot, drops, pots, split
from dealer_assist.rules.ranking import Ranking
from dealer_assist.rules.state import Hand


def rankings(hand: Hand) -> dict[Seat, Ranking]:
    """Every tabled hand, with the board as far as it has been dealt."""
    return {seat: hand.game.rank(cards, hand.board) for seat, cards in sorted(hand.tabled.items())}


def best_of(hand: Hand, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Those of the seats whose tabled hands are best."""
    ranked = rankings(hand)
    ranked = {seat: ranked[seat] for seat in seats}
    return tuple(seat for seat in sorted(ranked) if ranked[seat] == max(ranked.values()))


def shown_hands(hand: Hand) -> tuple[ShownHand, ...]:
    ranked = rankings(hand)
    return tuple(
        ShownHand(seat, ranking.name_against(ranked.values()), ranking.five)
        for seat, ranking in ranked.items()
    )


def yet_to_show(hand: Hand) -> list[Seat]:
    """Who must still table or muck: side pots first, then from the last to bet or raise."""
    if hand.cards_only or not hand.betting_over or len(hand.live) < 2:
        return []
    order = clockwise(
        hand.live, hand.button if hand.aggressor is None else Seat(hand.aggressor - 1)
    )
    waiting = [seat for seat in order if seat not in hand.tabled]
    return sorted(waiting, key=lambda seat: -hand.players[seat].total)


def settle(hand: Hand) -> HandEnded | Refusal:
    """How the hand ends if it is awarded now, or why it cannot be."""
    if not hand.betting_over:
        return Refusal("betting-open", "The betting is not finished.")
    contested = hand.cards_only or len(hand.live) > 1
    if contested and (street := hand.next_street):
        return Refusal("board-incomplete", f"The {street.name} has not been entered.")
    if hand.cards_only:
        if not hand.tabled:
            return Refusal("nothing-tabled", "No hand has been tabled.")
        return HandEnded("showdown", best_of(hand, hand.tabled), shown_hands(hand))
    if waiting := yet_to_show(hand):
        why = f"Seat {waiting[0]} still has a live hand. It must be shown or mucked."
        return Refusal("hand-still-live", why, {"seat": waiting[0]})
    if refusal := count_needed(hand):
        return refusal
    gathered = pots(hand)
    awards = tuple(
        PotAward(
            pot.amount,
            pot.seats,
            drop.rake,
            drop.jackpot,
            split(hand, pot.amount - drop.rake - drop.jackpot, _takers(hand, pot)),
        )
        for pot, drop in zip(gathered, drops(hand, [p.amount for p in gathered]), strict=True)
    )
    winners = tuple(sorted({share.seat for award in awards for share in award.shares}))
    if contested or (hand.tabled and not hand.next_street):
        return HandEnded("showdown", winners, shown_hands(hand), awards)
    return HandEnded("uncontested", winners, pots=awards)


def _takers(hand: Hand, pot: Pot) -> tuple[Seat, ...]:
    claimants = [seat for seat in pot.seats if seat not in hand.mucked]
    if not claimants:  # The last to muck had already won this pot, alone.
        return (max(pot.seats, key=hand.mucked.index),)
    return tuple(claimants) if len(claimants) == 1 else best_of(hand, claimants)
