"""Who shows next, who is best, and who is paid."""

from collections import Counter
from collections.abc import Iterable

from dealer_assist.rules.betting import count_needed
from dealer_assist.rules.button import Seat, clockwise
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.events import HandEnded, PotAward, Share, ShownHand
from dealer_assist.rules.pots import Pot, Taken, divided, drops, pots, split
from dealer_assist.rules.promotions import qualifiers
from dealer_assist.rules.ranking import Ranking
from dealer_assist.rules.state import Hand


def rankings(hand: Hand, run: int = 0) -> dict[Seat, Ranking]:
    """Every tabled hand that plays, with the board as far as it has been dealt."""
    return {seat: hand.game.rank(hand.tabled[seat], hand.boards[run]) for seat in hand.contenders}


def best_of(hand: Hand, seats: Iterable[Seat], run: int = 0) -> tuple[Seat, ...]:
    """Those of the seats whose tabled hands are best."""
    ranked = {seat: hand.game.rank(hand.tabled[seat], hand.boards[run]) for seat in seats}
    return tuple(seat for seat in sorted(ranked) if ranked[seat] == max(ranked.values()))


def shown_hands(hand: Hand, run: int = 0) -> tuple[ShownHand, ...]:
    ranked = rankings(hand, run) if run < len(hand.boards) else {}
    return tuple(
        ShownHand(seat, ranking.name_against(ranked.values()), ranking.five)
        for seat, ranking in ranked.items()
    )


def all_face_up(hand: Hand) -> bool:
    """Whether the house has every hand turned up, as tournaments do after an all-in."""
    return hand.house.procedure.all_in_face_up and len(hand.with_chips) < len(hand.live)


def yet_to_show(hand: Hand) -> list[Seat]:
    """Who must still table or muck: side pots first, then from the last to bet or raise."""
    if hand.cards_only or not hand.betting_over or len(hand.live) < 2:
        return []
    aggressor = hand.price.aggressor
    order = clockwise(hand.live, hand.button if aggressor is None else Seat(aggressor - 1))
    waiting = [seat for seat in order if seat not in hand.tabled]

    def depth(seat: Seat) -> tuple[int, int]:
        return sum(seat in pot.seats for pot in hand.keyed), hand.players[seat].total

    return sorted(waiting, key=depth, reverse=True)


def settle(hand: Hand) -> HandEnded | Refusal:
    """How the hand ends if it is awarded now, or why it cannot be."""
    if not hand.betting_over:
        return Refusal("betting-open", "The betting is not finished.")
    gathered = pots(hand)
    contested = hand.cards_only or len(hand.live) > 1
    by_the_cards = not all(number in hand.assigned for number in range(max(1, len(gathered))))
    if refusal := (contested and by_the_cards and _cards_missing(hand)) or count_needed(hand):
        return refusal
    taken = drops(hand, [pot.amount for pot in gathered])
    awards = tuple(
        _award(hand, number, *each) for number, each in enumerate(zip(gathered, taken, strict=True))
    )
    # A big blind who gets a walk with no small blind wins an empty pot.
    winners = {share.seat for award in awards for share in award.shares} or set(hand.live)
    if hand.cards_only:
        best = (best_of(hand, hand.contenders, run) for run in range(len(hand.boards)))
        winners = set(hand.assigned.get(0) or (seat for seats in best for seat in seats))
    if hand.next_street or not (contested or hand.contenders):
        return HandEnded("uncontested", tuple(sorted(winners)), pots=awards)
    return HandEnded(
        "showdown",
        tuple(sorted(winners)),
        shown_hands(hand),
        awards,
        shown_second=shown_hands(hand, 1),
        qualified=qualifiers(hand),
    )


def _cards_missing(hand: Hand) -> Refusal | None:
    if street := hand.next_street:
        return Refusal("board-incomplete", f"The {street.name} has not been entered.")
    if hand.cards_only and not hand.contenders:
        return Refusal("nothing-tabled", "No hand has been tabled.")
    if waiting := yet_to_show(hand):
        why = f"Seat {waiting[0]} still has a live hand. It must be shown or mucked."
        return Refusal("hand-still-live", why, {"seat": waiting[0]})
    return None


def _award(hand: Hand, number: int, pot: Pot, taken: Taken) -> PotAward:
    left = pot.amount - taken.rake - taken.jackpot
    claimants = [seat for seat in pot.seats if seat not in hand.mucked]
    if number in hand.assigned or len(claimants) < 2:
        # If all who played for it have mucked, the last to do so had already won it, alone.
        takers = hand.assigned.get(number) or claimants or [max(pot.seats, key=hand.mucked.index)]
        return PotAward(pot.amount, pot.seats, taken.rake, taken.jackpot, split(hand, left, takers))
    halves = divided(left, len(hand.boards), hand.house.smallest_chip)
    halves = halves if hand.house.procedure.odd_chip_board == "first" else halves[::-1]
    runs = tuple(split(hand, half, best_of(hand, claimants, n)) for n, half in enumerate(halves))
    totals: Counter[Seat] = Counter()
    for share in (share for shares in runs for share in shares):
        totals[share.seat] += share.amount
    shares = tuple(Share(*total) for total in totals.items())
    return PotAward(
        pot.amount, pot.seats, taken.rake, taken.jackpot, shares, runs * (len(runs) > 1)
    )
