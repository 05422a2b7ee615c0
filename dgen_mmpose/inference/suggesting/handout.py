"""What every tool's writer is given: the chosen frames, under names that are safe in any of them."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.inference.suggesting.candidates import Candidate
from dgen_mmpose.labels.suggested import PREFIX
from dgen_mmpose.poses.animals import CONFIDENT
from dgen_mmpose.poses.frames import Frame, Source
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Handout:
    """The frames to correct.

    Attributes:
        species: The name for their animals.
        animals: How many a frame should have, if that is known.
        ordinary: The number of frames of each video that a tool would read as it is read here.
        labels: The user's own, if they are at hand.
    """

    chosen: list[Candidate]
    skeleton: Skeleton
    species: str
    animals: int | None
    ordinary: Mapping[Source, int]
    labels: Labels | None

    def groups(self) -> dict[str, list[Candidate]]:
        """By a name for each video, and for each folder's pictures of one size. The tools show these as one film."""
        by_key: dict[tuple[PurePosixPath, tuple[int, int]], list[Candidate]] = {}
        wishes = {}
        for candidate in self.chosen:
            source = candidate.frame.source
            name = PurePosixPath(source.name)
            key = name if source.is_video else name.parent, candidate.frame.size
            by_key.setdefault(key, []).append(candidate)
            wishes[key] = name.stem if source.is_video else source.path.parent.name
        return {name: by_key[key] for key, name in _distinct(wishes).items()}

    def place_pictures(self, folders: Iterable[tuple[Path, list[Candidate]]]) -> dict[Candidate, Path]:
        """Move these candidates' pictures into these folders. No two get the same name, even in two folders."""
        sources = dict.fromkeys(candidate.frame.source for candidate in self.chosen)
        stems = _distinct({source: source.path.stem.removeprefix(PREFIX) for source in sources})
        files = {}
        for folder, candidates in folders:
            folder.mkdir(parents=True, exist_ok=True)
            for candidate in candidates:
                frame = candidate.frame
                number = "" if frame.index is None else f"_frame{frame.index:07}"
                files[candidate] = candidate.file.replace(folder / f"{PREFIX}{stems[frame.source]}{number}.png")
        return files


def shown_poses(frame: Frame) -> list[tuple[NDArray[np.float64], NDArray[np.bool_]]]:
    """Each animal's (K, 3) pose, brought inside the picture, and (K,) which of its points to show.

    A point that is taken not to be there is not shown, since it would become a label by being overlooked.
    An animal with no other point is left out.
    """
    poses = []
    for pose in frame.keypoints:
        places = pose[:, :2].copy()
        shown = (pose[:, 2] > CONFIDENT) & ((places >= -1) & (places <= frame.size)).all(axis=1)
        pose[:, :2] = places.clip(0, np.subtract(frame.size, 1))
        if shown.any():
            poses.append((pose, shown))
    return poses


def plain_name(text: str) -> str:
    """For a file or folder on any system. The tools take some other signs for patterns."""
    return re.sub(r"[^\w .-]", "_", text)[:_LONGEST_NAME].strip(" .") or "frames"


def _distinct[Key: Hashable](wishes: Mapping[Key, str]) -> dict[Key, str]:
    """Plain names that differ in more than letter case."""
    names: dict[Key, str] = {}
    taken: set[str] = set()
    for key, wish in wishes.items():
        name, number = plain_name(wish), 1
        while name.casefold() in taken:
            number += 1
            name = f"{plain_name(wish)}-{number}"
        names[key] = name
        taken.add(name.casefold())
    return names
