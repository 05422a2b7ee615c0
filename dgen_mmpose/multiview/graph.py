"""MVDA's penalty on the unlabelled target."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph
from sklearn.neighbors import NearestNeighbors


def neighbour_laplacian(points: NDArray, n_neighbors: int) -> sparse.csr_array:
    """The Laplacian of the rows' cosine nearest-neighbour graph, with heat weights, symmetrised by union.

    The edges' weights sum to 1, so fᵀLf is a mean squared difference, however many points there are.
    """
    count = len(points)
    search = NearestNeighbors(n_neighbors=min(n_neighbors, count - 1), metric="cosine").fit(points)
    distances, neighbours = search.kneighbors()
    width = max(distances.mean(), 1e-12)
    weights = np.exp(-((distances / width) ** 2) / 2)
    rows = np.repeat(np.arange(count), neighbours.shape[1])
    graph = sparse.csr_array((weights.ravel(), (rows, neighbours.ravel())), shape=(count, count))
    graph = graph.maximum(graph.T)
    return sparse.csr_array(csgraph.laplacian(graph / (graph.sum() / 2)))


def diagonalise(target: NDArray, laplacian: sparse.csr_array, theta: float) -> tuple[NDArray, NDArray]:
    """The (d,) eigenvalues and (d, d) eigenvectors of I + 2θ·ULUᵀ, given Uᵀ as `target`.

    The rest of the objective is blind to a rotation of the features, so in this basis MVDA is MVDG with
    a ridge for each feature.
    """
    values, vectors = np.linalg.eigh(target.T @ (laplacian @ target))
    return 1 + 2 * theta * np.maximum(values, 0), vectors
