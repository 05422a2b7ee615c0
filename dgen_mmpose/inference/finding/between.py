"""Gives boxes to the frames between two looks at a video."""

import numpy as np
from numpy.typing import NDArray


def boxes_between(before: NDArray[np.floating], after: NDArray[np.floating], share: float) -> NDArray[np.floating]:
    """(N, 5) rows of corners and score, this share of the way from one look to the next.

    An animal in both moves evenly, however far. One that is only in the nearer look stays where it is there.
    """
    from scipy.optimize import linear_sum_assignment  # slow to import, and pictures do not need it

    starts, ends = linear_sum_assignment(np.square(before[:, None, :4] - after[:, :4]).sum(axis=2))
    if share <= 0.5:
        rows, paired = before.copy(), starts
    else:
        rows, paired = after.copy(), ends
    rows[paired] = (1 - share) * before[starts] + share * after[ends]
    return rows
