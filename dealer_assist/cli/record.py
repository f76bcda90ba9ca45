"""`dealer-assist verify`, `backup`, `restore` and `ship`: looking after a table's journal."""

import re
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from dealer_assist.cli.output import CHECK_FAILED, AsJson, print_json, progress, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.floor.shipping import Shipper, token_from_environment
from dealer_assist.floor.wire import LinkError
from dealer_assist.journal import backups, verifying
from dealer_assist.journal.chain import Break, Head
from dealer_assist.journal.clock import SteadyClock
from dealer_assist.journal.reader import reading
from dealer_assist.table.room_settings import web_address

_Data: TypeAlias = Annotated[Path, typer.Option(metavar="DIR", help="The journal's folder.")]


def verify(
    data: _Data,
    head: Annotated[
        str | None,
        typer.Option(metavar="N:HASH", help="An earlier head, which it must still have."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check the hash chain, and that every hand's money adds up. The table may be running."""
    earlier = _parsed(head) if head else Head()
    with reading(data) as journal, progress(as_json) as bar:
        task = bar.add_task("Verifying", total=journal.highest_hand() * 1.01)
        verdict = verifying.verify(journal, lambda: bar.advance(task))
        fault = verdict.fault
        if not fault and journal.hash_at(earlier.id) != earlier.hash:
            fault = Break(earlier.id, f"It has been rewritten or cut short, by entry {earlier.id}.")
    if as_json:
        found = {"entry": fault.entry, "problem": fault.problem} if fault else {}
        print_json(
            {"ok": not fault, "hands": verdict.hands, "head": _written(verdict.head), **found}
        )
    elif fault:
        print(f"The journal is not sound. {fault.problem} Keep it as it is, and report it.")
    else:
        _done(f"The journal is sound. Finished hands: {verdict.hands:,}.", verdict.head, as_json)
    raise typer.Exit(CHECK_FAILED if fault else 0)


def backup(
    data: _Data,
    to: Annotated[Path, typer.Option(metavar="DIR", help="A new folder.")],
    as_json: AsJson = False,
) -> None:
    """Copy a table's journal, sealed cards and accounts. The table may be running."""
    head = backups.back_up(data, to)
    if isinstance(head, Break):
        warn(f"It is copied to {to}, but the journal is not sound. {head.problem}")
        raise typer.Exit(CHECK_FAILED)
    _done(f"It is copied to {to}.", head, as_json)


def restore(
    backup: Annotated[Path, typer.Argument(metavar="BACKUP")], data: _Data, as_json: AsJson = False
) -> None:
    """Put a backup in place, and set aside what was there. The table must be stopped."""
    head, aside = backups.restore(backup, data)
    _done(f"It is restored.{f' What it replaced is in {aside}.' * bool(aside)}", head, as_json)


def ship(
    data: _Data,
    to: Annotated[str, typer.Option(metavar="URL", help="The floor server.")],
    as_json: AsJson = False,
) -> None:
    """Send a journal to the floor once. The token is in DEALER_ASSIST_FLOOR_TOKEN."""
    try:
        address = web_address(to)
    except ValueError as error:
        raise UnusableInputError(f"--to cannot be used: {error}.") from error
    with reading(data) as journal, progress(as_json) as bar:
        shipper, clock = Shipper(journal, address, token_from_environment()), SteadyClock()
        task, head = (
            bar.add_task("Shipping", total=journal.head().id),
            verifying.check_chain(journal),
        )
        problem = ""
        try:
            while shipper.behind and not problem:
                problem = shipper.ship(
                    clock.now_ms(), head.problem if isinstance(head, Break) else ""
                ).alarm
                bar.update(task, completed=shipper.floor_head)
        except LinkError as error:
            problem = str(error)
    if problem or isinstance(head, Break):
        warn(f"Not everything is on the floor. {problem}")
        raise typer.Exit(CHECK_FAILED)
    _done("Everything is on the floor.", head, as_json)


def _done(message: str, head: Head, as_json: bool) -> None:
    if as_json:
        print_json({"head": _written(head)})
    else:
        print(f"{message}\nHead {_written(head)}")


def _written(head: Head) -> str:
    return f"{head.id}:{head.hash}"


def _parsed(text: str) -> Head:
    match = re.fullmatch(r"(?:head )?([0-9]{1,18}):([0-9a-f]{64}|)", text.strip().lower())
    if not match:
        raise UnusableInputError("--head takes what `verify` or `backup` printed, as N:HASH.")
    return Head(int(match[1]), match[2])
