"""MMEngine's view of the scores."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log
from mmpose.registry import METRICS

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.memory import paused_collector
from dgen_mmpose.evaluation.pck import PckRule
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.evaluation.scoring import score_poses
from dgen_mmpose.poses.labels import Labels


@METRICS.register_module()
class SpeciesMetric(BaseMetric):
    """OKS AP, PCK and the error in pixels, for each species and family, and over all of them.

    The truth is the dataset that is scored. Stock `CocoMetric` reads the whole label file, and so
    counts every animal outside the fold as missed. Keys are such as `AP`, `antelope/AP`, `Bovidae/AP`.

    Args:
        pck: The threshold of PCK, as a share of the animal's size. None is 0.1.
        pck_between: Two keypoints whose distance is that size. None: the longer side of the box.
    """

    default_prefix = ""

    def __init__(self, pck: float | None = None, pck_between: Sequence[str] | None = None, **metric: Any) -> None:
        super().__init__(**metric)
        self.pck = PckRule.of_metric(pck, pck_between)
        self.scores: Scores | None = None

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        for sample in data_samples:
            found, given = sample["pred_instances"], sample.get("gt_instances", {})
            pose = np.column_stack([found["keypoints"][0], found["keypoint_scores"][0]])
            width, height = given["bbox_scales"][0] if "bbox_scales" in given else np.ptp(pose[:, :2], axis=0)
            box_score = float(given["bbox_scores"][0]) if "bbox_scores" in given else 1.0
            self.results.append((sample["id"], pose, box_score, float(width * height)))

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        if "truth" not in self.dataset_meta:
            raise UserError("SpeciesMetric scores a LeaveOneOutDataset in test mode, which supplies the truth.")
        truth: Labels = self.dataset_meta["truth"]
        found = {index: result for index, *result in results}
        if len(found) < len(truth.instances):
            raise UserError(f"Only {len(found)} of the dataset's {len(truth.instances)} animals were predicted.")
        with paused_collector():
            predictions = []
            for index, animal in enumerate(truth.instances):
                pose, box_score, area = found[index]
                prediction = replace(animal, area=area, box_score=box_score)
                prediction.pose = pose
                predictions.append(prediction)
            self.scores = score_poses(truth, predictions, pck=self.pck, history=self.dataset_meta.get("history"))
        print_log(f"\n{self.scores}", "current")
        return self.scores.flat()
