"""The dealer's screen: its page, its stream of views, and its taps."""

from dataclasses import asdict

from flask import Blueprint, Response, render_template, request
from pydantic import BaseModel, Field, ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.commands import Refusal
from dealer_assist.table.entries import parse_entry
from dealer_assist.table.service import TableService
from web_display.stream import Streams

_MALFORMED = 'Send JSON such as {"id": "a1", "version": 12, "entry": {"do": "fold", "seat": 3}}.'


class _Tap(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    version: int
    entry: dict[str, object]


def dealer_pages(service: TableService) -> Blueprint:
    pages, streams = Blueprint("dealer", __name__), Streams(service)

    @pages.get("/")
    def screen() -> str:
        return render_template("dealer.html")

    @pages.get("/view")
    def view() -> dict[str, object]:
        return asdict(service.view())

    @pages.get("/stream")
    def stream() -> Response:
        return Response(
            streams.open(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )

    @pages.post("/tap")
    def tap() -> tuple[dict[str, object], int]:
        # Another site cannot send JSON here without asking first, and is never given leave.
        try:
            sent = _Tap.model_validate_json(request.get_data() if request.is_json else b"")
            entry = parse_entry(sent.entry)
        except (ValidationError, UnusableInputError) as error:
            problem = _MALFORMED if isinstance(error, ValidationError) else str(error)
            return {"refusal": asdict(Refusal("malformed", problem))}, 400
        refusal = service.tap(entry, sent.id, sent.version)
        answer: dict[str, object] = {"refusal": refusal and asdict(refusal), "view": view()}
        return answer, 409 if refusal else 200

    return pages
