"""Server-sent events: a whole view whenever it changes, and a heartbeat when it does not."""

import json
import threading
from collections.abc import Iterator
from dataclasses import asdict

from dealer_assist.table.service import TableService
from dealer_assist.table.views import DealerView

MOST_STREAMS = 16
_HEARTBEAT_S = 1.0


class Streams:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._slots = threading.BoundedSemaphore(MOST_STREAMS)

    def open(self) -> Iterator[str]:
        if not self._slots.acquire(blocking=False):
            yield "retry: 3000\n\n"  # An error status would close the EventSource for good.
            return
        try:
            yield "retry: 500\n\n"
            seen: DealerView | None = None
            while True:
                view = self._service.next_view(seen, _HEARTBEAT_S)
                name, data = ("beat", {}) if view is seen else ("view", asdict(view))
                yield f"event: {name}\ndata: {json.dumps(data)}\n\n"
                seen = view
        finally:
            self._slots.release()
