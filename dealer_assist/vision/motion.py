"""Tells cheaply whether part of a picture has changed, so that the models can rest."""

import cv2
import numpy as np

from dealer_assist.vision.pictures import Picture

_CELL = 8
_CHANGED_LEVELS = 16
_CHANGED_CELLS = 3


def thumbnail(picture: Picture) -> Picture:
    grey = cv2.cvtColor(np.ascontiguousarray(picture[::2, ::2]), cv2.COLOR_BGR2GRAY)
    size = [max(1, side // _CELL) for side in picture.shape[1::-1]]
    return cv2.resize(grey, size, interpolation=cv2.INTER_AREA).astype(np.float32) + 1


def changed(before: Picture | None, now: Picture) -> bool:
    """Compares two thumbnails. A flicker of the lights is no change."""
    if before is None:
        return True
    gain = float(np.clip(np.median(now / before), 0.85, 1.18))
    return bool((np.abs(now - before * gain) > _CHANGED_LEVELS).sum() >= _CHANGED_CELLS)
