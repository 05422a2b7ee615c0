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

from dgen_mmpose.labels import Labels

_CONFIDENT = 0.2
_DUPLICATE_OKS = 0.9


class Pose(NamedTuple):
    """A prediction: (K, 3) rows of x, y and confidence, with the score and area of the box it came from."""

    image: str
    species: str
    keypoints: NDArray[np.floating]
    box_score: float
    area: float

    @property
    def score(self) -> float:
        confident = self.keypoints[self.keypoints[:, 2] > _CONFIDENT, 2]
        return self.box_score * float(confident.mean()) if len(confident) else 0.0


def average_precision(truth: Labels, poses: Sequence[Pose]) -> dict[str, dict[str, float]]:
    """`AP`, `AP50`, `AP75` and `AR` for each species that has a labelled animal."""
    sigmas = np.array(truth.skeleton.sigmas)
    animals = [*truth.instances, *truth.unlabelled]
    image_ids = {image: i for i, image in enumerate(dict.fromkeys(animal.image for animal in animals))}
    species = sorted({animal.species for animal in truth.instances})
    species_ids = {name: i for i, name in enumerate(species)}

    def index(records: Sequence[Any], fields: Sequence[dict[str, Any]]) -> COCO:
        coco = COCO()
        coco.dataset = dict(
            images=[dict(id=i) for i in image_ids.values()],
            categories=[dict(id=i) for i in species_ids.values()],
            annotations=[
                # From 1, since pycocotools takes a match with id 0 for a miss.
                dict(extra, id=i, image_id=image_ids[record.image], category_id=species_ids[record.species])
                | dict(keypoints=record.keypoints.ravel().astype(float), area=record.area)
                for i, (record, extra) in enumerate(zip(records, fields, strict=True), start=1)
                if record.species in species_ids
            ],
        )
        coco.createIndex()
        return coco

    kept = _suppress(poses, sigmas)
    known = [dict(bbox=a.box, iscrowd=a.crowd, num_keypoints=np.count_nonzero(a.keypoints[:, 2])) for a in animals]
    with redirect_stdout(io.StringIO()):
        scorer = COCOeval(index(animals, known), index(kept, [dict(score=pose.score) for pose in kept]), "keypoints")
        scorer.params.kpt_oks_sigmas = sigmas
        scorer.params.areaRng, scorer.params.areaRngLbl = [[0, np.inf]], ["all"]
        scorer.evaluate()
        scorer.accumulate()
    # Thresholds 0.50, 0.55, ... 0.95 by recall levels by species.
    precision, recall = scorer.eval["precision"][..., 0, -1], scorer.eval["recall"][..., 0, -1]
    return {
        name: dict(
            AP=float(precision[..., i].mean()),
            AP50=float(precision[0, :, i].mean()),
            AP75=float(precision[5, :, i].mean()),
            AR=float(recall[:, i].mean()),
        )
        for name, i in species_ids.items()
    }


def _suppress(poses: Sequence[Pose], sigmas: NDArray[np.float64]) -> list[Pose]:
    by_image = defaultdict(list)
    for pose in poses:
        by_image[pose.image].append(pose)
    kept: list[Pose] = []
    for rivals in by_image.values():
        if len(rivals) == 1:
            kept += rivals
            continue
        records = [dict(keypoints=pose.keypoints, score=pose.score, area=pose.area) for pose in rivals]
        kept += [rivals[i] for i in oks_nms(records, _DUPLICATE_OKS, sigmas)]
    return kept
