from queue import Queue

import pytest

from firmware_bridge.port import PortError, PortRunner
from firmware_bridge.protocols import PROTOCOLS

pytest.importorskip("termios", reason="pseudo-terminals need POSIX")
from firmware_bridge.emulator import ShoeEmulator

BEETEK = PROTOCOLS["beetek"]


def test_reads_a_pseudo_terminal_and_reconnects_with_a_gap(tmp_path):
    port, reads, links = tmp_path / "shoe", Queue(), Queue()
    runner = PortRunner(str(port), BEETEK, reads.put, links.put)
    with ShoeEmulator(BEETEK) as shoe:
        port.symlink_to(shoe.port)
        runner.start()
        assert links.get(timeout=10) is None
        shoe.draw("As")
        shoe.draw(None)
        assert reads.get(timeout=10).card == "As"
        assert reads.get(timeout=10).kind == "no-read"
        port.unlink()
    assert reads.get(timeout=10).kind == "gap"
    assert "was lost" in links.get(timeout=10)
    with ShoeEmulator(BEETEK) as shoe:
        port.symlink_to(shoe.port)
        while links.get(timeout=10) is not None:
            pass
        shoe.draw("Th")
        assert reads.get(timeout=10).card == "Th"
        runner.stop()


def test_a_missing_port_names_the_cause_and_the_remedy(tmp_path):
    with pytest.raises(PortError, match=r"No such file.*Check the cable"):
        PortRunner(str(tmp_path / "none"), BEETEK, print, print).check()
