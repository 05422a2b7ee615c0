"""Pairs two sets one to one."""

import numpy as np
from numpy.typing import NDArray


def best_pairs(costs: NDArray[np.floating]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and columns of the cheapest pairing that leaves none of the smaller set out."""
    if not costs.size:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    if min(costs.shape) == 1:  # the commonest case, which need not wait for SciPy's import
        row, column = np.unravel_index(costs.argmin(), costs.shape)
        return np.array([row]), np.array([column])
    from scipy.optimize import linear_sum_assignment

    return linear_sum_assignment(costs)
