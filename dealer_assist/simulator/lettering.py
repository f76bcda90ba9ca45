"""Ranks drawn as pen strokes, since card makers letter 10, J and Q unlike any font."""

import math
from random import Random
from typing import TypeAlias

import cv2
import numpy as np

from dealer_assist.simulator.paint import curve, trim
from dealer_assist.vision.pictures import Picture

Stroke: TypeAlias = list[tuple[float, float]]
"""A pen's path through a unit square, with y downwards."""


def draw_rank(rank: str, rng: Random) -> Picture:
    """A mask of the rank (`T` is drawn as 10), in a style chosen by `rng`."""
    height, margin = 96, 40
    width = height * rng.uniform(0.42, 0.8) * (rng.uniform(1.1, 1.5) if rank == "T" else 1)
    pen = round(height * rng.triangular(0.055, 0.2, 0.085) * (0.85 if rank == "T" else 1))
    mask = np.zeros((height + 2 * margin, int(width * 1.2) + 2 * margin), np.uint8)
    for stroke in _Calligrapher(rng).strokes(rank):
        points = (np.array(stroke) * (width, height) + margin).round().astype(np.int32)
        cv2.polylines(mask, [points], False, 255, pen, cv2.LINE_AA)
    if rng.random() < 0.35:  # Uprights heavier than crossbars, as a broad nib leaves them.
        return trim(cv2.dilate(mask, np.ones((1, rng.randint(2, 7)), np.uint8)))
    return trim(mask)


class _Calligrapher:
    """One maker's habits: how square the bowls are, and how long the serifs."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.roundness = rng.uniform(0.55, 1.0)
        self.serif = rng.uniform(0.1, 0.27) if rng.random() < 0.7 else 0.0

    def strokes(self, rank: str) -> list[Stroke]:
        if rank == "9":
            return [[(1 - x, 1 - y) for x, y in stroke] for stroke in self.six()]
        return {
            "A": self.ace, "2": self.two, "3": self.three, "4": self.four, "5": self.five,
            "6": self.six, "7": self.seven, "8": self.eight, "T": self.ten, "J": self.jack,
            "Q": self.queen, "K": self.king,
        }[rank]()  # fmt: skip

    def arc(self, x: float, y: float, rx: float, ry: float, start: float, end: float) -> Stroke:
        """Part of a bowl. Angles run clockwise from three o'clock."""

        def squared(value: float) -> float:
            return math.copysign(abs(value) ** self.roundness, value)

        angles = np.radians(np.linspace(start, end, 32))
        return [(x + rx * squared(math.cos(a)), y + ry * squared(math.sin(a))) for a in angles]

    def feet(self, *places: tuple[float, float]) -> list[Stroke]:
        return [[(x - self.serif, y), (x + self.serif, y)] for x, y in places]

    def oval(self, left: float, right: float, bottom: float) -> Stroke:
        x, rx = (left + right) / 2, (right - left) / 2
        ry = bottom * self.rng.choice([0.5, 0.3, 0.22, 0.18])
        return [
            *self.arc(x, ry, rx, ry, 180, 360),
            *self.arc(x, bottom - ry, rx, ry, 0, 180),
            (left, ry),
        ]

    def ace(self) -> list[Stroke]:
        apex, bar = self.rng.uniform(0, 0.07), self.rng.uniform(0.6, 0.76)
        inset = 0.05 + (0.45 - apex) * (1 - bar)
        legs = [(0.05, 1.0), (0.5 - apex, 0.0), (0.5 + apex, 0.0), (0.95, 1.0)]
        return [legs, [(inset, bar), (1 - inset, bar)], *self.feet((0.05, 1), (0.95, 1))]

    def two(self) -> list[Stroke]:
        ry = self.rng.uniform(0.2, 0.28)
        bowl = self.arc(0.5, ry, 0.48, ry, self.rng.uniform(160, 195), self.rng.uniform(375, 400))
        bend = self.rng.choice([[], [(0.2, 0.72), (0.04, 0.85)]])
        return [[*bowl, *bend, (0, 1), (1, 1), (1, 1 - self.serif * 0.8)]]

    def three(self) -> list[Stroke]:
        waist = self.rng.uniform(0.37, 0.48)
        ry = (1 - waist) / 2
        belly = self.arc(0.48, waist + ry, 0.52, ry, -100, self.rng.uniform(140, 172))
        if self.rng.random() < 0.55:
            return [[(0.05, self.serif * 0.8), (0.05, 0), (0.95, 0), *belly]]
        return [self.arc(0.48, waist / 2, 0.45, waist / 2, 195, 455), belly]

    def four(self) -> list[Stroke]:
        stem, bar = self.rng.uniform(0.68, 0.8), self.rng.uniform(0.64, 0.77)
        return [[(stem, 1), (stem, 0), (-0.05, bar), (1.05, bar)], *self.feet((stem, 1))]

    def five(self) -> list[Stroke]:
        ry = self.rng.uniform(0.29, 0.34)
        belly = self.arc(0.48, 1 - ry, 0.52, ry, -145, self.rng.uniform(140, 170))
        return [[(0.92, 0), (self.rng.uniform(0.04, 0.2), 0), *belly]]

    def six(self) -> list[Stroke]:
        ry = self.rng.uniform(0.27, 0.33)
        if self.rng.random() < 0.6:
            top = self.rng.uniform(0.22, 0.4)
            neck = self.arc(0.5, top, 0.5, top, self.rng.uniform(295, 340), 180)
        elif self.rng.random() < 0.75:
            neck = self.arc(0.75, 0.6, 0.75, 0.6, 272, 180)
        else:
            neck = [(0.65, 0.0), (0.08, 0.55)]
        return [[*neck, (0, 1 - ry)], self.arc(0.5, 1 - ry, 0.5, ry, 0, 360)]

    def seven(self) -> list[Stroke]:
        foot, bow = self.rng.uniform(0.25, 0.48), self.rng.uniform(1, 1.9)
        stem = [(foot + (1 - foot) * (1 - y / 10) ** bow, y / 10) for y in range(11)]
        return [[(0, self.serif * 0.9), (0, 0), *stem]]

    def eight(self) -> list[Stroke]:
        ry = self.rng.uniform(0.21, 0.245)
        head = self.arc(0.5, ry, self.rng.uniform(0.38, 0.48), ry, 0, 360)
        return [head, self.arc(0.5, 0.5 + ry, 0.5, 0.5 - ry, 0, 360)]

    def ten(self) -> list[Stroke]:
        flag = [(-0.13, self.rng.uniform(0.02, 0.18))] if self.rng.random() < 0.3 else []
        return [[*flag, (0, 0), (0, 1)], self.oval(self.rng.uniform(0.32, 0.45), 1, 1)]

    def jack(self) -> list[Stroke]:
        stem, ry = self.rng.uniform(0.68, 0.88), self.rng.uniform(0.16, 0.27)
        hook = self.arc(stem / 2, 1 - ry, stem / 2, ry, 0, self.rng.uniform(150, 180))
        if self.rng.random() < 0.5:
            hook.append((hook[-1][0], hook[-1][1] - self.rng.uniform(0, 0.13)))
        reach = self.serif * self.rng.uniform(1, 1.8)
        right = reach if self.rng.random() < 0.85 else 0
        return [[(stem, 0), *hook], [(stem - reach, 0), (stem + right, 0)]]

    def queen(self) -> list[Stroke]:
        u = self.rng.uniform
        bottom = u(0.84, 1)
        left = u(-0.2, 0.1)
        tails: list[Stroke] = [
            [(u(0.35, 0.6), bottom - u(0.15, 0.35)), (u(0.9, 1.15), bottom + u(0, 0.12))],
            [(left, bottom - 0.26), (0.25, bottom - u(0.27, 0.36)), (0.5, bottom - 0.22),
             (0.72, bottom - 0.02), (0.92, bottom + 0.06), (u(1, 1.2), bottom + u(-0.06, 0.06))],
            [(0.48, bottom - u(0, 0.25)), (0.6, bottom + 0.1), (u(0.8, 1.05), bottom + 0.14)],
            [(u(0.2, 0.5), bottom), (0.8, bottom + 0.02), (u(1.1, 1.25), bottom + u(0, 0.07))],
            [(0.35, bottom - 0.25), (0.6, bottom - 0.2), (0.85, bottom), (1.15, bottom + 0.01)],
        ]  # fmt: skip
        # The commonest on casino decks: a wave that enters from the left and cuts the bowl twice.
        rise, end = u(0.15, 0.42), (u(1, 1.4), bottom + u(-0.1, 0.14))
        controls = (
            (u(-0.35, 0), bottom - rise + u(0, 0.1)),
            (u(0.3, 0.7), bottom - rise - u(0, 0.2)),
        )
        wave = curve(*controls, (u(0.5, 0.9), bottom + u(-0.05, 0.2)), end)
        tail = [(x, y) for x, y in wave] if self.rng.random() < 0.55 else self.rng.choice(tails)
        return [self.oval(0, 0.95, bottom), tail]

    def king(self) -> list[Stroke]:
        join, fork = self.rng.uniform(0.52, 0.68), self.rng.uniform(0.05, 0.4)
        return [
            [(0.08, 0), (0.08, 1)],
            [(0.88, 0), (0.08, join)],
            [(0.08 + 0.8 * fork, join * (1 - fork)), (0.92, 1)],
            *self.feet((0.08, 0), (0.08, 1), (0.88, 0), (0.92, 1)),
        ]
