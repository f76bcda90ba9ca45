"""An emulated reader wired straight to its codec, on a clock of their own."""

from collections.abc import Callable

from firmware_bridge.protocols import WireProtocol
from firmware_bridge.reads import Read

_STEP_MS = 10


class Bench:
    def __init__(self, protocol: WireProtocol) -> None:
        self.device, self._codec = protocol.device(), protocol.codec()
        self.reads: list[Read] = []
        self.line: Callable[[bytes], bytes] = bytes
        """What becomes of each of the device's messages on its way."""
        self._now_ms = 0

    def draw(self, code: str | None) -> bytes:
        """Pass a card over the reader. Gives all that the reader sent meanwhile."""
        self.device.present(code)
        sent = self.settle()
        if code:
            self.device.remove(code)
        return sent + self.settle()

    def settle(self) -> bytes:
        sent = b""
        while not self.device.caught_up:
            sent += self.wait(_STEP_MS)
        return sent

    def wait(self, milliseconds: int) -> bytes:
        sent = b""
        for _ in range(0, milliseconds, _STEP_MS):
            self._now_ms += _STEP_MS
            messages = self.device.exchange(self._codec.to_send(), self._now_ms)
            data = b"".join(map(self.line, messages))
            self.reads += self._codec.feed(data, self._now_ms)
            sent += data
        return sent
