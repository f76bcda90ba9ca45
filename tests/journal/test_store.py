import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.records import Announced, Record, encode
from dealer_assist.journal.store import Journal
from dealer_assist.table.story import tell


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "journal.db")) as db, db:
        return db.execute(statement).fetchall()


def test_each_line_is_chained_to_the_one_before(journal, tmp_path):
    journal.append([Announced("one"), Announced("two")], 1, "table")
    journal.append([Announced("three")], 1, "dealer", "tap-1")
    rows, chain = sql(tmp_path / "data", "SELECT * FROM events"), ""
    assert [row[:2] for row in rows] == [(1, 1), (2, 1), (3, 3)]
    for *row, stored in rows:
        chain = hashlib.sha256(json.dumps([chain, *row]).encode()).hexdigest()
        assert stored == chain


@pytest.mark.parametrize("statement", ["UPDATE events SET hand = 2", "DELETE FROM events"])
def test_is_append_only(journal, tmp_path, statement):
    journal.append([Announced("one")], 1, "table")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(tmp_path / "data", statement)


def test_a_second_writer_is_refused(journal, tmp_path):
    with pytest.raises(UnusableInputError, match="Another Dealer Assist is using"):
        Journal(tmp_path / "data")


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "journal.db").write_bytes(b"not a database" * 100)
    with pytest.raises(UnusableInputError, match="restore it from a backup"):
        Journal(tmp_path)
    assert (tmp_path / "journal.db").read_bytes() == b"not a database" * 100


def test_a_journal_from_a_newer_release_is_refused(tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    with pytest.raises(UnusableInputError, match="Upgrade"):
        Journal(tmp_path)


def test_a_version_1_journal_opens_whole(tmp_path):
    """The dump holds every kind of record. Never edit it: add a dump for a new version."""
    with closing(sqlite3.connect(tmp_path / "journal.db")) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    with Journal(tmp_path) as journal:
        lines = [
            line
            for number in range(journal.highest_hand() + 1)
            for line in journal.lines_of_hand(number)
        ]
        story = tell(journal.lines_of_hand(1))
    assert {type(line.record) for line in lines} == set(Record.__args__)
    assert [encode(line.record) for line in lines] == sql(tmp_path, "SELECT type, data FROM events")
    assert (story.result, story.pot, story.rake) == ("Won by seat 1", 121, 5)
