"""Reads COCO keypoint files, and the dialects of Animal-Pose, Animal Kingdom and Horse-10."""

import math
import re
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_json
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.draft import Draft, Floats
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.formats.coco_dialects import from_mpii_list, is_mpii_list, join_separate_boxes, name_horses
from dgen_mmpose.labels.formats.coco_sections import (
    ORIGIN_KEYS,
    Category,
    Id,
    as_id,
    as_number,
    read_categories,
    read_images,
    read_origin,
)
from dgen_mmpose.labels.suggested import LISTING
from dgen_mmpose.poses.labels import COCO, DEEPLABCUT, SLEAP, TOOL_FORMATS
from dgen_mmpose.poses.names import specific_name
from dgen_mmpose.poses.skeleton import Skeleton

#: The key in `info` that marks a file from `write_coco`.
CANONICAL = "dgen_format"
#: The key beside it for the format of the tool that the labels were made in.
MADE_IN = "made_in"

_NO_BOX = [math.nan] * 4
_CROWD = {None: False, 0: False, 1: True, "": False, "0": False, "1": True, "false": False, "true": True}


@dataclass
class _Block:
    """The annotations that list the same keypoints in the same order."""

    skeleton: Skeleton
    width: int
    rows: list[int] = field(default_factory=list)
    values: "array[float]" = field(default_factory=lambda: array("d"))


def read_coco(path: Path, findings: Findings, *, optional: bool = False) -> Draft | None:
    """Read one file. With `optional`, JSON that holds no keypoint labels is passed over with a note."""
    data = read_json(path)
    if is_mpii_list(data):
        data = from_mpii_list(data)
    is_coco = isinstance(data, dict) and "annotations" in data
    if optional and not (is_coco and _has_keypoints(data["annotations"])):
        findings.note(path, "Not read, because it holds no keypoint labels")
        return None
    if optional and _holds_predictions(data["annotations"]):
        findings.note(path, "Not read, because it holds predictions and not labels")
        return None
    if not is_coco:
        raise UnreadableError(
            "this JSON has no `annotations` section, so it is not COCO", "Export the labels as COCO keypoints."
        )
    # Animal-Pose's own file maps ids to names, and its boxes are corners.
    corners = isinstance(data.get("images"), dict)
    if corners:
        data["images"] = [{"id": key, "file_name": name} for key, name in data["images"].items()]
    sections = ("images", "annotations", "categories")
    if absent := [f"`{name}`" for name in sections if not isinstance(data.get(name), list)]:
        raise UnreadableError(f"there is no list of {' or '.join(absent)}", "Export the labels as COCO keypoints.")
    check_counts(len(data["annotations"]), 0)
    canonical = isinstance(data.get("info"), dict) and CANONICAL in data["info"]
    images = read_images(path, data["images"], findings)
    categories = read_categories(path, data["categories"], findings, canonical=canonical)
    if None in categories.values() and not any(category and category.skeleton for category in categories.values()):
        return None
    draft = _read_annotations(path, data["annotations"], images, categories, findings)
    if corners:
        draft.boxes[:, 2:] -= draft.boxes[:, :2]
    draft.canonical = canonical
    # The labels in a run folder keep the division that the run was trained with, whichever release wrote them.
    draft.origins_final = canonical and (data["info"][CANONICAL] != 1 or (path.parent / "config.py").exists())
    if canonical:
        draft.made_in = _made_in(data["info"], draft.pictures)
    else:
        name_horses(draft)
        join_separate_boxes(draft, findings)
        if not any(draft.species) and len(draft.skeleton.names) == 20 and "L_EarBase" in draft.skeleton.names:
            findings.note(
                path,
                "This is MMPose's conversion of Animal-Pose, which erases the species. "
                "To keep them, read the data set's original keypoints.json",
            )
    return draft


def _made_in(info: dict[str, Any], pictures: list[str]) -> str:
    """Where the file does not say, the place of its first picture does. Frames from the cache are SLEAP's."""
    if info.get(MADE_IN) in TOOL_FORMATS:
        return info[MADE_IN]
    first = pictures[0] if pictures else ""
    if "labeled-data/" in first:
        return DEEPLABCUT
    return SLEAP if re.search(r"_frames/[0-9a-f]{24}\.png$", first) else COCO


def _has_keypoints(annotations: object) -> bool:
    return not isinstance(annotations, list) or any(
        isinstance(entry, dict) and entry.get("keypoints") for entry in annotations
    )


def _holds_predictions(annotations: object) -> bool:
    first = annotations[0] if isinstance(annotations, list) and annotations else None
    if not isinstance(first, dict) or "score" not in first or not isinstance(first.get("keypoints"), list):
        return False
    return any(isinstance(value, float) and not value.is_integer() for value in first["keypoints"][2::3])


def _read_annotations(
    path: Path,
    annotations: list[Any],
    images: dict[Id, dict[str, Any] | None],
    categories: dict[Id, Category | None],
    findings: Findings,
) -> Draft:
    blocks, block_of = _plan_blocks(categories, len(annotations))
    repairs: dict[str, list[int]] = defaultdict(list)
    pictures: dict[Id, int] = {}
    numbers: list[int] = []
    picture_of, species, families, crowds, areas = [], [], [], [], []
    boxes = array("d")
    tracks: dict[int, int] = {}
    ids = [entry.get("id") if isinstance(entry, dict) else None for entry in annotations]
    repeated = len({as_id(key) for key in ids if key is not None}) < sum(key is not None for key in ids)

    def record(number: int) -> str:
        place = f"number {number + 1}"
        if ids[number] is None:
            return f"annotation {place}"
        return f"annotation {ids[number]} ({place})" if repeated else f"annotation {ids[number]}"

    for number, entry in enumerate(annotations):
        if not isinstance(entry, dict):
            findings.refuse(
                path, f"{record(number)} is {quoted(entry)}", "Make each annotation an object, or remove it."
            )
            continue
        faults = []
        image_id, category_id = as_id(entry.get("image_id")), as_id(entry.get("category_id"))
        if image_id not in images:
            cause = f"has the image_id {quoted(entry.get('image_id'))}, which is not in `images`"
            faults.append((cause, "List the image, or remove the annotation."))
        if entry.get("category_id") is None and len(categories) == 1:
            (category_id,) = categories
            repairs["Annotations with no category_id take the only category"].append(number)
        # Animal Kingdom's categories are classes, and each annotation names its own animal.
        animal, parent = entry.get("animal"), entry.get("animal_parent_class")
        self_named = type(animal) is str and type(parent) is str
        if self_named and category_id not in categories and len(blocks) == 1:
            category_id = next(iter(block_of))
            repairs["Annotations that name their own animal do without their unlisted category"].append(number)
        if category_id not in categories:
            cause = f"has the category_id {quoted(entry.get('category_id'))}, which is not in `categories`"
            faults.append((cause, "List the category, or correct the id."))
        category, block = categories.get(category_id), block_of.get(category_id)
        points, box, area, crowd = entry.get("keypoints"), entry.get("bbox"), entry.get("area"), entry.get("iscrowd")
        values: array[float] | None = None
        if points not in (None, []) and category:
            if block is None:
                cause = f"has keypoints, but its category {category_id} names none"
                faults.append((cause, "List the names under the category's `keypoints`."))
            elif (values := _as_numbers(points, number, repairs)) is None or len(values) != block.width:
                has = f"the keypoints {quoted(points)}" if values is None else f"{len(values)} keypoint values"
                cause = f"has {has}, and its category's {block.width // 3} keypoints need {block.width} numbers"
                faults.append((cause, "Give x, y and visibility for each keypoint, and 0, 0, 0 for an unlabelled one."))
            elif category.skeleton is None:
                repairs["Categories that name no keypoints take the names of the others"].append(number)
        corners = array("d", _NO_BOX) if box in (None, []) else _as_numbers(box, number, repairs)
        if corners is None or len(corners) != 4:
            faults.append((f"has the bbox {quoted(box)}", "Give left, top, width and height, or no bbox."))
        if area is not None and type(area) is not float and math.isnan(area := as_number(area)):
            repairs["Areas that are not numbers are taken from the box"].append(number)
        crowd = None if isinstance(crowd, list | dict) else _CROWD.get(crowd.lower() if type(crowd) is str else crowd)
        if crowd is None:
            faults.append((f"has the iscrowd {quoted(entry['iscrowd'])}", "Write iscrowd as 0 or 1."))
        for cause, fix in faults:
            findings.refuse(path, f"{record(number)} {cause}", fix)
        if faults or category is None or images[image_id] is None:
            continue
        if values and block:
            block.rows.append(len(numbers))
            block.values.extend(values)
        if "track_id" in entry and isinstance(track := as_id(entry["track_id"]), int):
            tracks[len(numbers)] = track
        numbers.append(number)
        picture_of.append(pictures.setdefault(image_id, len(pictures)))
        boxes.extend(corners or ())
        areas.append(area)
        crowds.append(crowd)
        if self_named:
            species.append(specific_name(animal) or category.species)
            families.append(specific_name(parent))
        else:
            species.append(category.species)
            families.append(category.family)

    for text, mended in repairs.items():
        findings.note(path, text, [record(number) for number in dict.fromkeys(mended)])
    if repeated:
        findings.note(path, "Annotation ids repeat; each annotation is still read as an animal of its own")
    skeleton, points = _join_blocks(blocks, len(numbers))
    _note_miscounts(path, [annotations[number].get("num_keypoints") for number in numbers], points, findings)
    used = [images[key] or {} for key in pictures]
    used += [image for key, image in images.items() if image and key not in pictures]
    folder = path.parent
    return Draft(
        path=path,
        skeleton=skeleton,
        record=lambda row: record(numbers[row]),
        pictures=[image["file_name"].strip() for image in used],
        folders=_picture_folders(path),
        search=folder.parent if folder.name.casefold().startswith(("annotation", "label")) else folder,
        picture_of=np.array(picture_of, dtype=np.intp),
        points=points,
        boxes=np.array(boxes).reshape(-1, 4),
        areas=np.array(areas, dtype=float),
        crowds=np.array(crowds, dtype=bool),
        species=species,
        families=families,
        sizes=np.array([as_number(image.get(side)) for image in used for side in ("width", "height")]).reshape(-1, 2),
        origins={i: read_origin(image) for i, image in enumerate(used) if not ORIGIN_KEYS.isdisjoint(image)},
        tracks=tracks,
        empty=set(range(len(pictures), len(used))),
    )


def _plan_blocks(categories: dict[Id, Category | None], count: int) -> tuple[list[_Block], dict[Id, _Block]]:
    """One block for each distinct skeleton, and each category's block."""
    skeletons = {key: category.skeleton for key, category in categories.items() if category}
    blocks = {skeleton: _Block(skeleton, 3 * len(skeleton.names)) for skeleton in skeletons.values() if skeleton}
    if not blocks:
        raise UnreadableError(
            "no category names its keypoints",
            "List the names under each category's `keypoints`, or export the labels as COCO keypoints.",
        )
    check_counts(count, max(len(skeleton.names) for skeleton in blocks))
    block_of = {key: blocks[skeleton] for key, skeleton in skeletons.items() if skeleton}
    if len({skeleton.names for skeleton in blocks}) == 1:
        only = next(iter(blocks.values()))
        for key in skeletons.keys() - block_of.keys():
            block_of[key] = only
            # Label Studio files an animal under a category that is named after one of its keypoints.
            if (category := categories[key]) and category.species in only.skeleton.names:
                categories[key] = Category(None, None, only.skeleton)
    return list(blocks.values()), block_of


def _as_numbers(values: Any, number: int, repairs: dict[str, list[int]]) -> "array[float] | None":
    """A flat array from a flat or nested list, with NaN for null. None where something else is in it."""
    if type(values) is not list:
        return None
    try:
        return array("d", values)
    except (TypeError, OverflowError):
        if all(isinstance(point, list) and len(point) == 3 for point in values):
            values = [value for point in values for value in point]
    if any(isinstance(value, str) for value in values):
        repairs["Numbers written as text are read as numbers"].append(number)
    try:
        return array("d", [math.nan if value is None else float(value) for value in values])
    except (TypeError, ValueError, OverflowError):
        return None


def _join_blocks(blocks: list[_Block], count: int) -> tuple[Skeleton, Floats]:
    """Put every annotation's points in the order of one skeleton that has them all."""
    used = [block for block in blocks if block.rows] or blocks[:1]
    skeleton = reduce(Skeleton.join, [block.skeleton for block in used])
    check_counts(count, len(skeleton.names))
    points = np.zeros((count, len(skeleton.names), 3))
    for block in used:
        where = np.ix_(block.rows, skeleton.positions(block.skeleton.names))
        points[where] = np.frombuffer(block.values).reshape(-1, block.width // 3, 3)
    return skeleton, points


def _note_miscounts(path: Path, stated: list[Any], points: Floats, findings: Findings) -> None:
    counts = (points[..., 2] > 0).sum(axis=1).tolist()
    wrong = sum(said is not None and as_number(said) != count for said, count in zip(stated, counts, strict=True))
    if wrong:
        findings.note(path, f"num_keypoints is wrong in {wrong:,} of the annotations; the points were counted instead")


def _picture_folders(path: Path) -> list[Path]:
    """Where exporters and the public data sets keep pictures, relative to the label file."""
    # CVAT and COCO end the file's name with the subset, which also names the pictures' folder.
    subset = path.stem.removeprefix("person_keypoints_")
    inside = (f"images/{subset}", "", "images", "data", "dataset", "labeled-data", subset)
    bases = [path.parent, path.parent.parent]
    if path.parent.name.startswith("ak_P"):
        bases.append(path.parent.parent.parent)
    # An export with no pictures may be unpacked in a folder of its own, among the suggestions that it corrects.
    bases += [folder for folder in path.parents[2:4] if (folder / LISTING).is_file()]
    return [base / name for base in bases for name in sorted(inside, key=bool)]
