"""A table's housekeeping, on its own thread: it files new hands, and deletes old video."""

import logging
import threading
import time
from typing import Any

import sqlalchemy as sa

from dealer_assist.errors import UnusableInputError
from dealer_assist.office.database import Database
from dealer_assist.office.schema import hands, journals, ledger, tags
from dealer_assist.review.dossier import FLAGS
from dealer_assist.review.filing import file_rows
from dealer_assist.review.tags import tag
from dealer_assist.table.service import TableService
from dealer_assist.vision.footage.retention import HEADROOM, Spans, expire, make_room

OWN_JOURNAL = 0
"""A table's own, in its own office. The floor numbers those that it is sent from 1."""
_ROWS_AT_ONCE = 1000
_DAY_MS = 86_400_000
_EXPIRE_EVERY_S = 600
_SHORT = "It is nearly full, so video is being deleted early. Tell the floor."
_log = logging.getLogger(__name__)


class Clerk:
    def __init__(self, service: TableService, database: Database) -> None:
        self._service, self._database = service, database
        self._filing, self._stopping = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="clerk", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def file_some(self) -> bool:
        """Gives whether the index is now up to date. Another journal's is made anew."""
        journal, name = self._service.journal, self._service.settings.name
        own = journals.c.id == OWN_JOURNAL
        with self._filing:
            with self._database.reading() as db:
                known = db.execute(sa.select(journals).where(own)).first()
            if not known or journal.hash_at(known.head_id) != known.head_hash:
                known = self._start_afresh(name)
            if rows := journal.rows_after(known.head_id, _ROWS_AT_ONCE):
                with self._database.writing() as db:
                    file_rows(db, OWN_JOURNAL, known.table_name, rows, journal.rows_of_hand)
                    head = {"head_id": rows[-1].id, "head_hash": rows[-1].hash}
                    db.execute(journals.update().where(own).values(head))
            return len(rows) < _ROWS_AT_ONCE

    def tidy(self, expiring: bool) -> None:
        """Call it only when the index is up to date, since that says what to keep."""
        shelf, video = self._service.shelf, self._service.settings.video
        now_ms, short = self._service.journal.clock.now_ms(), shelf.spare < HEADROOM
        if expiring or short:
            held = self._spans(["held"], 0)
            flagged = self._spans(list(FLAGS), now_ms - video.keep_flagged_days * _DAY_MS)
            expire(shelf, now_ms - video.keep_days * _DAY_MS, Spans(flagged + held))
            make_room(shelf, now_ms, Spans(flagged), Spans(held))
        if expiring or short:
            self._service.report(
                "Disk", _SHORT if short and self._service.settings.camera else None
            )

    def _spans(self, flags: list[str], since_ms: int) -> list[tuple[int, int]]:
        flagged = tags.c.tag.in_([tag("flag", flag) for flag in flags])
        spans = sa.select(hands.c.from_ms, hands.c.to_ms).join(tags, tags.c.hand == hands.c.id)
        with self._database.reading() as db:
            return [(a, b) for a, b in db.execute(spans.where(flagged, hands.c.to_ms >= since_ms))]

    def _start_afresh(self, name: str) -> sa.Row[Any]:
        with self._database.writing() as db:
            if db.scalar(sa.select(journals.c.id).where(journals.c.id != OWN_JOURNAL)):
                raise UnusableInputError("This folder is a floor server's. Choose another --data.")
            for table in tags, hands, ledger, journals:
                db.execute(table.delete())
            own = journals.insert().values(id=OWN_JOURNAL, table_name=name)
            return db.execute(own.returning(journals)).one()

    def _run(self) -> None:
        wait_s, expired_s, problem = 0.0, -float("inf"), None
        while not self._stopping.wait(wait_s):
            try:
                # A long backlog is worked off in sips, so that it never slows the game.
                wait_s = 2.0 if (done := self.file_some()) else 0.2
                if done:
                    expiring = time.monotonic() - expired_s > _EXPIRE_EVERY_S
                    self.tidy(expiring)
                    expired_s = time.monotonic() if expiring else expired_s
                problem = None
            except (UnusableInputError, OSError) as error:
                if problem != str(error):
                    _log.error("filing failed", extra={"problem": str(error)})
                wait_s, problem = 5.0, str(error)
            self._service.report("Review", problem and "Hands are not being filed. Tell the floor.")
