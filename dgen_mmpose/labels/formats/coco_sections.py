"""Reads the `images` and `categories` that COCO annotations point to."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.draft import named_skeleton
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.splits import split_named
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.poses.names import specific_name
from dgen_mmpose.poses.skeleton import Skeleton

Id = int | str | None

_RECORDING_KEYS = ("recording", "video_id", "vid_id", "seq_id")
_FRAME_KEYS = ("frame_index", "frame_id", "frame_num")
#: The keys of an image that say where it comes from.
ORIGIN_KEYS = frozenset({"dup_group", "split", *_RECORDING_KEYS, *_FRAME_KEYS})


@dataclass(frozen=True)
class Category:
    """`skeleton` is None where the category names no keypoints."""

    species: str | None
    family: str | None
    skeleton: Skeleton | None


def as_id(value: object) -> Id:
    """7, 7.0 and "7" are one id. None: not an id."""
    if type(value) is int:
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str) and (text := value.strip()):
        digits = text.removeprefix("-").removesuffix(".0")
        return int(text.removesuffix(".0")) if digits.isdecimal() and len(digits) < 40 else text
    return None


def as_number(value: Any) -> float:
    """NaN for anything that is not a number, or a number written as text."""
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def read_images(path: Path, entries: list[Any], findings: Findings) -> dict[Id, dict[str, Any] | None]:
    """The image entries by id. None marks one that has been reported as broken."""
    images: dict[Id, dict[str, Any] | None] = {}
    for key, entry in _with_ids(path, entries, "image", findings):
        name = entry.get("file_name")
        if not isinstance(name, str) or not name.strip():
            findings.refuse(
                path, f"image {key} has the file_name {quoted(name)}", "Give each image its picture's path."
            )
            images[key] = None
        elif (first := images.setdefault(key, entry)) and first["file_name"] != name:
            cause = f"the image id {key} stands for both {first['file_name']} and {name}"
            findings.refuse(path, cause, "Give each image an id of its own. To join exports, name each file.")
    return images


def read_origin(image: dict[str, Any]) -> Origin:
    def first(*keys: str) -> Id:
        return next((value for key in keys if (value := as_id(image.get(key))) is not None), None)

    group, split, recording = first("dup_group"), first("split"), first(*_RECORDING_KEYS)
    frame = first(*_FRAME_KEYS)
    return Origin(
        group=None if group is None else str(group),
        split=split_named(split) if isinstance(split, str) else None,
        recording=None if recording is None else str(recording),
        frame=frame if isinstance(frame, int) else None,
    )


def read_categories(
    path: Path, entries: list[Any], findings: Findings, *, canonical: bool
) -> dict[Id, Category | None]:
    """The categories by id. None marks one that has been reported as broken."""
    listed = list(_with_ids(path, entries, "category", findings))
    # Roboflow puts every class under a dummy category that is named after the project.
    dummies = [entry.get("name") for _, entry in listed if entry.get("supercategory") == "none"]
    categories: dict[Id, Category | None] = {}
    for key, entry in listed:
        name, family = entry.get("name"), entry.get("supercategory")
        try:
            if type(name) not in (str, int) or not str(name).strip():
                raise UnreadableError(f"its name is {quoted(name)}", "Name each category after its species.")
            category = Category(
                species=specific_name(str(name)),
                family=specific_name(family) if isinstance(family, str) and family not in dummies else None,
                skeleton=_read_skeleton(path, entry, findings, canonical),
            )
        except UnreadableError as error:
            findings.refuse(path, f"category {key} ({quoted(name)}): {error.cause}", error.fix)
            categories[key] = None
            continue
        if (first := categories.setdefault(key, category)) and first != category:
            cause = f"the category id {key} stands for both {first.species!r} and {name!r}, or for two skeletons"
            findings.refuse(path, cause, "Give each category an id of its own.")
    return categories


def _with_ids(path: Path, entries: list[Any], kind: str, findings: Findings) -> Iterator[tuple[Id, dict[str, Any]]]:
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict) and (key := as_id(entry.get("id"))) is not None:
            yield key, entry
        else:
            findings.refuse(path, f"{kind} number {number} has no id: {quoted(entry)}", f"Give each {kind} an id.")


def _read_skeleton(path: Path, entry: dict[str, Any], findings: Findings, canonical: bool) -> Skeleton | None:
    names = entry.get("keypoints")
    if not names:
        return None
    if not isinstance(names, list):
        raise UnreadableError(f"its keypoints are {quoted(names)}", "List the keypoints' names.")
    skeleton = named_skeleton(names)
    count = len(names)
    links = entry.get("skeleton") or []
    # COCO counts from 1. Animal-Pose and Animal Kingdom count from 0, and each has an edge at 0 to show it.
    from_zero = isinstance(links, list) and any(isinstance(link, list) and 0 in link for link in links)
    edges, lost = _read_links(links, skeleton, first=0 if from_zero else 1)
    if lost:
        findings.note(path, f"Edges of {entry['name']!r} that join no two keypoints are left out", lost)
    skeleton = replace(skeleton, edges=edges)
    if sigmas := entry.get("sigmas"):
        values = tuple(map(as_number, sigmas)) if isinstance(sigmas, list) else ()
        if len(values) != count or not all(0 < value < math.inf for value in values):
            raise UnreadableError(f"its sigmas are {quoted(sigmas)}", "Give one positive sigma a keypoint, or none.")
        skeleton = replace(skeleton, sigmas=values)
    # Other writers do not say whether their pairs count from 0 or 1.
    if canonical and "flip_pairs" in entry:
        pairs, lost = _read_links(entry["flip_pairs"], skeleton, first=0)
        if lost or len({end for pair in pairs for end in pair}) != 2 * len(pairs):
            cause = f"its flip_pairs are {quoted(entry['flip_pairs'])}"
            raise UnreadableError(cause, "List [left, right] pairs, counted from 0, with no keypoint in two.")
        skeleton = replace(skeleton, pairs=pairs)
    return skeleton


def _read_links(links: Any, skeleton: Skeleton, first: int) -> tuple[tuple[tuple[int, int], ...], list[str]]:
    """Pairs of keypoint numbers or names as indices, and those that are neither."""
    index: dict[Id, int] = {name: i for i, name in enumerate(skeleton.names)}
    index |= {i + first: i for i in range(len(skeleton.names))}
    kept, lost = [], []
    for link in links if isinstance(links, list) else [links]:
        ends = [index.get(as_id(end), -1) for end in link] if isinstance(link, list) else []
        if len(ends) == 2 and min(ends) >= 0:
            kept.append((ends[0], ends[1]))
        else:
            lost.append(quoted(link))
    return tuple(kept), lost
