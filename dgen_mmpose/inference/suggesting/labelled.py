"""Knows the frames that have labels already."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.inference.suggesting.features import thumbnail
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.frames import Frame
from dgen_mmpose.poses.labels import Labels

#: So many labelled pictures are decoded at most. Frames of footage are seldom more.
_MOST_COMPARED = 1000
#: Two decoders, or a JPEG and its source, give thumbnails that differ by fewer grey levels than this everywhere.
_SAME = 3


class Labelled:
    """A model records the bytes of its training pictures. Labels also show frames that another program saved.

    Args:
        digests: Those of the training pictures.
    """

    def __init__(self, digests: Collection[str], labels: Labels | None) -> None:
        self._digests = set(digests)
        origins = {animal.image: animal.origin for animal in labels.instances} | dict(labels.empty) if labels else {}
        self._paths = set(origins)
        # DeepLabCut names a folder after its video, and a picture after its frame, which it may have cropped.
        self._numbers = {(PurePosixPath(own.recording).name, own.frame) for own in origins.values() if own.recording}
        self._thumbnails: dict[tuple[int, int], list[NDArray[np.float32]]] = defaultdict(list)
        frames_first = sorted(origins, key=lambda image: origins[image].recording is None)
        for image in frames_first[:_MOST_COMPARED]:
            with suppress(UnreadableError):  # a run can be moved away from its pictures
                picture = read_picture(image)
                self._thumbnails[picture.shape[1], picture.shape[0]].append(thumbnail(picture))

    def has(self, frame: Frame, saved: Path) -> bool:
        """`saved` is the frame as a PNG file."""
        path = frame.source.path
        if frame.source.is_video:
            is_named = (path.stem, frame.index) in self._numbers
        else:
            is_named = str(path.resolve()) in self._paths or file_digest(path) in self._digests
        if is_named or file_digest(saved) in self._digests:
            return True
        small = thumbnail(frame.picture)
        return any(np.abs(small - other).max() < _SAME for other in self._thumbnails.get(frame.size, ()))
