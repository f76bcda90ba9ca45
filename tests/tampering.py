"""What somebody with the journal's file in hand could do to it."""

import sqlite3
from contextlib import closing

from dealer_assist.journal.chain import Row


def tamper(folder, statements, rechain=False):
    with closing(sqlite3.connect(folder / "journal.db")) as db, db:
        for trigger in "events_stay", "events_remain":
            db.execute(f"DROP TRIGGER IF EXISTS {trigger}")
        db.executescript(statements)
        chain = ""
        for row in db.execute("SELECT * FROM events ORDER BY id").fetchall() if rechain else ():
            chain = Row(*row).hash_after(chain)
            db.execute("UPDATE events SET hash = ? WHERE id = ?", [chain, row[0]])
