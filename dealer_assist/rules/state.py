"""A table and its hand, at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dealer_assist.rules.button import Seat, clockwise, next_button
from dealer_assist.rules.cards import Card
from dealer_assist.rules.events import HandEnded
from dealer_assist.rules.games import GAMES, Game, Street
from dealer_assist.rules.house import Chips, HouseRules


@dataclass(frozen=True)
class Player:
    """Stacks are not kept: tips and top-ups go unentered, so the dealer says who is all in."""

    bet: Chips = 0
    """Put in on this street."""
    total: Chips = 0
    """Put in during the whole hand, `bet` included."""
    acted_at: Chips | None = None
    """The bet to match when the player last acted on this street."""
    folded: bool = False
    all_in: bool = False


@dataclass(frozen=True)
class Uncounted:
    """An all-in of unknown size. Until it is counted, it and its caller stand at `level`."""

    seats: tuple[Seat, ...]
    """The all-in player, then the caller. A second might make a side pot, so needs the count."""
    level: Chips


@dataclass(frozen=True)
class Hand:
    number: int
    house: HouseRules
    button: Seat
    big_blind: Seat
    players: Mapping[Seat, Player]
    last_to_act: Seat
    betting_round: int = 0
    betting_over: bool = False
    to_match: Chips = 0
    least_raise: Chips = 0
    aggressor: Seat | None = None
    uncounted: Uncounted | None = None
    board: tuple[Card, ...] = ()
    tabled: Mapping[Seat, tuple[Card, ...]] = field(default_factory=dict)
    mucked: tuple[Seat, ...] = ()
    ending: HandEnded | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.house.game]

    @property
    def cards_only(self) -> bool:
        return self.house.mode == "cards-only"

    @property
    def live(self) -> list[Seat]:
        """Those who have neither folded nor mucked, from the left of the button."""
        holding = (s for s, p in self.players.items() if not p.folded and s not in self.mucked)
        return clockwise(holding, self.button)

    @property
    def streets_out(self) -> int:
        return self.game.streets_out(len(self.board))

    @property
    def next_street(self) -> Street | None:
        """None once the board is complete."""
        return next(iter(self.game.streets[self.streets_out :]), None)

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (*self.board, *(card for cards in self.tabled.values() for card in cards))


@dataclass(frozen=True)
class Table:
    house: HouseRules
    """The rules for the next hand. An open hand keeps those that it began under."""
    seated: tuple[Seat, ...] | None = None
    """None until the dealer says otherwise: every seat is dealt in."""
    placed_button: Seat | None = None
    hand: Hand | None = None
    """The open hand, or else the last one."""

    @property
    def open_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.ending else None

    @property
    def all_seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(number) for number in range(1, self.house.seats + 1))

    @property
    def dealt_in(self) -> tuple[Seat, ...]:
        """Who gets cards in the next hand."""
        return tuple(s for s in self.all_seats if self.seated is None or s in self.seated)

    @property
    def next_button(self) -> Seat | None:
        """Where the button is for the next hand, if there are players enough for one."""
        seats, last = self.dealt_in, self.hand
        if len(seats) < 2:
            return None
        if self.placed_button in seats:
            return self.placed_button
        if last is None:
            return seats[0]
        if last.ending and last.ending.outcome == "void" and last.button in seats:
            return last.button
        return next_button(seats, last.button, last.big_blind)
