"""Serves the application with waitress."""

import ipaddress
import logging
import socket

from waitress.server import create_server

from dealer_assist.errors import UnusableInputError
from dealer_assist.table.service import TableService
from dealer_assist.table.setting_up import SettingUp
from web_display.app import create_app
from web_display.demo import DemoControls
from web_display.stream import MOST_STREAMS

LOOPBACK = "127.0.0.1"


class Server:
    def __init__(
        self,
        service: TableService,
        host: str,
        port: int,
        demo: DemoControls | None = None,
        setting_up: SettingUp | None = None,
    ) -> None:
        listener = _listen(host, port)
        self.url = f"http://{host}:{listener.getsockname()[1]}/"
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server = create_server(
            create_app(service, [host, "localhost"], demo, setting_up),
            sockets=[listener],
            threads=MOST_STREAMS + 8,  # Each stream holds a thread, and a tap must never wait.
            connection_limit=400,
            channel_request_lookahead=1,
            max_request_body_size=2**16,
        )

    def run(self) -> None:
        """Until the process is interrupted."""
        self._server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        specific = host == "localhost" or not ipaddress.IPv4Address(host).is_unspecified
    except ValueError:
        specific = False
    if not specific:
        raise UnusableInputError(
            "--host takes one IPv4 address of this PC: the one that the screen opens."
        )
    try:
        return socket.create_server((host, port))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise UnusableInputError(
            f"{host}:{port} cannot be used: {cause}. Choose another --port or --host."
        ) from error
