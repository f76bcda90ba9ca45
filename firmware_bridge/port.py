"""Keeps a serial port open on a thread of its own, and passes on what is read from it."""

import errno
import os
import sys
import threading
from collections.abc import Callable

import serial

from firmware_bridge.protocols import WireProtocol
from firmware_bridge.reads import Read

if sys.platform == "win32":
    _LINE_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    _LINE_ERRORS = (OSError, termios.error)

_FIRST_RETRY_S, _LAST_RETRY_S = 0.25, 5.0


class PortError(Exception):
    """The port cannot be opened. The message names the cause and the remedy."""


class PortRunner:
    """`on_link` hears None when the port opens, and the reason when it is lost."""

    def __init__(
        self,
        port: str,
        protocol: WireProtocol,
        on_read: Callable[[Read], None],
        on_link: Callable[[str | None], None],
    ) -> None:
        self._port, self._protocol = port, protocol
        self._on_read, self._on_link = on_read, on_link
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"reader {port}", daemon=True)

    def check(self) -> None:
        """Raise `PortError` unless the port can be opened now."""
        self._open().close()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _open(self) -> serial.Serial:
        try:
            return serial.serial_for_url(
                self._port, self._protocol.baud, timeout=0.1, exclusive=True
            )
        except (*_LINE_ERRORS, ValueError) as error:
            code = getattr(error, "errno", None)
            cause = os.strerror(code) if code else "it is not a serial port, or it does not answer"
            remedy = {
                errno.EACCES: "Add this user to the port's group, which is usually dialout.",
                errno.EAGAIN: "Close the other program that is using it.",
            }.get(code or 0, "Check the cable, and `port` in the table file.")
            raise PortError(f"The port {self._port} cannot be opened: {cause}. {remedy}") from error

    def _run(self) -> None:
        wait = _FIRST_RETRY_S
        while not self._stopping.is_set():
            try:
                with self._open() as line:
                    wait = _FIRST_RETRY_S
                    self._on_link(None)
                    self._listen(line)
            except PortError as error:
                self._on_link(str(error))
            except _LINE_ERRORS:
                self._on_read(Read("gap", detail="The shoe was disconnected."))
                self._on_link(f"The port {self._port} was lost. Check the cable.")
            except Exception:
                self._on_link(
                    "A fault in the program stopped the shoe. Restart it after this hand."
                )
                raise
            self._stopping.wait(wait)
            wait = min(wait * 2, _LAST_RETRY_S)

    def _listen(self, line: serial.Serial) -> None:
        codec = self._protocol.codec()
        while not self._stopping.is_set():
            # Asking for more than is waiting would lose what had come if the line hung up.
            for read in codec.feed(line.read(max(1, line.in_waiting))):
                self._on_read(read)
