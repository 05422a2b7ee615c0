"""From labels to labels whose species are latent domains.

A unit is a picture with its near-duplicates. It is clustered whole, because a hold-out bars from
training every unit in which the held-out domain appears.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import printable
from dgen_mmpose.multiview.domains.appearance import appearance_view
from dgen_mmpose.multiview.domains.cluster import cluster
from dgen_mmpose.multiview.domains.pose import pose_view
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels

MAX_ANIMALS = 50_000
MAX_LOW_RANK_UNITS = 2_000
#: The species of boxes and crowds in a unit with no labelled animal. They are never trained on or scored.
NO_DOMAIN = "no_domain"


def find_domains(
    labels: Labels,
    count: int,
    *,
    method: str,
    pose_weight: float,
    weights: str | None = None,
    seed: int = 0,
    device: str = "auto",
) -> Labels:
    """The same animals, with `domain_1` (the most units) to `domain_<count>` as their species and family."""
    animals = labels.instances
    _check_size(animals, count, method)
    views = unit_views(
        animals, appearance_view(animals, weights, device), pose_view(animals, labels.skeleton), pose_weight
    )
    return relabel(labels, cluster(views, count, method, seed))


def unit_views(animals: Sequence[Instance], appearance: NDArray, pose: NDArray, pose_weight: float) -> list[NDArray]:
    """Each unit's mean in both views. First an animal's rows are centred, and scaled to 1 and `pose_weight`."""
    units = _units(animals)
    rows = np.array([units[animal.unit] for animal in animals])
    means = []
    for view, weight in ((appearance, 1), (pose, pose_weight)):
        sums = np.zeros((len(units), view.shape[1]))
        if view.size:  # one keypoint gives no distance
            np.add.at(sums, rows, weight * normalize(view - view.mean(axis=0, dtype=np.float64)))
        means.append(sums / np.bincount(rows)[:, None])
    return means


def relabel(labels: Labels, clusters: NDArray) -> Labels:
    """`clusters` has an entry for each row of `unit_views`."""
    names = {unit: f"domain_{clusters[row] + 1}" for unit, row in _units(labels.instances).items()}

    def renamed(animal: Instance) -> Instance:
        name = names.get(animal.unit, NO_DOMAIN)
        return replace(animal, species=name, family=name)

    return replace(
        labels, instances=list(map(renamed, labels.instances)), unlabelled=list(map(renamed, labels.unlabelled))
    )


def _check_size(animals: Sequence[Instance], count: int, method: str) -> None:
    units = len(_units(animals))
    if len(animals) > MAX_ANIMALS:
        raise UserError(f"The labels hold {len(animals):,} animals, and the limit is {MAX_ANIMALS:,}. Use fewer.")
    if units < 2 * count:
        raise UserError(
            f"{count} domains need at least {2 * count} labelled pictures, and there are {units}, "
            "with near-duplicates counted once."
        )
    if method == "low-rank" and units > MAX_LOW_RANK_UNITS:
        raise UserError(f"The low-rank method takes {MAX_LOW_RANK_UNITS:,} pictures, not {units:,}. Use k-means.")


def _units(animals: Sequence[Instance]) -> dict[str, int]:
    return {unit: row for row, unit in enumerate(dict.fromkeys(animal.unit for animal in animals))}


def describe_domains(labels: Labels, found: Labels) -> str:
    """Each domain's size, and how it divides the species where the labels name several."""
    species, domains = ([animal.species for animal in part.instances] for part in (labels, found))
    named = len(set(species)) > 1
    lines = []
    for domain in sorted(set(domains), key=lambda name: (len(name), name)):
        members = Counter(name for name, own in zip(species, domains, strict=True) if own == domain)
        commonest = ", ".join(f"{printable(name)} {number:,}" for name, number in members.most_common(3))
        line = f"{domain}: {members.total():,} of {len(domains):,} animals"
        lines.append(f"{line} ({commonest})" if named else line)
    if named:
        lines.append(f"Adjusted Rand index against the labels' species: {adjusted_rand_score(species, domains):.3f}")
    return "\n".join(lines)
