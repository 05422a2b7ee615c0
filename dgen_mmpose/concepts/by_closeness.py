"""Concepts for windows: joints that stay close together, and that gain from a closer look."""

import numpy as np
from numpy.typing import NDArray

#: Joints are of one part if every two are usually nearer than this share of the box's longer side.
_CLOSE = 0.35
#: A window around joints that spread this far shows them no larger than path 0 does.
_NO_CLOSER = 0.5
#: A concept needs so many joints, since fewer do not say how large its window should be, and this much gain.
_LEAST_JOINTS, _LEAST_GAIN = 3, 0.1
_SAMPLE = 2000


def close_concepts(
    points: NDArray[np.floating],
    labelled: NDArray[np.bool_],
    sides: NDArray[np.floating],
    sigmas: NDArray[np.floating],
    k: int,
) -> NDArray[np.int64]:
    """At most k concepts, the one that gains most first. The other joints get -1.

    A concept's gain is its joints' share of the precision that OKS asks for, times how far its window zooms in.

    Args:
        points: (N, K, 2) positions, in pixels.
        labelled: (N, K).
        sides: (N,) the longer side of each animal's box.
        sigmas: (K,) as for OKS.
    """
    from scipy.cluster.hierarchy import fcluster, linkage

    concepts = np.full(len(sigmas), -1)
    if len(sigmas) < _LEAST_JOINTS:
        return concepts
    rows = np.linspace(0, len(points) - 1, min(len(points), _SAMPLE)).astype(int)
    poses = np.ma.masked_array(points / sides[:, None, None], ~np.stack([labelled] * 2, axis=2))[rows]
    needs = np.asarray(sigmas, float) ** -2 / (np.asarray(sigmas, float) ** -2).sum()

    def gain(joints: list[int]) -> float:
        # An animal with one of them labelled says nothing of their spread.
        own = poses[:, joints][poses[:, joints, 0].count(axis=1) > 1]
        if not len(own):
            return 0.0
        spread = np.ma.median((own.max(axis=1) - own.min(axis=1)).max(axis=1))
        return float(needs[joints].sum() * (1 - spread / _NO_CLOSER))

    parts = fcluster(linkage(_distances(poses), "complete"), _CLOSE, "distance")
    groups = [np.flatnonzero(parts == part).tolist() for part in np.unique(parts)]
    groups = [joints for joints in groups if len(joints) >= _LEAST_JOINTS]
    for concept, joints in enumerate(sorted(groups, key=gain, reverse=True)[:k]):
        if gain(joints) >= _LEAST_GAIN:
            concepts[joints] = concept
    return concepts


def _distances(poses: np.ma.MaskedArray) -> NDArray[np.float64]:
    """Each pair's median distance, in SciPy's condensed order. Two that are never labelled together are far apart."""
    gaps = [
        np.ma.median(np.ma.sqrt(((poses[:, joint + 1 :] - poses[:, [joint]]) ** 2).sum(axis=2)), axis=0)
        for joint in range(poses.shape[1] - 1)
    ]
    return np.ma.concatenate(gaps).filled(2 * _CLOSE)
