"""Finds the picture of each labelled frame of a SLEAP project."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import frames_folder
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.locate import find_file
from dgen_mmpose.media.pictures import png_bytes
from dgen_mmpose.media.reading import open_clip
from dgen_mmpose.media.sources import PICTURES, STACKS
from dgen_mmpose.poses.frames import Source

_PACKAGE = "Restore it, name its folder with --images, or export a labels package (.pkg.slp) from SLEAP."
#: Containers that only sleap-io reads.
_SLEAPS_OWN = (".slp", ".h5", ".hdf5", ".seq")


def frame_pictures(
    project: Path, video: Any, title: str, numbers: set[int], images: Path | None, findings: Findings, required: bool
) -> dict[int, str]:
    """By frame number. With `required`, a video that is missing is a problem; otherwise its frames get any name."""
    if isinstance(video.filename, list):
        pictures = {number: str(video.filename[number]) for number in numbers if number < len(video.filename)}
    else:
        name, folder = str(video.filename), images or project.parent
        found = str(project) if Path(name) == project else find_file(name, [folder], folder)
        try:
            if found is None:
                raise UserError("it is missing, or several files have its name")
            pictures = _extract_frames(Path(found), video, numbers, findings)
        except UserError as error:
            if not required:
                return {number: f"{name}.{title}.{number}.png" for number in numbers}
            cause = (
                f"{name} is missing, or several files have its name" if found is None else f"{found} is no use: {error}"
            )
            findings.refuse(project, f"the video {cause}", _PACKAGE)
            return {}
    for number in sorted(numbers - set(pictures)):
        findings.refuse(project, f"frame {number} of {title} is lost, or past its end", _PACKAGE)
    return pictures


def _extract_frames(path: Path, video: Any, numbers: set[int], findings: Findings) -> dict[int, str]:
    if path.suffix.lower() in _SLEAPS_OWN:
        return {number: _keep(pixels) for number, pixels in _embedded_frames(path, video, numbers)}
    if path.suffix.lower() in PICTURES and path.suffix.lower() not in STACKS:
        return {0: str(path)}
    clip = open_clip(Source(path, path.name, is_video=True))
    if not clip.evenly_spaced:
        findings.note(
            path,
            "Its frames are not evenly spaced in time, so seeking and counting disagree here. Frames are counted, as "
            "dgen predict counts them. If SLEAP showed you others, the labels will be off: look at dgen check --sheet",
        )
    labelled_shape = video.backend_metadata.get("shape") or ()
    pictures = {}
    for frame in clip.pick(numbers):
        width, height = frame.size
        if len(labelled_shape) == 4 and width != height and list(labelled_shape[1:3]) == [width, height]:
            raise UserError(f"it plays as {width}x{height}, but was labelled on its side")
        pictures[frame.index or 0] = _keep(frame.picture)
    return pictures


def _embedded_frames(path: Path, video: Any, numbers: set[int]) -> Iterator[tuple[int, NDArray[Any]]]:
    try:
        # Left to guess, sleap-io takes a video that starts on a black frame for grey.
        video.open(filename=str(path), grayscale=False)
        for number in sorted(numbers):
            frame = video[number]
            yield number, frame[..., 2::-1] if frame.shape[-1] >= 3 else frame
    except Exception as error:  # each backend has errors of its own
        raise UserError(str(error)) from None
    finally:
        video.close()


def _keep(frame: NDArray[Any]) -> str:
    """Save a BGR or grey frame under a name made from its pixels, so that every source gives it the same path."""
    pixels = np.ascontiguousarray(frame)
    digest = hashlib.sha256(repr(pixels.shape).encode() + pixels.tobytes()).hexdigest()
    file = frames_folder() / f"{digest[:24]}.png"
    if not file.is_file():
        write_whole(file, png_bytes(pixels))
    return str(file)
