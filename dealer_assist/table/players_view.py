"""The players' screen. This is an allow-list, of what a dealer may say or the house posts."""

from collections.abc import Iterator
from dataclasses import dataclass

from dealer_assist.rules.cards import Card
from dealer_assist.rules.house import Chips, Drop, HouseRules
from dealer_assist.rules.state import Hand, Table
from dealer_assist.table.announcements.announcer import award, hands_called
from dealer_assist.table.announcements.catalogue import Catalogue, capitalised


@dataclass(frozen=True)
class TabledView:
    seat: str
    cards: tuple[Card, ...]
    hand: str
    verdict: str


@dataclass(frozen=True)
class PlayersView:
    blinds: list[str]
    boards: tuple[tuple[Card, ...], ...]
    board_cards: int
    tabled: list[TabledView]
    headline: list[str]
    """Who won, once the dealer has confirmed it; or that the table is not open."""
    posted: list[list[str]]


def players_view(words: Catalogue, table: Table) -> PlayersView:
    hand = table.hand if table.day == "open" else None
    house = table.open_hand.house if table.open_hand else table.house
    headline = list(award(words, hand.ending, hand)) if hand and hand.ending else []
    return PlayersView(
        list(_blinds(words, house)),
        hand.boards if hand else (),
        hand.game.board_cards if hand else 0,
        list(_tabled(words, hand)) if hand else [],
        headline if table.day == "open" else [words.label(table.day)],
        list(_posted(words, house)),
    )


def _tabled(words: Catalogue, hand: Hand) -> Iterator[TabledView]:
    names, winners = hands_called(words, hand), hand.ending.winners if hand.ending else ()
    for seat in hand.contenders:
        title, name = capitalised(words.seats([seat])), capitalised(names.get(seat, ""))
        yield TabledView(title, hand.tabled[seat], name, words.label("wins") * (seat in winners))


def _written(words: Catalogue, house: HouseRules, chips: Chips) -> str:
    return words.number(house.written(chips))


def _blinds(words: Catalogue, house: HouseRules) -> Iterator[str]:
    small, big = (_written(words, house, blind) for blind in (house.small_blind, house.big_blind))
    yield words.label("blinds", small=small, big=big)
    for key, ante in ("ante", house.ante), ("big_blind_ante", house.big_blind_ante):
        if ante:
            yield words.label(key, amount=_written(words, house, ante))


def _posted(words: Catalogue, house: HouseRules) -> Iterator[list[str]]:
    """Each is a heading, and then its terms."""
    rake = list(_terms(words, house, house.rake))
    if house.time_charge:
        charge = _written(words, house, house.time_charge)
        rake.append(words.label("time_charge", amount=charge, minutes=house.time_minutes))
    yield [words.label("rake" if rake else "no_rake"), *rake]
    if jackpot := list(_terms(words, house, house.jackpot)):
        yield [words.label("jackpot"), *jackpot]


def _terms(words: Catalogue, house: HouseRules, drop: Drop) -> Iterator[str]:
    def term(key: str, chips: Chips, **fields: object) -> str:
        return words.label(key, amount=_written(words, house, chips), **fields)

    if not drop.basis_points and not drop.steps:
        return
    if drop.basis_points:
        yield words.label("percent", percent=words.number(f"{drop.basis_points / 100:g}"))
    for pot, due in drop.steps:
        yield term("step" if pot else "each_pot", due, pot=_written(words, house, pot))
    if drop.cap is not None:
        yield term("cap", drop.cap)
    yield from (term("short_cap", cap, players=most) for most, cap in drop.caps)
    if drop.min_players > 2:
        yield words.label("min_players", players=drop.min_players)
    if drop.needs_flop:
        yield words.label("needs_flop")
