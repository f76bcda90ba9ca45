"""What the cameras show now, zone by zone, less what the dealer has dismissed."""

from collections.abc import Collection, Iterable

from dealer_assist.rules.cards import Card
from dealer_assist.rules.state import Hand
from dealer_assist.table.questions import seat_of
from dealer_assist.vision.sightings import BOARD, SeenCard, Sighting, certain_cards

_SPREAD = 8
"""So many cards in one zone are a deck being checked, and no hand."""


class InView:
    def __init__(self, zones: Iterable[str]) -> None:
        self.zones = frozenset(zones)
        self.lost: set[str] = set()
        """Zones whose camera has failed."""
        self._sightings: dict[str, Sighting] = {}
        self._dismissed: dict[str, Sighting] = {}

    def see(self, sighting: Sighting) -> None:
        zone = sighting.zone
        self._sightings[zone] = sighting
        self.lost.discard(zone)
        if old := self._dismissed.get(zone):
            another = set(certain_cards(sighting.cards)) - set(certain_cards(old.cards))
            if sighting.clear or another or len(sighting.cards) > len(old.cards):
                del self._dismissed[zone]

    def lose(self, zones: Iterable[str]) -> None:
        for zone in zones:
            self._sightings.pop(zone, None)
            if zone in self.zones:
                self.lost.add(zone)

    def dismiss(self, zone: str) -> None:
        """Ignore the zone until it is seen empty or another card settles in it."""
        if self.cards(zone):
            self._dismissed[zone] = self._sightings[zone]

    def cards(self, zone: str) -> tuple[SeenCard, ...]:
        return self._sightings[zone].cards if zone in self._sightings else ()

    def heeded(self) -> list[str]:
        """The zones with cards to consider, the board first."""
        zones = (z for z in self._sightings if self.cards(z) and z not in self._dismissed)
        return sorted(zones, key=lambda zone: (zone != BOARD, seat_of(zone) or 99, zone))

    def certain(self, but: str = "") -> set[Card]:
        return {card for z in self._sightings if z != but for card in certain_cards(self.cards(z))}

    @property
    def all_known(self) -> bool:
        """Whether every working camera has reported on all its zones."""
        return bool(self._sightings) and self.zones - self.lost <= self._sightings.keys()

    @property
    def in_play(self) -> set[str]:
        """The board and seat zones that show more than one card."""
        return {zone for zone in self.zones if len(self.cards(zone)) > 1}

    @property
    def shows_a_hand(self) -> bool:
        spread = any(len(self.cards(zone)) >= _SPREAD for zone in self._sightings)
        return not spread and bool(self.in_play.intersection(self.heeded()))

    def cleared_of(self, cards: Collection[Card], zones: Collection[str]) -> bool:
        """Whether a hand with these cards, which lay in these zones, has been swept."""
        # Once there is a board, only it must be bare: a seat may be hidden by the pot it won.
        must_be_bare = [BOARD] if BOARD in zones else zones
        return (
            self.all_known
            and all(z in self._sightings and self._sightings[z].clear for z in must_be_bare)
            and self.in_play.isdisjoint(zones)
            and self.certain().isdisjoint(cards)
        )

    def shows_another_flop(self, cards: Collection[Card]) -> bool:
        """Whether the board is another hand's. One card in common is coincidence."""
        board = certain_cards(self.cards(BOARD))
        return len(board) >= 3 and sum(card in cards for card in board) < 2

    def shows(self, hand: Hand) -> bool:
        """Whether more of this hand shows than another could match by chance."""
        showing = self.certain()
        if hand.board:
            return len(showing.intersection(hand.board)) >= 3
        return not hand.tabled or any(showing.issuperset(cards) for cards in hand.tabled.values())

    def shows_a_later_hand_than(self, hand: Hand) -> bool:
        zones = {BOARD} if self.cards(BOARD) else self.in_play
        strangers = (set(certain_cards(self.cards(zone))) - set(hand.face_up) for zone in zones)
        return self.all_known and any(len(cards) > 1 for cards in strangers)
