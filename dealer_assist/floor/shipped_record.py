"""A table, as review sees it from the floor: its hands are here, and its video is there."""

import shutil
import time
from contextlib import AbstractContextManager
from http.client import HTTPResponse
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from dealer_assist.errors import UnusableInputError
from dealer_assist.floor.receiving import rows_of_hand
from dealer_assist.floor.wire import LinkError, asking
from dealer_assist.journal.chain import Row
from dealer_assist.journal.records import Adjusted, Held, Noted, encode, stored_name
from dealer_assist.office.database import Database
from dealer_assist.office.schema import journals, lines
from dealer_assist.review.table_record import Clip
from dealer_assist.rules.events import HandStarted

_RETURN_S = 3


class ShippedRecord:
    def __init__(self, database: Database, journal: sa.Row[Any]) -> None:
        self._database, self._journal = database, journal
        self.name: str = journal.table_name

    @classmethod
    def of(cls, database: Database, journal: int) -> "ShippedRecord | None":
        with database.reading() as db:
            row = db.execute(sa.select(journals).where(journals.c.id == journal)).first()
        return cls(database, row) if row else None

    def rows_of_hand(self, number: int) -> list[Row]:
        with self._database.reading() as db:
            return rows_of_hand(db, self._journal.id, number)

    def other_copies(self, number: int) -> list[list[Row]]:
        return [rows for _, rows in self._twins(number)]

    def hash_at(self, line: int) -> str | None:
        stored = sa.select(lines.c.hash).where(lines.c.journal == self._journal.id)
        with self._database.reading() as db:
            return db.scalar(stored.where(lines.c.id == line)) if line else ""

    def clip(self, number: int, camera: int) -> Clip:
        file = TemporaryFile()  # noqa: SIM115
        try:
            with self._asking(number, f"camera{camera}.mp4") as answer:
                shutil.copyfileobj(answer, file)
                start_ms = answer.getheader("X-Start-Ms", "")
                if answer.length or not start_ms.isdecimal():
                    raise LinkError(f"The video from {self.name} broke off. Try again.")
        except BaseException:
            file.close()
            raise
        file.seek(0)
        return Clip(file, int(start_ms))

    def picture(self, number: int, name: str) -> bytes:
        with self._asking(number, f"pictures/{quote(name, safe='')}") as answer:
            return answer.read(2**22)

    def remark(self, number: int, remark: Noted | Held | Adjusted, once: str) -> None:
        """It goes into the table's journal, and comes back with the next shipment."""
        kind, data = encode(remark)
        before, until = len(self.rows_of_hand(number)), time.monotonic() + _RETURN_S
        with self._asking(number, f"{kind}?once={quote(once, safe='')}", data.encode()):
            while len(self.rows_of_hand(number)) == before and time.monotonic() < until:
                time.sleep(0.1)

    def _twins(self, number: int) -> list[tuple[sa.Row[Any], list[Row]]]:
        """The table's other journals in which this very hand began, each with its rows there."""

        def starts(rows: list[Row]) -> set[str]:
            return {row.hash for row in rows if row.type == stored_name(HandStarted)}

        others = sa.select(journals).where(
            journals.c.table_name == self.name, journals.c.id != self._journal.id
        )
        with self._database.reading() as db:
            own = starts(rows_of_hand(db, self._journal.id, number))
            found = [(each, rows_of_hand(db, each.id, number)) for each in db.execute(others).all()]
        return [(journal, rows) for journal, rows in found if own & starts(rows)]

    def _asking(
        self, number: int, what: str, body: bytes | None = None
    ) -> AbstractContextManager[HTTPResponse]:
        table = self._journal
        if table.retired:
            table = next((twin for twin, _ in self._twins(number) if not twin.retired), table)
        if table.retired:
            raise UnusableInputError(f"{self.name} no longer has the journal that this hand is in.")
        if table.alarm or not table.token_hash:
            cause = "has raised an alarm" if table.token_hash else "has had its token revoked"
            raise UnusableInputError(f"{self.name} {cause}. Go to the table for this.")
        if not table.address:
            problem = f"The floor has no address for {self.name}."
            raise UnusableInputError(f"{problem} Enrol it with --address, or go to the table.")
        return asking(table.address, f"/desk/{number}/{what}", table.desk_key, body)
