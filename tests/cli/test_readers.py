"""An installer's commands, and whole hands over a faulty line."""

import json
import subprocess
from contextlib import contextmanager

import pytest
from serial.tools.list_ports_common import ListPortInfo

from dealer_assist.cli import readers
from tests.command import COMMAND, run

pytest.importorskip("termios", reason="pseudo-terminals need POSIX")
from tests.benchmarks.faulty_line import UNWARNED, sitting


@contextmanager
def started(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *arguments], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("protocol", "typed", "expected"),
    [
        ("angel-eye", "10h\n?", [{"kind": "card", "card": "Th"}, {"kind": "no-read"}]),
        (
            "rdm6300",
            "+2c\n-2c",
            [{"kind": "tag", "tag": "00000100"}, {"kind": "status", "removed": "00000100"}],
        ),
    ],
)
def test_listen_prints_each_read_as_it_comes(protocol, typed, expected):
    with started("emulate-reader", "--protocol", protocol) as reader:
        port = reader.stdout.readline().strip()
        with started("listen", port, "--protocol", protocol.upper(), "--json") as listening:
            assert json.loads(listening.stdout.readline())["kind"] == "status"
            print(typed, file=reader.stdin, flush=True)
            for fields in expected:
                assert json.loads(listening.stdout.readline()).items() >= fields.items()
            reader.terminate()
            assert "was lost" in listening.stdout.readline()


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["none", "--protocol", "beetek"], "No such file"),
        (["none", "--protocol", "i-shoe"], "'angel-eye'"),
        (["none", "--protocol", "feig", "--suffix", r"\r"], "only a barcode scanner"),
        (["none", "--protocol", "barcode", "--aim-id", "I"], "all three characters"),
        (["spy://none", "--protocol", "beetek"], "hole cards to a log"),
    ],
)
def test_listen_explains_what_it_cannot_use(tmp_path, arguments, problem):
    refused = run("listen", *arguments, cwd=tmp_path)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert problem in refused.stderr
    assert "Traceback" not in refused.stderr


def test_ports_lists_what_the_system_has(monkeypatch, capsys):
    monkeypatch.setattr(readers, "comports", lambda: [ListPortInfo("/dev/ttyUSB7", True)])
    readers.ports(as_json=True)
    assert json.loads(capsys.readouterr().out)["port"] == "/dev/ttyUSB7"


@pytest.mark.parametrize("protocol", ["beetek", "angel-eye"])
def test_a_faulty_line_gives_no_card_to_a_wrong_seat_without_a_warning(protocol):
    counts = sitting(protocol, hands=15)
    assert counts["lost"] + counts["unplugged"] and counts["right, from the reader"]
    assert counts[UNWARNED] == 0
