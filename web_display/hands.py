"""Past hands: the list, and each one's detail."""

from datetime import datetime

from flask import Blueprint, abort, render_template, request

from dealer_assist.journal.store import Journal
from dealer_assist.table.names import pot_name, seats_named
from dealer_assist.table.posted_rules import stakes_named
from dealer_assist.table.story import tell

_PAGE = 50
_LAST_HAND = 2**62


def hand_pages(journal: Journal) -> Blueprint:
    pages = Blueprint("hands", __name__)

    @pages.app_template_filter("local")
    def local(moment: datetime, form: str) -> str:
        return moment.astimezone().strftime(form)

    @pages.get("/hands")
    def listing() -> str:
        before = max(0, min(request.args.get("before", _LAST_HAND, int), _LAST_HAND))
        numbers = journal.finished_hands(_PAGE + 1, before)
        stories = [tell(journal.lines_of_hand(number)) for number in numbers[:_PAGE]]
        older = numbers[_PAGE - 1] if len(numbers) > _PAGE else None
        return render_template("hands.html", stories=list(filter(None, stories)), older=older)

    @pages.get(f"/hands/<int(max={_LAST_HAND}):number>")
    def detail(number: int) -> str:
        story = tell(journal.lines_of_hand(number)) or abort(404)
        names = {"pot_name": pot_name, "seats_named": seats_named, "stakes_named": stakes_named}
        return render_template("hand.html", story=story, **names)

    return pages
