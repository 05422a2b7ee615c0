"""Gives boxes to the frames between two looks at a video. A look is (N, 5) rows of corners and score."""

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.matching import best_pairs

Rows = NDArray[np.floating]

#: Between looks that differ by less than this share of a box's side, an animal is taken to move evenly.
_CALM = 0.3


class Stretch:
    """The animals from one look to the next.

    Args:
        drift: (N, 4) how far the boxes of `before` are expected to move, which tells animals that cross.
    """

    def __init__(self, before: Rows, after: Rows, drift: Rows | float = 0) -> None:
        self.before, self.after = before, after
        expected = before[:, :4] + drift
        self.starts, self.ends = best_pairs(np.square(expected[:, None] - after[:, :4]).sum(axis=2))

    def rows_at(self, share: float) -> Rows:
        """An animal in both looks moves evenly, however far. One that is only in the nearer stays where it is there."""
        if share <= 0.5:
            rows, paired = self.before.copy(), self.starts
        else:
            rows, paired = self.after.copy(), self.ends
        rows[paired] = (1 - share) * self.before[self.starts] + share * self.after[self.ends]
        return rows

    def moves(self) -> Rows:
        """(N, 4) how far each box of `after` has come."""
        moves = np.zeros((len(self.after), 4))
        moves[self.ends] = self.after[self.ends, :4] - self.before[self.starts, :4]
        return moves

    def is_calm(self) -> bool:
        """Whether the same animals are in both looks, near enough to leave no doubt of the frames between."""
        if len(self.before) != len(self.after):
            return False
        sides = (self.after[:, 2:4] - self.after[:, :2]).max(axis=1, initial=0)
        return bool((np.abs(self.moves()).max(axis=1, initial=0) <= _CALM * sides).all())
