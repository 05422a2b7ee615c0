"""Reads the files of boxes that other programs write: COCO, and MegaDetector's two formats."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import read_json
from dgen_mmpose.core.text import first_few, quoted
from dgen_mmpose.inference.finding.detectors import NOT_ANIMALS, animal_classes
from dgen_mmpose.labels.formats.coco_sections import Id, as_id
from dgen_mmpose.poses.animals import box_around

_MEGADETECTOR_MIN_SCORE = 0.2  # its authors' usual threshold, for a file that states none

#: Left, top, right, bottom and score.
Row = list[float]


@dataclass
class Entry:
    """What a file says of one picture or video.

    Attributes:
        frames: The boxes in each frame that was looked at. A picture is frame None.
        size: Width and height, as stated.
        in_shares: The boxes are fractions of the width and height.
        as_stored: They may have been found in the pixels as stored, with no regard to an EXIF rotation.
        lists_every_look: Otherwise a frame in which nothing was found is left out.
    """

    frames: dict[int | None, list[Row]] = field(default_factory=dict)
    size: tuple[int, int] | None = None
    in_shares: bool = False
    as_stored: bool = False
    lists_every_look: bool = True
    failure: str | None = None


def read_entries(path: Path, min_score: float | None) -> tuple[dict[str, Entry], list[str]]:
    """By each file's name as written, and notes."""
    notes: list[str] = []
    try:
        data = read_json(path)
        if isinstance(data, list) and data and isinstance(data[0], dict) and "file" in data[0]:
            data = dict(images=data, detection_categories={"1": "animal", "animal": "animal"})
        if not isinstance(data, dict) or "images" not in data:
            raise UserError("it has no `images`, so its boxes cannot be matched to files. Give a whole COCO file.")
        read = _read_megadetector if "detection_categories" in data else _read_coco
        return read(data, min_score, notes), notes
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise UserError(f"{path} is neither a COCO nor a MegaDetector file of boxes ({error!r}).") from None


def _read_coco(data: dict[str, Any], min_score: float | None, notes: list[str]) -> dict[str, Entry]:
    entries: dict[str, Entry] = defaultdict(Entry)
    by_id: dict[Id, list[Row]] = {}
    for image in data["images"]:
        if as_id(image["id"]) in by_id:
            raise UserError(f"two images have the id {quoted(image['id'])}.")
        entry, index = entries[image["file_name"]], image.get("frame_index")
        by_id[as_id(image["id"])] = entry.frames.setdefault(None if index is None else int(index), [])
        if image.get("width") and image.get("height"):
            entry.size = (int(image["width"]), int(image["height"]))
    names = {as_id(category["id"]): str(category["name"]) for category in data.get("categories", ())}
    others = set(names) - {list(names)[i] for i in animal_classes(list(names.values()))} if names else set()
    boxless = []
    for number, animal in enumerate(data["annotations"]):
        score = float(animal.get("bbox_score", animal.get("score", 1)))
        is_crowd = animal.get("iscrowd") not in (None, 0, "0", "false", "")
        if as_id(animal.get("category_id")) in others or is_crowd or score < (min_score or 0):
            continue
        if as_id(animal["image_id"]) not in by_id:
            raise UserError(f"annotation {number} is for the image {quoted(animal['image_id'])}, which is not listed.")
        box = _corners(animal.get("bbox") or [0, 0, 0, 0], f"annotation {number}") or _around(animal.get("keypoints"))
        if box:
            by_id[as_id(animal["image_id"])].append([*box, score])
        else:
            boxless.append(f"annotation {number}")
    rows = [row for own in by_id.values() for row in own]
    if rows and max(max(row[2] - row[0], row[3] - row[1]) for row in rows) <= 1:
        raise UserError("no box is over a pixel wide, so they must be fractions of the picture. COCO's are in pixels.")
    if boxless:
        notes.append(f"These have an empty box or none, and no keypoints to make one from: {first_few(boxless)}.")
    return entries


def _around(keypoints: Any) -> list[float] | None:
    """The box that labels with none are given."""
    points = np.array(keypoints or (), float).reshape(-1, 3)
    return box_around(points[points[:, 2] > 0, :2])


def _read_megadetector(data: dict[str, Any], min_score: float | None, notes: list[str]) -> dict[str, Entry]:
    animals = {key for key, name in data["detection_categories"].items() if name.casefold() not in NOT_ANIMALS}
    if min_score is None:
        stated = (data.get("info") or {}).get("detector_metadata") or {}
        min_score = float(stated.get("typical_detection_threshold", _MEGADETECTOR_MIN_SCORE))
    entries, summarised = {}, []
    for image in data["images"]:
        detections, looked = image.get("detections") or (), image.get("frames_processed") or ()
        entry = entries[image["file"]] = Entry(
            in_shares=True, lists_every_look=bool(looked), failure=image.get("failure")
        )
        for found in detections:
            # Microsoft's own command writes corners in pixels, under another name for the score.
            entry.as_stored = "confidence" in found
            entry.in_shares = not entry.as_stored
            score, box = float(found["confidence" if entry.as_stored else "conf"]), found["bbox"]
            if entry.as_stored:
                box = [*box[:2], box[2] - box[0], box[3] - box[1]]
            corners, rows = _corners(box, quoted(image["file"])), entry.frames.setdefault(found.get("frame_number"), [])
            if corners and score >= min_score and str(found["category"]) in animals:
                rows.append([*corners, score])
        with_animals = {number: rows for number, rows in entry.frames.items() if rows}
        if len(looked) > 1 and len(with_animals) == 1 and _is_summary(detections):
            entry.frames = with_animals
            summarised.append(image["file"])
        else:
            entry.frames = {number: [] for number in looked} | entry.frames
    if summarised:
        notes.append(
            f"The boxes of {first_few(summarised)} are of one frame each, and are used for the whole video. An animal "
            "that moves will leave its box: run MegaDetector with --include_all_processed_frames."
        )
    return entries


def _is_summary(detections: Sequence[dict[str, Any]]) -> bool:
    """By default, MegaDetector keeps one frame of a video for each category."""
    looks = {(found["category"], found.get("frame_number")) for found in detections}
    return len(looks) == len({category for category, _ in looks})


def _corners(box: Any, owner: str) -> list[float] | None:
    """None for an empty box."""
    if not isinstance(box, list) or len(box) != 4 or not all(map(math.isfinite, map(float, box))):
        raise UserError(f"{owner} needs a bbox of four numbers, not {quoted(box)}.")
    left, top, width, height = map(float, box)
    if min(width, height) < 0:
        raise UserError(f"{owner} has the bbox {quoted(box)}, whose size is negative.")
    return [left, top, left + width, top + height] if width and height else None
