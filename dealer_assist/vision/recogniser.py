"""A picture in, its cards out: the finder, the reader and the evidence together."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from dealer_assist.errors import UnusableInputError
from dealer_assist.vision.evidence import physical_cards
from dealer_assist.vision.finder import Finder
from dealer_assist.vision.pictures import Picture
from dealer_assist.vision.reader import Reader
from dealer_assist.vision.sightings import SeenCard
from dealer_assist.vision.weights import checked_model

LARGEST_PHOTOGRAPH = 100 * 2**20
_SEARCHED_SIDES = (1920, 1280, 800, 480, 280)
"""A photograph's cards may be any size, so it is searched with its long side at each of these."""


class Recogniser:
    def __init__(self, threads: int = 1) -> None:
        self._finder = Finder(checked_model("finder.onnx"), threads)
        self._reader = Reader(checked_model("reader.onnx"), threads)

    def cards(self, picture: Picture, scales: Iterable[float]) -> list[SeenCard]:
        finds = [self._finder.find(picture, scale) for scale in scales]
        readings = self._reader.read(picture, [index for f in finds for index in f.indices])
        faces = [face for f in finds for face in f.faces]
        backs = [back for f in finds for back in f.backs]
        return physical_cards(picture, readings, faces, backs)

    def cards_in_photograph(self, picture: Picture) -> list[SeenCard]:
        side = max(picture.shape[:2])
        scales = {min(searched / side, 2.0) for searched in _SEARCHED_SIDES}
        if side > 3000:
            scales.add(min(3200 / side, 1.0))
        return self.cards(picture, sorted(scales))


def load_photograph(path: Path) -> Picture:
    """Turned as its EXIF data says."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_PHOTOGRAPH + 1)
    except OSError as error:
        raise UnusableInputError(
            f"{path} cannot be read: {error.strerror}. Check the path."
        ) from error
    if len(data) > LARGEST_PHOTOGRAPH:
        raise UnusableInputError(f"{path} is larger than 100 MB. Save it smaller.")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    try:
        picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        picture = None
    if picture is None:
        raise UnusableInputError(f"{path} is damaged or is not a picture. Save it as JPEG or PNG.")
    return picture
