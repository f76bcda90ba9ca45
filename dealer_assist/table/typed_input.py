"""Text files, amounts and cards as people really save and type them."""

import codecs
import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.cards import Card, parse_cards

_AMOUNT = re.compile(r"(\d+|[1-9]\d{0,2}(,\d{3})+)?(\.\d{1,2})?", re.ASCII)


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


def _amount(value: object) -> object:
    if isinstance(value, str):
        if not value.strip() or not _AMOUNT.fullmatch(value.strip()):
            raise ValueError("write an amount such as 5, 2.50 or 1,000")
        return value.strip().replace(",", "")
    return value


def _cards(value: object) -> tuple[Card, ...]:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    try:
        return parse_cards(text)
    except UnusableInputError as error:
        raise ValueError(str(error)) from error


def _one_card(value: object) -> Card:
    cards = _cards(value)
    if len(cards) != 1:
        raise ValueError("name one card, such as As")
    return cards[0]


def folded(value: object) -> object:
    """A choice among lower-case words, whatever case it was typed in."""
    return re.sub(r"[ _]", "-", value.strip().lower()) if isinstance(value, str) else value


Amount: TypeAlias = Annotated[
    Decimal, Field(ge=0, le=10**9, decimal_places=2), BeforeValidator(_amount)
]
Cards: TypeAlias = Annotated[tuple[Card, ...], BeforeValidator(_cards)]
OneCard: TypeAlias = Annotated[Card, BeforeValidator(_one_card)]
