"""The W step: one SVM for each positive against all the negatives, solved together."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import linalg
from sklearn.exceptions import ConvergenceWarning

_RELAXATION = 1.8
_STEPS_A_PASS = 15
_MAX_PASSES = 300
#: After these the step size `rho` is fixed and the working set only grows, so the passes cannot cycle.
_TUNED_PASSES = 5


class ExemplarSolver:
    """For each positive i, minimises ½wᵀ·diag(ridge)·w - pull_iᵀw + C·hinge, over i and every negative.

    The dual is solved by Douglas-Rachford splitting. Its linear system is the same for all exemplars but
    for one row, so a step is one matrix product. Projected gradient costs the same a step, but what
    the negatives have in common makes its steps about m times too short.

    Args:
        positives, negatives: (n, d) and (m, d), with the constant feature.
        tol: The error allowed in a margin.
    """

    def __init__(self, positives: NDArray, negatives: NDArray, C: float, tol: float) -> None:
        self.positives, self.negatives, self.C, self.tol = positives, negatives, C, tol
        # A column for each exemplar, whose own positive is row 0. A slack is a margin less 1.
        self._duals = np.zeros((1 + len(negatives), len(positives)), np.float32)
        self._slacks = np.zeros_like(self._duals)

    def solve(self, ridge: NDArray, pull: NDArray) -> tuple[NDArray, float]:
        """The (d, n) weights and their summed hinge, given (d,) and (d, n). A call starts where the last ended."""
        root = ridge**-0.5
        positives, negatives, centre = self.positives * root, self.negatives * -root, pull * root[:, None]
        power = float(np.vdot(negatives, negatives)) / len(negatives)
        spread = max(power - float(np.sum(negatives.mean(axis=0) ** 2)), power / 100)
        # A small C keeps every score near -1, and errors must shrink with the differences that remain.
        tol = self.tol * min(1, spread * self.C)
        rho, rows = spread, np.zeros(len(self._duals), bool)
        for count in range(_MAX_PASSES):
            # The working set: negatives on or inside any exemplar's margin.
            tuning = count < _TUNED_PASSES
            rows = (self._slacks <= tol).any(axis=1) | (rows & (not tuning))
            rows[:2] = True  # the positives, and one negative so that the set is never empty
            duals, slacks = self._duals[rows], self._slacks[rows]
            if tuning and duals.any():
                # Classes that overlap drive many duals to C, and a smaller rho takes them there sooner.
                rho = float(np.clip(np.linalg.norm(slacks) / np.linalg.norm(duals), spread / 100, spread))
            rounding = np.finfo(np.float32).eps * power * len(duals) / rho
            # Rounding must be small beside the margins' tolerance, and beside the Schur complement.
            dtype = np.float32 if rounding < min(tol / 4, rho / power / 200) else np.float64
            problem = _Dual(positives.astype(dtype), negatives.astype(dtype), centre.astype(dtype), self.C)
            weights, state, settled = problem.iterate(rows, (duals - slacks / rho).astype(dtype), rho, tol)
            self._slacks = _margins(problem.positives, problem.negatives, weights) - 1
            hinge = -float(np.minimum(self._slacks, 0).sum(dtype=np.float64))
            self._duals = self._duals.astype(dtype, copy=False)
            self._duals[rows] = duals = np.clip(state, 0, self.C)
            self._slacks[rows] = rho * (duals - state)
            missed = self._slacks[~rows]
            # A negative enters at its margin. Its violation, which nothing bounded, would throw the state far off.
            self._slacks[~rows] = np.maximum(missed, 0)
            if settled and not (missed < -tol).any():
                break
        else:
            warnings.warn("The exemplar SVMs did not converge. Lower C, or raise tol.", ConvergenceWarning, 2)
        return weights * root[:, None], hinge


@dataclass(frozen=True)
class _Dual:
    """The problem in coordinates where the ridge is 1, with the negatives negated. w = centre + Xᵀ·duals."""

    positives: NDArray
    negatives: NDArray
    centre: NDArray
    C: float

    def iterate(self, rows: NDArray, state: NDArray, rho: float, tol: float) -> tuple[NDArray, NDArray, bool]:
        """A few steps on the working set `rows`. Returns the weights, the state, and whether it has settled."""
        positives, negatives = self.positives, self.negatives[rows[1:]]
        inverse = _damped_inverse(negatives, rho)
        cross = negatives @ positives.T
        solved_cross = inverse(cross)
        schur = _dots(positives.T, positives.T) + rho - _dots(cross, solved_cross)
        shortfall = 1 - _margins(positives, negatives, self.centre)
        for _ in range(_STEPS_A_PASS):
            boxed = np.clip(state, 0, self.C)
            duals = rho * (2 * boxed - state) + shortfall
            duals[0] = (duals[0] - _dots(solved_cross, duals[1:])) / schur
            duals[1:] = inverse(duals[1:]) - solved_cross * duals[0]
            change = duals - boxed
            state += _RELAXATION * change
            if settled := rho * np.abs(change).max() <= tol:
                break
        # The unboxed duals: a small error in the boxed ones would shift every margin by m times as much.
        return self.centre + positives.T * duals[0] + negatives.T @ duals[1:], state, settled


def _damped_inverse(rows: NDArray, rho: float) -> Callable[[NDArray], NDArray]:
    """Multiplication by (rows·rowsᵀ + rho·I)⁻¹, through whichever of the two Gram matrices is cheaper."""
    tall = len(rows) > 2 * rows.shape[1]
    gram = rows.T @ rows if tall else rows @ rows.T
    gram[np.diag_indices_from(gram)] += rho
    factor = linalg.cholesky(gram, lower=True, check_finite=False)
    half, _ = linalg.get_lapack_funcs("trtri", (factor,))(factor, lower=True)
    if tall:
        whitened = rows @ half.T
        return lambda columns: (columns - whitened @ (whitened.T @ columns)) / rho
    inverse = half.T @ half
    return lambda columns: inverse @ columns


def _margins(positives: NDArray, negated: NDArray, weights: NDArray) -> NDArray:
    return np.vstack([_dots(positives.T, weights), negated @ weights])


def _dots(a: NDArray, b: NDArray) -> NDArray:
    return np.einsum("ij,ij->j", a, b)
