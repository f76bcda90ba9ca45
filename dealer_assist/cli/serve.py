"""`dealer-assist run`, `setup` and `demo`: a table behind the dealer's screen."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, TypeAlias

import typer

from dealer_assist.cli.output import AsJson, print_json, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.files import write_text
from dealer_assist.journal.store import Journal
from dealer_assist.simulator.demo_table import DemoTable, demo_settings
from dealer_assist.table.cameras import Cameras
from dealer_assist.table.readers.live import LiveReaders
from dealer_assist.table.service import TableService
from dealer_assist.table.setting_up import SettingUp
from dealer_assist.table.table_file import load_table_file
from web_display.server import LOOPBACK, Server

_Port: TypeAlias = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
]
_TableFile: TypeAlias = Annotated[Path, typer.Argument(metavar="TABLE.toml")]
_Data: TypeAlias = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The journal's folder. Default: TABLE-data.")
]


def run(
    table_file: _TableFile,
    port: _Port = 8000,
    data: _Data = None,
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="This PC's address, for a screen on another device."),
    ] = LOOPBACK,
    allow_missing_sensors: Annotated[
        bool,
        typer.Option("--allow-missing-sensors", help="Start even if a sensor is missing."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run a live table."""
    with _live_table(table_file, data, host, port, not allow_missing_sensors) as server:
        _serve(server, as_json)


def setup(
    table_file: _TableFile, port: _Port = 8000, data: _Data = None, as_json: AsJson = False
) -> None:
    """Set a table's cameras up on a page. The table file is made if it is missing."""
    if not table_file.exists():
        write_text(table_file, "version = 1\n")
    with _live_table(table_file, data, LOOPBACK, port, check_sensors=False) as server:
        _serve(server, as_json, "The set-up page", "setup")


def demo(
    port: _Port = 8000,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the demo's journal in this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play simulated hands through the real recogniser, codec and rules."""
    with ExitStack() as stack:
        journal = stack.enter_context(
            Journal(data or Path(stack.enter_context(TemporaryDirectory())))
        )
        service = TableService(demo_settings(), journal)
        table = DemoTable(service)
        server = Server(service, LOOPBACK, port, table)
        table.start()
        stack.callback(table.stop)
        _serve(server, as_json)


@contextmanager
def _live_table(
    table_file: Path, data: Path | None, host: str, port: int, check_sensors: bool
) -> Iterator[Server]:
    settings = load_table_file(table_file)
    with ExitStack() as stack:
        journal = stack.enter_context(
            Journal(data or table_file.with_name(f"{table_file.stem}-data"))
        )
        service = TableService(settings, journal)
        cameras, readers = Cameras(service), LiveReaders(service)
        sensors: list[Cameras | LiveReaders] = [cameras, readers]
        # A hand with money in it must resume, whatever has been unplugged meanwhile.
        if check_sensors and not service.table.open_hand:
            try:
                for sensor in sensors:
                    sensor.check()
            except UnusableInputError as error:
                raise UnusableInputError(
                    f"{error} To deal without it, add --allow-missing-sensors."
                ) from error
        setting_up = SettingUp(service, cameras, readers.enrolling, table_file)
        server = Server(service, host, port, setting_up=setting_up)
        if host not in (LOOPBACK, "localhost"):
            warn(f"There is no sign-in: anyone who can reach {host} can act as the dealer.")
        for sensor in sensors:
            sensor.start()
            stack.callback(sensor.stop)
        yield server


def _serve(
    server: Server, as_json: bool, what: str = "The dealer's screen", page: str = ""
) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if as_json:
        print_json({"url": server.url + page})
    else:
        print(f"{what} is at {server.url}{page} (Ctrl+C stops it).", flush=True)
    with suppress(KeyboardInterrupt):
        server.run()
