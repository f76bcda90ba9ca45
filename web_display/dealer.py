"""The dealer's screen: its page, its stream of views, and its taps."""

from dataclasses import asdict

from flask import Blueprint, Response, render_template, request
from pydantic import BaseModel, Field, ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.commands import Refusal
from dealer_assist.table.entries import parse_entry
from dealer_assist.table.service import TableService
from web_display.stream import Streams, as_json

_MALFORMED = 'Send JSON such as {"id": "a1", "version": 12, "entry": {"do": "fold", "seat": 3}}.'


class _Tap(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    version: int
    entry: dict[str, object]


def dealer_pages(service: TableService, streams: Streams) -> Blueprint:
    pages = Blueprint("dealer", __name__)

    @pages.get("/")
    def screen() -> str:
        return render_template("dealer.html")

    @pages.get("/view")
    def view() -> Response:
        return Response(as_json(service.view()), mimetype="application/json")

    @pages.get("/stream")
    def stream() -> Response:
        return streams.open(as_json)

    @pages.post("/tap")
    def tap() -> tuple[Response | dict[str, object], int]:
        # Another site cannot send JSON here without asking first, and is never given leave.
        try:
            sent = _Tap.model_validate_json(request.get_data() if request.is_json else b"")
            entry = parse_entry(sent.entry)
        except (ValidationError, UnusableInputError) as error:
            problem = _MALFORMED if isinstance(error, ValidationError) else str(error)
            return {"refusal": asdict(Refusal("malformed", problem))}, 400
        refusal = service.tap(entry, sent.id, sent.version)
        answer = as_json({"refusal": refusal, "view": service.view()})
        return Response(answer, mimetype="application/json"), 409 if refusal else 200

    return pages
