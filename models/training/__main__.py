"""Render the pictures, train both models, and write them as ONNX. A stopped run resumes."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from models.training.artwork import MissingArtworkError
from models.training.recipe import Recipe, one_thread, write_manifest


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="needs 10 GB")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="scales pictures and steps")
    recipe = Recipe(**vars(parser.parse_args()))
    # PyTorch frees and takes its large buffers at every step. Keeping them is a fifth faster.
    os.environ |= dict.fromkeys(
        ["MALLOC_TRIM_THRESHOLD_", "MALLOC_MMAP_THRESHOLD_"], str(2**31 - 1)
    )
    one_thread()
    try:
        recipe.artwork()
    except MissingArtworkError as error:
        sys.exit(str(error))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), one_thread) as cores:
        scenes = list(cores.map(recipe.scenes, ["scenes-a", "scenes-b"]))
        stages: list[Callable[[list[Path]], object]] = [recipe.finder, recipe.first_reader]
        for running in [cores.submit(stage, scenes) for stage in stages]:
            running.result()
        mined = list(cores.map(recipe.mined, ["mined", "decoys"]))
    recipe.final_reader(scenes, mined)
    write_manifest(recipe.work, recipe.seed)
    print(f"Wrote finder.onnx, reader.onnx and manifest.json to {recipe.work}.")
    print(f"To measure them before shipping them, set DEALER_ASSIST_MODELS={recipe.work}.")


if __name__ == "__main__":
    main()
