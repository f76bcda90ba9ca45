"""Inking shapes onto cards, and laying cards onto a table."""

import math
from typing import TypeAlias

import cv2
import numpy as np

from dealer_assist.vision.pictures import Picture, Points

Colour: TypeAlias = tuple[int, int, int]
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""


def trim(mask: Picture) -> Picture:
    """The mask without its empty margins."""
    left, top, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return mask[top : top + height, left : left + width]


def curve(*controls: tuple[float, float]) -> Points:
    """Points along the Bezier curve of four controls."""
    t = np.linspace(0, 1, 20)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    points: Points = weights @ np.array(controls)
    return points


def flat(width: int, height: int, colour: Colour) -> Picture:
    """A picture of one colour."""
    picture = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(picture, (0, 0), (width, height), colour, -1)
    return picture


def blend(under: Picture, over: Picture, cover: Picture) -> None:
    """Mix `over` into `under` in place; `cover` runs from 0 to 255."""
    share = cover.astype(np.float32) / 255
    under[:] = cv2.blendLinear(over, np.ascontiguousarray(under), share, 1 - share)


def ink(picture: Picture, mask: Picture, box: Box, colour: Colour) -> None:
    """Print the mask, stretched to the box. What falls off the picture is lost."""
    left, top, width, height = box
    x0, y0 = max(left, 0), max(top, 0)
    x1, y1 = min(left + width, picture.shape[1]), min(top + height, picture.shape[0])
    if x0 < x1 and y0 < y1:
        cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)
        cover = cover[y0 - top : y1 - top, x0 - left : x1 - left]
        blend(picture[y0:y1, x0:x1], flat(x1 - x0, y1 - y0, colour), cover)


def placement(card: Picture, centre: tuple[float, float], degrees: float, length: float) -> Points:
    """The 3 x 3 matrix that lays a card's picture at `centre`, turned clockwise."""
    height, width = card.shape[:2]
    scale = length / height
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    x, y = (width - 1) / 2, (height - 1) / 2
    return np.array(
        [
            [cos, -sin, centre[0] - cos * x + sin * y],
            [sin, cos, centre[1] - sin * x - cos * y],
            [0, 0, 1],
        ]
    )


def project(matrix: Points, points: Points) -> Points:
    """Where the matrix sends the points."""
    moved = points @ matrix[:2, :2].T + matrix[:2, 2]
    result: Points = moved / (points @ matrix[2, :2] + matrix[2, 2])[:, None]
    return result


def lay(
    table: Picture, card: Picture, matrix: Points, shadow: float = 0.3
) -> tuple[tuple[slice, slice], Picture] | None:
    """Lay a card with rounded corners. Gives the region drawn on and how far it is covered."""
    height, width = card.shape[:2]
    corners = project(matrix, np.array([[0, 0], [width, 0], [width, height], [0, height]]))
    x0, y0 = np.maximum(corners.min(0).astype(int) - 4, 0)
    x1, y1 = np.minimum(corners.max(0).astype(int) + 5, table.shape[1::-1])
    if x1 - x0 < 2 or y1 - y0 < 2:
        return None
    size = (int(x1 - x0), int(y1 - y0))
    twice = np.array([[2, 0, 0.5 - 2 * x0], [0, 2, 0.5 - 2 * y0], [0, 0, 1]]) @ matrix

    def warped(source: Picture, border: int) -> Picture:
        large = cv2.warpPerspective(source, twice, (size[0] * 2, size[1] * 2), borderMode=border)
        return cv2.resize(large, size, interpolation=cv2.INTER_AREA)

    cover = warped(_outline(width, height), cv2.BORDER_CONSTANT)
    region = (slice(y0, y1), slice(x0, x1))
    shade = cv2.convertScaleAbs(cv2.blur(cover, (4, 4)), alpha=shadow)
    blend(table[region], flat(*size, (0, 0, 0)), shade)
    blend(table[region], warped(card, cv2.BORDER_REPLICATE), cover)
    return region, cover


def _outline(width: int, height: int) -> Picture:
    radius = max(1, height // 26)
    mask = np.zeros((height, width), np.uint8)
    corners = (radius, radius), (width - 1 - radius, height - 1 - radius)
    cv2.rectangle(mask, *corners, 255, -1)
    cv2.rectangle(mask, *corners, 255, 2 * radius)
    return mask
