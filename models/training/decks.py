"""Invents decks: proportions, lettering, inks and backs, all at random."""

from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.card_faces import Design, Layout
from dealer_assist.simulator.lettering import draw_rank
from dealer_assist.simulator.paint import Colour, flat, ink, trim
from dealer_assist.simulator.pips import draw_pip
from dealer_assist.vision.pictures import Picture
from models.training.artwork import FOREIGN_RANKS, RANKS, SUITS, Artwork


def any_colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


def invent_layout(rng: Random) -> Layout:
    u = rng.uniform
    jumbo = rng.random() < 0.33
    height = u(0.125, 0.21) if jumbo else u(0.065, 0.13)
    width = height * u(0.4, 0.85)
    suit = height * u(0.46, 1)
    white = rng.randint(225, 255)
    paper = (white - rng.randint(0, 22), white - rng.randint(0, 6), white)
    return Layout(
        width=u(0.63, 0.73),
        side_margin=u(0.012, 0.055),
        top_margin=u(0.025, 0.06),
        rank_height=height,
        rank_width=width,
        ten_width=min(width * u(1, 1.55), height * 1.05),
        gap=height * u(0.05, 0.38),
        suit_height=suit,
        suit_width=suit * u(0.7, 1.02),
        body_gap=u(0.008, 0.035) if jumbo else u(-0.004, 0.04),
        body_top=u(0.1, 0.24) if jumbo else u(0.06, 0.14),
        pip_height=u(0.09, 0.15) if jumbo else u(0.14, 0.21),
        ace_height=u(0.16, 0.45),
        four_corners=rng.random() < (0.15 if jumbo else 0.35),
        framed_pips=rng.random() < (0.5 if jumbo else 0.04),
        paper=paper,
        panel=rng.choice([paper, (170, 235, 245), (240, 225, 205)]),
    )


def invent_card(rng: Random, artwork: Artwork) -> tuple[Design, str]:
    """A card's design and its suit. A few have a letter that is no rank of ours."""
    rank = rng.choice(FOREIGN_RANKS if rng.random() < 0.05 else RANKS + "TQ")
    suit = rng.choice(SUITS)
    pip = draw_pip(suit, rng) if rng.random() < 0.55 else rng.choice(artwork.pips[suit])
    pip, colour, portrait = _distorted(pip, rng, 0.02), _ink(suit, rng), None
    if rank not in "A23456789T":
        portrait = _recoloured(rng.choice(artwork.portraits), rng)
        if rng.random() < 0.6:
            _pip_in_the_frame(portrait, pip, colour, rng)
    elif rank == "A" and rng.random() < (0.8 if suit == "s" else 0.1):
        portrait = _ornate_ace(pip, rng, artwork)
    glyph = _distorted(_glyph(rank, rng, artwork), rng, 0.04)
    return Design(rank, glyph, pip, colour, portrait), suit


def invent_back(rng: Random, artwork: Artwork, layout: Layout, length: int) -> Picture:
    size = (round(length * layout.width), length)
    if rng.random() < 0.3:
        back = rng.choice(artwork.backs)[..., rng.sample(range(3), 3)]
        return cv2.resize(back, size, interpolation=cv2.INTER_AREA)
    colour = rng.choice([(40, 30, 190), (150, 60, 25), (30, 30, 30), any_colour(rng, 0, 190)])
    back = flat(*size, colour)
    step = max(3, round(length * rng.uniform(0.015, 0.09)))
    pen = max(1, round(step * rng.uniform(0.05, 0.3)))
    if rng.random() < 0.6:
        for x in range(-length, length * 2, step):
            for lean in -length, length:
                cv2.line(back, (x, 0), (x + lean, length), layout.paper, pen, cv2.LINE_AA)
    elif rng.random() < 0.85:
        for _ in range(rng.randint(10, 70)):
            x, y = rng.randrange(size[0]), rng.randrange(length)
            radius = rng.randint(2, max(3, length // 6))
            for centre in (x, y), (size[0] - x, length - y), (size[0] - x, y), (x, length - y):
                cv2.circle(back, centre, radius, layout.paper, max(1, length // 200))
    if rng.random() < 0.7:
        cv2.rectangle(back, (0, 0), size, layout.paper, round(length * rng.uniform(0.05, 0.13)))
    return back


def _glyph(rank: str, rng: Random, artwork: Artwork) -> Picture:
    source = rng.random()
    if rank in RANKS and source < 0.55:
        return draw_rank(rank, rng)
    if rank in RANKS and source < 0.7:
        glyph = rng.choice(artwork.deck_glyphs[rank])
    else:
        glyph = rng.choice(artwork.font_glyphs["10" if rank == "T" else rank])
    if rng.random() < 0.5:
        return glyph
    nib = np.ones([max(1, round(len(glyph) * rng.uniform(0, 0.07))) for _ in "yx"], np.uint8)
    return trim(cv2.dilate(np.pad(glyph, 6), nib))


def _ink(suit: str, rng: Random) -> Colour:
    r = rng.randint
    if suit == "c" and rng.random() < 0.12:
        return r(10, 90), r(90, 170), r(0, 60)
    if suit == "d" and rng.random() < 0.14:
        return rng.choice([(r(150, 235), r(40, 150), r(0, 50))] * 4 + [(20, r(110, 170), 240)])
    if suit in "dh":
        return r(10, 90), r(5, 70), r(115, 250)
    black = r(5, 55)
    return black + r(0, 14), black + r(0, 6), black


def _recoloured(portrait: Picture, rng: Random) -> Picture:
    if rng.random() < 0.5:
        portrait = portrait[:, ::-1]
    if rng.random() < 0.2:
        portrait = portrait[..., rng.sample(range(3), 3)]
    return portrait.copy()


def _pip_in_the_frame(portrait: Picture, pip: Picture, colour: Colour, rng: Random) -> None:
    """The large suit sign of a court card, which stands right beside the index."""
    height, width = portrait.shape[:2]
    across, down = round(width * rng.uniform(0.22, 0.33)), round(height * rng.uniform(0.16, 0.22))
    corner = flat(across + 8, down + 16, (255, 255, 255))
    ink(corner, pip, (4, 10, across, down), colour)
    for turned in portrait, portrait[::-1, ::-1]:
        turned[: down + 16, : across + 8] = corner


def _distorted(mask: Picture, rng: Random, most: float) -> Picture:
    """Bent by up to this share of its size, since no two makers draw a sign alike."""
    if rng.random() < 0.45:
        return mask
    mask = np.pad(mask, len(mask) // 8)
    size = mask.shape[1::-1]
    bends = np.array([rng.uniform(-most, most) for _ in range(32)]).reshape(4, 4, 2) * size
    pixels = np.stack(np.meshgrid(*map(np.arange, size)), axis=-1)
    bent = (pixels + cv2.resize(bends, size, interpolation=cv2.INTER_CUBIC)).astype(np.float32)
    return trim(cv2.remap(mask, bent[..., 0], bent[..., 1], cv2.INTER_LINEAR))


def _ornate_ace(pip: Picture, rng: Random, artwork: Artwork) -> Picture:
    if rng.random() < 0.35:
        return rng.choice(artwork.aces)
    art = flat(160, 260, (255, 255, 255))
    for _ in range(rng.randint(0, 5)):
        cv2.circle(art, (80, 125), rng.randint(50, 78), (40, 40, 40), rng.randint(1, 3))
    side = rng.randint(80, 150)
    ink(art, pip, (80 - side // 2, 125 - side // 2, side, side), (25, 25, 25))
    for _ in range(rng.randint(0, 40)):
        centre = (rng.randint(45, 115), rng.randint(90, 160))
        cv2.circle(art, centre, rng.randint(2, 14), (255, 255, 255), 1, cv2.LINE_AA)
    for x in range(20, 140, 12):
        letter = rng.choice(artwork.font_glyphs[rng.choice("CEILMNOPRSU")])
        ink(art, letter, (x, 215, 10, 13), (30, 30, 30))
    return art
