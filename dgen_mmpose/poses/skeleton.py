"""The keypoints of a label set, and how they relate."""

import runpy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.poses.names import keypoint_keys, mirror_pairs

#: The OKS tolerance of a keypoint that has no published one: about the mean of AP-10K's.
DEFAULT_SIGMA = 0.07

_LEFT, _RIGHT, _MIDDLE = (0, 200, 80), (255, 128, 0), (51, 153, 255)


@dataclass(frozen=True)
class Skeleton:
    """Keypoint names in order. `edges` and `pairs` (left, right) hold indices into them."""

    names: tuple[str, ...]
    edges: tuple[tuple[int, int], ...]
    pairs: tuple[tuple[int, int], ...]
    sigmas: tuple[float, ...]

    @classmethod
    def from_names(cls, names: Sequence[str], edges: Iterable[tuple[int, int]] = ()) -> "Skeleton":
        """Take the pairs from the names, and the sigmas from a known skeleton with the same keypoints."""
        keys = keypoint_keys(names)
        sigmas = (DEFAULT_SIGMA,) * len(names)
        for known in map(published_skeleton, ("ap10k", "animalpose", "ak")):
            published = dict(zip(keypoint_keys(known.names), known.sigmas, strict=True))
            if published.keys() == set(keys):
                sigmas = tuple(published[key] for key in keys)
        return cls(tuple(names), tuple(edges), mirror_pairs(names), sigmas)

    @classmethod
    def from_metainfo(cls, metainfo: Mapping[str, Any]) -> "Skeleton":
        """Read the `dataset_info` dictionary of an MMPose config."""
        points = [point for _, point in sorted(metainfo["keypoint_info"].items())]
        names = [point["name"] for point in points]
        links = [bone["link"] for bone in metainfo["skeleton_info"].values()]
        swaps = [(i, names.index(point["swap"])) for i, point in enumerate(points) if point.get("swap")]
        return cls(
            names=tuple(names),
            edges=tuple((names.index(a), names.index(b)) for a, b in links),
            pairs=left_first([(a, b) for a, b in swaps if a < b], names, [point.get("color") for point in points]),
            sigmas=tuple(metainfo["sigmas"]) or (DEFAULT_SIGMA,) * len(names),
        )

    @classmethod
    def from_dataset_meta(cls, meta: Mapping[str, Any]) -> "Skeleton":
        """Read that dictionary as MMPose has parsed it, which is how datasets and checkpoints hold it."""
        names = tuple(meta["keypoint_id2name"].values())
        swaps = [(a, b) for a, b in enumerate(meta["flip_indices"]) if a < b]
        return cls(
            names=names,
            edges=tuple((a, b) for a, b in meta["skeleton_links"]),
            pairs=left_first(swaps, names, meta.get("keypoint_colors", ())),
            sigmas=tuple(map(float, meta["sigmas"])) or (DEFAULT_SIGMA,) * len(names),
        )

    def to_metainfo(self, dataset_name: str) -> dict[str, Any]:
        """Write the `dataset_info` dictionary of an MMPose config."""
        swap = {a: self.names[b] for pair in self.pairs for a, b in (pair, pair[::-1])}
        colours = point_colours(self)
        return dict(
            dataset_name=dataset_name,
            keypoint_info={
                i: dict(name=name, id=i, color=list(colours[i]), swap=swap.get(i, ""))
                for i, name in enumerate(self.names)
            },
            skeleton_info={
                i: dict(link=(self.names[a], self.names[b]), id=i, color=list(colours[b]))
                for i, (a, b) in enumerate(self.edges)
            },
            joint_weights=[1.0] * len(self.names),
            sigmas=list(self.sigmas),
        )

    def positions(self, names: Sequence[str]) -> list[int]:
        """Where each of `names` stands in this skeleton, or -1 where it is absent."""
        index = {key: i for i, key in enumerate(keypoint_keys(self.names))}
        return [index.get(key, -1) for key in keypoint_keys(names)]

    def lacks(self, other: "Skeleton") -> list[str]:
        """The keypoints that only `other` has."""
        return [name for name, place in zip(other.names, self.positions(other.names), strict=True) if place < 0]

    def join(self, other: "Skeleton") -> "Skeleton":
        """Add the keypoints that only `other` has. Where the two disagree, this skeleton wins."""
        names, sigmas = list(self.names), list(self.sigmas)
        moved = self.positions(other.names)
        for i, position in enumerate(moved):
            if position < 0:
                moved[i] = len(names)
                names.append(other.names[i])
                sigmas.append(other.sigmas[i])
            elif sigmas[position] == DEFAULT_SIGMA:
                sigmas[position] = other.sigmas[i]
        edges = {frozenset(edge): edge for edge in self.edges}
        for a, b in other.edges:
            edges.setdefault(frozenset((moved[a], moved[b])), (moved[a], moved[b]))
        # A left point of one skeleton may have its right twin in the other.
        across = [pair for pair in mirror_pairs(names) if max(pair) >= len(self.names) > min(pair)]
        pairs = list(self.pairs)
        for pair in [(moved[a], moved[b]) for a, b in other.pairs] + across:
            if not any(set(pair) & set(taken) for taken in pairs):
                pairs.append(pair)
        return Skeleton(tuple(names), tuple(edges.values()), tuple(pairs), tuple(sigmas))


def left_first(
    pairs: Iterable[Sequence[int]], names: Sequence[str], colours: Sequence[Any] = ()
) -> tuple[tuple[int, int], ...]:
    """Put each pair's left keypoint first: by the names or, where they show no side, by `point_colours`."""
    named = set(mirror_pairs(names))

    def is_reversed(a: int, b: int) -> bool:
        if (a, b) in named or (b, a) in named:
            return (b, a) in named
        return a < len(colours) and np.array_equal(colours[a], _RIGHT) and np.array_equal(colours[b], _LEFT)

    return tuple((b, a) if is_reversed(a, b) else (a, b) for a, b in pairs)


def point_colours(skeleton: Skeleton) -> list[tuple[int, int, int]]:
    """RGB for each keypoint: green on the left, orange on the right, and blue with no pair."""
    sides = {left: _LEFT for left, _ in skeleton.pairs} | {right: _RIGHT for _, right in skeleton.pairs}
    return [sides.get(i, _MIDDLE) for i in range(len(skeleton.names))]


@cache
def published_skeleton(name: str) -> Skeleton:
    """One of MMPose's own tables, read without importing MMPose, which would import torch."""
    spec = find_spec("mmpose")
    if spec is None or spec.origin is None:
        raise UserError("MMPose is not installed. See docs/install.md.")
    folder = Path(spec.origin).parent / ".mim/configs/_base_/datasets"
    return Skeleton.from_metainfo(runpy.run_path(str(folder / f"{name}.py"))["dataset_info"])
