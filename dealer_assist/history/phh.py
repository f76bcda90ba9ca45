"""Reads PHH, the TOML format of poker hand histories: phh.readthedocs.io."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

import tomli  # The standard library's parser, but compiled and twice as fast.

from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.house import Structure
from dealer_assist.rules.procedure import Procedure

VARIANTS: dict[str, tuple[str, Structure]] = {
    "NT": ("holdem", "no-limit"),
    "FT": ("holdem", "fixed-limit"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha-hi-lo", "fixed-limit"),
}
UNKNOWN = Decimal("inf")
"""A stack that was not recorded."""
MOST_ACTIONS = 2000
_LONGEST_HAND = 2**18
_HEADING = re.compile(r"^[ \t]*\[[ \t]*(\w[\w .-]*|\"[^\"\n]*\"|'[^'\n]*')\s*\][ \t]*(#.*)?$", re.M)
_NUMBER = re.compile(r"-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?", re.ASCII)


@dataclass(frozen=True)
class Record:
    """Lists are by player, from p1 on the left of the button."""

    variant: str
    antes: list[Decimal]
    antes_count: bool
    """Toward side pots. Otherwise they are dead money."""
    blinds: list[Decimal]
    least_bet: Decimal
    big_bet: Decimal | None
    stacks: list[Decimal]
    actions: list[str]
    finishing_stacks: list[Decimal] | None
    raise_cap: int = Procedure.raise_cap


def hands_in(text: str) -> Iterator[tuple[str, str]]:
    """Each hand's name and text. They are parsed apart, so that a damaged one spoils no other."""
    name, start = None, 0
    for heading in _HEADING.finditer(text):
        before = text[start : heading.start()]
        if name is not None or re.search(r"^\s*variant\b", before, re.M):
            yield name or "1", before
        name, start = heading[1].strip().strip("\"'")[:60], heading.end()
    yield name or "1", text[start:]


def parse_record(text: str) -> Record:
    if len(text) > _LONGEST_HAND:
        raise UnusableInputError("It is longer than 256 kB. Give each hand a heading, such as [1].")
    try:
        fields = tomli.loads(text.replace("\N{NO-BREAK SPACE}", " "), parse_float=Decimal)
    except (ValueError, InvalidOperation, RecursionError) as error:
        raise UnusableInputError(f"It is not valid TOML: {str(error)[:200]}.") from error
    variant = str(_field(fields, "variant")).strip().upper()
    if variant not in VARIANTS:
        known = ", ".join(VARIANTS)
        raise UnusableInputError(f"The variant {variant[:20]!r} is not supported. {known} are.")
    stacks = _amounts(fields, "starting_stacks", None)
    if not 2 <= len(stacks) <= 11 or min(stacks) <= 0:
        raise UnusableInputError("`starting_stacks` needs 2 to 11 stacks, each above 0.")
    antes, blinds = (_amounts(fields, key, len(stacks)) for key in ("antes", "blinds_or_straddles"))
    limit = VARIANTS[variant][1] == "fixed-limit"
    sizes = [_one(fields, key) for key in (("small_bet", "big_bet") if limit else ("min_bet",))]
    if min(antes) < 0 or min(sizes) <= 0 or UNKNOWN in (*antes, *blinds, *sizes):
        raise UnusableInputError("Antes, blinds and bets must be known, and bets above 0.")
    actions = _field(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(each, str) for each in actions):
        raise UnusableInputError('`actions` must be a list of texts, such as ["p1 f"].')
    if len(actions) > MOST_ACTIONS:
        raise UnusableInputError(f"It has more than {MOST_ACTIONS} actions.")
    way = -1 if len(stacks) == 2 else 1  # Heads-up, PHH lists the button's forced bets first.
    finished = "finishing_stacks" in fields
    return Record(
        variant,
        antes[::way],
        str(fields.get("ante_trimming_status")).lower() == "true",
        blinds[::way],
        sizes[0],
        sizes[1] if limit else None,
        stacks,
        actions,
        _amounts(fields, "finishing_stacks", len(stacks)) if finished else None,
        int(min(number(fields.get("_raise_cap", Procedure.raise_cap)), Decimal(99))),
    )


def number(value: object) -> Decimal:
    """An amount, as TOML holds it or as an action spells it."""
    if type(value) is int and abs(value) < 10**12:
        return Decimal(value)
    if isinstance(value, list | dict) or (isinstance(value, int) and abs(value) > 10**20):
        raise UnusableInputError("An amount is one number, of at most 13 digits.")
    text = (
        format(value, "f")
        if isinstance(value, Decimal) and abs(value.adjusted()) < 20
        else str(value)
    )
    if text.strip().lower() in ("inf", "infinity", "null"):
        return UNKNOWN
    if not _NUMBER.fullmatch(text.strip()):
        raise UnusableInputError(f"{text[:30]!r} is not an amount. Write it as 1000 or 2.50.")
    amount = Decimal(text.replace(",", ""))
    if amount.adjusted() > 12 or amount != round(amount, 2):
        raise UnusableInputError(f"{text[:30]} has more than 13 digits or two decimals.")
    return amount


def _field(fields: dict[str, Any], key: str) -> Any:
    if key not in fields:
        raise UnusableInputError(f"`{key}` is missing. Add it.")
    return fields[key]


def _one(fields: dict[str, Any], key: str) -> Decimal:
    return number(_field(fields, key))


def _amounts(fields: dict[str, Any], key: str, count: int | None) -> list[Decimal]:
    values = _field(fields, key)
    if not isinstance(values, list) or (count and len(values) != count):
        raise UnusableInputError(f"`{key}` must be a list with one amount for each player.")
    return [number(value) for value in values]
