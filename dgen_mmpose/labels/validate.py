"""Checks a draft's numbers against each other and against the pictures, whatever format they came from."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.labels.draft import Draft, Floats
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.media.pictures import measure_picture
from dgen_mmpose.poses.animals import MARGIN, VISIBLE

Pictures = Literal["decode", "find", "ignore"]
Mask = NDArray[np.bool_]

#: A point further outside the picture than this share of its longer side is a mistake, not a cut-off limb.
FAR = 0.25
#: The side of a box around a lone point, when the file has no other box to go by.
LONE_POINT_BOX = 32.0
#: Up to this share of a file's animals may be strays that are mended with a note. Large public data sets
#: are not the user's to correct; more than this means that the file is being misunderstood.
STRAYS = 0.001
_LARGEST = 1e7  # no picture is this many pixels wide


def validate(draft: Draft, found: list[bool], pictures: Pictures, findings: Findings) -> None:
    """Leave the draft in pixels, with a box and an area for each animal, and zeros for each unknown point."""
    _clean_points(draft, findings)
    _clean_boxes(draft, findings)
    stated = draft.sizes = np.where((draft.sizes >= 1) & (draft.sizes < _LARGEST), draft.sizes, np.nan)
    low, high = _extents(draft.points)
    if pictures == "decode" or draft.relative:
        wanted = np.array(found, dtype=bool)
    else:
        # The stated size may be the thing that is wrong, so only the picture can convict a label.
        wanted = np.zeros(len(found), dtype=bool)
        wanted[draft.picture_of[_overhang(low, high, stated[draft.picture_of]) > FAR]] = True
        wanted &= np.array(found, dtype=bool)
    real, sideways = _measure(draft, wanted, pictures == "decode", findings)
    if draft.relative:
        _scale_to_pixels(draft, real, pictures, findings)
        low, high = _extents(draft.points)
    _compare_sizes(draft, real, sideways, high, findings)
    sizes = np.where(np.isnan(real), stated.max(axis=1, keepdims=True), real)[draft.picture_of]
    _check_inside_picture(draft, _overhang(low, high, sizes), sizes, findings)
    if not draft.canonical:
        _check_boxes_fit(draft, sizes, findings)
    _fill_boxes(draft, findings)


def _refuse_rows(draft: Draft, rows: Mask, cause: str, fix: str, findings: Findings) -> None:
    for row in np.flatnonzero(rows).tolist():
        box = ", ".join(f"{value:g}" for value in draft.boxes[row])
        findings.refuse(draft.path, f"{draft.record(row)} {cause.format(box=f'[{box}]')}", fix)


def _note_rows(draft: Draft, rows: Mask, text: str, findings: Findings) -> None:
    if len(rows) > 1 and rows.all():
        findings.note(draft.path, f"{text} (every animal)")
    elif rows.any():
        findings.note(draft.path, text, draft.records(rows))


def _refuse_points(draft: Draft, faulty: Mask, cause: str, fix: str, findings: Findings) -> None:
    for row in np.flatnonzero(faulty.any(axis=1)).tolist():
        first = int(faulty[row].argmax())
        x, y, visibility = draft.points[row, first]
        point = f"{draft.skeleton.names[first]!r} at ({x:g}, {y:g})"
        findings.refuse(draft.path, f"{draft.record(row)} has {point}{cause.format(visibility=visibility)}", fix)


def _clean_points(draft: Draft, findings: Findings) -> None:
    x, y, visibility = draft.points.transpose(2, 0, 1)
    labelled = (visibility == 1) | (visibility == 2)
    blank = np.isnan(x) & np.isnan(y) & np.isnan(visibility)
    fix = "Write visibility as 0 (unlabelled), 1 (hidden) or 2 (visible). Predictions are not labels."
    _refuse_points(draft, ~(labelled | blank | (visibility == 0)), " with the visibility {visibility:g}", fix, findings)
    broken = labelled & ~((np.abs(x) < _LARGEST) & (np.abs(y) < _LARGEST))
    _refuse_points(draft, broken, ", which is no place", "Give the point both x and y, or unlabel it.", findings)
    placed = (visibility == 0) & (x > 0) & (y > 0)
    _note_rows(draft, placed.any(axis=1), "Points with a place but visibility 0 count as unlabelled", findings)
    _note_rows(draft, draft.crowds & labelled.any(axis=1), "The points of a crowd are not used", findings)
    labelled &= ~broken & ~draft.crowds[:, None]
    draft.points[~labelled] = 0
    if not (visibility == VISIBLE).any():
        # Animal-Pose, Animal Kingdom and others write 1 for every labelled point.
        visibility[labelled] = VISIBLE
    if not draft.relative and labelled.any() and 0 < max(x.max(), y.max()) <= 1:
        findings.refuse(draft.path, "every point lies between 0 and 1", "Give points in pixels, not as fractions.")


def _clean_boxes(draft: Draft, findings: Findings) -> None:
    """Leave NaN for each box that is absent, empty or reported."""
    boxes = draft.boxes
    absent = np.isnan(boxes).all(axis=1)
    broken = np.asarray(~absent & (~(np.abs(boxes) < _LARGEST).all(axis=1) | (boxes[:, 2:] < 0).any(axis=1)))
    _refuse_rows(draft, broken, "has the box {box}", "Give left, top, and a positive width and height.", findings)
    boxes[broken | (boxes[:, 2:] == 0).any(axis=1)] = np.nan


def _extents(points: Floats) -> tuple[Floats, Floats]:
    """The (N, 2) lowest and highest x and y of the labelled points. NaN for an animal with none."""
    labelled = points[..., 2] > 0
    axes = [np.where(labelled, points[..., axis], np.nan) for axis in (0, 1)]
    low, high = (np.stack([pick.reduce(axis, axis=1) for axis in axes], axis=1) for pick in (np.fmin, np.fmax))
    return low, high


def _overhang(low: Floats, high: Floats, sizes: Floats) -> Floats:
    """How far an extent reaches outside a picture, as a share of its longer side."""
    return np.maximum(-low, high - sizes).max(axis=1) / sizes.max(axis=1)


def _measure(draft: Draft, wanted: Mask, decode: bool, findings: Findings) -> tuple[Floats, Mask]:
    """The (P, 2) true sizes of the wanted pictures, and which are stored sideways."""

    def measure(path: str) -> tuple[int, int, bool] | UnreadableError:
        try:
            return measure_picture(path, decode=decode)
        except UnreadableError as error:
            return error

    measured = np.full((len(wanted), 3), np.nan)
    indices = np.flatnonzero(wanted).tolist()
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        # Decoders release the GIL, and reading a header does not. Batches keep the queue short.
        for start in range(0, len(indices), 256):
            batch = indices[start : start + 256]
            paths = [draft.pictures[i] for i in batch]
            for i, result in zip(batch, pool.map(measure, paths) if decode else map(measure, paths), strict=True):
                if isinstance(result, UnreadableError):
                    findings.refuse(draft.path, result.cause, result.fix)
                else:
                    measured[i] = result
    return measured[:, :2], measured[:, 2] == 1


def _scale_to_pixels(draft: Draft, real: Floats, pictures: Pictures, findings: Findings) -> None:
    unknown = np.isnan(real[:, 0]) & np.isin(np.arange(len(real)), draft.picture_of)
    if pictures == "ignore" and unknown.any():
        raise UnreadableError(
            f"the labels are fractions of their pictures, and {draft.pictures[unknown.argmax()]} cannot be measured",
            "Restore the pictures, or name their folder with --images.",
        )
    scale = np.nan_to_num(real, nan=1)[draft.picture_of]
    draft.points[..., :2] *= scale[:, None]
    draft.boxes *= np.tile(scale, 2)


def _compare_sizes(draft: Draft, real: Floats, sideways: Mask, high: Floats, findings: Findings) -> None:
    """A wrong stated size is harmless, unless it shows that the picture changed after it was labelled."""
    stated = draft.sizes
    differs = (np.abs(stated - real) > 1).any(axis=1)
    if not differs.any():
        return
    reach = np.zeros_like(real)
    np.fmax.at(reach, draft.picture_of, high)
    fits_stated, fits_real = (reach <= stated + 1).all(axis=1), (reach <= real + 1).all(axis=1)
    turned = (stated == real[:, ::-1]).all(axis=1) & sideways
    scale = real / stated
    enlarged = (scale[:, 0] > 1) & np.isclose(scale[:, 0], scale[:, 1], rtol=0.02)
    disproved = (differs & fits_real & ~fits_stated).any()
    changed = differs & fits_stated & (~fits_real | ((turned | enlarged) & ~disproved))
    for i in np.flatnonzero(changed).tolist():
        (width, height), (said_width, said_height) = real[i], stated[i]
        how = " once turned by its EXIF tag" if turned[i] else ""
        findings.refuse(
            draft.path,
            f"the picture {draft.pictures[i]} is {width:g}x{height:g}{how}"
            f", but was labelled as {said_width:g}x{said_height:g}",
            "Use the picture as it was labelled. If the labels do match its pixels, correct the width and height.",
        )
    if harmless := [draft.pictures[i] for i in np.flatnonzero(differs & ~changed)]:
        findings.note(draft.path, "The stated width and height are wrong, and the picture's own are used", harmless)


def _check_inside_picture(draft: Draft, overhang: Floats, sizes: Floats, findings: Findings) -> None:
    rows = overhang > FAR
    _note_rows(draft, (overhang > 0) & ~rows, "Points a little outside the picture are kept", findings)
    far = np.zeros(draft.points.shape[:2], dtype=bool)
    places, size = draft.points[rows, :, :2], sizes[rows, None]
    far[rows] = np.maximum(-places, places - size).max(axis=2) > FAR * size.max(axis=2)
    if rows.sum() <= STRAYS * len(rows):
        _note_rows(draft, rows, "Points far outside the picture count as unlabelled", findings)
    else:
        fix = "Move or unlabel the point, or use the picture at the size at which it was labelled."
        _refuse_points(draft, far, ", far outside its picture", fix, findings)
    draft.points[far] = 0


def _check_boxes_fit(draft: Draft, sizes: Floats, findings: Findings) -> None:
    """Catch boxes in another convention: corners, centres or fractions."""
    x, y, visibility = draft.points.transpose(2, 0, 1)
    left, top, width, height = draft.boxes.T[..., None]
    labelled = (visibility > 0) & ~np.isnan(left)
    outside = np.maximum(np.maximum(left - x, x - left - width), np.maximum(top - y, y - top - height))
    slack = np.maximum(width, height)
    astray = labelled.any(axis=1) & ~(labelled & (outside <= FAR * slack)).any(axis=1)
    loose = labelled & (outside > MARGIN * slack)
    if loose.sum() > labelled.sum() / 3:
        astray |= loose.any(axis=1)
    # Corners read as a size still hold their points, but overrun the picture or contradict the area.
    as_corners = (width > left) & (height > top)
    as_corners = as_corners[:, 0] & ~(labelled & ((x > width + 1) | (y > height + 1))).any(axis=1)
    overrun = _overhang(np.zeros_like(sizes), draft.boxes[:, :2] + draft.boxes[:, 2:], sizes)
    corner_area = np.isclose(draft.areas, ((width - left) * (height - top))[:, 0], rtol=1e-6)
    boxed = labelled.any(axis=1) & ((left + top > 0) & (left >= 0) & (top >= 0))[:, 0]
    if as_corners[boxed].all():
        astray |= boxed & (overrun > MARGIN)
    astray |= (as_corners & boxed & ((overrun > FAR) | corner_area)) | (overrun > 1)
    if astray.sum() <= STRAYS * len(astray):
        _note_rows(draft, astray, "Boxes that do not fit their points are replaced", findings)
        draft.boxes[astray] = draft.areas[astray] = np.nan
    else:
        fix = "Give boxes as left, top, width and height (not corners or centres), or leave them out."
        _refuse_rows(draft, astray, "has the box {box}, which does not fit its points or its picture", fix, findings)


def _fill_boxes(draft: Draft, findings: Findings) -> None:
    boxes = draft.boxes
    labelled = draft.points[..., 2].any(axis=1)
    absent = np.isnan(boxes[:, 0])
    made = absent & labelled
    if made.any():
        low, high = _extents(draft.points[made])
        margin = MARGIN * (high - low).max(axis=1, keepdims=True)
        boxes[made] = np.hstack([low - margin, high - low + 2 * margin])
        sides = boxes[:, 2:].max(axis=1)
        lone = made & (sides < 1)
        if lone.any():
            side = np.median(sides[sides >= 1]) if (sides >= 1).any() else LONE_POINT_BOX
            boxes[lone] += np.array([-0.5, -0.5, 1, 1]) * side
        _note_rows(draft, made, "Missing boxes are made from the labelled points", findings)
    blank = absent & ~labelled
    blank[list(draft.dropped)] = False
    _note_rows(draft, blank, "Animals with neither a box nor a labelled point are left out", findings)
    _note_rows(draft, ~absent & ~labelled, "Boxes with no labelled point are neither trained on nor scored", findings)
    usable = (draft.areas > 0) & (draft.areas < np.inf)
    _note_rows(draft, ~usable & ~np.isnan(draft.areas) & labelled, "Impossible areas are taken from the box", findings)
    draft.areas = np.where(usable, draft.areas, boxes[:, 2] * boxes[:, 3])
