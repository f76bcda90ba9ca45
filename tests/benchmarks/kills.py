"""Faults at a real table process: kills at random moments, a full disk, and a clock set back.

    python -m tests.benchmarks.kills [KILLS]

A second table, in this process and never harmed, is given every entry that was acknowledged. After
each restart the two must show the same hand. The full disk is a small tmpfs, which takes root, and
the clock is set by libfaketime (Debian's faketime). Linux only.
"""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4

import tomlkit
from pydantic_core import to_jsonable_python

from dealer_assist.journal.reader import reading
from dealer_assist.journal.store import Journal
from dealer_assist.journal.verifying import verify
from dealer_assist.table.entries import parse_entry
from tests.benchmarks.machine import machine
from tests.command import serving
from tests.dealing import Dealer
from tests.random_dealer import RAKED, next_entry

SHOWN = ("hand_number", "hand_open", "seats", "board", "pots", "turn", "award", "say", "undo")


class Play:
    def __init__(self, folder, twin):
        self.file, self.data, self.twin = folder / "table.toml", folder / "table-data", twin
        self.file.write_text(tomlkit.dumps(RAKED))
        self.random, self.acknowledged, self.unanswered = Random(1), [], None

    def tap(self, table):
        """One that got no answer is sent again, as the screen does. Gives any refusal."""
        if not self.unanswered:
            view = table.view
            twin = to_jsonable_python(self.twin.view)
            assert [view[key] for key in SHOWN] == [twin[key] for key in SHOWN], "the hand differs"
            entry = next_entry(view, self.random)
            self.unanswered = {"id": uuid4().hex, "version": view["version"], "entry": entry}
        refusal, tap = table.fetch("tap", self.unanswered)["refusal"], self.unanswered
        self.unanswered = None
        if not refusal:
            self.acknowledged.append(tap["id"])
            assert self.twin.service.tap(parse_entry(tap["entry"])) is None
        return refusal

    def check(self):
        with reading(self.data) as journal:
            verdict = verify(journal)
            lost = [tap for tap in self.acknowledged if not journal.has_tap(tap)]
        assert (verdict.fault, lost) == (None, []), (verdict.fault, lost)
        assert verdict.hands == self.twin.service.journal.count_finished_hands()
        return f"{len(self.acknowledged):,} entries and {verdict.hands:,} hands, none lost"


@contextmanager
def playing():
    with TemporaryDirectory() as name, Journal(Path(name, "twin")) as journal:
        yield Play(Path(name), Dealer(journal, **RAKED))


def kills(count):
    with playing() as play:
        mid_hand = mid_tap = 0
        for number in range(count + 1):
            with serving("run", play.file) as table:
                assert play.tap(table) is None
                assert play.tap(table) is None
                if number < count:
                    threading.Timer(play.random.uniform(0, 0.4), table.process.kill).start()
                    with suppress(OSError, HTTPException, ValueError):
                        while True:
                            assert play.tap(table) is None
                    mid_hand += play.twin.view.hand_open
                    mid_tap += play.unanswered is not None
        print(f"{count} kills, {mid_hand} in a hand and {mid_tap} during a tap: {play.check()}")


def full_disk():
    with playing() as play, ExitStack() as stack:
        play.data.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=12m", "none", play.data], check=True)
        stack.callback(subprocess.run, ["umount", "--lazy", play.data])
        filler = play.data / "filler"
        with serving("run", play.file, stderr=subprocess.DEVNULL) as table:
            assert not any(play.tap(table) for _ in range(10))
            with suppress(OSError):
                filler.write_bytes(bytes(12 * 2**20))
            while not (refusal := play.tap(table)):
                pass
            assert all(play.tap(table) for _ in range(20))
            table.process.kill()
        with serving("run", play.file, stderr=subprocess.DEVNULL) as table:
            while not play.tap(table):
                pass
            filler.unlink()
            assert not any(play.tap(table) for _ in range(100))
        print(f'A full disk, with a restart while full: {play.check()}. "{refusal["sentence"]}"')


def clock_set_back():
    with playing() as play:
        (offset := play.file.with_name("offset")).write_text("+0")
        faked = os.environ | {
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME_TIMESTAMP_FILE": str(offset),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }
        for back in "-2h", "-5h":
            with serving("run", play.file, env=faked) as table:
                assert not any(play.tap(table) for _ in range(100))
                offset.write_text(back)
                assert not any(play.tap(table) for _ in range(100))
        with reading(play.data) as journal:
            rows = journal.rows_after(0, 10**6)
        assert rows[-1].at < rows[0].at
        assert [row.steady_ms for row in rows] == sorted(row.steady_ms for row in rows)
        print(f"A clock set back twice, with a restart between: {play.check()}")


if __name__ == "__main__":
    full_disk()
    clock_set_back()
    kills(int(sys.argv[1]) if sys.argv[1:] else 200)
    print(f"On {machine()}.")
