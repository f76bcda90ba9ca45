"""Scenes with no cards, only what passes for an index: chips with suit signs, and small print."""

import math
from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.paint import blend, flat, ink
from dealer_assist.vision.pictures import Picture, Points
from models.training.artwork import SUITS, Artwork
from models.training.backdrops import draw_backdrop, draw_chip
from models.training.decks import any_colour
from models.training.optics import photograph
from models.training.scenes import SCENE_SIZE, Scene

_CHIP_RADIUS = 80


def render_decoy(seed: str, artwork: Artwork) -> Scene:
    rng = Random(seed)
    table, decoys = draw_backdrop(rng, artwork, SCENE_SIZE), []
    if rng.random() < 0.4:
        table = _small_print(rng)
    for _ in range(rng.randint(2, 8)):
        decoys += _drop_chip(table, rng, artwork)
    return Scene(photograph(table, rng, rng.uniform(80, 200))[0], decoys=decoys)


def _small_print(rng: Random) -> Picture:
    page = flat(SCENE_SIZE, SCENE_SIZE, any_colour(rng, 220))
    size, font = rng.uniform(0.3, 1), rng.randrange(5)
    for y in range(0, SCENE_SIZE, round(size * 40)):
        words = "".join(rng.choices("abcdefghijklmnopqrstuvwyaeiot,.0123456789       ", k=90))
        cv2.putText(page, words, (0, y), font, size, any_colour(rng, 0, 70), 1, cv2.LINE_AA)
    turn = cv2.getRotationMatrix2D((SCENE_SIZE / 2, SCENE_SIZE / 2), rng.uniform(0, 360), 1)
    return cv2.warpAffine(page, turn, page.shape[:2], borderMode=cv2.BORDER_REFLECT)


def _drop_chip(table: Picture, rng: Random, artwork: Artwork) -> list[Points]:
    """A chip with signs on white spots round its rim. Gives where a finder might aim at them."""
    chip, mask = draw_chip(rng, artwork, _CHIP_RADIUS)
    spots, ring = rng.choice([4, 6, 8]), _CHIP_RADIUS * rng.uniform(0.55, 0.82)
    side, half_angle = rng.randint(12, 24), rng.uniform(9, 20)
    middle, signs = (_CHIP_RADIUS, _CHIP_RADIUS), []
    for spot in range(spots):
        degrees, suit = 360 * spot / spots, rng.choice(SUITS)
        axes = (round(_CHIP_RADIUS * 0.82),) * 2
        span = (degrees - half_angle, degrees + half_angle)
        cv2.ellipse(chip, middle, axes, 0, *span, (235, 238, 240), _CHIP_RADIUS // 3)
        outward = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
        x, y = (_CHIP_RADIUS + outward * ring - side / 2).astype(int)
        pip = np.rot90(rng.choice(artwork.pips[suit]), -round(degrees / 90 + 1))
        ink(chip, pip, (x, y, side, side), (40, 30, 190) if suit in "dh" else (30, 30, 30))
        step = rng.choice([-1, 1, 1]) * side * rng.uniform(1, 1.8)
        signs.append(_CHIP_RADIUS + np.array([outward * (ring + step), outward * ring]))
    size = rng.randint(45, 130)
    x, y = (rng.randrange(SCENE_SIZE - size) for _ in "xy")
    small = [cv2.resize(part, (size, size), interpolation=cv2.INTER_AREA) for part in (chip, mask)]
    blend(table[y : y + size, x : x + size], *small)
    return [rng.choice(signs) * size / len(chip) + (x, y)]
