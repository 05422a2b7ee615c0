"""One class against the rest: the W, G and Z steps in turn. n positives, V views of d features each."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning

from dgen_mmpose.multiview.exemplars import ExemplarSolver
from dgen_mmpose.multiview.low_rank import relative_lambda3, solve_g, solve_z


@dataclass(frozen=True)
class Penalties:
    """The objective's weights, under the paper's names. With no `lambda3`, `cutoff` sets it by `relative_lambda3`."""

    C: float
    lambda1: float
    lambda2: float
    lambda3: float | None
    gamma: float
    cutoff: float = 0.1


@dataclass(frozen=True)
class Solution:
    """`W` and `G` hold a (d, n) matrix for each view, and `Z` is (V, n, n)."""

    W: list[NDArray]
    G: list[NDArray]
    Z: NDArray
    objective: float


def alternate(
    views: Sequence[NDArray], positive: NDArray, ridges: Sequence[NDArray], penalties: Penalties, tol: float
) -> Iterator[Solution]:
    """The solution after each round, without end. With λ1 = 0, only the plain exemplar SVMs, whose Z is zero.

    Args:
        views: Each (samples, d), with the constant feature.
        positive: (samples,) booleans.
        ridges: Each (d,). The objective has ½wᵀ·diag(ridge)·w, so ones give MVDG.
        tol: For the margins in a W step and the gradient in a Z step.
    """
    p, n = penalties, np.count_nonzero(positive)
    solvers = [ExemplarSolver(view[positive], view[~positive], p.C, tol) for view in views]

    def solve_w(lambda1: float, G: list[NDArray]) -> tuple[list[NDArray], float]:
        W, cost = [], 0.0
        for solver, ridge, g in zip(solvers, ridges, G, strict=True):
            w, hinge = solver.solve(ridge + 2 * lambda1, 2 * lambda1 * g)
            W.append(w)
            cost += np.sum(ridge @ w**2) / 2 + p.C * hinge
        return W, cost

    W, cost = solve_w(0, [np.zeros((len(ridge), n)) for ridge in ridges])
    if p.lambda1 == 0:
        yield Solution(W, W, np.zeros((len(views), n, n)), cost)
        return
    # The intercepts are left out: all are near -1, which says nothing of the domains.
    lambda3 = relative_lambda3([w[:-1] for w in W], p.lambda2, p.cutoff) if p.lambda3 is None else p.lambda3
    G, Z = W, None
    while True:
        Z, nuclear = solve_z(np.stack([g.T @ g for g in G]), p.lambda2, lambda3, p.gamma, tol, Z)
        W, cost = solve_w(p.lambda1, [solve_g(w, z, p.lambda1, p.lambda2) for w, z in zip(W, Z, strict=True)])
        G = [solve_g(w, z, p.lambda1, p.lambda2) for w, z in zip(W, Z, strict=True)]
        for w, g, z in zip(W, G, Z, strict=True):
            cost += p.lambda1 * np.sum((w - g) ** 2) + p.lambda2 * np.sum((g - g @ z) ** 2)
        cost += lambda3 * nuclear + p.gamma * len(Z) * np.sum((Z - Z.mean(axis=0)) ** 2)
        yield Solution(W, G, Z, float(cost))


def converge(rounds: Iterator[Solution], tol: float, max_iter: int) -> tuple[Solution, int]:
    """The best solution and the rounds run, once a round lowers the objective by less than the share `tol`."""
    best, count = next(rounds), 1
    for count, solution in enumerate(islice(rounds, max_iter - 1), 2):
        if solution.objective > (1 - tol) * best.objective:
            return min(best, solution, key=lambda s: s.objective), count
        best = solution
    if count == max_iter > 1:
        warnings.warn(f"The objective was still falling after {count} rounds. Raise max_iter.", ConvergenceWarning, 2)
    return best, count
