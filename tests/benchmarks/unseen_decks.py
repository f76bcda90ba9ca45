"""Decks whose lettering, pips and pictures were all kept out of training."""

import subprocess
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dealer_assist.simulator.paint import trim
from tests.decks import FOUR_COLOURS, JUMBO, STANDARD, TWO_COLOURS, printed_deck

PACKAGES = (
    "gnome-cards-data librsvg2-bin fonts-cabin fonts-go fonts-noto-core fonts-oxygen "
    "fonts-symbola fonts-yanone-kaffeesatz"
)
_SYMBOLA, _NOTO = "Symbola_hint.ttf", "NotoSansSymbols2-Regular.ttf"
STYLES = {
    "standard": (STANDARD, "Oxygen-Sans-Bold.ttf", _SYMBOLA, TWO_COLOURS),
    "jumbo, serifs": (JUMBO, "NotoSerif-Bold.ttf", _NOTO, TWO_COLOURS),
    "four corners": (replace(STANDARD, four_corners=True), "Cabin-Bold.otf", _NOTO, TWO_COLOURS),
    "four colours": (STANDARD, "Go-Bold.ttf", _SYMBOLA, FOUR_COLOURS),
    "jumbo, bridge size": (
        replace(JUMBO, width=0.64, framed_pips=True),
        "YanoneKaffeesatz-Medium.otf",
        _SYMBOLA,
        TWO_COLOURS,
    ),
}


@cache
def _typeset(font, text):
    path = next(Path("/usr/share/fonts").rglob(font), None)
    if path is None:
        sys.exit(f"The font {font} is missing. On Debian 12: apt-get install {PACKAGES}")
    page = Image.new("L", (300, 260))
    ImageDraw.Draw(page).text((30, 20), text, 255, ImageFont.truetype(path, 130))
    return trim(np.array(page))


@cache
def drawn_deck(name):
    """One of GNOME's decks, whole."""
    command = [
        "rsvg-convert",
        "-w",
        "3120",
        "-b",
        "white",
        f"/usr/share/aisleriot/cards/{name}.svgz",
    ]
    data = subprocess.run(command, capture_output=True, check=True).stdout
    sheet = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    rows = np.array_split(sheet, 5)
    return {
        rank + suit: face[2:-2, 2:-2]
        for suit, row in zip("cdhs", rows, strict=False)
        for rank, face in zip("A23456789TJQK", np.array_split(row, 13, axis=1), strict=True)
    }


def unseen_deck(style, letters=()):
    layout, font, pip_font, colours = STYLES[style]

    def portrait(card):
        face = drawn_deck("berlin")[card]
        return face[len(face) // 9 : -len(face) // 9, face.shape[1] // 5 : -face.shape[1] // 5]

    def pip(suit):
        return _typeset(pip_font, "♣♦♥♠"["cdhs".index(suit)])

    return printed_deck(layout, partial(_typeset, font), letters, colours, pip, portrait)
