"""All that a table's readers know, and the only way to any of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dealer_assist.journal.sealed import Untabled
from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card, repeated
from dealer_assist.rules.state import Hand
from dealer_assist.table.readers.antennas import Place
from dealer_assist.table.readers.decks import EITHER_DECK, FOREIGN, UNREAD, Decks, ReadCard
from dealer_assist.table.readers.settings import MUCK, SHOE
from dealer_assist.table.readers.shoe import Shoe
from dealer_assist.vision.sightings import BOARD
from firmware_bridge.reads import Read

Cards = tuple[Card, ...]
_REPEAT_MS = 1500
"""The same card again within this time is one card, reported twice."""
_MOST_RECENT = 8


class HiddenCards:
    def __init__(self, roles: Sequence[str], decks: Decks) -> None:
        """`roles` are those of each reader."""
        self.decks, self._roles = decks, roles
        self.shoe = Shoe()
        self._places: dict[str, Place] = defaultdict(Place)
        self._recent: list[tuple[ReadCard, int]] = []

    @property
    def has_a_shoe(self) -> bool:
        return SHOE in self._roles

    @property
    def cards_are_out(self) -> bool:
        seats = (place for role, place in self._places.items() if role not in (BOARD, MUCK))
        return bool(self.shoe.count) or any(place.lying for place in seats)

    def hear(self, reader: int, read: Read, at_ms: int, dealing: bool) -> None:
        """`dealing` is false while the table is paused or closed."""
        role = self._roles[reader]
        if role == SHOE:
            if dealing and read.kind != "status":
                self._drawn(read, at_ms)
        elif read.loses_track or read.card:
            self._places[role].lose_track(reader)
        elif read.tag and read.kind == "tag":
            self._places[role].arrive(reader, read.tag, self._identified(read), at_ms)
        elif read.tag:
            self._places[role].leave(reader, read.tag, at_ms)

    def hand_started(self) -> None:
        for place in self._places.values():
            place.start_afresh()

    def keep_up_with(self, hand: Hand) -> None:
        self.shoe.keep_count(hand)
        if not _under_way(hand):  # The last hand may still be being swept up.
            self._places[MUCK].start_afresh()

    def hand_ended(self, hand: Hand) -> None:
        self.shoe.hand_ended(hand)
        self._recent = []
        for place in self._places.values():
            place.hand_ended()

    def hole_cards(self, hand: Hand, seat: Seat) -> Cards | None:
        return _agreed(self.shoe.hole_cards(hand, seat), self._on_the_seat(hand, seat))

    def street_cards(self, hand: Hand) -> Cards | None:
        """The next street."""
        return _agreed(self.shoe.street_cards(hand), self._on_the_board(hand))

    def may_name_hand(self, hand: Hand, seat: Seat) -> bool:
        """A shoe that is out of step would name cards that are still hidden."""
        counted = self.shoe.between_streets(hand) or self._on_the_seat(hand, seat)
        return bool(counted) and not self.in_the_muck(hand, seat)

    def may_name_street(self, hand: Hand) -> bool:
        return bool(self.shoe.between_streets(hand) or self._on_the_board(hand))

    def surely_dealt(self, hand: Hand, seat: Seat | None) -> list[Cards]:
        """What each reader would swear went to this seat, or else to the next street."""
        shoe = self.shoe
        if seat is None:
            drawn = shoe.street_cards(hand) if shoe.between_streets(hand) else None
        else:
            drawn = shoe.hole_cards(hand, seat) if shoe.sure_of_the_deal(hand) else None
        lying = self._on_the_seat(hand, seat) if seat else self._on_the_board(hand)
        return [cards for cards in (drawn, lying) if cards]

    def in_the_muck(self, hand: Hand, seat: Seat) -> bool:
        muck, cards = self._places[MUCK], self.hole_cards(hand, seat)
        return cards is not None and set(cards) <= set(_named([*muck.lying, *muck.taken_away]))

    def out_of_the_muck(self, cards: Cards) -> bool:
        return not set(cards).isdisjoint(_named(self._places[MUCK].taken_away))

    def fouled(self, hand: Hand) -> bool:
        return repeated(_named(self.shoe.in_play(hand))) is not None

    def foreign(self, hand: Hand) -> bool:
        """Whether no one deck holds all the cards in play."""
        lying = [card for role in (BOARD, MUCK) for card in self._places[role].lying]
        lying += [card for seat in hand.players for card in self._places[f"seat{seat}"].held]
        # Until play begins, the antennas may have both the last deck and this one on them.
        cards = self.shoe.in_play(hand) + [c for c in lying if c == FOREIGN or _under_way(hand)]
        return not EITHER_DECK.intersection(*(card.decks for card in cards))

    def untabled(self, hand: Hand) -> Untabled:
        seats = (seat for seat in sorted(hand.players) if seat not in hand.tabled)
        known = {seat: cards for seat in seats if (cards := self.hole_cards(hand, seat))}
        return Untabled(known, tuple(read.card for read in self.shoe.drawn_for(hand)))

    def _identified(self, read: Read) -> ReadCard:
        if read.tag and self.decks.enrolled:
            return self.decks.identify(read.tag)
        return ReadCard(Card(read.card)) if read.card else UNREAD

    def _drawn(self, read: Read, at_ms: int) -> None:
        card = self._identified(read)
        # Two tags near one antenna can take turns. A shoe only ever repeats its last card.
        recent = self._recent[-_MOST_RECENT if read.tag else -1 :]
        if not (card.card and any(card == old and at_ms - ms < _REPEAT_MS for old, ms in recent)):
            self.shoe.read(card)
        self._recent = [*self._recent[-_MOST_RECENT:], (card, at_ms)]

    def _on_the_seat(self, hand: Hand, seat: Seat) -> Cards | None:
        place = self._places[f"seat{seat}"]
        cards = _named(place.held)
        whole = len(cards) == len(place.held) == hand.game.hole_cards
        others = (self._places[f"seat{other}"] for other in hand.players if other != seat)
        shared = any(set(place.held) & set(other.held) for other in others)
        return cards if whole and not shared and not place.unverified else None

    def _on_the_board(self, hand: Hand) -> Cards | None:
        place, street = self._places[BOARD], hand.next_street
        if street is None or place.unverified or hand.second_board is not None:
            return None
        holes = {card for seat in hand.players for card in self._places[f"seat{seat}"].held}
        new = [card for card in place.lying if card.card not in hand.face_up and card not in holes]
        # Any other number may include a burn, or somebody's hand.
        rest = hand.game.board_cards - len(hand.board)
        whole = len(new) == street.cards or (len(new) == rest and hand.betting_over)
        return _named(new)[: street.cards] if whole and len(_named(new)) == len(new) else None


def _under_way(hand: Hand) -> bool:
    return bool(hand.actions or hand.face_up)


def _named(cards: Iterable[ReadCard]) -> Cards:
    return tuple(each.card for each in cards if each.card)


def _agreed(drawn: Cards | None, lying: Cards | None) -> Cards | None:
    return None if drawn and lying and set(drawn) != set(lying) else drawn or lying
