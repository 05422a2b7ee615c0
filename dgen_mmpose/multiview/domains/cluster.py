"""Clusters samples that are given as several views, each (samples, features)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans, spectral_clustering

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.multiview.low_rank import solve_z


def cluster(views: Sequence[NDArray], count: int, method: str, seed: int) -> NDArray:
    """Each sample's cluster, numbered from 0 by falling size."""
    if method not in _METHODS:
        raise unknown_name("method", method, _METHODS)
    if (distinct := len(np.unique(np.hstack(views).round(4), axis=0))) < count:
        raise UserError(f"Only {distinct} of the pictures differ, which is too few for {count} domains.")
    _, found, sizes = np.unique(_METHODS[method](views, count, seed), return_inverse=True, return_counts=True)
    return np.argsort(np.argsort(-sizes, kind="stable"))[found]


def _by_k_means(views: Sequence[NDArray], count: int, seed: int) -> NDArray:
    return KMeans(count, n_init=10, random_state=seed).fit_predict(np.hstack(views))


def _by_low_rank(views: Sequence[NDArray], count: int, seed: int) -> NDArray:
    """Spectral clustering of MVDG's Z. With no classes there are no negatives, so the features stand in for G."""
    grams = np.stack([view @ view.T for view in views], dtype=np.float64)
    values = np.linalg.eigvalsh(grams.mean(axis=0))[::-1]
    # Z keeps about two directions for each cluster.
    cut = max(values[min(2 * count, len(values) - 1)], values[0] / 100)
    Z = solve_z(grams, lambda2=1, lambda3=2 * cut, gamma=10 * cut, tol=1e-2)[0].mean(axis=0)
    # The views are centred, so a negative entry means unlike: the usual |Z| would join opposites.
    affinity = np.maximum(Z + Z.T, 0)
    return spectral_clustering(affinity + affinity.mean() / 1000, n_clusters=count, random_state=seed)


_METHODS = {"k-means": _by_k_means, "low-rank": _by_low_rank}
