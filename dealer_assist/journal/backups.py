"""Copies a table's databases while it runs, and puts a copy back."""

import os
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.chain import Break, Head
from dealer_assist.journal.reader import reading
from dealer_assist.journal.store import sole_writer
from dealer_assist.journal.verifying import check_chain

_IN_ORDER = ("office.db", "journal.db", "sealed.db")
"""So that the index is never ahead of the journal, nor the journal of its sealed cards."""
_DRAFT = "unfinished"


def back_up(data: Path, to: Path) -> Head | Break:
    """Gives what the copy's chain comes to."""
    with reading(data):
        pass
    if any((to / name).exists() for name in _IN_ORDER):
        raise UnusableInputError(f"{to} already holds a journal. Give a new folder.")
    try:
        _move(_copy(data, to / _DRAFT), to)
    except (OSError, sqlite3.Error) as error:
        raise _failed(f"The backup to {to}", error) from error
    with reading(to) as journal:
        return check_chain(journal)


def restore(backup: Path, data: Path) -> tuple[Head, Path | None]:
    """Gives the restored head, and where the files that it replaced have been put."""
    if backup.resolve() == data.resolve():
        raise UnusableInputError("The backup and --data are one folder. Check them.")
    with reading(backup) as journal:
        if isinstance(head := check_chain(journal), Break):
            raise UnusableInputError(f"That backup is not sound. {head.problem} Use another.")
    aside = data / f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    owned = data if os.path.exists(data) else data.parent  # noqa: PTH110 (it never raises)
    with sole_writer(data):
        try:
            copies = _copy(backup, data / _DRAFT)
            _move([path for name in _IN_ORDER for path in data.glob(f"{name}*")], aside)
            _move(copies, data)
            _give_to_the_owner_of(owned, data)
        except (OSError, sqlite3.Error) as error:
            raise _failed(f"The restore to {data}", error) from error
    return head, aside if aside.exists() else None


def _copy(source: Path, folder: Path) -> list[Path]:
    """Each database as of one moment, which a copy of its file is not."""
    folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in _IN_ORDER if (source / name).is_file()]
    for name in names:
        (folder / name).unlink(missing_ok=True)
        (folder / name).touch(0o600)
        with (
            closing(
                sqlite3.connect(f"{(source / name).resolve().as_uri()}?mode=ro", uri=True)
            ) as old,
            closing(sqlite3.connect(folder / name)) as new,
        ):
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # One file, readable on any medium.
    return [folder / name for name in names]


def _move(paths: list[Path], folder: Path) -> None:
    for path in paths:
        folder.mkdir(exist_ok=True)
        path.replace(folder / path.name)
    if paths and paths[0].parent.name == _DRAFT:
        paths[0].parent.rmdir()


def _give_to_the_owner_of(folder: Path, data: Path) -> None:
    """What root restores, the table's own user must be able to open."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for path in data, *data.glob("*.db"), data / "journal.lock":
            os.lchown(path, owner.st_uid, owner.st_gid)


def _failed(what: str, error: OSError | sqlite3.Error) -> UnusableInputError:
    cause = error.strerror if isinstance(error, OSError) else error
    return UnusableInputError(f"{what} failed: {cause}. Check the folders and the disk's space.")
