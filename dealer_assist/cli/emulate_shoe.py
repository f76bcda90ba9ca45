"""`dealer-assist emulate-shoe`."""

import sys

from dealer_assist.cli.output import warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.cards import parse_cards
from firmware_bridge.protocols import PROTOCOLS


def emulate_shoe() -> None:
    """Act as a Bee-Tek shoe on a pseudo-terminal, drawing the cards that you type."""
    if sys.platform == "win32":
        raise UnusableInputError(
            "Windows has no pseudo-terminals. Use `dealer-assist demo` instead."
        )
    from firmware_bridge.emulator import ShoeEmulator

    with ShoeEmulator(PROTOCOLS["beetek"]) as shoe:
        print(shoe.port, flush=True)
        warn("Put that port in the table file. Type cards such as As Kd, or ? for a failed read.")
        for line in sys.stdin:
            try:
                for card in [None] if line.strip() == "?" else parse_cards(line):
                    shoe.draw(card)
            except UnusableInputError as error:
                warn(str(error))
