"""Which frames to label, as a function of arrays. C is the number of candidates."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dgen_mmpose.core.errors import UserError

#: Frames that lack an animal get this share of the places. With no limit, an empty arena would take them all.
_MISSING_SHARE = 0.25
#: The other frames are chosen among this share of them: the least sure.
_UNSURE_SHARE = 0.25
#: Or among this many for each place, if that is more, so that there is some variety to choose.
_FOR_EACH_PLACE = 3


def choose_frames(features: ArrayLike, confidence: ArrayLike, count: int, missing: ArrayLike = False) -> list[int]:
    """The rows of `count` varied frames that the model is unsure of, in order. All of them, if there are no more.

    Args:
        features: (C, D). Frames that are alike lie close together.
        confidence: (C,). Only its order counts.
        missing: (C,): whether an expected animal was not found.
    """
    features, confidence = np.asarray(features, float), np.asarray(confidence, float)
    if features.ndim != 2 or confidence.shape != (len(features),) or np.shape(missing) not in ((), confidence.shape):
        raise UserError("Give one row of features, one confidence and one value of `missing` for each frame.")
    if not (np.isfinite(features).all() and np.isfinite(confidence).all()) or count < 0:
        raise UserError("The features and confidences must be finite, and the count not negative.")
    is_missing = np.broadcast_to(np.asarray(missing, bool), confidence.shape)
    lacking, whole = np.flatnonzero(is_missing), np.flatnonzero(~is_missing)

    places = min(len(lacking), max(math.ceil(_MISSING_SHARE * count), count - len(whole)))
    other_places = min(len(whole), count - places)
    pool = max(math.ceil(_UNSURE_SHARE * len(whole)), _FOR_EACH_PLACE * other_places)
    unsure = whole[np.argsort(confidence[whole], kind="stable")[:pool]]
    chosen = [*lacking[cover(features[lacking], places)], *unsure[cover(features[unsure], other_places)]]
    return sorted(map(int, chosen))


def cover(features: NDArray[np.float64], count: int) -> list[int]:
    """Take, one at a time, the row that most shortens the distances from all rows to their nearest taken one.

    Taking the farthest row each time would spend a small budget on freaks, such as a hand in front of the lens.
    """
    from scipy.spatial.distance import cdist  # slow to import

    distances = cdist(features, features)
    nearest = np.full(len(features), distances.max(initial=0))
    taken: list[int] = []
    for _ in range(count):
        left = np.minimum(distances, nearest).sum(axis=1)
        left[taken] = np.inf
        taken.append(int(left.argmin()))
        nearest = np.minimum(nearest, distances[taken[-1]])
    return taken
