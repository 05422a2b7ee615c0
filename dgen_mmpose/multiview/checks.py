"""What the classifiers refuse before they start."""

from collections.abc import Sequence
from numbers import Integral

import numpy as np

from dgen_mmpose.core.errors import UserError

MAX_SAMPLES = 20_000
MAX_CLASS_SIZE = 2_000
MAX_VIEW_SIZE = 8_192


def view_slices(view_sizes: Sequence[int] | None, features: int) -> list[slice]:
    """The columns of each view. None means one view."""
    sizes = [features] if view_sizes is None else view_sizes
    if np.ndim(sizes) != 1 or not all(isinstance(size, Integral) and size > 0 for size in sizes):
        raise UserError(f"view_sizes must be a list of positive integers, or None, not {view_sizes!r}.")
    if sum(sizes) != features:
        raise UserError(f"view_sizes {view_sizes} add up to {sum(sizes)}, but X has {features} features.")
    check_limit(max(sizes), MAX_VIEW_SIZE, "features in one view", "Reduce them, as with PCA.")
    return [slice(end - size, end) for size, end in zip(sizes, np.cumsum(sizes), strict=True)]


def check_class_sizes(sizes: np.ndarray) -> None:
    if len(sizes) < 2:
        raise UserError("y holds only one class. Exemplars need another class as their negatives.")
    check_limit(sizes.sum(), MAX_SAMPLES, "samples in X", "Fit on a sample of them.")
    check_limit(sizes.max(), MAX_CLASS_SIZE, "samples in one class", "Fit on a sample of them.")


def check_limit(count: int, limit: int, what: str, advice: str) -> None:
    if count > limit:
        raise UserError(f"There are {count:,} {what}, and the limit is {limit:,}. {advice}")
