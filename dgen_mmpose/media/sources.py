"""Finds the pictures and videos among the inputs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import Location, absolute, walk
from dgen_mmpose.core.marks import DRAWN, DRAWN_VIDEO, is_own_folder, starts_with_mark
from dgen_mmpose.core.text import first_few
from dgen_mmpose.media.pictures import HEIF_SUFFIXES, open_picture
from dgen_mmpose.media.stacks import is_stack
from dgen_mmpose.media.timeline import open_video
from dgen_mmpose.poses.frames import Source

#: These may hold several pictures.
STACKS = (".tif", ".tiff", ".gif", ".webp", ".png", ".apng", ".avif")
#: A file with one of these names is meant as an input, so it is a problem if it cannot be read.
PICTURES = (".jpg", ".jpeg", ".jfif", ".bmp", ".pgm", ".ppm", ".jp2", *STACKS, *HEIF_SUFFIXES)
VIDEOS = (
    *(".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".m2ts", ".wmv", ".asf"),
    *(".3gp", ".flv", ".h264", ".264", ".h265", ".hevc", ".mjpeg", ".mjpg"),
)
#: Pillow would open some of these, and give their thumbnail.
CAMERA_RAW = (".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".rw2", ".raf")
#: FFmpeg makes a video of text, and follows a playlist to other files.
_NOT_FOOTAGE = {"tty", "bin", "xbin", "adf", "idf", "hls", "dash", "concat", "sdp", "image2"}
_NEVER_FOOTAGE = (".json", ".jsonl", ".csv", ".txt", ".xml", ".yaml", ".h5", ".hdf", ".slp", ".pth", ".m3u", ".m3u8")


class Inputs(NamedTuple):
    """`root` is the folder that they all share. `notes` name the files that were passed over."""

    root: Path
    sources: list[Source]
    notes: list[str]


def find_sources(inputs: Iterable[Location], outside: Path | None = None) -> Inputs:
    """Each file once. Whatever lies in `outside` is left out."""
    is_video: dict[Path, bool] = {}
    folders, unread, own = [], [], []
    for path in map(absolute, inputs):
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        folders.append(path if path.is_dir() else path.parent)
        if not path.is_dir():
            is_video[path] = bool(_is_video(path))
            continue
        files, outputs = _list_folder(path, outside)
        kinds = {file: _is_video(file) for file in files}
        if all(kind is None for kind in kinds.values()):
            # A folder that holds nothing but our own drawings was named for those.
            kinds |= {file: _is_video(file) for file in outputs if file.is_file()}
        own += [output for output in outputs if output not in kinds]
        is_video |= {file: kind for file, kind in kinds.items() if kind is not None}
        unread += [file for file, kind in kinds.items() if kind is None]
    if not is_video:
        raise UserError("The inputs hold no picture or video.")
    if all(kind and file.suffix.lower() not in STACKS for file, kind in is_video.items()):
        import_extra("av", "Videos")  # nothing could be read without it
    root = Path(os.path.commonpath(folders))
    notes = [
        f"{reason}: {first_few([file.relative_to(root).as_posix() for file in files], 50)}."
        for reason, files in (
            ("Not a picture or video, so passed over", unread),
            ("Written by dgen, so passed over", own),
        )
        if files
    ]
    return Inputs(
        root, [Source(file, file.relative_to(root).as_posix(), kind) for file, kind in is_video.items()], notes
    )


def _list_folder(top: Path, outside: Path | None) -> tuple[list[Path], list[Path]]:
    """The user's files, and the files and folders that this package wrote."""
    files: list[Path] = []
    own: list[Path] = []
    skipped = [] if outside is None else [outside.resolve()]
    for parent, names in walk(top):
        folder = Path(parent)
        if any(folder.resolve().is_relative_to(other) for other in skipped):
            continue
        if folder != top and is_own_folder(folder, names):
            skipped.append(folder.resolve())
            own.append(folder)
            continue
        for file in (folder / name for name in names):
            if file.is_file() or file.suffix.lower() in PICTURES + VIDEOS:
                (own if _is_drawn(file) else files).append(file)
    return files, own


def _is_drawn(file: Path) -> bool:
    return file.name.endswith(DRAWN_VIDEO) or (file.suffix.lower() in PICTURES and starts_with_mark(file, DRAWN))


def _is_video(file: Path) -> bool | None:
    """None for a file that is neither a video nor a picture. Where its name does not say, the decoders are asked."""
    suffix = file.suffix.lower()
    if suffix in VIDEOS:
        return True
    if suffix in _NEVER_FOOTAGE:
        return None
    if suffix in PICTURES + CAMERA_RAW and suffix not in STACKS:
        return False
    with suppress(UserError), open_picture(file) as picture:
        if picture.format != "MPEG":  # which Pillow knows by name only
            return suffix in STACKS and is_stack(picture)
    if suffix in STACKS:
        return False  # it is broken, which reading it reports
    with suppress(UserError):
        av = import_extra("av", "Videos")
        with suppress(av.FFmpegError), open_video(file) as container:
            is_cover = container.streams.video[0].disposition & av.stream.Disposition.attached_pic
            if not is_cover and container.format.name not in _NOT_FOOTAGE:
                return True
    return None
