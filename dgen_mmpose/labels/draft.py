"""What a format's reader returns: one file's labels as columns, not yet checked against the pictures."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.text import quoted
from dgen_mmpose.labels.findings import check_counts
from dgen_mmpose.poses.animals import UNNAMED, Origin
from dgen_mmpose.poses.labels import COCO
from dgen_mmpose.poses.names import keypoint_keys
from dgen_mmpose.poses.skeleton import Skeleton

Floats = NDArray[np.float64]


@dataclass
class Draft:
    """N animals with K keypoints, in P pictures. NaN and None stand for what the file does not say.

    Attributes:
        record: Names an animal's row as the user finds it in the file.
        pictures: P paths as written, and later as found.
        folders: Where those paths may start, likeliest first.
        picture_of: (N,) indices into `pictures`.
        points: (N, K, 3) x, y and a visibility of 0, 1 or 2.
        boxes: (N, 4) left, top, width and height.
        sizes: (P, 2) width and height, as the file states them.
        origins: By picture, what the file says of where it comes from. Groups and recordings have its own names.
        origins_final: The file says all that is known of that, so nothing is taken from the pictures' names.
        canonical: This package wrote the file, so its boxes are known to be in COCO's convention.
        tracks: By row, the animal's number in its recording.
        dropped: The rows that have been joined to another or set aside, and are left with nothing.
        empty: The pictures that have no animal. They need not exist.
        suggested: The pictures that `dgen suggest` chose.
        made_in: The format of the tool that the labels were made in.
        search: The folder below which a picture is sought by name, if it is in none of `folders`.
        project: The species of animals that have none, when several sources are joined.
        relative: Coordinates are fractions of the picture's size.
        numbered: The file does not name its keypoints, so the reader numbered them.
    """

    path: Path
    skeleton: Skeleton
    record: Callable[[int], str]
    pictures: list[str]
    folders: list[Path]
    picture_of: NDArray[np.intp]
    points: Floats
    boxes: Floats
    areas: Floats
    crowds: NDArray[np.bool_]
    species: list[str | None]
    families: list[str | None]
    sizes: Floats
    origins: dict[int, Origin] = field(default_factory=dict)
    origins_final: bool = False
    canonical: bool = False
    tracks: dict[int, int] = field(default_factory=dict)
    dropped: set[int] = field(default_factory=set)
    empty: set[int] = field(default_factory=set)
    suggested: set[int] = field(default_factory=set)
    made_in: str = COCO
    search: Path | None = None
    project: str = UNNAMED
    relative: bool = False
    numbered: bool = False

    @classmethod
    def from_points(
        cls,
        path: Path,
        skeleton: Skeleton,
        *,
        records: Sequence[str],
        pictures: Sequence[str],
        points: Floats,
        folders: list[Path],
        project: str,
        origins: Mapping[str, Origin],
        empty: Collection[str] = (),
    ) -> "Draft":
        """Start from one record, one picture and (K, 3) points for each animal. `origins` is by picture's name."""
        index = {name: i for i, name in enumerate(dict.fromkeys([*pictures, *empty]))}
        count = len(records)
        return cls(
            path=path,
            skeleton=skeleton,
            record=records.__getitem__,
            pictures=list(index),
            folders=folders,
            picture_of=np.array([index[name] for name in pictures], dtype=np.intp),
            points=points,
            boxes=np.full((count, 4), np.nan),
            areas=np.full(count, np.nan),
            crowds=np.zeros(count, dtype=bool),
            species=[None] * count,
            families=[None] * count,
            sizes=np.full((len(index), 2), np.nan),
            project=project,
            origins={i: origins[name] for name, i in index.items() if name in origins},
            empty={index[name] for name in set(empty).difference(pictures)},
        )

    @property
    def is_suggestions(self) -> bool:
        """Whether it has no pictures but suggested ones."""
        return 0 < len(self.suggested) == len(self.pictures)

    def records(self, mask: NDArray[np.bool_]) -> list[str]:
        return [self.record(row) for row in np.flatnonzero(mask).tolist()]


def named_skeleton(names: Sequence[object], edges: Iterable[tuple[int, int]] = ()) -> Skeleton:
    """Build a skeleton from a file's keypoint names, which must be present and distinct."""
    check_counts(0, len(names))
    clean = [str(name).strip() if isinstance(name, str | int) else "" for name in names]
    seen: dict[tuple[str, str], str] = {}
    faults = []
    for number, (name, key) in enumerate(zip(clean, keypoint_keys(clean), strict=True), 1):
        if not name:
            faults.append(f"keypoint {number} is named {quoted(names[number - 1])}")
        elif key in seen:
            faults.append(f"the keypoints {seen[key]!r} and {name!r} have the same name")
        seen[key] = name
    if faults:
        raise UnreadableError("; ".join(faults), "Give each keypoint a name of its own.")
    return Skeleton.from_names(clean, edges)
