"""The arrays that the vision code passes around."""

import math
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Picture: TypeAlias = NDArray[Any]
"""Rows, columns and (blue, green, red) bytes, as OpenCV holds them. A mask has no third axis."""

Points: TypeAlias = NDArray[Any]
"""Floating-point pixel positions, with (x, y) on the last axis."""

Region: TypeAlias = tuple[slice, slice]
"""Rows, then columns."""


def resized(picture: Picture, width: int, height: int) -> Picture:
    """Averages as it shrinks. Halving is several times quicker in OpenCV than any other ratio."""
    halvings = max(0, math.ceil(math.log2(picture.shape[1] / width)) - 1)
    size = (width << halvings, height << halvings)
    if size != picture.shape[1::-1]:
        method = cv2.INTER_CUBIC if width > picture.shape[1] else cv2.INTER_LINEAR
        picture = cv2.resize(picture, size, interpolation=method)
    for _ in range(halvings):
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return picture


def colours_at(picture: Picture, points: Points) -> Points:
    """The mean of four pixels at each of the points that is inside the picture."""
    pixels = points.astype(int)
    x, y = pixels[((pixels >= 0) & (pixels + 1 < picture.shape[1::-1])).all(axis=1)].T
    colours: Points = np.mean([picture[y + dy, x + dx] for dy in (0, 1) for dx in (0, 1)], axis=0)
    return colours
