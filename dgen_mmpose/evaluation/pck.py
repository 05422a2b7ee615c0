"""How far keypoints are from their labels, in pixels and against the animal's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels


@dataclass(frozen=True)
class PckRule:
    """When a keypoint counts as correct.

    Attributes:
        threshold: The furthest that it may be from its label, as a share of the animal's size.
        between: Two keypoints whose distance is that size. None: the longer side of the labelled box.
    """

    threshold: float = 0.1
    between: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if not 0 < self.threshold < math.inf:
            raise UserError(f"The threshold of PCK is a share above 0, such as 0.05, and not {self.threshold}.")

    @classmethod
    def of_metric(cls, pck: float | None = None, pck_between: Sequence[str] | None = None, **others: Any) -> "PckRule":
        """From the options of a `SpeciesMetric`."""
        return cls(cls.threshold if pck is None else pck, tuple(pck_between) if pck_between else None)

    def sizes(self, truth: Labels) -> NDArray[np.float64]:
        """(N,) in pixels. NaN for an animal that lacks one of the two keypoints."""
        if self.between is None:
            return np.array([max(animal.box[2:]) for animal in truth.instances])
        first, second = truth.skeleton.positions(self.between)
        if min(first, second) < 0:
            raise unknown_name("keypoint", self.between[0 if first < 0 else 1], truth.skeleton.names)
        ends = np.array([animal.keypoints[[first, second]] for animal in truth.instances])
        lengths = np.linalg.norm(ends[:, 0, :2] - ends[:, 1, :2], axis=1)
        return np.where((ends[..., 2] > 0).all(axis=1) & (lengths > 0), lengths, np.nan)


def pixel_errors(truth: Labels, partners: Sequence[Instance | None]) -> NDArray[np.float64]:
    """(N, K) from each animal's prediction. NaN for a point with no label, and infinite where the animal was missed."""
    labels = np.array([animal.keypoints for animal in truth.instances])
    missed = np.full(labels.shape[1:], np.inf)
    predicted = np.array([missed if partner is None else partner.keypoints for partner in partners])
    errors = np.linalg.norm(predicted[..., :2] - labels[..., :2], axis=2)
    return np.where(labels[..., 2] > 0, errors, np.nan)


def error_figures(errors: NDArray[np.float64]) -> dict[str, float]:
    """Over all the labelled points of the animals that were found. Empty if there is none."""
    measured = errors[np.isfinite(errors)]
    return dict(mean_error=float(measured.mean()), median_error=float(np.median(measured))) if measured.size else {}


def pck_by_keypoint(shares: NDArray[np.float64], threshold: float) -> dict[int, float]:
    """From (N, K) errors over sizes: for each keypoint that has a label, the share that is correct."""
    known = (~np.isnan(shares)).sum(axis=0)
    correct = (shares < threshold).sum(axis=0)
    return {keypoint: float(correct[keypoint] / known[keypoint]) for keypoint in np.flatnonzero(known).tolist()}
