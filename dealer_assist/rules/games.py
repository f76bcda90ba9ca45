"""Games, as data."""

from collections.abc import Sequence
from dataclasses import dataclass

from dealer_assist.rules.cards import Card
from dealer_assist.rules.ranking import Ranking, best_five


@dataclass(frozen=True)
class Street:
    """Board cards dealt together. A round of betting follows each."""

    name: str
    cards: int
    burns: int = 1


@dataclass(frozen=True)
class Game:
    title: str
    hole_cards: int
    streets: tuple[Street, ...]

    @property
    def board_cards(self) -> int:
        return sum(street.cards for street in self.streets)

    def streets_out(self, board_cards: int) -> int:
        """How many whole streets that many board cards make."""
        count = 0
        for street in self.streets:
            board_cards -= street.cards
            count += board_cards >= 0
        return count

    def rank(self, hole: Sequence[Card], board: Sequence[Card]) -> Ranking:
        return best_five([*board, *hole])


GAMES = {
    "holdem": Game("Texas Hold'em", 2, (Street("flop", 3), Street("turn", 1), Street("river", 1))),
}
