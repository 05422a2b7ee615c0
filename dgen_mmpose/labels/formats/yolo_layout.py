"""Pairs the label files of a YOLO project with their pictures."""

import re
from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import Any

from dgen_mmpose.core.files import read_text, walk
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.splits import split_named
from dgen_mmpose.media.sources import PICTURES

_NOT_LABELS = ("classes", "labels", "readme")


def pair_files(
    path: Path, settings: dict[str, Any], images: Path | None, findings: Findings
) -> list[tuple[Path, str, str | None]]:
    """Each label file once, with its picture's absolute path and the first split that lists it."""
    home = path.parent
    root = settings.get("path")
    root = root.replace("\\", "/") if isinstance(root, str) else ""
    # An absolute `path` often still names the place that the project was copied from.
    bases = [home, Path(root)] if Path(root).is_absolute() else [home / root, home, home.parent / root]
    splits = {key: settings[key] for key in ("train", "val", "valid", "test") if settings.get(key)}
    pairs: dict[Path, tuple[str, str | None]] = {}
    for key, entries in (splits or {"train": "images"}).items():
        for entry in entries if isinstance(entries, list) else [entries]:
            if entry in ("null", "~", "None"):
                continue
            place = _resolve(entry, bases) if isinstance(entry, str) else None
            if place is None and key == "train":
                findings.refuse(path, f"`train` is {quoted(entry)}, which is not there", "Correct the path.")
            elif place is None:  # Roboflow lists splits that it did not export
                findings.note(path, f"`{key}` is {quoted(entry)}, which is not there, so that split is left out")
            else:
                listed = (
                    _pair_listed(place, bases, findings) if place.is_file() else _pair_folder(place, images, findings)
                )
                for labels, picture in listed.items():
                    pairs.setdefault(labels, (picture, split_named(key)))
    return [(labels, picture, split) for labels, (picture, split) in pairs.items()]


def _labels_for(pictures: Path) -> Path:
    """Ultralytics' rule: the last `images` in a path becomes `labels`."""
    parts = list(pictures.parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts)


def _resolve(entry: str, bases: list[Path]) -> Path | None:
    """The place that `entry` names. Failing that, its end names it: exporters add `../` or `data/` in front."""
    parts = [part for part in PureWindowsPath(entry).parts if part != ".."]
    ends = [Path(*parts[start:]) for start in range(PureWindowsPath(entry).anchor != "", max(len(parts) - 1, 1))]
    for end in [*ends[:1], Path(entry.replace("\\", "/")), *ends[1:]]:
        for base in bases:
            if (place := base / end).exists() or _labels_for(place).is_dir():
                return place
    return None


def _pair_listed(listing: Path, bases: list[Path], findings: Findings) -> dict[Path, str]:
    pairs, bare = {}, []
    for line in filter(None, map(str.strip, read_text(listing).splitlines())):
        picture = _resolve(line, [listing.parent, *bases])
        if picture is None:
            findings.refuse(listing, f"the picture {line} is missing", "Restore the picture, or remove its line.")
        elif (labels := _labels_for(picture).with_suffix(".txt")).is_file():
            pairs[labels] = str(picture)
        else:
            bare.append(line)
    _note_bare(listing, bare, findings)
    return pairs


def _pair_folder(folder: Path, images: Path | None, findings: Findings) -> dict[Path, str]:
    labels = _labels_for(folder) if _labels_for(folder).is_dir() else folder
    if images:
        places = (images.joinpath(*folder.parts[-2:]), images / folder.name, images)
        folder = next(place for place in places if place is images or place.is_dir())
    pictures, texts = _by_stem(folder, (*PICTURES, ".mpo")), _by_stem(labels, (".txt",))
    pairs, paired = {}, set()
    for stem, (text, *_) in texts.items():
        if stem not in pictures:
            # A split's folder may hold both `images` and `labels`.
            stem = re.sub(r"(^|.*/)labels/", r"\1images/", stem, count=1)
        paired.add(stem)
        found = pictures.get(stem, [])
        if len(found) == 1:
            pairs[Path(text)] = found[0]
        elif found:
            findings.refuse(text, f"it could label any of {', '.join(found)}", "Keep one picture of that name.")
        elif not Path(text).name.casefold().startswith(_NOT_LABELS):
            fix = "Restore the picture, or name the pictures' folder with --images."
            findings.refuse(labels, f"{stem}.txt has no picture in {folder}", fix)
    _note_bare(folder, [found[0] for stem, found in pictures.items() if stem not in paired], findings)
    return pairs


def _note_bare(place: Path, pictures: list[str], findings: Findings) -> None:
    if pictures:
        findings.note(place, "Pictures with no label file are left out", pictures)


def _by_stem(folder: Path, suffixes: tuple[str, ...]) -> dict[str, list[str]]:
    """The files below `folder`, by their path from it less the suffix."""
    found = defaultdict(list)
    for parent, names in walk(folder):
        inner = Path(parent).relative_to(folder).as_posix()
        for name in names:
            if name.lower().endswith(suffixes):
                found[f"{inner}/{name.rpartition('.')[0]}".removeprefix("./")].append(f"{parent}/{name}")
    return found
