"""The protocols that are understood, by their names in the table file."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from firmware_bridge.angel_eye import AngelEyeCodec, AngelEyeDevice
from firmware_bridge.barcode import BarcodeCodec, BarcodeDevice, Framing
from firmware_bridge.beetek import BeeTekCodec, BeeTekDevice
from firmware_bridge.ends import Codec, Device
from firmware_bridge.feig import FeigCodec, FeigDevice
from firmware_bridge.line import LineCodec, LineDevice
from firmware_bridge.pn532 import Pn532Codec, Pn532Device
from firmware_bridge.rdm6300 import Rdm6300Codec, Rdm6300Device

ProtocolName: TypeAlias = Literal[
    "beetek", "angel-eye", "barcode", "pn532", "feig", "rdm6300", "line"
]
Parity: TypeAlias = Literal["none", "even", "odd"]


@dataclass(frozen=True)
class WireProtocol:
    """Always eight data bits and one stop bit."""

    codec: Callable[[], Codec]
    device: Callable[[], Device]
    baud: int
    parity: Parity = "none"
    names_cards: bool = False
    """Whether it can say which card it has read, with no deck file."""
    tag_digits: int = 0
    """In a typical tag or barcode; none if it reads neither."""
    tells_removal: bool = False
    """Whether it can serve as an antenna."""


def scanner(framing: Framing) -> WireProtocol:
    ends = partial(BarcodeCodec, framing), partial(BarcodeDevice, framing)
    return WireProtocol(*ends, 9600, tag_digits=4)


PROTOCOLS: dict[ProtocolName, WireProtocol] = {
    "beetek": WireProtocol(BeeTekCodec, BeeTekDevice, 9600, names_cards=True),
    "angel-eye": WireProtocol(AngelEyeCodec, AngelEyeDevice, 4800, names_cards=True),
    "barcode": scanner(Framing()),
    "pn532": WireProtocol(Pn532Codec, Pn532Device, 115200, tag_digits=14, tells_removal=True),
    "feig": WireProtocol(FeigCodec, FeigDevice, 38400, "even", tag_digits=16, tells_removal=True),
    "rdm6300": WireProtocol(Rdm6300Codec, Rdm6300Device, 9600, tag_digits=8, tells_removal=True),
    "line": WireProtocol(
        LineCodec, LineDevice, 115200, names_cards=True, tag_digits=14, tells_removal=True
    ),
}
