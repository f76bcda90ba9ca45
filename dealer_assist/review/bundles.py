"""The two downloads of a finished hand: its evidence, and its case for `replay`."""

import hashlib
import io
import json
import time
import zipfile
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import IO

from dealer_assist.errors import UnusableInputError
from dealer_assist.history.export import LeftOutError, as_phh
from dealer_assist.journal.records import CardSeen
from dealer_assist.review.case import case_files
from dealer_assist.review.dossier import Dossier
from dealer_assist.review.table_record import Clip, TableRecord, settings_of
from dealer_assist.table.story import events_of

_Files = Mapping[str, str | bytes | IO[bytes]]


def phh_of(dossier: Dossier) -> str:
    """Raises `LeftOutError`."""
    at = dossier.start.at
    about = {"year": at.year, "month": at.month, "day": at.day}
    clock = {"time": at.time().replace(microsecond=0), "time_zone": "UTC"}
    return as_phh(events_of(dossier.lines), {**about, **clock})


def write_evidence(
    table: TableRecord,
    dossier: Dossier,
    report: Callable[[Mapping[str, int], list[str]], str],
    to: IO[bytes],
) -> None:
    """`report` is given each clip's start by its file's name, and what had to be left out."""
    number = dossier.hand.number
    files: dict[str, str | bytes | IO[bytes]] = {}
    with ExitStack() as opened:
        clips, missing = _clips(table, dossier, opened)
        try:
            files["hand.phh"] = phh_of(dossier)
        except LeftOutError as reason:
            missing.append(f"There is no PHH, since {reason}.")
        for name in (seen.picture for seen in dossier.all(CardSeen) if seen.picture and clips):
            with suppress(UnusableInputError):
                files[name] = table.picture(number, name)
        files |= {f"camera{camera}.mp4": clip.file for camera, clip in clips.items()}
        files["journal.jsonl"] = _journal(table, number)
        starts = {f"camera{camera}.mp4": clip.start_ms for camera, clip in clips.items()}
        _zip({"report.html": report(starts, missing), **files}, to)


def write_case(table: TableRecord, dossier: Dossier, to: IO[bytes]) -> None:
    with ExitStack() as opened:
        clips, missing = _clips(table, dossier, opened)
        clips = {} if missing else clips
        starts = {camera: clip.start_ms for camera, clip in clips.items()}
        files: _Files = case_files(dossier, settings_of(table, dossier), starts)
        _zip({**files, **{f"camera{camera}.mp4": clip.file for camera, clip in clips.items()}}, to)


def _clips(
    table: TableRecord, dossier: Dossier, opened: ExitStack
) -> tuple[dict[int, Clip], list[str]]:
    clips, missing = {}, []
    for camera, _ in enumerate(settings_of(table, dossier).settings["camera"], 1):
        try:
            clips[camera] = table.clip(dossier.hand.number, camera)
            opened.enter_context(clips[camera].file)
        except UnusableInputError as error:
            missing.append(f"Camera {camera}: {error}")
    return clips, missing


def _journal(table: TableRecord, number: int) -> str:
    """Each row comes with the hash before it, so that its own can be checked."""
    rows = table.rows_of_hand(number)
    hashes = {row.id: row.hash for row in rows}
    chained = (
        {"previous": hashes.get(row.id - 1) or table.hash_at(row.id - 1), **row._asdict()}
        for row in rows
    )
    return "".join(json.dumps(line) + "\n" for line in ({"version": 1}, *chained))


def _zip(files: _Files, to: IO[bytes]) -> None:
    """With `SHA256SUMS`, which `sha256sum --check` reads."""
    sums = []
    with zipfile.ZipFile(to, "w") as archive:
        for name, content in files.items():
            content = content.encode() if isinstance(content, str) else content
            source = io.BytesIO(content) if isinstance(content, bytes) else content
            digest = hashlib.sha256()
            with archive.open(zipfile.ZipInfo(name, time.localtime()[:6]), "w") as member:
                while block := source.read(2**20):
                    member.write(block)
                    digest.update(block)
            sums.append(f"{digest.hexdigest()}  {name}\n")
        archive.writestr("SHA256SUMS", "".join(sums))
    to.seek(0)
