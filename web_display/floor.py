"""The floor's page at one table, its drop-box sheets, and its posted rules."""

from flask import Blueprint, abort, render_template

from dealer_assist.rules.games import GAMES
from dealer_assist.rules.house import written_cents
from dealer_assist.table.drop_box import closings, sheet_for
from dealer_assist.table.posted_rules import posted_rules
from dealer_assist.table.service import TableService


def floor_pages(service: TableService) -> Blueprint:
    pages = Blueprint("floor", __name__)
    pages.add_app_template_filter(written_cents, "money")

    @pages.get("/floor")
    def desk() -> str:
        view, table, closes = service.view(), service.table, closings(service.journal)
        return render_template("floor.html", view=view, table=table, closes=closes, games=GAMES)

    @pages.get("/sheets/<int(max=1000000):number>")
    def sheet(number: int) -> str:
        return render_template("sheet.html", sheet=sheet_for(service.journal, number) or abort(404))

    @pages.get("/rules")
    def rules() -> str:
        return render_template("rules.html", sections=posted_rules(service.table.house))

    return pages
