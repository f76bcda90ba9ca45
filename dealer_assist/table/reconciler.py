"""Turns sightings and shoe reads into commands when it is sure, and into questions when it is not.

It has no clock and does no I/O. It compares the whole felt with the whole hand each time, so the
order in which sensors and dealer report does not matter.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from dealer_assist.rules import events as ev
from dealer_assist.rules.cards import Card
from dealer_assist.rules.commands import Command, StartHand, Sweep
from dealer_assist.rules.decide import may_table
from dealer_assist.rules.games import GAMES
from dealer_assist.rules.state import Hand, Table
from dealer_assist.table.board_zone import read_board
from dealer_assist.table.in_view import InView
from dealer_assist.table.questions import SHOE, Question, seat_of
from dealer_assist.table.seat_zone import read_elsewhere, read_seat
from dealer_assist.table.shoe import Shoe
from dealer_assist.vision.sightings import BOARD, Point, SeenCard, certain_cards

_NOT_SEEN_TO_END = "The camera did not see this hand end."
_MAY_HAVE_MISSED = "The camera was off during the showdown."
_IS_IT_DEALT = Question(SHOE, "dealt", "Has this hand been dealt? The shoe cannot tell.")


@dataclass(frozen=True)
class Proposal:
    command: Command
    zone: str
    """Where the evidence is: a camera's zone, or `SHOE`."""


@dataclass(frozen=True)
class _Doubt:
    question: Question
    cards_in_zone: int
    board_cards: int


@dataclass
class _Memory:
    """What is known of one hand beyond its events."""

    occupied: set[str] = field(default_factory=set)
    places: dict[Card, Point] = field(default_factory=dict)
    doubts: dict[str, _Doubt] = field(default_factory=dict)
    overruled: set[Card] = field(default_factory=set)
    """Readings that the dealer has contradicted."""
    pair_on_board: bool = False
    interrupted: bool = False
    missed_showdown: bool = False
    adrift: bool = False
    """What is on the felt may belong to a later hand."""


@dataclass
class _Leftovers:
    """A finished hand's cards and their zones, until they are swept."""

    cards: set[Card]
    zones: set[str] = field(default_factory=set)

    def take_in(self, felt: InView) -> None:
        """A late show or a rabbit card is part of what is left, and starts nothing."""
        self.cards |= felt.certain()
        self.zones |= felt.in_play


class Reconciler:
    def __init__(self, zones: Iterable[str], table: Table) -> None:
        self.felt = InView(zones)
        self.shoe = Shoe()
        self._memory = _Memory()
        self._leftovers: _Leftovers | None = None
        if table.open_hand:
            self.interrupt(table.open_hand)
        elif table.hand and table.hand.face_up:
            self._leftovers = _Leftovers(set(table.hand.face_up))

    @property
    def adrift(self) -> bool:
        return self._memory.adrift

    def questions(self, table: Table) -> list[Question]:
        if table.open_hand is None:
            return []
        asked = [doubt.question for doubt in self._memory.doubts.values()]
        return [*asked, _IS_IT_DEALT] if self.shoe.asks_if_dealt(table.open_hand) else asked

    def doubt(self) -> str:
        """Why no winner may be named now, or nothing."""
        return next((doubt.question.text for doubt in self._memory.doubts.values()), "")

    def interrupt(self, hand: Hand) -> None:
        """The cameras have missed part of this hand."""
        self._memory.interrupted, self._memory.adrift = True, bool(hand.face_up)

    def dismiss(self, zone: str) -> None:
        self.felt.dismiss(zone)
        self._memory.doubts.pop(zone, None)
        if zone == SHOE:
            self.shoe.lose_step()

    def noticed(self, before: Hand | None, event: ev.Event) -> None:
        """Take note of an event that has been committed. `before` is the hand that it met."""
        match event:
            case ev.HandStarted():
                self._memory = _Memory()
            case ev.BoardDealt() if before:
                self.shoe.check(self.shoe.street_cards(before), event.cards)
                self._overrule(BOARD, event.cards, before)
            case ev.HandTabled() if before:
                self.shoe.check(self.shoe.hole_cards(before, event.seat), event.cards)
                self._overrule(f"seat{event.seat}", event.cards, before)
            case ev.CardCorrected():
                self._memory.overruled.add(event.wrong)
                self.shoe.lose_step()
            case ev.HandEnded() if before:
                self.shoe.hand_ended(before)
                self._leftovers = _Leftovers(set(before.face_up))
                if not self._memory.adrift:
                    self._leftovers.zones |= self._memory.occupied
                    self._leftovers.take_in(self.felt)
                self._memory = _Memory()

    def undone(self, table: Table, events: list[ev.Event]) -> None:
        """What the dealer took back must not be proposed again."""
        for event in events:
            match event:
                case ev.HandStarted():
                    self._memory = _Memory()
                    for zone in self.felt.heeded():
                        self.felt.dismiss(zone)
                case ev.BoardDealt():
                    self.dismiss(BOARD)
                case ev.HandTabled():
                    self.dismiss(f"seat{event.seat}")
                case ev.HandEnded() if table.hand:
                    self._leftovers, self._memory.adrift = None, bool(table.hand.face_up)
                case _:
                    continue
            self.shoe.lose_step()

    def propose(self, table: Table) -> Proposal | None:
        """The next thing that the sensors are sure of. It also brings the questions up to date."""
        if old := self._leftovers:
            if self.felt.cleared_of(old.cards, old.zones) or self.felt.shows_another_flop(
                old.cards
            ):
                self._leftovers = None
            elif not old.cards.isdisjoint(self.felt.certain()):
                old.take_in(self.felt)
        if hand := table.open_hand:
            return None if self._leftovers else self._in_a_hand(hand)
        if self.shoe.has_a_deal_for(len(table.dealt_in), GAMES[table.house.game]):
            return Proposal(StartHand(), SHOE)
        if table.house.mode == "cards-only" and not self._leftovers and self.felt.shows_a_hand:
            return Proposal(StartHand(), BOARD)
        return None

    def _in_a_hand(self, hand: Hand) -> Proposal | None:
        memory, felt = self._memory, self.felt
        self._drop_answered(hand)
        unwatched = felt.lost or (memory.interrupted and not felt.all_known)
        memory.missed_showdown |= bool(unwatched) and hand.next_street is None
        if hand.board and felt.shows_another_flop(hand.board):
            memory.adrift = True
        elif memory.adrift and _in_view(hand, felt.certain()):
            memory.adrift = False
        if memory.adrift:
            another_hand = felt.all_known and any(
                len(set(certain_cards(felt.cards(zone))) - set(hand.face_up)) > 1
                for zone in felt.in_play
                if zone == BOARD or not felt.cards(BOARD)
            )
            ends = hand.cards_only and another_hand
            return Proposal(Sweep(_NOT_SEEN_TO_END), BOARD) if ends else None
        return self._from_the_zones(hand) or self._from_the_sweep(hand)

    def _from_the_zones(self, hand: Hand) -> Proposal | None:
        memory = self._memory
        for card in self.felt.cards(BOARD):
            if card.certain and card.card and card.card in hand.board:
                memory.places[card.card] = card.centre
        for zone in self.felt.heeded():
            reading, count = self._read(hand, zone), len(self.felt.cards(zone))
            doubt = memory.doubts.get(zone)
            if isinstance(reading, Question):
                memory.doubts[zone] = _Doubt(reading, count, len(hand.board))
            elif reading:
                return Proposal(reading, zone)
            elif doubt and (count >= doubt.cards_in_zone or doubt.question.wanted == "street"):
                del memory.doubts[zone]
        return None

    def _from_the_sweep(self, hand: Hand) -> Proposal | None:
        memory = self._memory
        dealt_to = {f"seat{seat}" for seat in hand.tabled} | ({BOARD} if hand.board else set())
        memory.occupied |= self.felt.in_play & (dealt_to | memory.doubts.keys())
        if not memory.occupied or not self.felt.cleared_of(hand.face_up, memory.occupied):
            return None
        if hand.cards_only:
            missed = _MAY_HAVE_MISSED if memory.missed_showdown else ""
            return Proposal(Sweep(self.doubt() or missed), BOARD)
        memory.adrift = bool(hand.face_up)
        return None

    def _read(self, hand: Hand, zone: str) -> Command | Question | None:
        memory, cards = self._memory, self._believed(hand, zone)
        if zone == BOARD:
            memory.pair_on_board = not hand.board and (memory.pair_on_board or len(cards) == 2)
            street = self.shoe.street_cards(hand)
            return read_board(hand, cards, memory.places, street, memory.pair_on_board)
        if seat := seat_of(zone):
            others = self.felt.certain(but=zone)
            return read_seat(hand, seat, cards, others, self.shoe.hole_cards(hand, seat))
        at_seats = (self.felt.cards(other) for other in self.felt.heeded() if seat_of(other))
        lone = certain_cards(cards[0] for cards in at_seats if len(cards) == 1)
        return read_elsewhere(hand, zone, cards, lone)

    def _believed(self, hand: Hand, zone: str) -> list[SeenCard]:
        wrong = self._memory.overruled - set(hand.face_up)
        cards = self.felt.cards(zone)
        return [replace(c, card=None, certain=False) if c.card in wrong else c for c in cards]

    def _overrule(self, zone: str, entered: tuple[Card, ...], before: Hand) -> None:
        """Where the camera was sure of as many new cards as were entered, the dealer is right."""
        seen = set(certain_cards(self.felt.cards(zone))) - set(before.face_up)
        if len(seen) == len(entered):
            self._memory.overruled |= seen - set(entered)

    def _drop_answered(self, hand: Hand) -> None:
        """A question outlives its cards: turning them down does not make a hand go away."""
        for zone, doubt in list(self._memory.doubts.items()):
            question = doubt.question
            if question.wanted == "street":
                answered = len(hand.board) != doubt.board_cards
            elif question.wanted == "hand" and question.seat:
                answered = may_table(hand, question.seat) is not None
            else:
                answered = bool(question.seen) and set(question.seen) <= set(hand.face_up)
            if answered or len(hand.live) < 2:
                del self._memory.doubts[zone]


def _in_view(hand: Hand, showing: set[Card]) -> bool:
    """Whether more of this hand shows than another could match by chance."""
    if hand.board:
        return len(showing.intersection(hand.board)) >= 3
    return not hand.tabled or any(showing.issuperset(cards) for cards in hand.tabled.values())
