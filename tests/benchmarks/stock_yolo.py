"""Writes untrained YOLO11n with 52 classes, for `speed.py` to time. It needs the `train` extra.

python -m tests.benchmarks.stock_yolo YOLO.onnx
"""

import os
import sys
from pathlib import Path

import torch

from models.training.loop import export

if __name__ == "__main__":
    os.environ |= {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "false"}
    from ultralytics.nn.tasks import DetectionModel

    model = DetectionModel("yolo11n.yaml", nc=52, verbose=False).eval().fuse(verbose=False)
    model.model[-1].export, model.model[-1].format = True, "onnx"
    export(model, torch.zeros(1, 3, 1088, 1920), {}, ["found"], Path(sys.argv[1]))
