"""Finds the pictures and videos among the inputs, and decodes them ahead of the model."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from os import PathLike
from pathlib import Path

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import walk
from dgen_mmpose.media.pictures import read_whole_picture
from dgen_mmpose.poses.frames import Frame, Source

PICTURES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")
VIDEOS = (".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".m2ts", ".wmv", ".asf")
#: Cameras write these. In a folder they are reported, where any other file is passed over.
_UNSUPPORTED = (".heic", ".heif", ".avif", ".dng", ".cr2", ".cr3", ".nef", ".arw")

#: Is told of each file that cannot be used, and why.
OnProblem = Callable[[Source, str], None]


def find_sources(inputs: Iterable[str | PathLike[str]], outside: Path | None = None) -> tuple[Path, list[Source]]:
    """The folder that the inputs share, and each file once. Whatever lies in `outside` is left out."""
    files: list[Path] = []
    folders = []
    for path in (Path(os.path.abspath(Path(given).expanduser())) for given in inputs):  # noqa: PTH100
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        folders.append(path if path.is_dir() else path.parent)
        if not path.is_dir():
            files.append(path)
            continue
        for parent, names in walk(path):
            if outside is None or not Path(parent).resolve().is_relative_to(outside.resolve()):
                files += [
                    Path(parent, name) for name in names if name.lower().endswith(PICTURES + VIDEOS + _UNSUPPORTED)
                ]
    if not files:
        raise UserError(f"The inputs hold no picture or video. These are read: {' '.join(PICTURES + VIDEOS)}.")
    root = Path(os.path.commonpath(folders))
    return root, [Source(f, f.relative_to(root).as_posix(), f.suffix.lower() in VIDEOS) for f in dict.fromkeys(files)]


def read_pictures(sources: Iterable[Source], on_problem: OnProblem) -> Iterator[Frame]:
    for source in sources:
        try:
            if source.path.suffix.lower() not in PICTURES:
                raise UserError("this kind of file is not read. Convert it to JPEG, PNG or MP4.")
            picture = read_whole_picture(str(source.path))
        except (UserError, OSError) as error:
            on_problem(source, str(error))
        else:
            yield Frame(source, None, (picture.shape[1], picture.shape[0]), picture)


def ahead(frames: Iterator[Frame], count: int) -> Iterator[Frame]:
    """The same frames, with the next few being decoded in another thread."""
    with ThreadPoolExecutor(1) as thread:
        coming = deque(thread.submit(next, frames, None) for _ in range(count))
        while (frame := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, frames, None))
            yield frame
