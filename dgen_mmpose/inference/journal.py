"""Results on disk as they come, a JSON line each. Memory stays flat, and a killed run loses nothing."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.files import file_digest
from dgen_mmpose.core.outputs import replacing
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source


class Journal:
    """Iterating gives the frames, without their pictures, as often as a writer needs them."""

    def __init__(self, path: Path, root: Path) -> None:
        self.path, self.root = path, root

    def note(self, **record: Any) -> None:
        with self.path.open("ab") as file:
            file.write(json.dumps(record).encode() + b"\n")

    def add(self, frame: Frame) -> None:
        """A picture's record has its digest, so that a resumed run can tell if it has been replaced."""
        self.note(
            file=frame.source.name,
            digest=None if frame.source.is_video else file_digest(frame.source.path),
            index=frame.index,
            time=frame.time,
            lost=frame.lost,
            size=frame.size,
            boxes=np.column_stack(frame.boxes).astype(float).round(4).tolist(),
            tracks=frame.tracks,
            keypoints=frame.keypoints.round(4).tolist(),
        )

    def records(self) -> Iterator[dict[str, Any]]:
        """Without the line that a kill may have cut."""
        with self.path.open("rb") as file:
            yield from (json.loads(line) for line in file if line.endswith(b"\n"))

    def keep_only(self, wanted: Callable[[dict[str, Any]], bool]) -> None:
        with replacing(self.path) as partial, partial.open("wb") as file:
            file.writelines(json.dumps(record).encode() + b"\n" for record in self.records() if wanted(record))

    def __iter__(self) -> Iterator[Frame]:
        source = Source(self.root, "")
        for record in self.records():
            if "file" not in record:
                continue
            if record["file"] != source.name:
                source = Source(self.root / record["file"], record["file"], record["index"] is not None)
            frame = Frame(source, record["index"], tuple(record["size"]), time=record["time"], lost=record["lost"])
            boxes = np.reshape(record["boxes"], (-1, 5))
            frame.place(Boxes(boxes[:, :4], boxes[:, 4]), record["tracks"])
            for animal, pose in zip(frame.animals, record["keypoints"], strict=True):
                animal.pose = np.array(pose)
            yield frame
