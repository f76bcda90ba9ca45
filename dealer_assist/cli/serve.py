"""`dealer-assist run` and `dealer-assist demo`: a table behind the dealer's screen."""

import signal
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, TypeAlias

import typer

from dealer_assist.cli.output import AsJson, print_json, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.store import Journal
from dealer_assist.simulator.demo_table import DemoTable, demo_settings
from dealer_assist.table.service import TableService
from dealer_assist.table.table_file import load_table_file
from dealer_assist.vision.live import LiveCamera
from firmware_bridge.port import PortError, PortRunner
from firmware_bridge.protocols import PROTOCOLS
from web_display.server import LOOPBACK, Server

_Port: TypeAlias = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
]


def run(
    table_file: Annotated[Path, typer.Argument(metavar="TABLE.toml")],
    port: _Port = 8000,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The journal's folder. Default: TABLE-data.")
    ] = None,
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="This PC's address, for a screen on another device."),
    ] = LOOPBACK,
    allow_missing_sensors: Annotated[
        bool,
        typer.Option("--allow-missing-sensors", help="Start even if a camera or shoe is missing."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run a live table."""
    settings = load_table_file(table_file)
    with ExitStack() as stack:
        journal = stack.enter_context(
            Journal(data or table_file.with_name(f"{table_file.stem}-data"))
        )
        service = TableService(settings, journal)
        sensors = _sensors(service)
        # A hand with money in it must resume, whatever has been unplugged meanwhile.
        if not allow_missing_sensors and not service.table.open_hand:
            try:
                for sensor in sensors:
                    sensor.check()
            except (UnusableInputError, PortError) as error:
                raise UnusableInputError(
                    f"{error} To deal without it, add --allow-missing-sensors."
                ) from error
        server = Server(service, host, port)
        if host not in (LOOPBACK, "localhost"):
            warn(f"There is no sign-in: anyone who can reach {host} can act as the dealer.")
        for sensor in sensors:
            sensor.start()
            stack.callback(sensor.stop)
        _serve(server, as_json)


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


def _sensors(service: TableService) -> list[LiveCamera | PortRunner]:
    shoes = [
        PortRunner(reader.port, PROTOCOLS[reader.protocol], service.hear, service.shoe_link)
        for reader in service.settings.reader
    ]
    cameras = [
        LiveCamera(
            camera.source, camera.zones, number, service.see, partial(service.camera_link, number)
        )
        for number, camera in enumerate(service.settings.camera, 1)
    ]
    return [*shoes, *cameras]


def _serve(server: Server, as_json: bool) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if as_json:
        print_json({"url": server.url})
    else:
        print(f"The dealer's screen is at {server.url} (Ctrl+C stops it).", flush=True)
    with suppress(KeyboardInterrupt):
        server.run()
