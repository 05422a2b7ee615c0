"""MMEngine's view of the per-species scores."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log
from mmpose.registry import METRICS

from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation.oks import Pose
from dgen_mmpose.evaluation.report import Report, score_poses
from dgen_mmpose.labels import Labels


@METRICS.register_module()
class SpeciesMetric(BaseMetric):
    """OKS AP, and optionally PCK, for each species and family, and averaged over species.

    The truth is the dataset that is scored. Stock `CocoMetric` reads the whole label file, and so
    counts every animal outside the fold as missed. Keys are such as `AP`, `antelope/AP`, `Bovidae/AP`.

    Args:
        pck: The threshold of PCK, as a share of the animal's size. None leaves PCK out.
        pck_between: Two keypoints whose distance is that size. None: the longer side of the box.
    """

    default_prefix = ""

    def __init__(self, pck: float | None = None, pck_between: Sequence[str] | None = None, **metric: Any) -> None:
        super().__init__(**metric)
        self.pck, self.pck_between = pck, pck_between
        self.report: Report | None = None

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        for sample in data_samples:
            found, given = sample["pred_instances"], sample.get("gt_instances", {})
            keypoints = np.column_stack([found["keypoints"][0], found["keypoint_scores"][0]])
            extent = given["bbox_scales"][0] if "bbox_scales" in given else np.ptp(keypoints[:, :2], axis=0)
            box_score = float(given["bbox_scores"][0]) if "bbox_scores" in given else 1.0
            self.results.append((sample["id"], keypoints, box_score, float(np.prod(extent))))

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        if "truth" not in self.dataset_meta:
            raise UserError("SpeciesMetric scores a LeaveOneOutDataset in test mode, which supplies the truth.")
        truth: Labels = self.dataset_meta["truth"]
        found = {index: pose for index, *pose in results}
        if len(found) < len(truth.instances):
            raise UserError(f"Only {len(found)} of the dataset's {len(truth.instances)} animals were predicted.")
        poses = [Pose(animal.image, animal.species, *found[i]) for i, animal in enumerate(truth.instances)]
        self.report = score_poses(truth, poses, self.dataset_meta.get("seen"), self.pck, self.pck_between)
        print_log("\n" + self.report.table(), "current")
        return self.report.flat()
