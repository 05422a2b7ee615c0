"""MMEngine's view of the per-species scores."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log
from mmpose.registry import METRICS

from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation.oks import Pose
from dgen_mmpose.evaluation.pck import correct_keypoints, pck_by_joint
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
        animals = truth.instances
        poses = {
            i: Pose(animals[i].image, animals[i].species, *pose) for i, *pose in sorted(results, key=lambda r: r[0])
        }
        self.report = score_poses(truth, list(poses.values()), self.dataset_meta.get("seen"))
        if self.pck is not None:
            self._add_pck(truth, poses, self.report)
        print_log("\n" + self.report.table(), "current")
        return self.report.flat()

    def _add_pck(self, truth: Labels, poses: dict[int, Pose], report: Report) -> None:
        assert self.pck is not None
        predicted = np.full((len(truth.instances), len(truth.skeleton.names), 2), np.inf)
        for i, pose in poses.items():
            predicted[i] = pose.keypoints[:, :2]
        correct = correct_keypoints(truth, predicted, self.pck, self.pck_between)
        species = np.array([animal.species for animal in truth.instances])
        for name, scores in report.scores.items():
            if shares := pck_by_joint(correct[species == name]):
                scores["PCK"] = fmean(shares.values())
                report.pck_by_joint[name] = {truth.skeleton.names[joint]: share for joint, share in shares.items()}
