"""Decides which labelled animal each pose in a found box is meant for."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dgen_mmpose.poses.animals import Instance, by_picture
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.matching import best_pairs

#: A pose whose median keypoint is further off than this many times the box's longer side is of something else.
_REACH = 1.0


def pair_up(truth: Labels, predictions: Sequence[Instance]) -> tuple[list[Instance | None], list[Instance]]:
    """Each labelled animal's prediction, or None; and all the predictions, each with a species.

    A detector names no species. A prediction takes that of its animal or, with none, of the nearest box.
    """
    labelled, boxed, found = by_picture(truth.instances), by_picture(truth.unlabelled), by_picture(predictions)
    partners: dict[Instance, Instance] = {}
    named = []
    for image, animals in labelled.items():
        owners = _assign(animals, found[image])
        candidates = animals + boxed[image]
        for prediction in found[image]:
            owner = owners.get(prediction) or _nearest_box(candidates, prediction)
            named.append(replace(prediction, species=owner.species, family=owner.family))
            if prediction in owners:
                partners[owner] = named[-1]
    return [partners.get(animal) for animal in truth.instances], named


def _assign(animals: list[Instance], predictions: list[Instance]) -> dict[Instance, Instance]:
    """The animal of each prediction that has one."""
    if not predictions:
        return {}
    places = np.array([prediction.keypoints[:, :2] for prediction in predictions])
    costs = np.empty((len(animals), len(predictions)))
    for row, animal in enumerate(animals):
        known = animal.keypoints[:, 2] > 0
        distances = np.linalg.norm(places[:, known] - animal.keypoints[known, :2], axis=2)
        costs[row] = np.median(distances, axis=1) / max(animal.box[2:])
    rows, columns = best_pairs(np.fmin(costs, _REACH))
    return {
        predictions[column]: animals[row]
        for row, column in zip(rows, columns, strict=True)
        if costs[row, column] < _REACH
    }


def _nearest_box(animals: list[Instance], prediction: Instance) -> Instance:
    gaps = np.abs(np.array([animal.corners for animal in animals]) - prediction.corners).sum(axis=1)
    return animals[int(gaps.argmin())]
