"""Reads and writes video, with PyAV."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.media.sources import OnProblem
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame, Source

_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
#: A video that ends this many seconds before its header says is cut short.
_SLACK = 0.5


class Clip(NamedTuple):
    """Frames a second, and the length in seconds that the header gives, or 0."""

    rate: Fraction
    seconds: float

    @property
    def frames(self) -> int:
        return round(self.rate * self.seconds)


def probe(path: Path) -> Clip:
    """A file that does not open is left for `read_video` to report."""
    av = import_extra("av", "Videos")
    try:
        with av.open(str(path), metadata_errors="replace") as container:
            return _clip(container, container.streams.video[0])
    except (av.FFmpegError, IndexError):
        return Clip(Fraction(30), 0)


def read_video(source: Source, on_problem: OnProblem) -> Iterator[Frame]:
    """Upright frames, up to the first that is damaged."""
    av, count, first, last = import_extra("av", "Videos"), 0, None, 0.0
    try:
        with av.open(str(source.path), metadata_errors="replace") as container:
            if not container.streams.video:
                raise UserError("it has no pictures")
            stream = container.streams.video[0]
            if stream.width * stream.height > limits.PICTURE_PIXELS:
                raise UserError(f"a frame has more than {limits.PICTURE_PIXELS:,} pixels")
            # Frame threads would swallow the error of a damaged frame.
            stream.thread_type = "SLICE"
            for decoded in container.decode(stream):
                picture = decoded.to_ndarray(format="bgr24")
                if (turn := _TURNS.get(round(decoded.rotation) % 360)) is not None:
                    picture = cv2.rotate(picture, turn)
                yield Frame(source, count, (picture.shape[1], picture.shape[0]), picture)
                count, last = count + 1, decoded.time or 0.0
                first = last if first is None else first
            clip = _clip(container, stream)
            played = max(last - (first or 0) + 1 / float(clip.rate), count / float(clip.rate))
            if not count or played < clip.seconds - _SLACK:
                raise UserError("it is cut short")
    except (av.FFmpegError, UserError) as error:
        on_problem(source, f"the video cannot be read past {count:,} frames: {getattr(error, 'strerror', error)}.")


@contextmanager
def video_writer(path: Path, rate: Fraction) -> Iterator[Callable[[Picture], None]]:
    """Yields a function that adds a BGR frame to an H.264 file."""
    av = import_extra("av", "Videos")
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate.limit_denominator(1001), dict(preset="veryfast", crf="20"))

        def add(picture: Picture) -> None:
            # H.264 needs even sides.
            picture = np.pad(picture, ((0, picture.shape[0] % 2), (0, picture.shape[1] % 2), (0, 0)), "edge")
            if not stream.codec_context.is_open:
                stream.height, stream.width = picture.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="bgr24")))

        try:
            yield add
        finally:
            if stream.codec_context.is_open:
                container.mux(stream.encode())


def _clip(container: Any, stream: Any) -> Clip:
    rate = stream.average_rate or stream.guessed_rate or Fraction(30)
    # An AVI file's duration is worked out from its size, so only its count of frames shows a cut.
    if container.format.name == "avi":
        return Clip(rate, float(stream.frames / rate))
    if stream.duration is not None:
        return Clip(rate, float(stream.duration * stream.time_base))
    # The container's own duration counts the sound, which may be longer.
    return Clip(rate, 0 if container.streams.audio else (container.duration or 0) / 1e6)
