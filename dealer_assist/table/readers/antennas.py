"""What lies on the antennas at one place: a seat, the board or the muck."""

from dealer_assist.table.readers.decks import ReadCard

_AT_REST_MS = 1000
"""A card that is gone sooner than this was only sliding past."""
_MOST_TAGS = 200


class Place:
    """It may have several antennas, since some read only one or two tags at a time."""

    def __init__(self) -> None:
        self._present: dict[tuple[int, str], ReadCard] = {}
        """By reader and tag."""
        self._stale: set[tuple[int, str]] = set()
        """Those that have lain here since the last hand."""
        self._changed_ms = 0
        self._rested: list[ReadCard] = []
        self._arrivals: dict[ReadCard, None] = {}
        self._ever_rested: set[ReadCard] = set()
        self.unverified = False

    @property
    def lying(self) -> list[ReadCard]:
        """In the order in which they first came, since a tag may flicker."""
        here = {card for key, card in self._present.items() if key not in self._stale}
        return [card for card in self._arrivals if card in here]

    @property
    def held(self) -> list[ReadCard]:
        """The last cards to lie here together. A player who lifts them still holds them."""
        lying = self.lying
        return self._rested if set(lying) <= set(self._rested) else lying

    @property
    def taken_away(self) -> set[ReadCard]:
        return self._ever_rested.difference(self.lying)

    def arrive(self, reader: int, tag: str, card: ReadCard, at_ms: int) -> None:
        if len(self._present) < _MOST_TAGS:
            self._change(at_ms)
            self._present[reader, tag] = card
            self._arrivals.setdefault(card)

    def leave(self, reader: int, tag: str, at_ms: int) -> None:
        self._change(at_ms)
        self._present.pop((reader, tag), None)
        self._stale.discard((reader, tag))

    def lose_track(self, reader: int) -> None:
        """A tag may have come or gone unreported."""
        self._present = {key: card for key, card in self._present.items() if key[0] != reader}
        self._stale &= self._present.keys()
        self.unverified = True

    def start_afresh(self) -> None:
        """Forget all but what lies here now."""
        self._arrivals, self._rested, self._ever_rested = dict.fromkeys(self.lying), [], set()
        self.unverified = False

    def hand_ended(self) -> None:
        self._stale = set(self._present)
        self.start_afresh()

    def _change(self, at_ms: int) -> None:
        if at_ms - self._changed_ms >= _AT_REST_MS:
            self._rested = self.held
            self._ever_rested.update(self.lying)
        self._changed_ms = at_ms
