"""Reads a YOLO-pose project: a YAML file, and a text file of rows for each picture."""

from array import array
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_text
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.draft import Draft, named_skeleton
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.formats.coco_sections import as_id
from dgen_mmpose.labels.formats.yolo_layout import pair_files
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.poses.names import specific_name
from dgen_mmpose.poses.skeleton import Skeleton

_FRACTIONS = "Write the class, the box's centre and size, then each keypoint, all as fractions of the picture."


def read_yolo(path: Path, settings: dict[str, Any], findings: Findings, *, images: Path | None) -> Draft:
    count, depth = _read_shape(settings)
    classes = _by_class(settings.get("names"))
    if not classes or not all(isinstance(name, str) for name in classes.values()):
        raise UnreadableError(f"`names` is {quoted(settings.get('names'))}", "List the species under `names`.")
    skeletons = _read_skeletons(path, settings, classes, count, findings)
    width = 5 + count * depth
    values, records, pictures = array("d"), [], []
    origins: dict[str, Origin] = {}
    empty = []
    for labels, picture, split in pair_files(path, settings, images, findings):
        origins[picture] = Origin(split=split)
        name = str(labels.relative_to(path.parent) if labels.is_relative_to(path.parent) else labels)
        try:
            lines = read_text(labels).splitlines()
        except UnreadableError as error:
            findings.refuse(labels, error.cause, error.fix)
            continue
        if not any(map(str.strip, lines)):
            empty.append(picture)
        for number, line in enumerate(lines, 1):
            try:
                row = _read_row(line, width, classes)
            except UnreadableError as error:
                findings.refuse(path, f"{name}, line {number} {error.cause}", error.fix)
                continue
            if row:
                values.extend(row)
                records.append(f"{name}, line {number}")
                pictures.append(picture)
        check_counts(len(records), count)
    rows = np.array(values).reshape(-1, width)
    written = rows[:, 5:].reshape(-1, count, depth)
    if depth == 2:
        # Ultralytics marks a missing point with a negative place, and converters from COCO with zeros.
        missing = (written < 0).any(axis=2) | (written == 0).all(axis=2)
        written = np.dstack([np.where(missing[..., None], 0, written), np.where(missing, 0, 2)])
    skeleton = reduce(Skeleton.join, skeletons.values())
    check_counts(len(rows), len(skeleton.names))
    points = np.zeros((len(rows), len(skeleton.names), 3))
    for key, own in skeletons.items():
        (members,) = np.nonzero(rows[:, 0] == key)
        points[members[:, None], skeleton.positions(own.names)] = written[members, : len(own.names)]
    return replace(
        Draft.from_points(
            path,
            skeleton,
            records=records,
            pictures=pictures,
            points=points,
            folders=[path.parent],
            project=path.parent.name,
            origins=origins,
            empty=empty,
        ),
        boxes=np.hstack([rows[:, 1:3] - rows[:, 3:5] / 2, rows[:, 3:5]]),
        species=[specific_name(classes[key]) for key in rows[:, 0].astype(int).tolist()],
        relative=True,
        numbered=not settings.get("kpt_names"),
    )


def _read_row(line: str, width: int, classes: dict[int, str]) -> list[float]:
    """One animal's numbers, or none for a blank line."""
    cells = line.split()
    if cells and len(cells) != width:
        fix = "Give each row every keypoint, with spaces between the values, or correct `kpt_shape`."
        raise UnreadableError(f"has {len(cells)} values, and `kpt_shape` needs {width}", fix)
    try:
        # Spaces part the values, so a comma can only be a decimal mark.
        row = [float(cell.replace(",", ".")) for cell in cells]
    except ValueError as error:
        raise UnreadableError(f"has a value that is no number ({error})", _FRACTIONS) from None
    if row and row[0] not in classes:
        raise UnreadableError(f"has the class {cells[0]}, which is not in `names`", "List it, or correct the row.")
    if not all(value <= 2 for value in row[1:5]):
        raise UnreadableError(f"has the box {' '.join(cells[1:5])}, which is not in fractions", _FRACTIONS)
    return row


def _read_shape(settings: dict[str, Any]) -> tuple[int, int]:
    shape = settings.get("kpt_shape")
    match [as_id(value) for value in shape] if isinstance(shape, list) else None:
        case [int(count), int(depth)] if count > 0 and depth in (2, 3):
            check_counts(0, count)
            return count, depth
    raise UnreadableError(f"`kpt_shape` is {quoted(shape)}", "Write it as [keypoints, 2] or [keypoints, 3].")


def _by_class(entries: object) -> dict[int, Any]:
    """YOLO gives classes as a list, or as a mapping from their numbers."""
    if isinstance(entries, list):
        return dict(enumerate(entries))
    pairs = entries.items() if isinstance(entries, dict) else ()
    return {key: value for text, value in pairs if isinstance(key := as_id(text), int)}


def _read_skeletons(
    path: Path, settings: dict[str, Any], classes: dict[int, str], count: int, findings: Findings
) -> dict[int, Skeleton]:
    """Each class's keypoints, in the order of its rows."""
    given = settings.get("kpt_names")
    if not given:
        findings.note(path, "It has no `kpt_names`, so the keypoints are numbered and match no other labels")
        given = [f"point_{number}" for number in range(count)]
    lists = {0: given} if isinstance(given, list) and isinstance(given[0], str) else _by_class(given)
    if isinstance(given, dict):
        lists |= {key: given[name] for key, name in classes.items() if name in given}
    skeletons = {}
    for key, name in classes.items():
        names = next(iter(lists.values())) if len(lists) == 1 else lists.get(key)
        if not isinstance(names, list) or len(names) != count:
            cause = f"`kpt_names` for the class {name!r} is {quoted(names)}, and `kpt_shape` has {count} keypoints"
            raise UnreadableError(cause, "List one name for each keypoint.")
        skeletons[key] = named_skeleton(names)
    # One flip_idx cannot describe several orders, so there the names alone give the pairs.
    if settings.get("flip_idx") and len(set(skeletons.values())) == 1:
        return dict.fromkeys(skeletons, _add_flips(next(iter(skeletons.values())), settings["flip_idx"]))
    return skeletons


def _add_flips(skeleton: Skeleton, flip_idx: object) -> Skeleton:
    count = len(skeleton.names)
    flips: list[Any] = [as_id(value) for value in flip_idx] if isinstance(flip_idx, list) else []
    if len(flips) != count or set(flips) != set(range(count)) or any(flips[b] != a for a, b in enumerate(flips)):
        fix = f"For each of the {count} keypoints, list the number of its mirror twin, or its own, counted from 0."
        raise UnreadableError(f"`flip_idx` is {quoted(flip_idx)}, which does not swap keypoints in pairs", fix)
    # Exporters that know no pairs map each point to itself, which contradicts no name.
    for a, b in skeleton.pairs:
        if (flips[a], flips[b]) not in ((b, a), (a, b)):
            cause = f"`flip_idx` does not pair {skeleton.names[a]!r} with {skeleton.names[b]!r}"
            raise UnreadableError(cause, "Correct `flip_idx`, or the order of `kpt_names`.")
    named = {index for pair in skeleton.pairs for index in pair}
    return replace(
        skeleton, pairs=skeleton.pairs + tuple((a, b) for a, b in enumerate(flips) if a < b and a not in named)
    )
