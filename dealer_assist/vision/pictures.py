"""The arrays that the vision code passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Picture: TypeAlias = NDArray[Any]
"""Rows, columns and (blue, green, red) bytes, as OpenCV holds them. A mask has no third axis."""

Points: TypeAlias = NDArray[Any]
"""Floating-point pixel positions, with (x, y) on the last axis."""


def colours_at(picture: Picture, points: Points) -> Points:
    """The mean of four pixels at each of the points that is inside the picture."""
    pixels = points.astype(int)
    x, y = pixels[((pixels >= 0) & (pixels + 1 < picture.shape[1::-1])).all(axis=1)].T
    colours: Points = np.mean([picture[y + dy, x + dx] for dy in (0, 1) for dx in (0, 1)], axis=0)
    return colours
