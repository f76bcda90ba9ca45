"""`DIR/journal.db`: append-only, hash-chained, with one writer."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.records import RECORD_VERSION, Record, Retracted, Source, decode, encode

SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    at TEXT NOT NULL,
    source TEXT NOT NULL,
    tap TEXT,
    type TEXT NOT NULL,
    version INTEGER NOT NULL,
    data TEXT NOT NULL,
    retracts INTEGER,
    hash TEXT NOT NULL
);
CREATE INDEX events_by_hand ON events (hand);
CREATE INDEX events_by_type ON events (type);
CREATE INDEX events_by_tap ON events (tap) WHERE tap IS NOT NULL;
CREATE INDEX events_by_retraction ON events (retracts) WHERE retracts IS NOT NULL;
CREATE TRIGGER events_stay BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER events_remain BEFORE DELETE ON events
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_UNDONE = "EXISTS (SELECT 1 FROM events AS undo WHERE undo.retracts = events.batch)"


class JournalWriteError(Exception):
    """A batch could not be stored. None of it was."""


@dataclass(frozen=True)
class Line:
    id: int
    batch: int
    hand: int
    at: datetime
    source: Source
    record: Record
    undone: bool


class Journal:
    def __init__(self, folder: Path) -> None:
        self._guard = threading.Lock()
        with ExitStack() as opened:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                # A file lock that works on any system, and that dies with the process.
                lock = opened.enter_context(_connect(folder / "journal.lock", timeout=0))
                lock.execute("BEGIN EXCLUSIVE")
                self._db = opened.enter_context(_connect(folder / "journal.db", timeout=2))
                self._prepare(folder)
            except (OSError, sqlite3.Error) as error:
                raise UnusableInputError(_cannot_open(folder, error)) from error
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._guard:
            self._opened.close()

    def append(
        self, records: Sequence[Record], hand: int, source: Source, tap: str | None = None
    ) -> None:
        """Commit the records as one batch of the hand with this number."""
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        try:
            with self._guard, self._db:
                last = self._db.execute("SELECT id, hash FROM events ORDER BY id DESC LIMIT 1")
                last_id, chain = last.fetchone() or (0, "")
                for line, record in enumerate(records, last_id + 1):
                    name, data = encode(record)
                    retracts = record.batch if isinstance(record, Retracted) else None
                    row = [
                        line,
                        last_id + 1,
                        hand,
                        at,
                        source,
                        tap,
                        name,
                        RECORD_VERSION,
                        data,
                        retracts,
                    ]
                    chain = hashlib.sha256(json.dumps([chain, *row]).encode()).hexdigest()
                    self._db.execute(
                        f"INSERT INTO events VALUES ({'?, ' * len(row)}?)", [*row, chain]
                    )
        except sqlite3.Error as error:
            raise JournalWriteError(
                f"The journal cannot be written ({error}), so this was not recorded. "
                "Call the floor, and free some disk space."
            ) from error

    def last_change(self) -> int:
        """The id of the latest event or undo. What was only said or asked does not count."""
        query = "SELECT id FROM events WHERE type NOT IN ('announced', 'asked', 'answered')"
        return next((int(row[0]) for row in self._rows(f"{query} ORDER BY id DESC LIMIT 1")), 0)

    def has_tap(self, tap: str) -> bool:
        return bool(self._rows("SELECT 1 FROM events WHERE tap = ? LIMIT 1", tap))

    def highest_hand(self) -> int:
        """The highest hand number used, even by a hand whose start was undone."""
        return int(self._rows("SELECT coalesce(max(hand), 0) FROM events")[0][0])

    def since_last_deal(self) -> list[Line]:
        """The standing lines from the latest hand's start on: all that a table needs to resume."""
        start = f"SELECT id FROM events WHERE type = 'hand-started' AND NOT {_UNDONE}"
        return self._lines(
            f"id >= coalesce(({start} ORDER BY id DESC LIMIT 1), 0) AND NOT {_UNDONE}"
        )

    def lines_of_hand(self, number: int) -> list[Line]:
        return self._lines("hand = ?", number)

    def finished_hands(self, limit: int = -1, before: int = 2**62) -> list[int]:
        """Their numbers, latest first."""
        query = f"SELECT hand FROM events WHERE type = 'hand-ended' AND hand < ? AND NOT {_UNDONE}"
        return [row[0] for row in self._rows(f"{query} ORDER BY id DESC LIMIT ?", before, limit)]

    def count_finished_hands(self) -> int:
        query = f"SELECT count(*) FROM events WHERE type = 'hand-ended' AND NOT {_UNDONE}"
        return int(self._rows(query)[0][0])

    def _prepare(self, folder: Path) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            problem = f"The journal in {folder} was written by a newer Dealer Assist."
            raise UnusableInputError(f"{problem} Upgrade this one.")
        for setting in "journal_mode = WAL", "synchronous = FULL", "recursive_triggers = ON":
            self._db.execute(f"PRAGMA {setting}")
        if version == 0:
            self._db.executescript(_SCHEMA)

    def _rows(self, query: str, *values: int | str) -> list[Any]:
        with self._guard:
            return self._db.execute(query, values).fetchall()

    def _lines(self, condition: str, *values: int) -> list[Line]:
        columns = f"id, batch, hand, at, source, {_UNDONE}, type, version, data"
        rows = self._rows(f"SELECT {columns} FROM events WHERE {condition} ORDER BY id", *values)
        return [
            Line(
                line, batch, hand, datetime.fromisoformat(at), source, decode(*stored), bool(undone)
            )
            for line, batch, hand, at, source, undone, *stored in rows
        ]


def _connect(path: Path, timeout: float) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout, check_same_thread=False))


def _cannot_open(folder: Path, error: Exception) -> str:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
        return f"Another Dealer Assist is using {folder}. Stop it, or choose another --data folder."
    cause = error.strerror if isinstance(error, OSError) else error
    return (
        f"The journal in {folder} cannot be opened: {cause}. "
        "Check that folder, restore it from a backup, or choose another with --data."
    )
