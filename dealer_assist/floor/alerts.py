"""Calls for the floor and alerts. Each stands until acknowledged, or answered at its table."""

import time
from collections.abc import Iterable

import sqlalchemy as sa

from dealer_assist.journal import records
from dealer_assist.journal.chain import Row
from dealer_assist.office.database import Database
from dealer_assist.office.schema import alerts
from dealer_assist.rules import events as ev
from dealer_assist.rules.game_events import JackpotClaimed

_HOUR_MS = 3_600_000
_WATCHED = {
    records.stored_name(kind)
    for kind in (
        *(records.FloorCalled, records.FloorAnswered, records.Asked, records.SensorFailed),
        *(ev.HandEnded, JackpotClaimed),
    )
}
OPEN = alerts.c.closed_ms.is_(None)


def now_ms() -> int:
    return time.time_ns() // 10**6


def notice(db: sa.Connection, journal: int, rows: Iterable[Row], table_now_ms: int) -> None:
    """A backlog from more than an hour ago calls nobody. Review still has it, by its flags."""
    for row in (r for r in rows if r.type in _WATCHED and table_now_ms - r.steady_ms < _HOUR_MS):
        match record := records.decode(row.type, row.version, row.data):
            case records.FloorCalled():
                sound(db, journal, "call", "Floor, please.", row.hand)
            case records.FloorAnswered():
                answered = alerts.update().where(
                    OPEN, alerts.c.journal == journal, alerts.c.kind == "call"
                )
                db.execute(answered.values(closed_by="the table", closed_ms=now_ms()))
            case records.Asked() if record.wanted in records.ALERTS:
                sound(db, journal, "alert", record.text, row.hand)
            case records.SensorFailed():
                sound(db, journal, "sensor", f"{record.sensor}: {record.problem}", row.hand)
            case JackpotClaimed():
                text = f"Progressive jackpot to sign off: seat {record.claim.seat}."
                sound(db, journal, "jackpot", text, row.hand)
            case ev.HandEnded():
                for each in record.qualified:
                    what = each.promotion.replace("-", " ").capitalize()
                    text = f"{what} to verify: seat {each.hand.seat}, {each.hand.name.lower()}."
                    sound(db, journal, "jackpot", text, row.hand)


def sound(db: sa.Connection, journal: int, kind: str, text: str, hand: int = 0) -> None:
    """Not while the same one stands. A sensor that stays down is mentioned once an hour."""
    same = sa.select(alerts.c.id).where(alerts.c.journal == journal, alerts.c.text == text)
    if kind == "sensor":
        same = same.where(OPEN | (alerts.c.at_ms > now_ms() - _HOUR_MS))
    else:
        same = same.where(OPEN, alerts.c.hand == hand)
    if not db.execute(same.limit(1)).first():
        new = {"journal": journal, "kind": kind, "text": text, "hand": hand, "at_ms": now_ms()}
        db.execute(alerts.insert(), new)


def acknowledge(database: Database, alert: int, by: str) -> None:
    with database.writing() as db:
        closing = alerts.update().where(OPEN, alerts.c.id == alert)
        db.execute(closing.values(closed_by=by, closed_ms=now_ms()))
