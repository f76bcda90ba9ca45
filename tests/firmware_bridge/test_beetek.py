import pytest

from tests.firmware_bridge.test_codecs import decode, told

MESSAGE = b"[Manual Burn Cards]<Card:4S>\r\n"


@pytest.mark.parametrize("lost", range(len(MESSAGE)))
def test_one_lost_byte_never_loses_a_card_in_silence(lost):
    reads = decode("beetek", MESSAGE[:lost] + MESSAGE[lost + 1 :], b"[Game]<Card:KD>")
    assert told(reads[:1]) in ("card 4s", "gap")
    assert told(reads[-1:]) == "card Kd"


def test_an_endless_event_is_given_up():
    assert told(decode("beetek", b"<" + b"x" * 100_000)) == "gap"
