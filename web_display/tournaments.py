"""A sit-and-go's own pages: the players' clock, and the result sheets."""

from flask import Blueprint, abort, render_template

from dealer_assist.table.names import ordinal
from dealer_assist.table.results import results
from dealer_assist.table.service import TableService
from web_display.access import open_to

_LISTED = 200


def tournament_pages(service: TableService) -> Blueprint:
    pages = Blueprint("tournaments", __name__)

    @pages.get("/clock")
    @open_to("anyone")
    def clock() -> str:
        return render_template("clock.html", words=service.words)

    @pages.get("/results")
    @open_to("dealer")
    def listing() -> str:
        # A tournament's own number starts again after a cash game, so a sheet goes by its place.
        sheets = list(enumerate(results(service.journal), 1))
        return render_template("results.html", results=sheets[::-1][:_LISTED])

    @pages.get("/results/<int(max=1000000):number>")
    @open_to("dealer")
    def result(number: int) -> str:
        found = (each for place, each in enumerate(results(service.journal), 1) if place == number)
        return render_template(
            "result.html", result=next(found, None) or abort(404), ordinal=ordinal
        )

    return pages
