"""The four suit signs, drawn from curves."""

from random import Random

import cv2
import numpy as np

from dealer_assist.simulator.paint import curve, trim
from dealer_assist.vision.pictures import Picture, Points

_SIDE = 128


def draw_pip(suit: str, rng: Random) -> Picture:
    """A mask of the suit (`c`, `d`, `h` or `s`), in proportions chosen by `rng`."""
    mask = np.zeros((_SIDE, _SIDE), np.uint8)
    if suit == "d":
        waist = rng.uniform(-0.01, 0.09)
        edge = curve((0, 0), (0.17 - waist, 0.17), (0.33 - waist, 0.33 + waist), (0.5, 0.5))
        _fill_mirrored(mask, np.vstack([edge, edge[::-1] * (1, -1) + (0, 1)]))
    elif suit == "h":
        _fill_mirrored(mask, _half_heart(rng))
    else:
        if suit == "s":
            body = rng.uniform(0.76, 0.92)
            _fill_mirrored(mask, _half_heart(rng) * (1, -body) + (0, body))
        else:
            _leaves(mask, rng)
        foot, neck = rng.uniform(0.05, 0.24), rng.uniform(0.01, 0.06)
        stem = curve((neck, 0.45), (neck, 0.8), (neck + 0.02, 0.92), (foot, 1))
        _fill_mirrored(mask, stem)
    return trim(mask)


def _half_heart(rng: Random) -> Points:
    cleft, widest = rng.uniform(0.15, 0.3), rng.uniform(0.24, 0.34)
    lobe = curve((0, cleft), (0.06, -0.09), (0.5, -0.08), (0.5, widest))
    flank = (rng.uniform(0.03, 0.3), rng.uniform(0.64, 0.8))
    return np.vstack([lobe, curve((0.5, widest), (0.5, widest + 0.22), flank, (0, 1))])


def _leaves(mask: Picture, rng: Random) -> None:
    radius, low = rng.uniform(0.2, 0.25), rng.uniform(0.55, 0.63)
    middle = (_SIDE // 2, round(_SIDE * 0.53))
    for x, y in (0.5, radius), (radius, low), (1 - radius, low):
        centre = (round(x * _SIDE), round(y * _SIDE))
        cv2.circle(mask, centre, round(radius * _SIDE), 255, -1, cv2.LINE_AA)
        cv2.line(mask, centre, middle, 255, rng.randint(9, 20))


def _fill_mirrored(mask: Picture, right_half: Points) -> None:
    outline = np.vstack([right_half, right_half[::-1] * (-1, 1)]) + np.array([0.5, 0])
    cv2.fillPoly(mask, [(outline * (_SIDE - 1)).round().astype(np.int32)], 255, cv2.LINE_AA)
