"""The clock that ties the journal to the video. Setting the PC's clock does not move it."""

import time


def ticks_ms() -> int:
    """The same in every process of this PC."""
    return time.monotonic_ns() // 10**6


class SteadyClock:
    """It starts from the PC's time, in milliseconds since 1970, and never goes back."""

    def __init__(self) -> None:
        self.ahead_ms = time.time_ns() // 10**6 - ticks_ms()
        self._recording: tuple[int, int] | None = None

    def now_ms(self) -> int:
        return sum(self._recording) if self._recording else ticks_ms() + self.ahead_ms

    def not_before(self, stored_ms: int) -> None:
        """For a restart with the PC's clock behind something that was stored."""
        self.ahead_ms += max(0, stored_ms - self.now_ms())

    def follow(self, at_ms: int) -> None:
        """From now on it keeps the time of a recording, which has come to `at_ms`."""
        self._recording = (self._recording[0] if self._recording else self.now_ms()), at_ms
