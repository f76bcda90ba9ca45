"""Text files: read as people really save them, and written whole or not at all."""

import codecs
import os
import re
import shutil
from pathlib import Path

from dealer_assist.errors import UnusableInputError


def read_text(path: Path, megabytes: int) -> str:
    """UTF-8 or UTF-16 with any byte-order mark and line ending, or else Windows-1252."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 2**20 + 1)
    except OSError as error:
        raise UnusableInputError(
            f"{path} cannot be read: {error.strerror}. Check the path."
        ) from error
    if len(data) > megabytes * 2**20:
        raise UnusableInputError(f"{path} is larger than {megabytes} MB. Is it the right file?")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise UnusableInputError(f"{path} is not a text file. Save it as UTF-8.")
    return re.sub(r"\r\n?", "\n", text)


def write_text(path: Path, text: str, private: bool = False) -> None:
    """A `private` file is for its owner's eyes alone."""
    target = path.resolve()
    draft = target.with_name(f"{target.name}.saving")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600 if private else 0o666)
        with draft.open("w", encoding="utf-8") as file:
            if target.exists() and not private:  # A table file may hold a camera's password.
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise UnusableInputError(
            f"{path} cannot be written: {error.strerror}. Check its folder and permissions."
        ) from error
