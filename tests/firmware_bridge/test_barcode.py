import pytest

from firmware_bridge.barcode import BarcodeCodec, Framing
from firmware_bridge.bench import Bench
from firmware_bridge.protocols import scanner
from tests.firmware_bridge.test_codecs import told

FRAMINGS = [
    Framing(),
    Framing(suffix=""),
    Framing(prefix="\x02", suffix="\x03", no_read="\x18"),
    Framing(prefix="S", suffix="\t", aim_id="]I0", no_read="NOREAD"),
]


def scanned(framing, *bursts):
    """A pause follows each burst."""
    codec = BarcodeCodec(framing)
    reads = [codec.feed(burst, n * 1000) for n, burst in enumerate([*bursts, b""])]
    return told(read for each in reads for read in each)


@pytest.mark.parametrize("framing", FRAMINGS)
def test_each_framing_carries_scans_and_failures(framing):
    bench = Bench(scanner(framing))
    for code in "1010", None, "D12", "D1":
        bench.draw(code)
    bench.wait(200)
    assert told(bench.reads) == "tag 1010, no-read, tag D12, tag D1"


@pytest.mark.parametrize(
    ("framing", "bursts", "meaning"),
    [
        (Framing(), [b"1010", b"2100\n"], "tag 1010, tag 2100"),
        (Framing(), [b"\x1310\x1110\r\n"], "tag 1010"),
        (Framing(), [b"10\xfc10\r\n"], "gap"),
        (Framing(), [b"7" * 5000, b"1010\r\n"], "gap, tag 1010"),
        (Framing(suffix="\r\n"), [b"D1", b"2\r\n"], "gap, tag 2"),
        (Framing(prefix="S", suffix="\t"), [b"S1010S2100\t"], "tag 1010S2100"),
        (Framing(prefix="\x02", suffix="\x03"), [b"1010\x03"], "gap"),
        (Framing(prefix="#", suffix=""), [b"#1010#2100"], "tag 1010, tag 2100"),
        (Framing(no_read="\x18"), [b"\xff\x18\r\n"], "no-read"),
        (Framing(aim_id="]I0"), [b"]E01010\r\n", b"1010\r\n"], "no-read, no-read"),
        (Framing(aim_id=""), [b"]I01010\r\n"], "tag ]I01010"),
        (Framing(no_read=""), [b"NR\r\n"], "tag NR"),
    ],
)
def test_damage_and_oddities(framing, bursts, meaning):
    assert scanned(framing, *bursts) == meaning
