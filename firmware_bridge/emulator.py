"""A reader on a pseudo-terminal, for trying a table without hardware. POSIX only."""

import os
import select
import threading
import time
import tty
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from firmware_bridge.protocols import WireProtocol

_TICK_S = 0.005
_PATIENCE_S = 1.0
"""A reader that nobody polls never reports, and the card moves on regardless."""


class Emulator:
    def __init__(self, protocol: WireProtocol) -> None:
        self.line: Callable[[bytes], bytes] = bytes
        """What becomes of each message on its way to the host. Tests lose and repeat them."""
        self._device, self._changed = protocol.device(), threading.Condition()
        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        os.set_blocking(self._ours, False)
        self.port = os.ttyname(self._theirs)
        self._plugged_in = True
        self._thread = threading.Thread(target=self._run, name="emulator", daemon=True)
        self._thread.start()

    def draw(self, code: str | None) -> None:
        """Pass a card over the reader. None is one that it fails to read."""
        self.place(code)
        if code:
            self.lift(code)

    def place(self, code: str | None) -> None:
        with self._changed:
            self._device.present(code)
            self._report()

    def lift(self, code: str) -> None:
        with self._changed:
            self._device.remove(code)
            self._report()

    def unplug(self) -> None:
        if self._plugged_in:
            self._plugged_in = False
            self._thread.join()
            os.close(self._theirs)
            os.close(self._ours)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def _report(self) -> None:
        self._exchange(b"")
        self._changed.wait_for(lambda: self._device.caught_up, _PATIENCE_S)

    def _exchange(self, received: bytes) -> None:
        messages = self._device.exchange(received, int(time.monotonic() * 1000))
        if data := b"".join(map(self.line, messages)):
            with suppress(BlockingIOError):  # As on a real line, what nobody reads is lost.
                os.write(self._ours, data)
        self._changed.notify_all()

    def _run(self) -> None:
        while self._plugged_in:
            ready = select.select([self._ours], [], [], _TICK_S)[0]
            with self._changed:
                self._exchange(os.read(self._ours, 4096) if ready else b"")
