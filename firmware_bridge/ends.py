"""The two ends of a serial line. Neither does I/O or reads a clock: both are handed the time."""

from abc import ABC, abstractmethod

from firmware_bridge.reads import Read


class Codec(ABC):
    """Our end. It holds a bounded buffer, and finds its place again after noise."""

    _outgoing = b""
    silent = False
    """Whether a reader that should be heard from has stopped."""

    @abstractmethod
    def feed(self, data: bytes, now_ms: int) -> list[Read]:
        """With no data, this only lets time pass."""

    def to_send(self) -> bytes:
        """What is now due to the reader. A codec that is never asked keeps only the latest."""
        outgoing, self._outgoing = self._outgoing, b""
        return outgoing


class Device(ABC):
    """The reader's end, for emulators. A card's code is its name, its barcode or its tag."""

    def __init__(self) -> None:
        self._queued: list[bytes] = []

    @abstractmethod
    def present(self, code: str | None) -> None:
        """A card comes to the reader. None is one that it fails to read."""

    def remove(self, code: str) -> None:  # noqa: B027
        """The card leaves again, which only an antenna can tell."""

    def exchange(self, received: bytes, now_ms: int) -> list[bytes]:
        """Takes what the host has sent, and gives the messages that are now due to it."""
        messages, self._queued = self._queued, []
        return messages

    @property
    def caught_up(self) -> bool:
        """Whether all that has happened has been reported."""
        return not self._queued
