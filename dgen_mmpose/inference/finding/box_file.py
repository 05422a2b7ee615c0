"""Boxes that another program found: a COCO or a MegaDetector file."""

import math
import os
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import read_json
from dgen_mmpose.core.text import quoted
from dgen_mmpose.inference.finding.detectors import NOT_ANIMALS, animal_classes
from dgen_mmpose.poses.frames import Boxes, Frame, Source

_MEGADETECTOR_MIN_SCORE = 0.2  # its authors' usual threshold


@dataclass
class Entry:
    """One file's boxes, as left, top, right, bottom and score, by each frame looked at. A picture is frame None."""

    frames: dict[int | None, list[list[float]]] = field(default_factory=dict)
    size: tuple[int, int] | None = None
    in_shares: bool = False
    every_frame: bool = False
    failure: str | None = None


class BoxFile:
    """A detector that looks its boxes up. `unlisted` holds the inputs that the file does not name."""

    def __init__(self, path: Path, sources: Sequence[Source], min_score: float | None) -> None:
        try:
            data = read_json(path)
            if not isinstance(data, dict) or "images" not in data:
                raise UserError("it has no `images`, so its boxes cannot be matched to files. Give a whole COCO file.")
            read = _read_megadetector if "detection_categories" in data else _read_coco
            entries = read(data, min_score)
        except UserError as error:
            raise UserError(f"{path}: {error}") from None
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise UserError(f"{path} is neither a COCO nor a MegaDetector file of boxes ({error!r}).") from None
        self.entries = {source: entries[name] for source, name in _match(sources, list(entries), path.parent).items()}
        self.unlisted = [source for source in sources if source not in self.entries]
        if not self.entries:
            raise UserError(f"{path} names none of the inputs. Its first file is {quoted(next(iter(entries), None))}.")

    def __call__(self, frame: Frame) -> Boxes | None:
        entry = self.entries.get(frame.source, Entry(every_frame=True))
        if entry.failure:
            raise UserError(f"the detector failed on it: {entry.failure}")
        if entry.size and sorted(entry.size) != sorted(frame.size):
            raise UserError(f"its boxes are for a picture of {entry.size}, but it is {frame.size}. Was it resized?")
        if frame.index is not None and entry.frames.get(None):
            raise UserError("its boxes name no frame. Give `frame_index` in COCO, or MegaDetector's `frame_number`.")
        if frame.index not in entry.frames and not entry.every_frame:
            return None
        rows = np.reshape(entry.frames.get(frame.index, []), (-1, 5))
        return Boxes.of(rows[:, :4] * (frame.size * 2 if entry.in_shares else 1), rows[:, 4])


def _read_coco(data: dict[str, Any], min_score: float | None) -> dict[str, Entry]:
    entries: dict[str, Entry] = defaultdict(Entry)
    by_id: dict[str, list[list[float]]] = {}
    for image in data["images"]:
        entry, index = entries[image["file_name"]], image.get("frame_index")
        if str(image["id"]) in by_id:
            raise UserError(f"two images have the id {quoted(image['id'])}.")
        by_id[str(image["id"])] = entry.frames.setdefault(None if index is None else int(index), [])
        if image.get("width") and image.get("height"):
            entry.size = (int(image["width"]), int(image["height"]))
    names = {str(category["id"]): category["name"] for category in data.get("categories", ())}
    others = set(names) - {list(names)[i] for i in animal_classes(list(names.values()))} if names else set()
    for number, animal in enumerate(data["annotations"]):
        score = float(animal.get("score", 1))
        if str(animal.get("category_id")) in others or animal.get("iscrowd") or score < (min_score or 0):
            continue
        if str(animal["image_id"]) not in by_id:
            raise UserError(f"annotation {number} is for the image {quoted(animal['image_id'])}, which is not listed.")
        by_id[str(animal["image_id"])].append([*_corners(animal.get("bbox"), f"annotation {number}"), score])
    return entries


def _read_megadetector(data: dict[str, Any], min_score: float | None) -> dict[str, Entry]:
    animals = {key for key, name in data["detection_categories"].items() if name.casefold() not in NOT_ANIMALS}
    entries = {}
    for image in data["images"]:
        frames: dict[int | None, list[list[float]]] = {index: [] for index in image.get("frames_processed") or ()}
        entries[image["file"]] = Entry(frames, None, True, every_frame=not frames, failure=image.get("failure"))
        for found in image.get("detections") or ():
            sure = found["conf"] >= (_MEGADETECTOR_MIN_SCORE if min_score is None else min_score)
            if sure and str(found["category"]) in animals:
                row = [*_corners(found["bbox"], quoted(image["file"])), found["conf"]]
                frames.setdefault(found.get("frame_number"), []).append(row)
    return entries


def _corners(box: Any, owner: str) -> list[float]:
    if not isinstance(box, list) or len(box) != 4 or not all(map(math.isfinite, map(float, box))):
        raise UserError(f"{owner} needs a bbox of four numbers, not {quoted(box)}.")
    left, top, width, height = map(float, box)
    if min(width, height) <= 0:
        raise UserError(f"{owner} has the empty bbox {quoted(box)}.")
    return [left, top, left + width, top + height]


def _match(sources: Sequence[Source], names: Sequence[str], folder: Path) -> dict[Source, str]:
    """Each input's name in the file: the path that leads to it, or else the one that ends most like its own.

    A relative name must match whole. An absolute one may be from another machine, so its last folder is enough.
    """
    exact = {os.path.realpath(folder / name.replace("\\", "/")): name for name in names}
    endings = defaultdict(list)
    for name in names:
        parts = _parts(name)
        for length in range(2, len(parts) + 1) if PureWindowsPath(name).anchor else [len(parts)]:
            endings[parts[-length:]].append(name)
    claims = defaultdict(list)
    for source in sources:
        parts = _parts(str(source.path))
        if (real := os.path.realpath(source.path)) in exact:
            claims[exact[real]].append((math.inf, source))
        elif length := next((n for n in range(len(parts), 0, -1) if parts[-n:] in endings), 0):
            if len(rivals := endings[parts[-length:]]) > 1:
                raise UserError(f"The boxes of {quoted(rivals[0])} and of {quoted(rivals[1])} both fit {source.path}.")
            claims[rivals[0]].append((length, source))
    matched: dict[Source, str] = {}
    for name, claimants in claims.items():
        best = max(length for length, _ in claimants)
        winners = [source for length, source in claimants if length == best]
        if len(winners) > 1 and best != math.inf:
            raise UserError(f"The boxes of {quoted(name)} fit both {winners[0].path} and {winners[1].path}.")
        matched |= dict.fromkeys(winners, name)
    return matched


def _parts(name: str) -> tuple[str, ...]:
    """With either kind of slash, and accents as macOS or any other system stores them."""
    return tuple(part for part in PureWindowsPath(unicodedata.normalize("NFC", name)).parts if part != "..")
