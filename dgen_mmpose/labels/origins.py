"""Works out which pictures are frames of one recording, and which are copies of one picture."""

import os
import re
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from dgen_mmpose.core.files import frames_folder
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.poses.animals import NO_ORIGIN, Origin

#: Roboflow names each augmented copy `NAME_jpg.rf.HASH`. Scripts mostly append `_aug3`.
_COPY = re.compile(r"(.+?)(?:(\.rf\.[0-9a-f]{32})|[_-]aug(?:mented)?[_-]?\d*)", re.IGNORECASE)
#: `walk_mp4-12` from Roboflow, `frame_000012` from CVAT and most scripts, and `walk_f000012` from Animal Kingdom.
_FRAME = re.compile(
    r"(.*?)(?:[_.](?:mp4|mov|avi|mkv)[_-]|frame[_-]?|_f(?=\d{4}))(\d{1,9})(?:_jpg|_png)?", re.IGNORECASE
)
_LAST_NUMBER = re.compile(r"(\d{1,9})\D*$")
_FOLDER_OF_FRAMES = re.compile(r"frames[^\\/]*$|frames[\\/][^\\/]+$|labeled-data[\\/][^\\/]+$", re.IGNORECASE)
#: A longer number is an id, as in COCO and AP-10K, and says nothing of time.
_MOST_DIGITS = 8


def trace_origins(drafts: list[Draft]) -> dict[str, Origin]:
    """By picture, for those of which anything is known. Names of groups and recordings hold across the files."""
    origins: dict[str, Origin] = {}
    links: list[tuple[str, str]] = []
    with_animals = {picture for draft in drafts for i, picture in enumerate(draft.pictures) if i not in draft.empty}
    for draft in drafts:
        for i, picture in enumerate(draft.pictures):
            if i in draft.empty and picture in with_animals:
                continue  # the file of one part may list the pictures of all
            origin = draft.origins.get(i, NO_ORIGIN)
            if origin.recording is not None:
                origin = origin._replace(recording=os.path.join(draft.path, origin.recording))  # noqa: PTH118
            if origin.group is not None and i not in draft.empty:
                links.append((picture, f"group {origin.group} of {draft.path}"))
            if not draft.origins_final:
                origin = _add_what_the_name_says(origin, picture, links)
                if i in draft.suggested and origin.split is None:
                    origin = origin._replace(split="train")  # it was labelled to be learned from
            if origin is not NO_ORIGIN:
                origins.setdefault(picture, origin)
    if links:
        for picture, group in _groups(links, {picture for draft in drafts for picture in draft.pictures}).items():
            origins[picture] = origins.get(picture, NO_ORIGIN)._replace(group=group)
    return _with_short_recording_names(origins)


def _add_what_the_name_says(origin: Origin, picture: str, links: list[tuple[str, str]]) -> Origin:
    folder, _, name = picture.rpartition(os.sep)
    stem, _, suffix = name.rpartition(".")
    if (".rf." in stem or "aug" in stem.lower()) and (copy := _COPY.fullmatch(stem)):
        stem = copy[1]
        # Roboflow's copies may lie in any of its folders. A script's lie beside their original.
        links.append((picture, f"copy of {stem}" if copy[2] else f"{folder}{os.sep}{stem}.{suffix}"))
    if origin.recording is not None:
        if origin.frame is None and (number := _LAST_NUMBER.search(stem)):
            return origin._replace(frame=int(number[1]))
        return origin
    if origin.frame is not None:
        return origin._replace(recording=folder)
    if stem.isdecimal():
        if len(stem) > _MOST_DIGITS:
            return origin
        return Origin(origin.group, origin.split, folder if _holds_frames(folder) else None, int(stem))
    if frame := _FRAME.fullmatch(stem):
        return origin._replace(recording=f"{folder}{os.sep}{frame[1]}", frame=int(frame[2]))
    if _holds_frames(folder) and (number := _LAST_NUMBER.search(stem)):
        return origin._replace(recording=f"{folder}{os.sep}{stem[: number.start()]}", frame=int(number[1]))
    return origin


@lru_cache(maxsize=1024)
def _holds_frames(folder: str) -> bool:
    # The frames in the cache are named by their pixels.
    return _FOLDER_OF_FRAMES.search(folder) is not None and Path(folder) != frames_folder()


def _groups(links: list[tuple[str, str]], pictures: set[str]) -> dict[str, str]:
    """Name each set of linked pictures after its first, since files number their groups independently."""
    from scipy.cluster.hierarchy import DisjointSet  # slow to import, and most labels have no groups

    sets = DisjointSet(end for link in links for end in link)
    for picture, other in links:
        sets.merge(picture, other)
    groups: dict[str, str] = {}
    for members in sets.subsets():
        linked = members & pictures
        groups |= dict.fromkeys(linked, min(linked))
    return groups


def _with_short_recording_names(origins: dict[str, Origin]) -> dict[str, Origin]:
    """Drop the folders that all the names share, so that they stay the same when the labels are moved."""
    paths = {origin.recording: Path(origin.recording).parts for origin in origins.values() if origin.recording}
    if not paths:
        return origins
    levels = zip(*(parts[:-1] for parts in paths.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    names = {recording: "/".join(parts[shared:]) for recording, parts in paths.items()}
    return {
        picture: origin._replace(recording=names[origin.recording]) if origin.recording else origin
        for picture, origin in origins.items()
    }
