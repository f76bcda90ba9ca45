"""Takes a table's shipment: its rows are stored, filed and counted in one transaction, or not at
all. Rows are taken only if they continue the chain, so sending any twice is harmless."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from dealer_assist.errors import UnusableInputError
from dealer_assist.floor.alerts import notice, now_ms, sound
from dealer_assist.floor.wire import Receipt, Shipment, token_hash
from dealer_assist.journal.chain import Break, Head, Row, follow
from dealer_assist.office.database import Database, insert_all
from dealer_assist.office.schema import journals, lines
from dealer_assist.office.staff import Account, Staff, digest
from dealer_assist.review.filing import file_rows

_STAFF_FRESH_S = 2.0
ALTERED = "The table's journal has been altered."
_CUT_SHORT = "The table's journal has been cut short, or restored from an old backup."
_REWRITTEN = "The table's journal has been rewritten, replaced, or restored from an old backup."
_BY_TOKEN = (
    sa.select(journals).where(journals.c.token_hash == sa.bindparam("hash")).with_for_update()
)
_UPDATE = journals.update().where(journals.c.id == sa.bindparam("journal"))
_OF_A_HAND = sa.select(*lines.c[Row._fields]).where(
    lines.c.journal == sa.bindparam("journal"), lines.c.hand == sa.bindparam("hand")
)
_log = logging.getLogger(__name__)


class UnknownTokenError(UnusableInputError):
    pass


def rows_of_hand(db: sa.Connection, journal: int, number: int) -> list[Row]:
    return sorted(Row(*row) for row in db.execute(_OF_A_HAND, {"journal": journal, "hand": number}))


class Receiver:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._staff: tuple[float, list[Account], str] = (-_STAFF_FRESH_S, [], "")

    def receive(self, token: str, body: Callable[[], bytes]) -> tuple[Receipt, int]:
        """Also gives the number of rows that were new. A stranger's `body` is never read."""
        with self._database.writing() as db:
            table = db.execute(_BY_TOKEN, {"hash": token_hash(token)}).first()
            if table is None:
                raise UnknownTokenError(
                    "The floor does not know this token. Enrol the table again."
                )
            shipment = _parsed(body())
            head, changes = Head(table.head_id, table.head_hash), dict[str, Any]()
            if shipment.after == head.id:  # Otherwise the receipt tells the table where to go on.
                changes = _take(db, table, head, shipment)
            if shipment.status:
                changes["status"] = shipment.status.model_dump_json()
            db.execute(_UPDATE, {"journal": table.id, "contact_ms": now_ms(), **changes})
        accounts = self._changed_staff(shipment.staff)
        after = Head(changes.get("head_id", head.id), changes.get("head_hash", head.hash))
        return Receipt(
            head=after, alarm=changes.get("alarm", ""), staff=accounts
        ), after.id - head.id

    def _changed_staff(self, theirs: str | None) -> list[Account] | None:
        if theirs is not None and time.monotonic() - self._staff[0] >= _STAFF_FRESH_S:
            accounts = Staff(self._database).all()
            self._staff = time.monotonic(), accounts, digest(accounts)
        return None if theirs in (None, self._staff[2]) else self._staff[1]


def _parsed(body: bytes) -> Shipment:
    try:
        return Shipment.model_validate_json(body)
    except ValidationError as error:
        problem = "That is no shipment that this floor knows."
        raise UnusableInputError(f"{problem} Upgrade the floor before its tables.") from error


def _take(db: sa.Connection, table: sa.Row[Any], head: Head, shipment: Shipment) -> dict[str, Any]:
    """Gives what changes in the floor's row for this journal."""
    rows = [Row(*row) for row in shipment.rows]
    reached = follow(rows, head)
    problem = shipment.broken or (reached.problem if isinstance(reached, Break) else "")
    alarm = problem and f"{ALTERED} {problem}"
    if shipment.anchor != head.hash and not shipment.broken:
        alarm = _CUT_SHORT if shipment.anchor is None else _REWRITTEN
    if alarm and alarm != table.alarm:
        sound(db, table.id, "alarm", alarm)
        _log.error("journal alarm", extra={"table": table.table_name, "problem": alarm})
    if alarm or not rows:
        return {"alarm": alarm}
    insert_all(db, lines, [{"journal": table.id, **row._asdict()} for row in rows])
    try:
        file_rows(db, table.id, table.table_name, rows, partial(rows_of_hand, db, table.id))
    except (KeyError, IndexError, ValueError) as error:
        problem = f"The entries after {head.id} make no hand."
        raise UnusableInputError(f"{problem} Run `dealer-assist verify` at the table.") from error
    notice(db, table.id, rows, shipment.now_ms)
    if not head.id:
        _check_is_its_own(db, table, rows[0].hash)
    first_hash = table.first_hash or rows[0].hash
    return {
        "alarm": "",
        "head_id": rows[-1].id,
        "head_hash": rows[-1].hash,
        "first_hash": first_hash,
    }


def _check_is_its_own(db: sa.Connection, table: sa.Row[Any], first_hash: str) -> None:
    others = sa.select(journals.c.table_name).where(journals.c.table_name != table.table_name)
    if other := db.scalar(others.where(journals.c.first_hash == first_hash)):
        text = f"Its journal began as a copy of {other}'s, so some hands are counted twice."
        sound(db, table.id, "alarm", text)
