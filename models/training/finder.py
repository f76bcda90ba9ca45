"""Trains the finder: Ultralytics' pose model and loss, on tiles cut from the rendered scenes."""

import os
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from dealer_assist.vision.pictures import Picture, Points
from models.training.dataset import INDEX
from models.training.loop import export, fast_precision, fit
from models.training.scenes import SCENE_SIZE

_TILE = 256
_BATCH = 12
_KEYPOINT_TOLERANCE = [0.12, 0.12, 0.6]


def build_finder() -> Any:
    """The untrained model. Ultralytics is imported here, once it has been told to stay offline."""
    os.environ |= {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "false", "ULTRALYTICS_SAFE_LOAD": "1"}
    from ultralytics.cfg import get_cfg
    from ultralytics.nn.modules import Conv
    from ultralytics.nn.tasks import PoseModel

    Conv.default_act = nn.ReLU()  # Fused into the convolution by ONNX Runtime, which SiLU is not.
    model: Any = PoseModel(str(Path(__file__).with_name("finder.yaml")), verbose=False)
    head = model.model[-1]
    # The stock head spends most of its time on boxes, and keypoints matter more here.
    for branch, width in (head.cv2, 16), (head.cv3, 32), (head.cv4, 48):
        branch[0] = nn.Sequential(
            Conv(48, width, 1), nn.Conv2d(width, branch[0][-1].out_channels, 1)
        )
    head.bias_init()
    model.args = get_cfg(overrides={"box": 4.0, "cls": 1.5, "dfl": 1.0, "pose": 12.0, "kobj": 0.0})
    model.kpt_oks_sigmas = _KEYPOINT_TOLERANCE
    return model


def train_finder(folders: list[Path], seed: int, steps: int, checkpoint: Path) -> Any:
    torch.manual_seed(seed)
    model, tiles = build_finder(), _Tiles(folders)
    criterion = model.init_criterion()

    def loss_at(step: int) -> Tensor:
        batch = tiles.batch(Random(f"{seed}/{step}"))
        with fast_precision():
            raw = model(batch["img"])
        exact = {key: value if key == "feats" else value.float() for key, value in raw.items()}
        loss: Tensor = criterion(exact, batch)[0].sum() / _BATCH
        return loss

    fit(model, loss_at, steps, 0.004, checkpoint)
    return model


def export_finder(model: Any, path: Path) -> None:
    """Input: RGB from 0 to 1, sides a multiple of 32. Output: Ultralytics' pose layout."""
    model = model.eval().fuse(verbose=False)
    head = model.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    export(model, torch.zeros(1, 3, _TILE, _TILE), {2: "height", 3: "width"}, ["found"], path)


class _Tiles:
    def __init__(self, folders: list[Path]) -> None:
        self.scenes: list[tuple[Picture, Points]] = []
        for folder in folders:
            pictures = np.load(folder / "scenes.npy", mmap_mode="r")
            labels = np.load(folder / "labels.npy")
            starts = np.searchsorted(labels[:, 0], np.arange(1, len(pictures)))
            self.scenes += zip(pictures, np.split(labels[:, 1:], starts), strict=True)

    def batch(self, rng: Random) -> dict[str, Tensor]:
        tiles = [self._tile(rng) for _ in range(_BATCH)]
        labels = torch.from_numpy(np.concatenate([labels for _, labels in tiles]))
        pictures = torch.from_numpy(np.stack([picture for picture, _ in tiles]))
        gain = torch.tensor([[rng.uniform(0.85, 1.15) / 255 for _ in "rgb"] for _ in tiles])
        keypoints = labels[:, 4:].reshape(-1, 3, 2) / _TILE
        labelled = (labels[:, 0] == INDEX).float()[:, None, None].expand(-1, 3, 1)
        return {
            "img": (pictures * gain[:, None, None]).clamp(0, 1).permute(0, 3, 1, 2),
            "batch_idx": torch.tensor([float(n) for n, tile in enumerate(tiles) for _ in tile[1]]),
            "cls": labels[:, :1],
            "bboxes": labels[:, [1, 2, 3, 3]] / _TILE,
            "keypoints": torch.cat([keypoints, labelled], dim=2),
        }

    def _tile(self, rng: Random) -> tuple[Picture, Points]:
        """A square, usually around something labelled, turned by a random right angle."""
        picture, labels = rng.choice(self.scenes)
        corner = np.array([rng.randint(0, SCENE_SIZE - _TILE) for _ in "xy"])
        if len(labels) and rng.random() < 0.7:
            aim = labels[rng.randrange(len(labels)), 1:3] - [rng.uniform(40, 216) for _ in "xy"]
            corner = aim.astype(int).clip(0, SCENE_SIZE - _TILE)
        tile = picture[corner[1] : corner[1] + _TILE, corner[0] : corner[0] + _TILE, ::-1]
        labels = labels.copy()
        xs, ys = [1, 4, 6, 8], [2, 5, 7, 9]
        labels[:, xs] -= corner[0]
        labels[:, ys] -= corner[1]
        turns = rng.randrange(4)
        for _ in range(turns):
            labels[:, xs], labels[:, ys] = labels[:, ys], _TILE - 1 - labels[:, xs]
        inside = ((labels[:, 1:3] > 2) & (labels[:, 1:3] < _TILE - 3)).all(axis=1)
        return np.rot90(tile, turns), labels[inside]
