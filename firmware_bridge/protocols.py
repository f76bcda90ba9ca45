"""The protocols that are understood, by their names in the table file."""

from collections.abc import Callable
from dataclasses import dataclass

from firmware_bridge import beetek
from firmware_bridge.reads import Codec


@dataclass(frozen=True)
class WireProtocol:
    baud: int
    codec: Callable[[], Codec]
    encode: Callable[[str | None], bytes]
    """The bytes that a device sends for a card, or for one that it failed to read."""


PROTOCOLS = {"beetek": WireProtocol(9600, beetek.BeeTekCodec, beetek.encode)}
