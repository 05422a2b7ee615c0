"""Writes H.264, with PyAV."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import numpy as np

from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.poses.crops import Picture

_TICK = Fraction(1, 90_000)


@contextmanager
def video_writer(path: Path, rate: Fraction) -> Iterator[Callable[..., None]]:
    """Yields a function that adds a BGR frame at a time in seconds or, with none, at this rate."""
    av = import_extra("av", "Videos")
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", format="mp4") as container:
        # With B-frames, the header's length comes out wrong for frames that are not evenly spaced.
        options = dict(preset="veryfast", crf="20", bf="0")
        stream = container.add_stream("libx264", rate.limit_denominator(1001), options)
        stream.time_base = stream.codec_context.time_base = _TICK
        count, last_stamp = 0, -1

        def add(picture: Picture, seconds: float | None = None) -> None:
            nonlocal count, last_stamp
            # H.264 needs even sides.
            picture = np.pad(picture, ((0, picture.shape[0] % 2), (0, picture.shape[1] % 2), (0, 0)), "edge")
            if not stream.codec_context.is_open:
                stream.codec_context.height, stream.codec_context.width = picture.shape[:2]
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            last_stamp = max(round((count / rate if seconds is None else seconds) / _TICK), last_stamp + 1)
            frame.pts, frame.time_base = last_stamp, _TICK
            container.mux(stream.encode(frame))
            count += 1

        try:
            yield add
        finally:
            if stream.codec_context.is_open:
                container.mux(stream.encode())
