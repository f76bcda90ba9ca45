"""Whatever is in a picture besides the cards: felt, wood, lettering, chips, fingers, clutter."""

from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.paint import Colour, blend, ink
from dealer_assist.vision.pictures import Picture
from models.training.artwork import SUITS, Artwork
from models.training.decks import any_colour

_SURFACES = [
    (50, 105, 25), (35, 55, 20), (130, 70, 25), (40, 30, 120), (35, 32, 30), (70, 50, 45),
    (100, 100, 100), (225, 228, 230), (70, 160, 205), (60, 100, 150), (175, 200, 215),
]  # fmt: skip


def mottle(rng: Random, size: int, across: int, down: int) -> Picture:
    """Smooth noise of about unit spread, with the given number of blotches each way."""
    grid = np.random.default_rng(rng.getrandbits(32)).standard_normal((down, across), np.float32)
    return cv2.resize(grid, (size, size), interpolation=cv2.INTER_CUBIC)


def draw_backdrop(rng: Random, artwork: Artwork, size: int) -> Picture:
    table = _surface(rng, size)
    if rng.random() < 0.35:
        mask = np.zeros((size, size), np.uint8)
        corners = [[rng.randint(-size, 2 * size) for _ in "xy"] for _ in range(4)]
        cv2.fillConvexPoly(mask, cv2.convexHull(np.array(corners)), 255, cv2.LINE_AA)
        blend(table, _surface(rng, size), mask)
    if rng.random() < 0.25:  # Speed cloth, woven with suit signs.
        step, colour = rng.randint(22, 70), _near(table[0, 0], rng, 45)
        for y in range(0, size, step):
            for x in range(0, size, step):
                pip = artwork.pips[rng.choice(SUITS)][0]
                ink(table, pip, (x, y, step * 2 // 3, step * 2 // 3), colour)
    for _ in range(rng.choice([0, 0, 2, 6, 25])):
        _clutter(table, rng)
    for _ in range(rng.choice([0, 0, 1, 3, 8])):
        _lettering(table, rng, artwork)
        table = np.ascontiguousarray(np.rot90(table, rng.randrange(4)))
    return table


def skin(rng: Random) -> Colour:
    tone = rng.uniform(0.35, 1.05)
    return round(tone * rng.randint(115, 170)), round(tone * 172), round(tone * 225)


def _near(colour: Picture, rng: Random, spread: int) -> Colour:
    shift = rng.randint(-spread, spread)
    blue, green, red = (min(255, max(0, int(c) + shift + rng.randint(-12, 12))) for c in colour)
    return blue, green, red


def _surface(rng: Random, size: int) -> Picture:
    base = np.array(rng.choice([*_SURFACES, any_colour(rng)]))
    grain = rng.choice([(size // 2, size // 2), (size // 5, size // 5), (4, 120), (120, 4), (9, 9)])
    texture = mottle(rng, size, *grain) * rng.uniform(0, 14) + mottle(rng, size, 4, 4) * 7
    surface = np.array(_near(base, rng, 20), np.float32) + texture[..., None]
    result: Picture = surface.clip(0, 255).astype(np.uint8)
    return result


def _clutter(table: Picture, rng: Random) -> None:
    size = len(table)
    centre = (rng.randrange(size), rng.randrange(size))
    extent = (rng.randint(4, size // 3), rng.randint(4, size // 2))
    colour = any_colour(rng, rng.choice([0, 0, 190]))
    pen = rng.choice([-1, 1, 2, 3])
    if rng.random() < 0.4:
        cv2.ellipse(table, centre, extent, rng.uniform(0, 180), 0, 360, colour, pen, cv2.LINE_AA)
        return
    corners = cv2.boxPoints((centre, extent, rng.uniform(0, 180))).astype(np.int32)
    cv2.drawContours(table, [corners], 0, colour, pen, cv2.LINE_AA)


def _lettering(table: Picture, rng: Random, artwork: Artwork) -> None:
    height = rng.randint(7, 42)
    left, top = rng.randint(-50, len(table)), rng.randrange(len(table))
    lines, letters, width = rng.randint(1, 4), rng.randint(3, 14), height * 3 // 4
    colour = any_colour(rng, 120)
    if rng.random() < 0.4:  # Print on paper.
        far = (left + (letters + 1) * width, top + lines * height * 3 // 2)
        cv2.rectangle(table, (left - width, top - height), far, any_colour(rng, 220), -1)
        colour = any_colour(rng, 0, 70)
    font = rng.randrange(len(artwork.font_glyphs["A"]))
    for line in range(lines):
        for place in range(letters):
            if rng.random() < 0.85:
                glyph = artwork.font_glyphs[rng.choice(list(artwork.font_glyphs))][font]
                box = (left + place * width, top + line * height * 3 // 2, width - 1, height)
                ink(table, glyph, box, colour)
