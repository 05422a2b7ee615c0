"""Tells a prediction that `dgen suggest` wrote from a label that a person has made of it.

DeepLabCut saves every prediction of a folder as a label, touched or not, and CVAT exports neither who placed a point
nor any key of ours. Both keep a picture's name, and a point's place to two decimals. So the name marks a suggested
picture, and the decimals mark a predicted point. Both marks are in users' files, and must never change.
"""

import re

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.labels.draft import Draft, Floats
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.poses.animals import box_around

#: Starts the name of every suggested picture.
PREFIX = "dgen-"
#: In a SLEAP file's provenance, if it began as suggestions.
PROVENANCE = "dgen_suggestions"
#: Lists the frames in a folder of suggestions.
LISTING = "suggestions.csv"
#: The cause and the fix, where suggestions are given as labels too soon.
NOT_CORRECTED = (
    "none of its suggested frames has been corrected",
    "Correct them in your labelling tool and save them, or leave this source out.",
)

# Some tools put a word of their own before a name.
_SUGGESTED_NAME = re.compile(rf"(?<![a-z]){PREFIX}[^\\/]+$")
#: A mark moves a point within its square of this many hundredths of a pixel.
_SQUARE = 20
#: The places along a side of it. People's labels are often whole pixels, halves or tenths, and these are none.
_PLACES = np.array([place for place in range(_SQUARE) if place % 5])
#: More than 32-bit floats lose, in pixels.
_ROUNDING = 0.002


def marked(places: NDArray[np.floating]) -> Floats:
    """(..., 2) x and y, each moved by under 0.2 pixels to the one marked place in its square.

    That place differs from square to square, so a point loses its mark even if it is moved by whole pixels.
    """
    squares = np.floor(np.asarray(places, float) * (100 / _SQUARE)).astype(np.int64)
    mixed = (squares[..., :1] * 40_503 + squares[..., 1:] * 30_011) % 65_521
    mixed = mixed**3 % 65_521
    choices = np.concatenate([mixed, mixed // len(_PLACES)], axis=-1) % len(_PLACES)
    return (squares * _SQUARE + _PLACES[choices]) / 100


def is_marked(places: Floats) -> NDArray[np.bool_]:
    """(...,) for (..., 2) x and y. At most one in 256 of the places that a person might choose is."""
    with np.errstate(invalid="ignore"):  # of NaN, which is refused later
        return np.asarray((np.abs(marked(places) - places) < _ROUNDING).all(axis=-1))


def set_predictions_aside(draft: Draft, findings: Findings) -> None:
    """Find the draft's suggested pictures, and unlabel each animal in them of which no point has been moved.

    Beside a corrected animal it stays as a box, so that a finder does not learn it as background.
    """
    named = {i for i, name in enumerate(draft.pictures) if PREFIX in name and _SUGGESTED_NAME.search(name)}
    draft.suggested |= named
    untouched, corrected_pictures = [], set()
    for row in np.flatnonzero(np.isin(draft.picture_of, list(named))).tolist():
        places = draft.points[row, draft.points[row, :, 2] > 0, :2]
        if is_marked(draft.boxes[row, :2]):
            draft.boxes[row] = draft.areas[row] = np.nan
        if len(places) and is_marked(places).all():
            untouched.append((row, places))
        elif len(places):
            corrected_pictures.add(int(draft.picture_of[row]))
    for row, places in untouched:
        draft.points[row] = 0
        if draft.picture_of[row] in corrected_pictures and (corners := box_around(places)):
            left, top, right, bottom = corners
            draft.boxes[row] = left, top, right - left, bottom - top
        else:
            draft.boxes[row] = np.nan
            draft.dropped.add(row)
    if untouched:
        text = "Suggested animals with no point moved are still model-labelled, and are not used as labels"
        findings.note(draft.path, text, [draft.record(row) for row, _ in untouched])
    boxed = ~np.isnan(draft.boxes[:, 0])
    draft.empty |= named - corrected_pictures - set(draft.picture_of[boxed].tolist())
