"""Concepts from votes, from distances, or from chance."""

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError


def voted_concepts(votes: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Each joint's majority concept, and its purity: the share of the votes that the concept got.

    `votes` is (K, k). A joint that is never labelled joins the most voted concept, with purity NaN.
    """
    cast = votes.sum(axis=1)
    concepts = np.where(cast > 0, votes.argmax(axis=1), votes.sum(axis=0).argmax())
    return concepts, np.divide(votes.max(axis=1), cast, out=np.full(len(votes), np.nan), where=cast > 0)


def geometric_concepts(
    points: NDArray[np.floating], labelled: NDArray[np.bool_], sizes: NDArray[np.floating], k: int, seed: int
) -> NDArray[np.int64]:
    """Spectral clustering of the mean distances between joints.

    Args:
        points: (N, K, 2) positions, in pixels.
        labelled: (N, K).
        sizes: (N,) each animal's size, in pixels, by which its distances are divided.
    """
    from sklearn.cluster import spectral_clustering

    joints = points.shape[1]
    _check_count(joints, k)
    if k in (1, joints):
        return np.arange(joints) % k
    distances = np.full((joints, joints), np.nan)
    for joint in range(joints):
        both = labelled & labelled[:, [joint]]
        gaps = np.linalg.norm(points - points[:, [joint]], axis=2) / sizes[:, None]
        np.divide(gaps.sum(axis=0, where=both), both.sum(axis=0), out=distances[joint], where=both.any(axis=0))
    # Joints that are never labelled together count as far apart.
    distances = np.nan_to_num(distances, nan=np.nanmax(distances))
    affinity = np.exp(-distances / (distances.std() or 1.0))
    return spectral_clustering(affinity, n_clusters=k, random_state=seed, assign_labels="cluster_qr").astype(np.int64)


def random_concepts(joints: int, k: int, seed: int) -> NDArray[np.int64]:
    """Groups of near-equal size."""
    _check_count(joints, k)
    return np.random.default_rng(seed).permutation(joints) % k


def _check_count(joints: int, k: int) -> None:
    if not 1 <= k <= joints:
        raise UserError(f"{joints} joints cannot be divided into {k} concepts.")
