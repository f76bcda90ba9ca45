"""Lays invented cards on an invented table, and records where everything ended up."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.card_faces import Layout, PrintedIndex, print_face
from dealer_assist.simulator.paint import Box, blend, flat, lay, placement, project
from dealer_assist.vision.pictures import Picture, Points
from models.training.artwork import Artwork
from models.training.backdrops import draw_backdrop, skin
from models.training.decks import invent_back, invent_card, invent_layout
from models.training.optics import photograph
from models.training.props import draw_chip, draw_cut_card, draw_joker, draw_phone

SCENE_SIZE = 448
FAR, NEAR = (56, 200), (70, 320)
"""Card lengths in pixels. The finder is given shrunken pictures; the reader gets every pixel."""
_NOT_A_CARD = 255


@dataclass
class Index:
    rank: str
    suit: str
    keypoints: Points
    """The centres of the rank, the suit and the card."""
    ink: tuple[Points, Points]
    owner: int
    visible: float = 0.0
    """The share of the rank's ink that shows, or of the suit's if that is less."""


@dataclass
class LaidCard:
    face_up: bool
    centre: Points
    length: float
    samples: Points
    owner: int
    visible: float = 0.0


@dataclass
class Scene:
    picture: Picture
    indices: list[Index] = field(default_factory=list)
    cards: list[LaidCard] = field(default_factory=list)
    decoys: list[Points] = field(default_factory=list)
    """Pairs of keypoints on things that only look like an index."""


def render_scene(seed: str, artwork: Artwork, lengths: tuple[int, int] = FAR) -> Scene:
    """The same seed always gives the same scene."""
    return _Stage(Random(seed), artwork, lengths).render()


def drop_chip(
    table: Picture, rng: Random, artwork: Artwork, size: int
) -> tuple[Picture, list[Points]]:
    """Gives a mask of what the chip covers, and where a finder might aim at it."""
    chip, mask, aims = draw_chip(rng, artwork)
    x, y = (rng.randrange(SCENE_SIZE - size) for _ in "xy")
    small = [cv2.resize(part, (size, size), interpolation=cv2.INTER_AREA) for part in (chip, mask)]
    blend(table[y : y + size, x : x + size], *small)
    covered = np.zeros(table.shape[:2], bool)
    covered[y : y + size, x : x + size] = small[1] > 127
    return covered, [aim * size / len(chip) + (x, y) for aim in aims]


class _Stage:
    def __init__(self, rng: Random, artwork: Artwork, lengths: tuple[int, int]) -> None:
        self.rng, self.artwork = rng, artwork
        self.scene = Scene(draw_backdrop(rng, artwork, SCENE_SIZE))
        self.owners = np.zeros((SCENE_SIZE, SCENE_SIZE), np.uint8)
        # A few scenes are far too close, so that large pips and portraits are seen as such.
        low, high = (lengths[1], 700) if rng.random() < 0.09 else lengths
        self.length = math.exp(rng.uniform(math.log(low), math.log(high)))
        self.view = self._oblique_view()

    def render(self) -> Scene:
        rng = self.rng
        groups = min(10, max(2, round((SCENE_SIZE / self.length) ** 2 * rng.uniform(0.2, 0.6))))
        for _ in range(rng.choice([0, 0, 0, 1, 2])):
            self._lay_stranger()
        for _ in range(0 if rng.random() < 0.03 else groups):
            layout = invent_layout(rng)
            face_down = rng.random() < 0.15
            for centre, degrees in self._arrangement(layout):
                self._lay_card(layout, centre, degrees, face_down or rng.random() < 0.03)
        for _ in range(rng.choice([0, 0, 1, 4, 7])):
            size = min(240, round(self.length * rng.uniform(0.36, 0.52)))
            covered, aims = drop_chip(self.scene.picture, rng, self.artwork, size)
            self.owners[covered] = _NOT_A_CARD
            self.scene.decoys += aims[: rng.randrange(2)]
        for _ in range(rng.choice([0, 0, 0, 1, 3])):
            self._reach_in()
        self.scene.picture, glare = photograph(self.scene.picture, rng, self.length)
        for card in self.scene.cards:
            card.visible = self._showing(card.samples, card.owner)
        self.owners[glare > 0.86] = _NOT_A_CARD
        for index in self.scene.indices:
            index.visible = min(self._showing(points, index.owner) for points in index.ink)
        return self.scene

    def _oblique_view(self) -> Points:
        rng, half = self.rng, SCENE_SIZE / 2
        squash = 1 if rng.random() < 0.45 else rng.uniform(0.48, 1)
        tilt = np.array([[1, 0, 0], [0, squash, 0], [0, (squash - 1) * 0.0007, 1]])
        turn = np.vstack([cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1), [0, 0, 1]])
        shift = np.array([[1, 0, half], [0, 1, half], [0, 0, 1]])
        view: Points = shift @ turn @ tilt @ np.linalg.inv(shift)
        return view

    def _arrangement(self, layout: Layout) -> Iterator[tuple[Points, float]]:
        """Centres and angles of one group: a single card, a pair, a row, a spread or a fan."""
        rng, length = self.rng, self.length
        centre = np.array([rng.uniform(0.08, 0.92), rng.uniform(0.08, 0.92)]) * SCENE_SIZE
        degrees, kind = rng.uniform(0, 360), rng.random()
        column = layout.side_margin + max(layout.ten_width, layout.suit_width)
        if kind < 0.36:
            count, step, turn = 1, 0.0, 0.0
        elif kind < 0.6:
            count, step, turn = 2, rng.uniform(column, 0.8), rng.uniform(-8, 25)
        elif kind < 0.7:
            count, step, turn = rng.randint(3, 5), layout.width + rng.uniform(0, 0.15), 0.0
        else:
            count, step = rng.randint(4, 11), column * rng.uniform(0.68, 1.45)
            turn = rng.choice([0.0, rng.uniform(3, 13), rng.uniform(3, 13)])
        corner = np.array([layout.width / 2, 0.42]) * length
        spot = centre - _turned(corner * (count > 1), degrees)
        for _ in range(count):
            yield spot + _turned(corner * (count > 1), degrees), degrees
            stride = np.array([step * rng.uniform(0.9, 1.15), rng.uniform(-0.02, 0.025)]) * length
            degrees += turn + rng.uniform(-2, 2)
            spot = spot + _turned(stride, degrees)

    def _lay_card(self, layout: Layout, centre: Points, degrees: float, face_down: bool) -> None:
        rng = self.rng
        drawn = round(min(self.length * 2, max(440, self.length)))
        design, suit = invent_card(rng, self.artwork)
        printed: list[PrintedIndex] = []
        aims: list[Points] = []
        if face_down:
            picture = invent_back(rng, self.artwork, layout, drawn)
        elif rng.random() < 0.025:
            picture, aims = draw_joker(rng, self.artwork, layout, drawn)
        else:
            picture, printed = print_face(design, layout, drawn)
        if printed and rng.random() < 0.03:  # Worn or smeared: a face with nothing to read.
            for index in printed:
                for left, top, width, height in index.rank, index.suit:
                    picture[top : top + height, max(0, left) : left + width] = layout.paper
            printed = []
        matrix = self.view @ placement(picture, (centre[0], centre[1]), degrees, self.length)
        laid = lay(self.scene.picture, picture, matrix, shadow=rng.uniform(0.1, 0.6))
        if laid is None:
            return
        self.scene.decoys += [project(matrix, aim) for aim in aims]
        owner = len(self.scene.cards) + 1
        self.owners[laid[0]][laid[1] > 127] = owner
        grid = np.stack(np.meshgrid(*[np.linspace(0.1, 0.9, 5)] * 2), -1).reshape(-1, 2)
        samples = project(matrix, grid * picture.shape[1::-1])
        middle = samples[12]
        area = cv2.contourArea(samples[[0, 4, 24, 20]].astype(np.float32)) / 0.64
        length = math.sqrt(area / layout.width)
        self.scene.cards.append(LaidCard(not face_down, middle, length, samples, owner))
        for index in printed:
            boxes = np.array([index.rank, index.suit])
            centres = project(matrix, boxes[:, :2] + (boxes[:, 2:] - 1) / 2)
            rank_ink = project(matrix, _ink_points(design.glyph, index.rank, index.inverted))
            suit_ink = project(matrix, _ink_points(design.pip, index.suit, index.inverted))
            keypoints = np.vstack([centres, middle])
            self.scene.indices.append(
                Index(design.rank, suit, keypoints, (rank_ink, suit_ink), owner)
            )

    def _lay_stranger(self) -> None:
        """A cut card or a phone."""
        rng, length = self.rng, self.length
        if rng.random() < 0.5:
            picture = draw_cut_card(rng, invent_layout(rng), round(length))
        else:
            length *= rng.uniform(1.4, 1.9)
            picture = draw_phone(rng, self.artwork, round(length))
        centre = (rng.uniform(0, SCENE_SIZE), rng.uniform(0, SCENE_SIZE))
        matrix = self.view @ placement(picture, centre, rng.uniform(0, 360), length)
        lay(self.scene.picture, picture, matrix)

    def _reach_in(self) -> None:
        """A finger or an arm, often ending on an index."""
        rng = self.rng
        tip = np.array([rng.uniform(0, SCENE_SIZE), rng.uniform(0, SCENE_SIZE)])
        thickness = self.length * rng.choice([0.15, 0.2, 0.25, 0.6])
        degrees = rng.uniform(0, 360)
        if self.scene.indices and rng.random() < 0.7:
            aim = rng.choice(self.scene.indices).keypoints[rng.randrange(2)]
            tip = aim + _turned(np.array([thickness / 2, 0]), degrees)
        root = tip + _turned(np.array([thickness * 6, 0]), degrees)
        mask = np.zeros_like(self.owners)
        ends = [(round(x), round(y)) for x, y in (tip, root)]
        cv2.line(mask, ends[0], ends[1], 255, round(thickness), cv2.LINE_AA)
        colour = skin(rng) if rng.random() < 0.8 else rng.choice([(240, 240, 240), (25, 25, 25)])
        blend(self.scene.picture, flat(SCENE_SIZE, SCENE_SIZE, colour), mask)
        self.owners[mask > 127] = _NOT_A_CARD

    def _showing(self, points: Points, owner: int) -> float:
        pixels = points.round().astype(int)
        inside = pixels[((pixels >= 0) & (pixels < SCENE_SIZE)).all(axis=1)]
        return float((self.owners[inside[:, 1], inside[:, 0]] == owner).sum() / len(points))


def _turned(vector: Points, degrees: float) -> Points:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([vector[0] * cos - vector[1] * sin, vector[0] * sin + vector[1] * cos])


def _ink_points(mask: Picture, box: Box, inverted: bool) -> Points:
    small = cv2.resize(mask, (8, 10), interpolation=cv2.INTER_AREA)
    shares = (np.argwhere(small >= small.max() // 2)[:, ::-1] + 0.5) / (8, 10)
    points: Points = (1 - shares if inverted else shares) * box[2:] + box[:2]
    return points
