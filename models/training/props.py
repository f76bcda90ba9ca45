"""Things on a table that come near to being a card: chips, jokers, cut cards and phones."""

import math
from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.card_faces import Layout
from dealer_assist.simulator.paint import flat, ink
from dealer_assist.vision.pictures import Picture, Points
from models.training.artwork import SUITS, Artwork
from models.training.decks import any_colour

CHIP_RADIUS = 80
_WHITE, _RED, _BLACK = (235, 238, 240), (40, 30, 190), (30, 30, 30)
_CUT_CARDS = [(30, 210, 240), (40, 40, 210), (190, 90, 30), (70, 160, 40), (25, 25, 25)]


def draw_chip(rng: Random, artwork: Artwork) -> tuple[Picture, Picture, list[Points]]:
    """A chip or a dealer's button, its mask, and where a finder might aim at it."""
    radius = CHIP_RADIUS
    side, centre = 2 * radius + 1, (radius, radius)
    chip = flat(side, side, _WHITE if rng.random() < 0.2 else any_colour(rng, 0, 220))
    spots, turn = rng.choice([0, 4, 6, 8]), rng.uniform(0, 90)
    for spot in range(spots):
        start = 360 * spot / spots
        cv2.ellipse(chip, centre, (radius, radius), turn, start, start + 20, _WHITE, -1)
    cv2.circle(chip, centre, radius * 3 // 4, any_colour(rng), -1, cv2.LINE_AA)
    cv2.circle(chip, centre, radius * 3 // 5, _WHITE, -1, cv2.LINE_AA)
    marks = artwork.font_glyphs[rng.choice(["10", "5", "2", "$", "D"])]
    mark = rng.choice(marks if rng.random() < 0.7 else artwork.pips[rng.choice(SUITS)])
    box = (radius * 2 // 3, radius * 2 // 3, radius * 2 // 3, radius * 2 // 3)
    ink(chip, np.rot90(mark, rng.randrange(4)), box, any_colour(rng, 0, 150))
    mask = np.zeros((side, side), np.uint8)
    cv2.circle(mask, centre, radius, 255, -1, cv2.LINE_AA)
    return chip, mask, _sign_the_rim(chip, rng, artwork) if rng.random() < 0.5 else []


def _sign_the_rim(chip: Picture, rng: Random, artwork: Artwork) -> list[Points]:
    spots, ring = rng.choice([4, 6, 8]), CHIP_RADIUS * rng.uniform(0.55, 0.82)
    side, half_angle = rng.randint(12, 24), rng.uniform(9, 20)
    middle, axes, aims = (CHIP_RADIUS,) * 2, (round(CHIP_RADIUS * 0.82),) * 2, []
    for spot in range(spots):
        degrees, suit = 360 * spot / spots, rng.choice(SUITS)
        span = (degrees - half_angle, degrees + half_angle)
        cv2.ellipse(chip, middle, axes, 0, *span, _WHITE, CHIP_RADIUS // 3)
        outward = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
        x, y = (CHIP_RADIUS + outward * ring - side / 2).astype(int)
        pip = np.rot90(rng.choice(artwork.pips[suit]), -round(degrees / 90 + 1))
        ink(chip, pip, (x, y, side, side), _RED if suit in "dh" else _BLACK)
        step = rng.choice([-1, 1, 1]) * side * rng.uniform(1, 1.8)
        aims.append(CHIP_RADIUS + np.array([outward * (ring + step), outward * ring]))
    return [rng.choice(aims)]


def draw_joker(
    rng: Random, artwork: Artwork, layout: Layout, length: int
) -> tuple[Picture, list[Points]]:
    """A face with JOKER or a star down its corners, and where a finder might aim at it."""
    width = round(length * layout.width)
    face, aims = flat(width, length, layout.paper), []
    left, top = width // 4, length // 6
    size = (width - 2 * left, length - 2 * top)
    face[top:-top, left:-left] = cv2.resize(rng.choice(artwork.portraits), size)
    colour, font = rng.choice([_RED, _BLACK]), rng.randrange(len(artwork.font_glyphs["J"]))
    marks = [artwork.font_glyphs[letter][font] for letter in rng.choice(["JOKER", "JOLLY", "$J"])]
    if rng.random() < 0.35:
        marks = rng.choice([[_star()], [marks[0], _star()], [_star(), *marks]])
    tall, margin = round(length * rng.uniform(0.045, 0.1)), round(length * layout.side_margin)
    pitch = round(tall * rng.uniform(1.1, 1.3))
    for _ in range(2):
        for place, mark in enumerate(marks):
            ink(face, mark, (margin, margin + place * pitch, tall * 4 // 5, tall), colour)
        face = np.ascontiguousarray(face[::-1, ::-1])
    for place in range(min(3, len(marks))):
        first = np.array([margin + tall * 0.4, margin + tall / 2 + place * pitch])
        aims.append(np.array([first, first + np.array([0, pitch])]))
    return face, aims


def _star() -> Picture:
    mask, turns = np.zeros((64, 64), np.uint8), np.arange(10) * np.pi / 5
    tips = np.column_stack([np.sin(turns), -np.cos(turns)]) * np.tile([[32], [13]], (5, 1)) + 32
    return cv2.fillPoly(mask, [tips.astype(np.int32)], 255, cv2.LINE_AA)


def draw_cut_card(rng: Random, layout: Layout, length: int) -> Picture:
    return flat(round(length * layout.width), length, rng.choice(_CUT_CARDS))


def draw_phone(rng: Random, artwork: Artwork, length: int) -> Picture:
    """Dark, or lit with a clock and rows of icons."""
    width, edge = length // 2, max(2, length // 40)
    phone = flat(width, length, any_colour(rng, 0, 45))
    if rng.random() < 0.3:
        return phone
    phone[edge:-edge, edge:-edge] = any_colour(rng, rng.choice([0, 225]))
    step = max(6, width // rng.randint(4, 6))
    for y in range(edge * 2, length - step, step):
        for x in range(edge * 2, width - step, step):
            glyph = rng.choice(artwork.font_glyphs[rng.choice(list(artwork.font_glyphs))])
            mark = rng.choice([glyph, np.full((2, 2), 255, np.uint8)])
            if rng.random() < 0.6:
                ink(phone, mark, (x, y, step * 2 // 3, step * 2 // 3), any_colour(rng))
    return phone
