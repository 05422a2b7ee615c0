"""The Z and G steps. `grams` stacks each view's K = GᵀG, and is (V, n, n) like Z."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

_MAX_STEPS = 2000
#: Directions that are tracked beyond Z's rank, so that the rank can grow.
_SPARE = 4


def relative_lambda3(weights: Sequence[NDArray], lambda2: float, cutoff: float) -> float:
    """The λ3 at which Z drops directions whose squared singular value is under `cutoff` times the largest.

    Those values grow with the number of exemplars, so no fixed λ3 suits classes of every size. One that is
    too high merges a class's domains, or leaves Z at zero.

    Args:
        weights: Each view's (d, n) plain exemplar SVMs. Their largest values are averaged.
    """
    largest = np.mean([np.linalg.eigvalsh(W.T @ W)[-1] for W in weights])
    # Constant features give weights of zero, and the Z step's tolerance is a share of λ3.
    return 2 * lambda2 * cutoff * max(float(largest), 1e-8)


def solve_g(W: NDArray, Z: NDArray, lambda1: float, lambda2: float) -> NDArray:
    """The (d, n) G that minimises λ1‖W-G‖² + λ2‖G-GZ‖², in one view."""
    identity = np.eye(len(Z))
    rest = identity - Z
    return W @ linalg.inv(identity + lambda2 / lambda1 * (rest @ rest.T))


def solve_z(
    grams: NDArray, lambda2: float, lambda3: float, gamma: float, tol: float, start: NDArray | None = None
) -> tuple[NDArray, float]:
    """Minimise Σ_v [λ2‖G-GZ‖² + λ3‖Z‖_*] + gamma·Σ_{v<u} ‖Z_v-Z_u‖² by accelerated proximal gradient.

    Args:
        tol: The error allowed in the gradient, as a share of λ3.
        start: By default, the exact answer for views that must agree.

    Returns:
        Z, and the sum of its nuclear norms.
    """
    views = len(grams)
    Z = np.stack([_uncoupled(grams.mean(axis=0), lambda2, lambda3)] * views) if start is None else start
    lipschitz = 2 * lambda2 * np.linalg.eigvalsh(grams).max() + 2 * gamma * views + lambda3
    ahead, age, basis = Z, 0, None
    for _ in range(_MAX_STEPS):
        gradient = 2 * lambda2 * (grams @ ahead - grams) + 2 * gamma * (views * ahead - ahead.sum(axis=0))
        left, values, right = _svd(ahead - gradient / lipschitz, basis)
        values = np.maximum(values - lambda3 / lipschitz, 0)
        width = np.count_nonzero(values, axis=1).max() + _SPARE
        previous, Z = Z, left[..., :width] * values[:, None, :width] @ right[:, :width]
        settled = lipschitz * np.linalg.norm(Z - ahead) <= tol * lambda3
        # Only a whole decomposition proves that no direction was missed.
        if settled and basis is None:
            break
        basis = None if settled or values[:, -1].any() else right[:, :width].swapaxes(1, 2)
        move = Z - previous
        age = 0 if np.vdot(ahead - Z, move) > 0 else age + 1  # momentum that points uphill is dropped
        ahead = Z + age / (age + 3) * move
    return Z, float(values.sum())


def _uncoupled(gram: NDArray, lambda2: float, lambda3: float) -> NDArray:
    values, vectors = np.linalg.eigh(gram)
    kept = 2 * lambda2 * values > lambda3
    return vectors[:, kept] * (1 - lambda3 / (2 * lambda2 * values[kept])) @ vectors[:, kept].T


def _svd(matrices: NDArray, basis: NDArray | None) -> tuple[NDArray, NDArray, NDArray]:
    """The whole decomposition, or its leading part by one power step from the last right singular vectors."""
    if basis is None:
        return np.linalg.svd(matrices)
    span = np.linalg.qr(matrices @ basis)[0]
    left, values, right = np.linalg.svd(span.swapaxes(1, 2) @ matrices, full_matrices=False)
    return span @ left, values, right
