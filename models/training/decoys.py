"""Scenes with no cards, only what passes for an index: chips with suit signs, and small print."""

from random import Random

import cv2

from dealer_assist.simulator.paint import flat
from dealer_assist.vision.pictures import Picture
from models.training.artwork import Artwork
from models.training.backdrops import draw_backdrop
from models.training.decks import any_colour
from models.training.optics import photograph
from models.training.scenes import SCENE_SIZE, Scene, drop_chip


def render_decoy(seed: str, artwork: Artwork) -> Scene:
    rng = Random(seed)
    table, decoys = draw_backdrop(rng, artwork, SCENE_SIZE), []
    if rng.random() < 0.4:
        table = _small_print(rng)
    for _ in range(rng.randint(2, 8)):
        decoys += drop_chip(table, rng, artwork, rng.randint(45, 130))[1]
    return Scene(photograph(table, rng, rng.uniform(80, 200))[0], decoys=decoys)


def _small_print(rng: Random) -> Picture:
    page = flat(SCENE_SIZE, SCENE_SIZE, any_colour(rng, 220))
    size, font = rng.uniform(0.3, 1), rng.randrange(5)
    for y in range(0, SCENE_SIZE, round(size * 40)):
        words = "".join(rng.choices("abcdefghijklmnopqrstuvwyaeiot,.0123456789       ", k=90))
        cv2.putText(page, words, (0, y), font, size, any_colour(rng, 0, 70), 1, cv2.LINE_AA)
    turn = cv2.getRotationMatrix2D((SCENE_SIZE / 2, SCENE_SIZE / 2), rng.uniform(0, 360), 1)
    return cv2.warpAffine(page, turn, page.shape[:2], borderMode=cv2.BORDER_REFLECT)
