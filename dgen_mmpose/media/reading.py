"""Turns inputs into frames, ahead of the model."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.media.clips import Clip
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.media.sources import CAMERA_RAW, STACKS
from dgen_mmpose.media.stacks import Stack
from dgen_mmpose.media.video import Video
from dgen_mmpose.poses.frames import Frame, Source

#: Is told of each file that cannot be used, and why.
OnProblem = Callable[[Source, str], None]


def open_clip(source: Source) -> Clip:
    return Stack(source) if source.path.suffix.lower() in STACKS else Video(source)


def read_pictures(sources: Iterable[Source], on_problem: OnProblem) -> Iterator[Frame]:
    for source in sources:
        try:
            if source.path.suffix.lower() in CAMERA_RAW:
                raise UserError("a camera's raw file is not read. Develop it to JPEG, PNG or TIFF.")
            picture = read_picture(source.path)
        except UserError as error:
            on_problem(source, str(error))
        else:
            yield Frame.of_picture(source, picture)


def ahead(frames: Iterator[Frame], count: int) -> Iterator[Frame]:
    """The same frames, with the next few being decoded in another thread."""
    with ThreadPoolExecutor(1) as thread:
        coming = deque(thread.submit(next, frames, None) for _ in range(count))
        while (frame := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, frames, None))
            yield frame
