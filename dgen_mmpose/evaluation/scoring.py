"""The one way from labels and predictions to scores."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.evaluation.history import History
from dgen_mmpose.evaluation.oks import average_precision
from dgen_mmpose.evaluation.pairing import pair_up
from dgen_mmpose.evaluation.pck import PckRule, error_figures, pck_by_keypoint, pixel_errors
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.folds import member_of
from dgen_mmpose.poses.labels import Labels


def score_poses(
    truth: Labels,
    predictions: Sequence[Instance],
    *,
    found_boxes: bool = False,
    species: Sequence[str] = (),
    pck: PckRule | None = None,
    history: History | None = None,
) -> Scores:
    """AP, PCK and the error in pixels: overall, and by species, family and keypoint.

    Args:
        truth: In the model's keypoints.
        predictions: One for each labelled animal, in order. With `found_boxes`, any number in any order.
        species: Score only these species or families. A pose of any other animal counts neither way.
    """
    pck, history = pck or PckRule(), history or History()
    partners: Sequence[Instance | None] = predictions
    if found_boxes:
        partners, predictions = pair_up(truth, predictions)
    if species:
        wanted = member_of(species, truth.instances)
        partners = [partner for animal, partner in zip(truth.instances, partners, strict=True) if wanted(animal)]
        truth = truth.only(list(filter(wanted, truth.instances)))

    everything = _Comparison(truth, partners, predictions, pck)
    trained_on = history.trained_on(truth.instances)
    families = {animal.species: animal.family for animal in truth.instances}
    figures = everything.summary(everything.species)
    figures["species"] = {}
    for name, rows in everything.rows.items():
        seen = True if trained_on[rows].any() else history.knows(name)
        figures["species"][name] = everything.summary([name]) | dict(family=families[name], seen=seen)
    figures["families"] = {
        family: everything.summary([name for name in everything.species if families[name] == family])
        for family in sorted(set(families.values()))
    }
    for title, seen in (("seen", True), ("unseen", False)):
        if names := [name for name, row in figures["species"].items() if row["seen"] is seen]:
            figures[title] = everything.summary(names)
    figures["in_training_pictures"] = None if history.pictures is None else int(trained_on.sum())
    if trained_on.any() and not trained_on.all():
        new = everything.part(~trained_on)
        figures["new_pictures"] = new.summary(new.species)
    figures["keypoints"] = everything.by_keypoint()
    figures["pck_threshold"], figures["pck_between"] = pck.threshold, pck.between and list(pck.between)
    figures["sigmas"] = [round(sigma, 6) for sigma in truth.skeleton.sigmas]
    return Scores(figures, several_species_trained=len(history.species or ()) > 1)


class _Comparison:
    """AP and PCK are means over species, and PCK over keypoints before that. Pixel errors pool every point."""

    def __init__(
        self, truth: Labels, partners: Sequence[Instance | None], predictions: Sequence[Instance], pck: PckRule
    ) -> None:
        self.truth, self.partners, self.predictions, self.pck_rule = truth, partners, predictions, pck
        self.precision = average_precision(truth, predictions)
        self.species = list(self.precision)
        self.errors = pixel_errors(truth, partners)
        self.found = np.array([partner is not None for partner in partners])
        names = np.array([animal.species for animal in truth.instances], object)
        self.rows = {name: names == name for name in self.species}
        shares = self.errors / pck.sizes(truth)[:, None]
        self.pck = {name: pck_by_keypoint(shares[rows], pck.threshold) for name, rows in self.rows.items()}

    def part(self, rows: NDArray[np.bool_]) -> "_Comparison":
        """Of some animals, which must be all those in their pictures."""
        chosen = np.flatnonzero(rows).tolist()
        truth = self.truth.only([self.truth.instances[row] for row in chosen])
        images = {animal.image for animal in truth.instances}
        predictions = [prediction for prediction in self.predictions if prediction.image in images]
        return _Comparison(truth, [self.partners[row] for row in chosen], predictions, self.pck_rule)

    def summary(self, species: Sequence[str]) -> dict[str, Any]:
        rows = np.any([self.rows[name] for name in species], axis=0)
        figures: dict[str, Any] = {
            key: fmean(self.precision[name][key] for name in species) for key in ("AP", "AP50", "AP75", "AR")
        }
        if correct := [fmean(self.pck[name].values()) for name in species if self.pck[name]]:
            figures["PCK"] = fmean(correct)
        figures |= error_figures(self.errors[rows])
        return figures | dict(instances=int(rows.sum()), found=int(self.found[rows].sum()))

    def by_keypoint(self) -> dict[str, dict[str, float]]:
        """Of those that the labels have."""
        figures = {}
        for keypoint, name in enumerate(self.truth.skeleton.names):
            errors = self.errors[:, keypoint]
            if points := int((~np.isnan(errors)).sum()):
                figures[name] = error_figures(errors) | dict(points=points)
                if correct := [own[keypoint] for own in self.pck.values() if keypoint in own]:
                    figures[name]["PCK"] = fmean(correct)
        return figures
