"""Prints the face of a card: indices in the corners, and pips or a picture between them."""

from dataclasses import dataclass

import cv2
import numpy as np

from dealer_assist.simulator.paint import Box, Colour, blend, flat, ink
from dealer_assist.vision.pictures import Picture

_SIDES = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
_SIX = [*_SIDES, (0.0, 0.5), (1.0, 0.5)]
_EIGHT = [*_SIDES, (0.0, 1 / 3), (1.0, 1 / 3), (0.0, 2 / 3), (1.0, 2 / 3)]
_PIP_PLACES = {
    "2": [(0.5, 0.0), (0.5, 1.0)],
    "3": [(0.5, 0.0), (0.5, 0.5), (0.5, 1.0)],
    "4": _SIDES,
    "5": [*_SIDES, (0.5, 0.5)],
    "6": _SIX,
    "7": [*_SIX, (0.5, 0.25)],
    "8": [*_SIX, (0.5, 0.25), (0.5, 0.75)],
    "9": [*_EIGHT, (0.5, 0.5)],
    "T": [*_EIGHT, (0.5, 1 / 6), (0.5, 5 / 6)],
}


@dataclass(frozen=True)
class Layout:
    """A deck's proportions, as fractions of the card's length."""

    width: float = 0.71
    side_margin: float = 0.035
    top_margin: float = 0.045
    rank_height: float = 0.17
    rank_width: float = 0.11
    ten_width: float = 0.14
    gap: float = 0.025
    suit_height: float = 0.125
    suit_width: float = 0.11
    body_gap: float = 0.025
    body_top: float = 0.14
    pip_height: float = 0.13
    ace_height: float = 0.3
    four_corners: bool = False
    framed_pips: bool = False
    paper: Colour = (244, 247, 248)
    panel: Colour = (244, 247, 248)


@dataclass(frozen=True)
class Design:
    """What one card is printed with."""

    rank: str
    glyph: Picture
    pip: Picture
    colour: Colour
    portrait: Picture | None = None


@dataclass(frozen=True)
class PrintedIndex:
    """Where one corner's rank and suit were printed."""

    rank: Box
    suit: Box
    inverted: bool


def print_face(design: Design, layout: Layout, length: int) -> tuple[Picture, list[PrintedIndex]]:
    """The face, `length` pixels tall, and the places of its indices."""
    width = round(length * layout.width)
    face = flat(width, length, layout.paper)
    column = max(layout.rank_width, layout.suit_width)
    _print_body(face, design, layout, layout.side_margin + column + layout.body_gap)

    def box(x: float, y: float, across: float, down: float) -> Box:
        w, h = max(1, round(across * length)), max(1, round(down * length))
        return round(x * length - w / 2), round(y * length), w, h

    rank_width = layout.ten_width if design.rank == "T" else layout.rank_width
    x = max(layout.side_margin + column / 2, rank_width / 2 + 0.012)
    suit_top = layout.top_margin + layout.rank_height + layout.gap
    indices = []
    for middle in [x, layout.width - x] if layout.four_corners else [x]:
        rank = box(middle, layout.top_margin, rank_width, layout.rank_height)
        suit = box(middle, suit_top, layout.suit_width, layout.suit_height)
        indices.append(PrintedIndex(rank, suit, inverted=False))
        turned = [(width - a - w, length - b - h, w, h) for a, b, w, h in (rank, suit)]
        indices.append(PrintedIndex(turned[0], turned[1], inverted=True))
    for index in indices:
        for mask, place in (design.glyph, index.rank), (design.pip, index.suit):
            ink(face, mask[::-1, ::-1] if index.inverted else mask, place, design.colour)
    return face, indices


def _print_body(face: Picture, design: Design, layout: Layout, inset: float) -> None:
    length, width = face.shape[:2]
    left, top = round(min(inset, layout.width * 0.36) * length), round(layout.body_top * length)
    across, down = width - 2 * left, length - 2 * top
    aspect = layout.suit_width / layout.suit_height
    height = round(min(layout.pip_height * length, across / 2.3 / aspect, down / 4))
    pip_width = round(height * aspect)
    if design.portrait is not None:
        art = cv2.resize(design.portrait, (across, down), interpolation=cv2.INTER_AREA)
        tinted = cv2.multiply(art, flat(across, down, layout.paper), scale=1 / 255)
        blend(face[top:-top, left:-left], tinted, np.full((down, across), 255, np.uint8))
    elif layout.framed_pips:
        cv2.rectangle(face, (left, top), (width - left, length - top), layout.panel, -1)
    if design.rank in "JQK" or layout.framed_pips:
        line = max(1, length // 220)
        cv2.rectangle(face, (left, top), (width - left, length - top), (110, 70, 50), line)
    if design.portrait is not None:
        return
    if design.rank not in _PIP_PLACES:
        tall = round(min(layout.ace_height * length, across / aspect))
        wide = round(tall * aspect)
        ink(
            face, design.pip, ((width - wide) // 2, (length - tall) // 2, wide, tall), design.colour
        )
        return
    pad = length // 50 if layout.framed_pips else 0
    for u, v in _PIP_PLACES[design.rank]:
        x = left + pad + round(u * (across - 2 * pad - pip_width))
        y = top + pad + round(v * (down - 2 * pad - height))
        pip = design.pip[::-1] if v > 0.5 else design.pip
        ink(face, pip, (x, y, pip_width, height), design.colour)
