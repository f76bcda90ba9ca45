"""Names for the arrays that the vision code passes around."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Picture: TypeAlias = NDArray[Any]
"""Rows, columns and (blue, green, red) bytes, as OpenCV holds them. A mask has no third axis."""

Points: TypeAlias = NDArray[Any]
"""Floating-point pixel positions, with (x, y) on the last axis."""
