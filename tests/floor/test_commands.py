"""`floor`, `enrol-table` and `ship` as other programs use them, with no staff account."""

import json
import os
from random import Random

import pytest

from tests.command import json_lines, run, serving
from tests.postgres import free_port
from tests.random_dealer import deal
from tests.tampering import tamper


def test_a_journal_is_shipped_once_and_an_edit_raises_an_alarm(open_table, journal, tmp_path):
    deal(open_table().service, 3, Random(1))
    (enrolled,) = json_lines("enrol-table", "Table 1", "--data", tmp_path / "floor")

    def ship(url, token=enrolled["token"]):
        environment = os.environ | {"DEALER_ASSIST_FLOOR_TOKEN": token}
        return run("ship", "--data", journal.folder, "--to", url, env=environment)

    with (
        (tmp_path / "log").open("w") as log,
        serving("floor", "--data", tmp_path / "floor", staffed=False, stderr=log) as floor,
    ):
        assert ship(floor.url).returncode == 0
        assert floor.fetch("healthz") == {"ok": True, "hands": 3}
        tamper(journal.folder, "UPDATE events SET source = 'floor' WHERE id = 9")
        result = ship(floor.url)
        assert (result.returncode, "Entry 9 has been edited" in result.stderr) == (1, True)
    logged = json.loads((tmp_path / "log").read_text().splitlines()[-1])
    assert (logged["event"], logged["table"]) == ("journal alarm", "Table 1")
    assert "cannot be reached" in ship(floor.url).stderr
    assert ship(floor.url, token="").returncode == 2


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("mysql://a/b", "Leave it out for SQLite"),
        ("postgresql://a:hush@127.0.0.1:{}/b", "cannot be used"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_without_its_password(url, problem):
    result = run("enrol-table", "Table 1", "--database", url.format(free_port()))
    assert (result.returncode, problem in result.stderr, "hush" in result.stderr) == (
        2,
        True,
        False,
    )
