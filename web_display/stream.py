"""Server-sent events: a whole view whenever it changes, and a heartbeat with the time."""

import threading
import time
from collections.abc import Callable, Iterator

from flask import Response
from pydantic_core import to_json

from dealer_assist.table.service import TableService
from dealer_assist.table.views import DealerView

MOST_STREAMS = 48
"""Each holds a thread. A screen beyond them gets one view at a time, and is never shut out."""
_HEARTBEAT_S = 1.0


def as_json(value: object) -> str:
    return to_json(value).decode()


class Streams:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._slots = threading.BoundedSemaphore(MOST_STREAMS)

    def open(self, render: Callable[[DealerView], str]) -> Response:
        """`render` gives what this screen may see, whenever the table has changed."""
        headers = {"X-Accel-Buffering": "no"}
        return Response(self._events(render), mimetype="text/event-stream", headers=headers)

    def _events(self, render: Callable[[DealerView], str]) -> Iterator[str]:
        held = self._slots.acquire(blocking=False)
        try:
            view = self._service.view()
            sent = render(view)
            yield f"retry: 500\n\n{_beat()}{_view(sent)}"
            beat_at = time.monotonic() + _HEARTBEAT_S
            while held:
                seen, view = view, self._service.next_view(view, beat_at - time.monotonic())
                if view is not seen and (data := render(view)) != sent:
                    yield _view(sent := data)
                if time.monotonic() >= beat_at:
                    yield _beat()
                    beat_at = time.monotonic() + _HEARTBEAT_S
        finally:
            if held:
                self._slots.release()


def _view(data: str) -> str:
    return f"event: view\ndata: {data}\n\n"


def _beat() -> str:
    return f"event: beat\ndata: {time.time() * 1000:.0f}\n\n"
