"""What a reader reports, whatever its protocol."""

from dataclasses import dataclass, field
from typing import Literal, Protocol


@dataclass(frozen=True)
class Read:
    """`no-read` and `gap` both mean that a card may have left the shoe unreported."""

    kind: Literal["card", "no-read", "gap", "alarm", "status"]
    card: str | None = field(default=None, repr=False)
    """Such as `As` or `Td`. It may be a hole card, so it is kept out of logs and tracebacks."""
    detail: str = ""


class Codec(Protocol):
    """Does no I/O, holds a bounded buffer, and finds its place again after noise."""

    def feed(self, data: bytes) -> list[Read]: ...
