"""The set-up pages, for this PC only, and the deck check, for the dealer."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

import cv2
from flask import Blueprint, Response, abort, render_template, request
from pydantic import Field, TypeAdapter, ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.table.readers.enrolling import ORDER
from dealer_assist.table.setting_up import CameraDraft, SettingUp
from dealer_assist.vision.enrolment import HOW_TO_SPREAD

_LARGEST_SAVE = 2**16
_PICTURE_WIDTH = 1600
_DRAFTS: TypeAdapter[list[CameraDraft]] = TypeAdapter(
    Annotated[list[CameraDraft], Field(max_length=8)]
)


def setup_pages(setting_up: SettingUp, own_addresses: list[str]) -> Blueprint:
    pages = Blueprint("setup", __name__)

    @pages.before_request
    def guard() -> tuple[str, int] | None:
        # Another site cannot send JSON here without asking first, and is never given leave.
        if request.method == "POST" and not request.is_json:
            abort(415)
        if request.path.startswith("/setup") and request.remote_addr not in own_addresses:
            return render_template("elsewhere.html"), 403
        return None

    @pages.errorhandler(UnusableInputError)
    def refused(error: UnusableInputError) -> tuple[dict[str, str], int]:
        return {"problem": str(error)}, 409

    @pages.get("/setup")
    def page() -> str:
        return render_template("setup.html", how_to_spread=HOW_TO_SPREAD)

    @pages.get("/setup/saved")
    def saved() -> dict[str, Any]:
        return setting_up.saved()

    @pages.post("/setup/saved")
    def save() -> dict[str, Any]:
        request.max_content_length = _LARGEST_SAVE
        try:
            setting_up.save(_DRAFTS.validate_json(request.get_data()))
        except ValidationError as error:
            problem = "Send a list of up to eight cameras, each with a source and its zones."
            raise UnusableInputError(problem) from error
        return saved()

    @pages.post("/setup/<int:camera>/picture")
    def picture(camera: int) -> Response:
        still = setting_up.picture(camera)
        if (shrink := _PICTURE_WIDTH / still.shape[1]) < 1:
            still = cv2.resize(still, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_LINEAR)
        return Response(cv2.imencode(".jpg", still)[1].tobytes(), mimetype="image/jpeg")

    @pages.post("/setup/<int:camera>/survey")
    def survey(camera: int) -> dict[str, Any]:
        return asdict(setting_up.survey(camera))

    @pages.post("/setup/<int:camera>/enrol")
    def enrol(camera: int) -> dict[str, Any]:
        setting_up.enrol_deck(camera)
        return saved()

    @pages.post("/setup/finish")
    def finish() -> dict[str, Any]:
        setting_up.finish()
        return {}

    @pages.get("/setup/readers")
    def readers() -> str:
        return render_template("readers.html", order=ORDER)

    @pages.post("/setup/readers/<any(look, back, cancel):step>")
    def enrolment(step: Literal["look", "back", "cancel"]) -> dict[str, Any]:
        if step == "back":
            setting_up.enrolling.go_back()
        elif step == "cancel":
            setting_up.enrolling.cancel()
        return asdict(setting_up.enrolling.view())

    @pages.post("/setup/readers/<int:reader>/deck/<int(min=1, max=2):deck>")
    def start_enrolment(reader: int, deck: int) -> dict[str, Any]:
        setting_up.enrolling.start(reader, deck)
        return enrolment("look")

    @pages.get("/deck")
    def deck() -> str:
        return render_template("deck.html")

    @pages.post("/deck")
    def check_deck() -> dict[str, Any]:
        return asdict(setting_up.check_deck())

    return pages
