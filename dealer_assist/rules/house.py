"""The house rules that a hand is dealt under."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

Chips: TypeAlias = int
"""Money in the smallest unit: whole ones, or hundredths at a table with decimal stakes."""

Mode: TypeAlias = Literal["full", "cards-only"]


@dataclass(frozen=True)
class HouseRules:
    game: str = "holdem"
    mode: Mode = "full"
    seats: int = 9
    structure: str = "no-limit"
    decimals: int = 0
    smallest_chip: Chips = 1
    small_blind: Chips = 1
    big_blind: Chips = 2
    rake_basis_points: int = 0
    rake_cap: Chips | None = None
    no_flop_no_drop: bool = False
    jackpot_drop: Chips = 0
    jackpot_min_pot: Chips = 0

    def rake_on(self, pot: Chips) -> Chips:
        """Rounded down to the smallest chip, so that it never passes the posted percentage."""
        rake = pot * self.rake_basis_points // 10_000
        if self.rake_cap is not None:
            rake = min(rake, self.rake_cap)
        return rake - rake % self.smallest_chip

    def amount(self, chips: Chips) -> Decimal:
        """In the units of the table file."""
        return Decimal(chips).scaleb(-self.decimals)

    def written(self, chips: Chips) -> str:
        return f"{self.amount(chips):,}"
