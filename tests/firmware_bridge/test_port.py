import socket
from contextlib import contextmanager
from queue import Queue

import pytest

from firmware_bridge.port import PortError, PortRunner
from firmware_bridge.protocols import PROTOCOLS
from tests.firmware_bridge.test_codecs import codes

pytest.importorskip("termios", reason="pseudo-terminals need POSIX")
from firmware_bridge.emulator import Emulator


@contextmanager
def listening(port, protocol):
    """Gives a function for the next thing heard that is not a status."""
    heard = Queue()

    def on_read(read, _at_ms):
        if read.kind != "status":
            heard.put(read.card or read.tag or read.kind)

    runner = PortRunner(str(port), PROTOCOLS[protocol], on_read, lambda why: heard.put(why or "up"))
    runner.start()
    try:
        yield lambda: heard.get(timeout=30)
    finally:
        runner.stop()


def after_failures(heard):
    while "cannot be opened" in (news := heard()):
        pass
    return news


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_reads_a_pseudo_terminal_and_reconnects_with_a_gap(tmp_path, protocol):
    port, (first, second, *_) = tmp_path / "reader", codes(protocol)
    with Emulator(PROTOCOLS[protocol]) as reader:
        port.symlink_to(reader.port)
        with listening(port, protocol) as heard:
            assert heard() == "up"
            reader.place(first)
            assert heard() == first
            port.unlink()
            reader.unplug()
            assert "was lost" in heard()
            with Emulator(PROTOCOLS[protocol]) as another:
                port.symlink_to(another.port)
                assert [after_failures(heard), heard()] == ["up", "gap"]
                another.place(second)
                assert heard() == second


def test_a_port_with_parity_can_be_opened_twice():
    with Emulator(PROTOCOLS["feig"]) as reader:
        for _ in range(2):
            with listening(reader.port, "feig") as heard:
                assert heard() == "up"


def test_a_polled_reader_that_stops_answering_is_reported_and_comes_back_with_a_gap():
    with Emulator(PROTOCOLS["feig"]) as reader, listening(reader.port, "feig") as heard:
        reader.line = lambda _: b""
        assert heard() == "up"
        assert "does not answer" in heard()
        reader.line = bytes
        assert [heard(), heard()] == ["up", "gap"]


def test_a_serial_server_is_read_and_called_again_when_it_hangs_up():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        with listening(f"socket://127.0.0.1:{server.getsockname()[1]}", "beetek") as heard:
            with server.accept()[0] as line:
                assert heard() == "up"
                line.sendall(b"[Game]<Card:4S>")
            assert heard() == "4s"
            assert "was lost" in heard()
            with server.accept()[0]:
                assert [heard(), heard()] == ["up", "gap"]


def test_a_missing_port_names_the_cause_and_the_remedy(tmp_path):
    with pytest.raises(PortError, match=r"No such file.*Check the cable"):
        PortRunner(str(tmp_path / "none"), PROTOCOLS["beetek"], print, print).open()


def test_a_port_that_a_table_is_reading_cannot_be_listened_to():
    with Emulator(PROTOCOLS["beetek"]) as shoe, listening(shoe.port, "beetek") as heard:
        assert heard() == "up"
        with pytest.raises(PortError, match="Close the other program"):
            PortRunner(shoe.port, PROTOCOLS["beetek"], print, print).open()
