"""COCO's keypoint AP for each species, ranked and suppressed as MMPose's `CocoMetric` does.

COCO counts only a picture's 20 best poses. Here all of them count, since a picture may hold a hive.
"""

import io
from collections import defaultdict
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from dgen_mmpose.poses.animals import Instance, by_picture
from dgen_mmpose.poses.labels import Labels

_DUPLICATE_OKS = 0.9


def average_precision(truth: Labels, predictions: Sequence[Instance]) -> dict[str, dict[str, float]]:
    """`AP`, `AP50`, `AP75` and `AR` for each species that has a labelled animal."""
    sigmas = np.array(truth.skeleton.sigmas)
    pictures: dict[str, int] = {}
    known, found = defaultdict(list), defaultdict(list)

    def record(animal: Instance, **fields: Any) -> dict[str, Any]:
        image_id = pictures.setdefault(animal.image, len(pictures))
        return dict(fields, image_id=image_id, category_id=1, keypoints=animal.keypoints.ravel(), area=animal.area)

    for animal in (*truth.instances, *truth.unlabelled):
        labelled = np.count_nonzero(animal.keypoints[:, 2])
        known[animal.species].append(record(animal, bbox=animal.box, iscrowd=animal.crowd, num_keypoints=labelled))
    for animal in without_duplicates(predictions, sigmas):
        found[animal.species].append(record(animal, score=animal.score))
    # A species at a time, since the evaluator's work is the number of pictures times that of categories.
    species = sorted({animal.species for animal in truth.instances})
    return {name: _evaluate(known[name], found[name], sigmas) for name in species}


def _evaluate(
    known: list[dict[str, Any]], found: list[dict[str, Any]], sigmas: NDArray[np.float64]
) -> dict[str, float]:
    images = [dict(id=i) for i in {record["image_id"] for record in (*known, *found)}]

    def index(records: list[dict[str, Any]]) -> COCO:
        coco = COCO()
        # From 1, since pycocotools takes a match with id 0 for a miss.
        annotations = [dict(record, id=i) for i, record in enumerate(records, start=1)]
        coco.dataset = dict(images=images, categories=[dict(id=1)], annotations=annotations)
        coco.createIndex()
        return coco

    with redirect_stdout(io.StringIO()):
        scorer = COCOeval(index(known), index(found), "keypoints")
        scorer.params.kpt_oks_sigmas = sigmas
        scorer.params.areaRng, scorer.params.areaRngLbl = [[0, np.inf]], ["all"]
        scorer.params.maxDets = [max(len(found), 1)]
        scorer.evaluate()
        scorer.accumulate()
    # Thresholds 0.50, 0.55, ... 0.95 by recall levels.
    precision, recall = scorer.eval["precision"][..., 0, 0, -1], scorer.eval["recall"][..., 0, 0, -1]
    means = dict(AP=precision, AP50=precision[0], AP75=precision[5], AR=recall)
    return {key: float(values.mean()) for key, values in means.items()}


def without_duplicates(predictions: Sequence[Instance], sigmas: NDArray[np.float64]) -> list[Instance]:
    """The poses that are not nearly the same as a surer one in their picture."""
    kept = []
    for rivals in by_picture(predictions).values():
        rivals.sort(key=lambda animal: animal.score)
        while rivals:
            best = rivals.pop()
            kept.append(best)
            if rivals:
                likeness = _similarity(best, rivals, sigmas)
                rivals = [rival for rival, oks in zip(rivals, likeness, strict=True) if oks <= _DUPLICATE_OKS]
    return kept


def _similarity(animal: Instance, others: list[Instance], sigmas: NDArray[np.float64]) -> list[float]:
    offsets = np.array([other.keypoints[:, :2] for other in others]) - animal.keypoints[:, :2]
    areas = np.array([[(animal.area + other.area) / 2 + np.spacing(1)] for other in others])
    return np.exp(-np.square(offsets).sum(axis=2) / (8 * sigmas**2 * areas)).mean(axis=1).tolist()
