"""`dealer-assist`: its commands, and the one place where errors become messages."""

import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from dealer_assist.cli import (
    audit,
    decks,
    export,
    read,
    readers,
    replay,
    serve,
    showdown,
    simulate,
    unseal,
)
from dealer_assist.cli.output import UNUSABLE_INPUT, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.store import JournalWriteError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve.demo,
    serve.run,
    serve.setup,
    replay.replay,
    read.read,
    decks.check_deck,
    decks.enrol_deck,
    showdown.showdown,
    audit.audit,
    export.export,
    simulate.simulate,
    readers.ports,
    readers.listen,
    readers.emulate_reader,
    unseal.unseal,
):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        print(version("dealer-assist"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Reads the cards at a poker table, keeps the pots, and tells the dealer what to say."""


def main() -> None:
    try:
        app()
    except (UnusableInputError, JournalWriteError) as error:
        warn(str(error))
        sys.exit(UNUSABLE_INPUT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
