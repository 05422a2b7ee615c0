"""Poses from given boxes, with the flip test for all but the default recipe. Loading the model is not counted."""

import json
import time
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from mmengine.device import get_device
from mmpose.apis import inference_topdown, init_model

from benchmarks import inputs
from dgen_mmpose.inference import Predictor
from dgen_mmpose.media.video_writer import video_writer

#: `inference_topdown` batches only the animals of one picture. Each picture has a batch of them, as ours has.
BATCH, PICTURES, FRAMES = (32, 16, 300) if inputs.CUDA else (8, 2, 24) if inputs.BF16 else (8, 1, 16)


def _timed(work: Callable[[], int]) -> Callable[[], float]:
    def turn() -> float:
        started = time.perf_counter()
        count = work()
        return (time.perf_counter() - started) / count * 1000

    turn()
    return turn


def _stock(folder: Path) -> Any:
    return init_model(inputs.stock_config(inputs.pictures(folder)), device=get_device())


def pictures(folder: Path, kind: str) -> Callable[[], float]:
    paths = [str(inputs.pictures(folder).with_name(f"small{i}.jpg")) for i in range(PICTURES)]
    boxes = np.array([20, 20, 260, 200], np.float32) + np.arange(BATCH)[:, None]
    if not kind.startswith("stock"):
        predictor = Predictor(inputs.run(folder, kind))
        return _timed(lambda: sum(len(predictor.poses(np.asarray(cv2.imread(path)), boxes)) for path in paths))
    model = _stock(folder)
    if kind == "stock tuned":
        inputs.tune_stock(model)

    @torch.autocast(get_device(), torch.bfloat16, enabled=kind == "stock tuned" and inputs.BF16)
    def work() -> int:
        return sum(len(inference_topdown(model, cv2.imread(path), boxes)) for path in paths)

    return _timed(work)


def video(folder: Path, kind: str) -> Callable[[], float]:
    """One animal in a 1,600 px video. Ours also tracks it."""
    clip, box = folder / "clip.mp4", [200, 150, 1100, 900]
    if not clip.exists():
        picture = np.asarray(cv2.imread(str(inputs.pictures(folder, "large").with_name("large0.jpg"))))
        with video_writer(clip, Fraction(30)) as add:
            for index in range(FRAMES):
                add(np.roll(picture, 3 * index, axis=1))
        images = [dict(id=i, file_name=clip.name, frame_index=i) for i in range(FRAMES)]
        boxes = dict(images=images, annotations=[dict(image_id=i, bbox=box) for i in range(FRAMES)])
        clip.with_suffix(".json").write_text(json.dumps(boxes))
    if kind != "stock":
        predictor = Predictor(inputs.run(folder, kind))
        return _timed(lambda: sum(len(f.keypoints) for f in predictor.predict(clip, boxes=clip.with_suffix(".json"))))
    model = _stock(folder)

    def work() -> int:
        reader = cv2.VideoCapture(str(clip))
        return sum(len(inference_topdown(model, reader.read()[1], [box], "xywh")) for _ in range(FRAMES))

    return _timed(work)
