"""Finds animals of any species, with a detector from MMDetection or Hugging Face."""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.console import quietly
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.memory import release_freed_memory
from dgen_mmpose.devices import choose_device
from dgen_mmpose.inference.finding.route import GENERAL, KEYPOINTS, WHOLE_FRAME
from dgen_mmpose.poses.boxes import Boxes, without_overlaps
from dgen_mmpose.poses.frames import Frame

Detector = Callable[[Frame], Boxes]

RTMDET = "rtmdet"
COCO_ANIMALS = ("bird", "cat", "dog", "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe")
NOT_ANIMALS = ("person", "human", "vehicle", "car", "empty", "background", "n/a")
_RTMDET = "mmdet::rtmdet/rtmdet_m_8xb32-300e_coco.py"
_SAME_ANIMAL_IOU = 0.5
#: The shorter sides that DETR was trained at, and the most that the longer may be.
_DETR_LEAST, _DETR_MOST, _DETR_LONGER = 480, 800, 1333
_CHOICES = (
    f"The ways to get boxes: --detector {GENERAL} (from Hugging Face, or a folder), --detector {RTMDET}, "
    "--detector CONFIG.py --detector-weights FILE (MMDetection), --boxes FILE (COCO or MegaDetector), "
    f"or, for one animal a picture, --detector {WHOLE_FRAME} or {KEYPOINTS}."
)


def load_detector(name: str, weights: str | None, min_score: float | None, device: str = "auto") -> Detector:
    from_mmdet = name == RTMDET or name.endswith(".py")
    if weights is not None and not from_mmdet:
        raise UserError("--detector-weights goes with an MMDetection config.")
    if name == WHOLE_FRAME:
        return lambda frame: Boxes.of([0, 0, *frame.size])
    if name.endswith(".py") and weights is None:
        raise UserError(f"The detector {name} needs its checkpoint: add --detector-weights FILE.")
    if not from_mmdet and "/" not in name and not Path(name).is_dir():
        raise UserError(f"Unknown detector {name!r}. {_CHOICES}")
    device = choose_device(device).name
    try:
        if from_mmdet:
            return MMDetDetector(name, weights, 0.3 if min_score is None else min_score, device)
        return HubDetector(name.removeprefix("hf://"), 0.7 if min_score is None else min_score, device)
    except Exception as error:  # downloads and checkpoints fail in many ways, which vary by release
        cause = (str(error).strip() or repr(error)).splitlines()[0]
        raise UserError(f"Could not fetch or load the detector {name}: {cause}\n{_CHOICES}") from error


def animal_classes(names: Sequence[str]) -> list[int]:
    """A general detector's animals, which are COCO's. Any other detector is taken to be one for animals."""
    lower = [name.casefold() for name in names]
    if set(COCO_ANIMALS) <= set(lower):
        return [i for i, name in enumerate(lower) if name in COCO_ANIMALS]
    if animals := [i for i, name in enumerate(lower) if name not in NOT_ANIMALS]:
        return animals
    raise UserError(f"None of the detector's classes is an animal: {', '.join(names)}.")


def merge(corners: Any, scores: Any, size: tuple[int, int], min_score: float) -> Boxes:
    """One box for each animal, from tensors of boxes of any class."""
    found = Boxes.of(corners.float().cpu().numpy().clip(0, size * 2), scores.float().cpu().numpy())
    kept = (found.scores >= min_score) & (found.corners[:, 2:] - found.corners[:, :2] >= 1).all(axis=1)
    return without_overlaps(Boxes(found.corners[kept], found.scores[kept]), _SAME_ANIMAL_IOU)


class MMDetDetector:
    def __init__(self, name: str, weights: str | None, min_score: float, device: str) -> None:
        from mmcv.transforms import Compose
        from mmdet.apis import init_detector
        from mmengine import Config, DefaultScope
        from mmengine.hub import get_config

        config = get_config(_RTMDET, pretrained=True) if name == RTMDET else Config.fromfile(name)
        with DefaultScope.overwrite_default_scope("mmdet"), quietly():
            self.model = init_detector(config, weights or config.model_path, palette="random", device=device)
            _, *steps = config.test_dataloader.dataset.pipeline
            steps = [step for step in steps if step["type"] != "LoadAnnotations"]
            self.pipeline = Compose([dict(type="mmdet.LoadImageFromNDArray"), *steps])
        self.animals, self.min_score = animal_classes(self.model.dataset_meta["classes"]), min_score

    def __call__(self, frame: Frame) -> Boxes:
        from mmdet.apis import inference_detector

        with quietly():
            found = inference_detector(self.model, frame.picture, self.pipeline).pred_instances.cpu()
        animals = np.isin(found.labels.numpy(), self.animals)
        return merge(found.bboxes[animals], found.scores[animals], frame.size, self.min_score)


class HubDetector:
    """An object detector of the `transformers` library, such as DETR."""

    def __init__(self, name: str, min_score: float, device: str) -> None:
        import torch
        import transformers

        with quietly(), redirect_stderr(io.StringIO()), torch.random.fork_rng(devices=[]):
            self.processor = transformers.AutoImageProcessor.from_pretrained(name, trust_remote_code=False)
            model = transformers.AutoModelForObjectDetection.from_pretrained(name, trust_remote_code=False)
        self.model = model.to(device).eval()
        labels = model.config.id2label
        self.animals, self.min_score = animal_classes([labels[i] for i in range(len(labels))]), min_score
        self.last_size, self.is_general = (0, 0), name == GENERAL

    def __call__(self, frame: Frame) -> Boxes:
        import torch

        if frame.size != self.last_size:
            # oneDNN keeps a plan for each new shape. Those split the heap, which then grows with every photograph.
            release_freed_memory()
            self.last_size = frame.size
        if self.is_general:
            # Enlarging a small picture to the most would take up to three times as long.
            shorter = int(np.clip(min(frame.size), _DETR_LEAST, _DETR_MOST))
            self.processor.size = dict(shortest_edge=shorter, longest_edge=_DETR_LONGER)
        rgb = np.ascontiguousarray(frame.picture[..., ::-1])
        inputs = self.processor(images=rgb, return_tensors="pt", input_data_format="channels_last")
        with torch.inference_mode():
            outputs = self.model(**inputs.to(self.model.device))
            # An unseen species spreads its score over several animals, so they become one class.
            merged = outputs.logits[..., self.animals].logsumexp(dim=-1)
            outputs.logits[..., self.animals] = -torch.inf
            outputs.logits[..., self.animals[0]] = merged
            (found,) = self.processor.post_process_object_detection(outputs, 0.0, [frame.size[::-1]])
        animals = found["labels"] == self.animals[0]
        return merge(found["boxes"][animals], found["scores"][animals], frame.size, self.min_score)
