"""Results on disk as they come, a JSON line each. Memory stays flat, and a killed run loses nothing."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.poses.frames import Boxes, Frame, Source


class Journal:
    """Iterating gives the frames, without their pictures, as often as a writer needs them."""

    def __init__(self, path: Path, root: Path) -> None:
        self.path, self.root = path, root

    def drop_cut_line(self) -> None:
        """To be called before adding to the journal of a run that was stopped."""
        with self.path.open("rb+") as file:
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))

    def note(self, **record: Any) -> None:
        with self.path.open("ab") as file:
            file.write(json.dumps(record).encode() + b"\n")

    def add(self, frame: Frame) -> None:
        boxes = np.column_stack(frame.boxes).astype(float).round(4).tolist()
        found = dict(boxes=boxes, tracks=frame.tracks, keypoints=frame.keypoints.round(4).tolist())
        self.note(file=frame.source.name, index=frame.index, size=frame.size, **found)

    def records(self) -> Iterator[dict[str, Any]]:
        with self.path.open("rb") as file:
            yield from (json.loads(line) for line in file if line.endswith(b"\n"))

    def __iter__(self) -> Iterator[Frame]:
        source = Source(self.root, "")
        for record in (record for record in self.records() if "file" in record):
            if record["file"] != source.name:
                source = Source(self.root / record["file"], record["file"], record["index"] is not None)
            boxes = np.reshape(record["boxes"], (-1, 5))
            frame = Frame(source, record["index"], tuple(record["size"]))
            frame.place(Boxes(boxes[:, :4], boxes[:, 4]), record["tracks"])
            for animal, pose in zip(frame.animals, record["keypoints"], strict=True):
                animal.pose = np.array(pose)
            yield frame
