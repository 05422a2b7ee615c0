"""SLEAP's `.slp`. sleap-io would hold every pose in memory, so it writes all but the poses."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.writers.deeplabcut import tracks_of
from dgen_mmpose.poses.frames import Frame
from dgen_mmpose.poses.skeleton import Skeleton

_FRAMES_AT_ONCE = 1000
_PREDICTED = 1


def write_slp(path: Path, frames: Iterable[Frame], card: Card) -> None:
    sleap, h5py = (import_extra(module, "SLEAP files") for module in ("sleap_io", "h5py"))
    # A video is SLEAP's video, and so are all the pictures together.
    paths: dict[Path, None] = {}
    numbers: set[int] = set()
    count = 0
    for last in frames:
        paths[last.source.path] = None
        numbers.update(tracks_of(last))
        count += 1
    metadata: dict[str, Any] = dict(shape=(count, last.size[1], last.size[0], 3))
    if last.time:
        metadata["fps"] = (count - 1) / last.time
    files = list(map(str, paths))
    if not last.source.is_video:
        metadata |= dict(type="ImageVideo", filename=files[0], filenames=files)
    videos = [sleap.Video(files[0] if last.source.is_video else files, open_backend=False, backend_metadata=metadata)]
    names, skeleton = card.skeleton.names, sleap_skeleton(card.skeleton)
    tracks = [sleap.Track(f"track{number}") for number in sorted(numbers)]
    sleap.save_slp(sleap.Labels(videos=videos, skeletons=[skeleton], tracks=tracks), str(path))

    track_ids = {number: place for place, number in enumerate(sorted(numbers))}
    with h5py.File(path, "r+") as file:
        for name in ("frames", "instances", "pred_points"):
            file.create_dataset(name, (0,), file.pop(name).dtype, maxshape=(None,), chunks=(1024,))
        remaining = ((row, frame) for row, frame in enumerate(frames) if frame.animals)
        while numbered := list(islice(remaining, _FRAMES_AT_ONCE)):
            rows, chunk = zip(*numbered, strict=True)
            counts = np.array([len(frame.animals) for frame in chunk])
            frame_ids = len(file["frames"]) + np.arange(len(chunk))
            ids = len(file["instances"]) + np.arange(counts.sum())
            ends = ids[0] + counts.cumsum()
            _append(
                file["frames"],
                frame_id=frame_ids,
                frame_idx=rows,
                instance_id_start=ends - counts,
                instance_id_end=ends,
            )
            _append(
                file["instances"],
                instance_id=ids,
                instance_type=_PREDICTED,
                frame_id=frame_ids.repeat(counts),
                track=[track_ids[track] for frame in chunk for track in tracks_of(frame)],
                from_predicted=-1,
                score=[score for frame in chunk for score in frame.scores],
                point_id_start=ids * len(names),
                point_id_end=(ids + 1) * len(names),
            )
            x, y, confidence = np.concatenate([frame.keypoints for frame in chunk]).reshape(-1, 3).T
            _append(file["pred_points"], x=x, y=y, score=confidence, visible=True)


def sleap_skeleton(skeleton: Skeleton) -> Any:
    names = skeleton.names
    return import_extra("sleap_io", "SLEAP files").Skeleton(
        list(names), edges=list(skeleton.edges), symmetries=[(names[a], names[b]) for a, b in skeleton.pairs]
    )


def _append(table: Any, **columns: Any) -> None:
    """The first column gives the length. Those not given are zero."""
    rows = np.zeros(len(next(iter(columns.values()))), table.dtype)
    for name, values in columns.items():
        rows[name] = values
    table.resize((len(table) + len(rows),))
    table[-len(rows) :] = rows
