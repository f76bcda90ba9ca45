"""Results go to standard output, and everything else to standard error."""

import json
import sys
from decimal import Decimal
from typing import Annotated, TypeAlias

import typer
from rich.console import Console
from rich.progress import Progress

CHECK_FAILED = 1
UNUSABLE_INPUT = 2

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]


def print_json(line: dict[str, object]) -> None:
    print(json.dumps(line, default=_number), flush=True)


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def progress(as_json: bool) -> Progress:
    """A bar that only a person at a terminal sees."""
    watched = sys.stderr.isatty() and sys.stdout.isatty() and not as_json
    return Progress(console=Console(stderr=True), transient=True, disable=not watched)


def _number(amount: Decimal) -> int | float:
    return float(amount) if amount % 1 else int(amount)
