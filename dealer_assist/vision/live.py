"""Runs a camera in a child process, so that its crash or hang costs the camera and not the hand."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from dealer_assist.errors import UnusableInputError
from dealer_assist.vision.capture import Source, described, live_frames
from dealer_assist.vision.recogniser import Recogniser
from dealer_assist.vision.sightings import Polygon, Sighting
from dealer_assist.vision.watcher import Watcher

_STARTING_S = 30.0
_SILENCE_S = 6.0
_FIRST_RETRY_S, _LAST_RETRY_S = 1.0, 10.0
_VIDEO_ENDED = "The video has ended."


class LiveCamera:
    """`on_link` hears None when pictures come, and the reason when they stop."""

    def __init__(
        self,
        source: Source,
        zones: Mapping[str, Polygon],
        number: int,
        on_sighting: Callable[[Sighting], None],
        on_link: Callable[[str | None], None],
    ) -> None:
        self._source, self._zones, self._number = source, dict(zones), number
        self._on_sighting, self._on_link = on_sighting, on_link
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def check(self) -> None:
        """Raise `UnusableInputError` unless the models load and the camera gives a picture."""
        with _Child(self._source, self._zones, self._number) as child:
            first = child.next_message(_STARTING_S, self._stopping)
        if isinstance(first, str):
            raise UnusableInputError(first)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            self._supervise()
        except Exception:
            self._on_link("A fault in the program stopped the camera. Restart it after this hand.")
            raise

    def _supervise(self) -> None:
        wait = _FIRST_RETRY_S
        self._on_link("Connecting.")
        while True:
            with _Child(self._source, self._zones, self._number) as child:
                message = child.next_message(_STARTING_S, self._stopping)
                if not isinstance(message, str):
                    wait = _FIRST_RETRY_S
                    self._on_link(None)
                while not isinstance(message, str):
                    for sighting in message:
                        self._on_sighting(sighting)
                    message = child.next_message(_SILENCE_S, self._stopping)
            if self._stopping.is_set():
                return
            self._on_link(message)
            # Playing a file again would deal its hands again.
            if isinstance(self._source, Path) or self._stopping.wait(wait):
                return
            wait = min(wait * 2, _LAST_RETRY_S)


class _Child:
    def __init__(self, source: Source, zones: dict[str, Polygon], number: int) -> None:
        self._name = described(source)
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_watch, args=(source, zones, number, far_end), daemon=True
        )
        self._process.start()
        far_end.close()

    def __enter__(self) -> "_Child":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def next_message(self, patience_s: float, stopping: threading.Event) -> list[Sighting] | str:
        """One frame's sightings, or why there will be no more."""
        with suppress(EOFError, OSError):
            for _ in range(round(patience_s * 10)):
                if stopping.is_set():
                    break
                if self._pipe.poll(0.1):
                    message: list[Sighting] | str = self._pipe.recv()
                    return message
        return f"The picture from {self._name} has stopped. Check its cable and power."


def _watch(source: Source, zones: dict[str, Polygon], number: int, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides when this process ends.
    with suppress(BrokenPipeError):
        try:
            watcher = Watcher(zones, Recogniser(), number)
            for at_ms, frame in live_frames(source):
                pipe.send(watcher.see(at_ms, frame))
            pipe.send(_VIDEO_ENDED)
        except UnusableInputError as error:
            pipe.send(str(error))
