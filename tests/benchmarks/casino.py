"""A nine-seat table 2.4 m long, as one 1080p camera sees it: cards, chips, arms and lights."""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from dealer_assist.simulator.paint import flat, lay, placement
from dealer_assist.vision.frames import Frame

WIDTH, HEIGHT = 1920, 1080
CARD = 71
"""89 mm at 0.8 pixels to the millimetre."""
SEATS = range(1, 10)
DEALER = np.array([960.0, 1010.0])
BOARD = np.array([960.0, 560.0])
_FELTS = [(62, 104, 28), (120, 70, 30), (45, 38, 115), (52, 50, 48), (95, 100, 25)]
_SPRITE = 110


def outward(seat):
    """From the middle of the table toward the player."""
    angle = math.radians(128 + 284 * (seat - 1) / 8)
    return np.array([math.cos(angle), math.sin(angle)])


def seat_place(seat, reach=0.0):
    """Where the seat tables its hand. `reach` is in pixels toward the rail."""
    x, y = outward(seat)
    squared = np.array([math.copysign(abs(x) ** 0.9, x), math.copysign(abs(y) ** 0.7, y)])
    return (960, 540) + squared * (700, 320) + outward(seat) * reach


def zones():
    def box(centre, across, down):
        corners = [(-across, -down), (across, -down), (across, down), (-across, down)]
        return ((centre + np.array(corners)) / (WIDTH, HEIGHT)).round(4).tolist()

    seats = {f"seat{seat}": box(seat_place(seat), 88, 66) for seat in SEATS}
    return {"board": box(BOARD, 172, 56)} | seats


@dataclass(eq=False)
class Glider:
    """Something that moves from place to place, starting and stopping gently."""

    path: list

    @property
    def place(self):
        return self.path[-1][1]

    def glide(self, start_ms, lasting_ms, to):
        start_ms = max(start_ms, self.path[-1][0])
        self.path = [*self.path[-6:], (start_ms, self.place), (start_ms + lasting_ms, np.array(to))]

    def at(self, now_ms):
        for (start, origin), (end, goal) in pairwise(self.path):
            if now_ms < end:
                share = max(0, now_ms - start) / max(1, end - start)
                return origin + (goal - origin) * share**2 * (3 - 2 * share)
        return self.place


@dataclass(eq=False)
class Piece(Glider):
    sprite: tuple = ()


@dataclass(eq=False)
class Arm(Glider):
    shoulder: np.ndarray = None
    rest: np.ndarray = None
    skin: tuple = ()
    sleeve: tuple = ()


def sprite(picture, degrees):
    """The card with its shadow: what it adds to the picture, and how much shows through."""
    twice = 2 * CARD / len(picture)
    small = cv2.resize(picture, None, fx=twice, fy=twice, interpolation=cv2.INTER_AREA)
    grounds = [flat(_SPRITE, _SPRITE, (level,) * 3) for level in (0, 255)]
    for ground in grounds:
        lay(ground, small, placement(small, (_SPRITE / 2 + degrees % 1,) * 2, degrees, CARD))
    on_black, on_white = (cv2.GaussianBlur(ground, (0, 0), 0.5) for ground in grounds)
    return cv2.convertScaleAbs(on_black, alpha=0.9), cv2.subtract(on_white, on_black)


class Casino:
    def __init__(self, rng):
        self.rng, self.pieces, self.light = rng, [], 1.0
        self._felt = self._empty_table()
        grain = np.random.default_rng(rng.getrandbits(32)).normal(6, 2, (HEIGHT + 64, WIDTH))
        self._noise = grain.clip(0, 12).astype(np.uint8)
        self.arms = {seat: self._arm(seat_place(seat, 150), outward(seat)) for seat in SEATS}
        self.dealer = self._arm(DEALER, np.array([0.45, 0.9]), sleeve=(215, 215, 215))

    def frame(self, now_ms):
        """With sensor noise and flicker, and in colour through JPEG, as a USB camera sends it."""
        picture = self._felt.copy()
        for piece in self.pieces:
            left, top = (piece.at(now_ms) - _SPRITE / 2).round().astype(int)
            under = picture[top : top + _SPRITE, left : left + _SPRITE]
            if left >= 0 and under.shape[:2] == (_SPRITE, _SPRITE):
                under[:] = cv2.add(
                    cv2.multiply(under, piece.sprite[1], scale=1 / 255), piece.sprite[0]
                )
        for arm in *self.arms.values(), self.dealer:
            _draw_arm(picture, arm, arm.at(now_ms))
        gain = self.light * (1 + 0.05 * math.sin(now_ms / 9000) + self.rng.uniform(-0.015, 0.015))
        noise = self._noise[self.rng.randrange(64) :][:HEIGHT]

        def in_colour():
            lit = cv2.addWeighted(picture, gain, cv2.cvtColor(noise, cv2.COLOR_GRAY2BGR), 1, -6)
            # JPEG works in blocks of 16, so the cards' own can be done without all the rest.
            for left, top in {tuple(piece.at(now_ms).astype(int) // 128) for piece in self.pieces}:
                part = lit[max(0, top * 128 - 48) :, max(0, left * 128 - 48) :][:224, :224]
                jpeg = cv2.imencode(".jpg", part, [cv2.IMWRITE_JPEG_QUALITY, 85])[1]
                part[:] = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
            return lit

        grey = cv2.addWeighted(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), gain, noise, 1, -6)
        return Frame(grey, in_colour)

    def _arm(self, rest, away, sleeve=None):
        tone = self.rng.uniform(0.4, 1)
        skin = tuple(round(tone * level) for level in (140, 170, 220))
        sleeve = sleeve or tuple(self.rng.randrange(20, 220) for _ in "bgr")
        return Arm([(0, rest)], rest + away * 330, rest, skin, sleeve)

    def _empty_table(self):
        rng, table = self.rng, flat(WIDTH, HEIGHT, (30, 28, 32))
        felt = rng.choice(_FELTS)
        for colour, radius in ((36, 42, 56), 535), (felt, 475):
            cv2.line(table, (535, 540), (WIDTH - 535, 540), colour, 2 * radius)
        gold = (90, 190, 215)
        cv2.ellipse(table, (960, 540), (560, 235), 0, 0, 360, gold, 2, cv2.LINE_AA)
        cv2.putText(table, "TEXAS HOLD'EM  10 J Q K A", (730, 690), 2, 1.0, gold, 2, cv2.LINE_AA)
        for seat in SEATS:
            beside = outward(seat)[::-1] * (1, -1)
            for stack in range(rng.randint(2, 5)):
                place = seat_place(seat, 95 - 22 * (stack // 3)) + beside * (55 + 33 * (stack % 3))
                _draw_chip(table, place.astype(int).tolist(), rng)
        blotches = np.random.default_rng(1).normal(1, 0.07, (3, 5)).astype(np.float32)
        lamps = cv2.resize(blotches, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
        return (table * lamps[..., None]).clip(0, 255).astype(np.uint8)


def _draw_chip(table, centre, rng):
    white = (225, 228, 230)
    colour = rng.choice([(40, 40, 190), (60, 140, 40), (30, 30, 30), white])
    cv2.circle(table, centre, 16, colour, -1, cv2.LINE_AA)
    for start in range(0, 360, 60):
        cv2.ellipse(table, centre, (14, 14), 0, start, start + 18, white, 3, cv2.LINE_AA)
    cv2.circle(table, centre, 9, white, -1, cv2.LINE_AA)
    corner = (centre[0] - 4, centre[1] + 4)
    cv2.putText(table, rng.choice("125"), corner, 0, 0.4, (30, 30, 30), 1, cv2.LINE_AA)


def _draw_arm(picture, arm, hand):
    back = (arm.shoulder - hand) / np.linalg.norm(arm.shoulder - hand)
    side = back[::-1] * (1, -1)

    def stroke(start, end, colour, width):
        cv2.line(picture, start.astype(int).tolist(), end.astype(int).tolist(), colour, width)

    for finger in -1.5, -0.5, 0.5, 1.5:
        tip = hand + side * 17 * finger + back * 8 * abs(finger)
        stroke(tip, hand + back * 70 + side * 14 * finger, arm.skin, 13)
    stroke(hand + back * 75, hand + back * 150, arm.skin, 58)
    stroke(hand + back * 160, arm.shoulder, arm.sleeve, 76)
