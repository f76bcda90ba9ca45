"""What review needs of one table. The floor server has another way to the same things."""

import hashlib
import threading
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO, Protocol

from dealer_assist.errors import UnusableInputError
from dealer_assist.journal import records
from dealer_assist.journal.chain import Row
from dealer_assist.journal.store import Journal
from dealer_assist.review.dossier import Dossier, lines_of
from dealer_assist.review.steps import Step, steps
from dealer_assist.vision.footage.clips import write_clip
from dealer_assist.vision.footage.shelf import Shelf

_NO_DEAL_MS = 10 * 60_000
"""A table that has begun no hand for this long has no cards out."""


@dataclass(frozen=True)
class Clip:
    file: IO[bytes]
    """For the caller to close."""
    start_ms: int


class TableRecord(Protocol):
    """Whatever cannot be had raises `UnusableInputError`, which says why."""

    @property
    def name(self) -> str: ...

    def rows_of_hand(self, number: int) -> list[Row]: ...

    def other_copies(self, number: int) -> list[list[Row]]:
        """Of the same hand, from before or after its table was restored from a backup."""

    def hash_at(self, line: int) -> str | None: ...

    def clip(self, number: int, camera: int) -> Clip: ...

    def picture(self, number: int, name: str) -> bytes: ...

    def remark(
        self, number: int, remark: records.Noted | records.Held | records.Adjusted, once: str
    ) -> None:
        """`once` is the form's id. A form that is sent again does nothing."""


def dossier_of(table: TableRecord, number: int) -> Dossier | None:
    return Dossier.of(lines_of(table.rows_of_hand(number)))


def remarks_elsewhere(table: TableRecord, dossier: Dossier) -> list[Step]:
    """What only another copy of the hand holds. A restore must not hide a supervisor's ruling."""
    copies = (Dossier.of(lines_of(rows)) for rows in table.other_copies(dossier.hand.number))
    found = {
        step.line: step
        for copy in filter(None, copies)
        for step in steps(copy)
        if isinstance(step.line.record, records.Remark) and step.line not in dossier.lines
    }
    return sorted(found.values(), key=lambda step: step.line.at)


def settings_of(table: TableRecord, dossier: Dossier) -> records.Configured:
    lines = lines_of(table.rows_of_hand(dossier.dealt.configured_in))
    found = [n.record for n in lines if isinstance(n.record, records.Configured)]
    return found[-1] if found else records.Configured({"camera": []})


class OwnRecord:
    """At the table itself. Every limit on what may be seen is kept here, whoever asks."""

    def __init__(self, name: str, journal: Journal, shelf: Shelf) -> None:
        self.name, self.journal, self._shelf = name, journal, shelf
        self.rows_of_hand, self.hash_at = journal.rows_of_hand, journal.hash_at
        self._remarking = threading.Lock()

    def other_copies(self, number: int) -> list[list[Row]]:
        return []

    def clip(self, number: int, camera: int) -> Clip:
        dossier, to_ms = self._viewable(number)
        from_ms = dossier.span[0]
        fragments = [each for each in self._shelf.between(from_ms, to_ms) if each.camera == camera]
        file = TemporaryFile()  # noqa: SIM115
        try:
            if (start_ms := write_clip(fragments, to_ms, file)) is None:
                raise UnusableInputError("There is no video: it was not recorded, or has expired.")
        except BaseException:
            file.close()
            raise
        file.seek(0)
        return Clip(file, start_ms)

    def picture(self, number: int, name: str) -> bytes:
        seen = (s for s in self._viewable(number)[0].all(records.CardSeen) if s.picture == name)
        path, hashes = self._shelf.place(name), {each.sha256 for each in seen}
        picture = path.read_bytes() if hashes and path and path.is_file() else b""
        if hashlib.sha256(picture).hexdigest() not in hashes:
            raise UnusableInputError("That picture has expired, or is not the one that was taken.")
        return picture

    def remark(self, number: int, remark: records.Remark, once: str) -> None:
        dossier = dossier_of(self, number)
        if dossier is None:
            raise UnusableInputError(f"There is no hand {number}.")
        if isinstance(remark, records.Adjusted) and not dossier.hand.ending:
            raise UnusableInputError("This hand is still open. Rule on it at the table.")
        tap = hashlib.sha256(f"{once} {number} {remark}".encode()).hexdigest()
        with self._remarking:
            if not (once and self.journal.has_tap(tap)):
                self.journal.append([remark], number, "floor", tap)

    def _viewable(self, number: int) -> tuple[Dossier, int]:
        """Also gives how far. A camera may catch a peek, so nothing of a live hand is given out."""
        dossier = dossier_of(self, number)
        if dossier is None or dossier.hand.ending is None:
            raise UnusableInputError("A hand's video can be watched only after it ends.")
        following, to_ms = dossier_of(self, number + 1), dossier.span[1]
        waited = self.journal.clock.now_ms() - to_ms > _NO_DEAL_MS
        if following.hand.ending if following else waited:
            return dossier, to_ms
        if dossier.hand.ending.outcome == "unresolved" and following:
            raise UnusableInputError("This video runs into the next hand. Wait until that ends.")
        # The next deal may have begun while this hand was frozen.
        call = dossier.last_call
        return dossier, min(to_ms, call.steady_ms) if call else to_ms
