import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer_assist.rules.cards import DECK
from firmware_bridge.beetek import BeeTekCodec, encode
from firmware_bridge.reads import Read


def decode(*chunks):
    codec = BeeTekCodec()
    return [(read.kind, read.card) for chunk in chunks for read in codec.feed(chunk)]


@pytest.mark.parametrize(
    ("message", "read"),
    [
        (bytes.fromhex("5B 47 61 6D 65 5D 3C 43 61 72 64 3A 34 53 3E"), ("card", "4s")),
        (b"[Manual Burn Cards]<Card:10H>\r\n", ("card", "Th")),
        (b" [Game]<Card:TD> ", ("card", "Td")),
        (b"[Manual Burn Cards]<Game>", ("no-read", None)),
        (b"[GameAlarm]<Alarm:E3 Card Not Read>", ("no-read", None)),
        (b"[Game]<Alarm:E7 Anything>", ("alarm", None)),
        (b"<W0x01>", ("alarm", None)),
        (b"[Game]<Card:1S>", ("gap", None)),
    ],
)
def test_each_message_whole_byte_by_byte_and_among_noise(message, read):
    assert decode(message) == [read]
    assert decode(*(bytes([byte]) for byte in message)) == [read]
    assert decode(b"\xff\x00\xc5" + message + b"\xfc\r\n") == [read]


def test_every_card_survives_the_wire():
    assert decode(*map(encode, DECK)) == [("card", card) for card in DECK]


@pytest.mark.parametrize("lost", range(len(encode("4s"))))
def test_one_lost_byte_never_loses_a_card_in_silence(lost):
    message = encode("4s")
    first, *_, last = decode(message[:lost] + message[lost + 1 :], encode("Kd"))
    assert first in [("card", "4s"), ("gap", None)]
    assert last == ("card", "Kd")


@given(st.binary(max_size=400))
def test_finds_its_place_again_after_any_noise(noise):
    assert decode(noise, encode("Qc"))[-1] == ("card", "Qc")


def test_an_endless_event_is_given_up():
    assert decode(b"<" + b"x" * 100_000) == [("gap", None)]


def test_a_read_does_not_show_its_card_when_printed():
    assert "As" not in repr(Read("card", "As"))
