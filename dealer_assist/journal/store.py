"""Writes `DIR/journal.db`: append-only, hash-chained, with one writer."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.chain import Row
from dealer_assist.journal.clock import SteadyClock
from dealer_assist.journal.reader import SCHEMA_VERSION, JournalReader
from dealer_assist.journal.records import RECORD_VERSION, Record, Retracted, Source, encode

_SCHEMA = f"""
BEGIN;
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    at TEXT NOT NULL,
    steady_ms INTEGER NOT NULL,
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
_INSERT = f"INSERT INTO events VALUES ({', '.join('?' * len(Row._fields))})"


class JournalWriteError(Exception):
    """A batch could not be stored. None of it was."""


class Journal(JournalReader):
    def __init__(self, folder: Path) -> None:
        self.clock = SteadyClock()
        self.grown = threading.Event()
        """Set by each commit, for whoever ships them."""
        with ExitStack() as opened:
            try:
                opened.enter_context(sole_writer(folder))
                super().__init__(opened.enter_context(_connect(folder / "journal.db", 2)), folder)
                self._prepare()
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
                shared = (last_id + 1, hand, at, self.clock.now_ms(), source, tap)
                for line, record in enumerate(records, last_id + 1):
                    name, data = encode(record)
                    retracts = record.batch if isinstance(record, Retracted) else None
                    row = Row(line, *shared, name, RECORD_VERSION, data, retracts)
                    chain = row.hash_after(chain)
                    self._db.execute(_INSERT, row._replace(hash=chain))
        except sqlite3.Error as error:
            raise JournalWriteError(
                f"The journal cannot be written ({error}), so this was not recorded. "
                "Call the floor, and free some disk space."
            ) from error
        self.grown.set()

    def _prepare(self) -> None:
        for setting in "journal_mode = WAL", "synchronous = FULL", "recursive_triggers = ON":
            self._db.execute(f"PRAGMA {setting}")
        if self.schema_version == 0:
            self._db.executescript(_SCHEMA)
        for (last_ms,) in self._rows("SELECT steady_ms FROM events ORDER BY id DESC LIMIT 1"):
            self.clock.not_before(last_ms)


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """A file lock that works on any system, and that dies with the process."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(_connect(folder / "journal.lock", timeout=0))
            lock.execute("PRAGMA journal_mode = MEMORY")  # It must work on a full disk.
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            raise UnusableInputError(_cannot_open(folder, error)) from error
        yield


def _connect(path: Path, timeout: float) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout, check_same_thread=False))


def _cannot_open(folder: Path, error: Exception) -> str:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
        return f"Another Dealer Assist is using {folder}. Stop it first, or check --data."
    cause = error.strerror if isinstance(error, OSError) else error
    return (
        f"The journal in {folder} cannot be opened: {cause}. "
        "Check that this user owns that folder and its files, restore it from a backup, or choose "
        "another with --data."
    )
