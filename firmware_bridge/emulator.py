"""A shoe on a pseudo-terminal, for trying a table without hardware. POSIX only."""

import os
import tty
from typing import Self

from firmware_bridge.protocols import WireProtocol


class ShoeEmulator:
    def __init__(self, protocol: WireProtocol) -> None:
        self._protocol = protocol
        self._device, self._line = os.openpty()
        tty.setraw(self._line)
        self.port = os.ttyname(self._line)

    def draw(self, card: str | None) -> None:
        """Draw a card from the shoe. None is one that it fails to read."""
        os.write(self._device, self._protocol.encode(card))

    def unplug(self) -> None:
        os.close(self._line)
        os.close(self._device)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
