"""Games, as data."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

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
    must_use: int | None = None
    """How many hole cards a hand is made with, if it is not any number."""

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
        if self.must_use is None:
            return best_five([*board, *hole])
        commons = list(combinations(board, min(len(board), 5 - self.must_use)))
        owns = combinations(hole, self.must_use)
        return max(best_five([*common, *own]) for own in owns for common in commons)


_STREETS = (Street("flop", 3), Street("turn", 1), Street("river", 1))
GAMES = {
    "holdem": Game("Texas Hold'em", 2, _STREETS),
    "omaha": Game("Omaha", 4, _STREETS, must_use=2),
}
