"""COCO's keypoint AP for each species, ranked and suppressed as MMPose's `CocoMetric` does."""

import io
from collections import defaultdict
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

import numpy as np
from mmpose.evaluation.functional import oks_nms
from numpy.typing import NDArray
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from dgen_mmpose.confidence import pose_scores
from dgen_mmpose.labels import Instance, Labels

_DUPLICATE_OKS = 0.9


class Pose(NamedTuple):
    """A prediction: (K, 3) rows of x, y and confidence, with the score and area of the box it came from."""

    image: str
    species: str
    keypoints: NDArray[np.floating]
    box_score: float
    area: float


def average_precision(truth: Labels, poses: Sequence[Pose]) -> dict[str, dict[str, float]]:
    """`AP`, `AP50`, `AP75` and `AR` for each species that has a labelled animal."""
    sigmas = np.array(truth.skeleton.sigmas)
    pictures: dict[str, int] = {}
    known, found = defaultdict(list), defaultdict(list)

    def record(animal: Instance | Pose, **fields: Any) -> dict[str, Any]:
        image_id = pictures.setdefault(animal.image, len(pictures))
        return dict(fields, image_id=image_id, category_id=1, keypoints=animal.keypoints.ravel(), area=animal.area)

    for animal in (*truth.instances, *truth.unlabelled):
        labelled = np.count_nonzero(animal.keypoints[:, 2])
        known[animal.species].append(record(animal, bbox=animal.box, iscrowd=animal.crowd, num_keypoints=labelled))
    for pose, score in _suppress(poses, sigmas):
        found[pose.species].append(record(pose, score=score))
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
        scorer.evaluate()
        scorer.accumulate()
    # Thresholds 0.50, 0.55, ... 0.95 by recall levels.
    precision, recall = scorer.eval["precision"][..., 0, 0, -1], scorer.eval["recall"][..., 0, 0, -1]
    means = dict(AP=precision, AP50=precision[0], AP75=precision[5], AR=recall)
    return {key: float(values.mean()) for key, values in means.items()}


def _suppress(poses: Sequence[Pose], sigmas: NDArray[np.float64]) -> list[tuple[Pose, float]]:
    """The poses that are not a better one's duplicate, each with its score."""
    if not poses:
        return []
    scores = pose_scores(np.stack([pose.keypoints for pose in poses]), np.array([pose.box_score for pose in poses]))
    by_image = defaultdict(list)
    for pose, score in zip(poses, scores.tolist(), strict=True):
        by_image[pose.image].append((pose, score))
    kept: list[tuple[Pose, float]] = []
    for rivals in by_image.values():
        if len(rivals) == 1:
            kept += rivals
            continue
        records = [dict(keypoints=pose.keypoints, score=score, area=pose.area) for pose, score in rivals]
        kept += [rivals[i] for i in oks_nms(records, _DUPLICATE_OKS, sigmas)]
    return kept
