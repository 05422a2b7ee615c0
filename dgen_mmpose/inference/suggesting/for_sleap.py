"""A SLEAP package, with the frames as suggestions and the animals as predicted instances.

When SLEAP saves a package, it drops the frames inside and links to where they came from. So each video must lead
to something that lasts: the user's own file if SLEAP would read it rightly, and otherwise pictures beside the package.
"""

from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.inference.suggesting.candidates import Candidate
from dgen_mmpose.inference.suggesting.handout import Handout, shown_poses
from dgen_mmpose.inference.writers.sleap import sleap_skeleton
from dgen_mmpose.labels.suggested import PROVENANCE
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame

PACKAGES = ("sleap_io",)
FILE = "suggestions.pkg.slp"
ADVICE = (
    f"Open {FILE} in SLEAP, go through its suggestions, double-click each predicted animal and correct it, and save. "
    "Only those that you double-click or add count."
)
_SLEAP_OPENS = (".mp4", ".avi", ".mov", ".mkv")


def write(folder: Path, handout: Handout) -> dict[Candidate, Path]:
    sleap = import_extra("sleap_io", "SLEAP files")
    files = handout.place_pictures([(folder / "frames", handout.chosen)])
    skeleton = sleap_skeleton(handout.skeleton)
    frames = []
    for group in handout.groups().values():
        first, pictures = group[0].frame, [files[candidate] for candidate in group]
        if first.source in handout.ordinary and first.source.path.suffix.lower() in _SLEAP_OPENS:
            numbers = [candidate.frame.index or 0 for candidate in group]
            video = _own_video(first, handout.ordinary[first.source], dict(zip(numbers, pictures, strict=True)))
        else:
            numbers = list(range(len(group)))
            video = sleap.Video.from_filename(list(map(str, pictures)), grayscale=False)
        for number, candidate in zip(numbers, group, strict=True):
            frames.append(sleap.LabeledFrame(video, number, _predictions(candidate.frame, skeleton)))
    project = sleap.Labels(
        [frame for frame in frames if frame.instances],
        videos=list(dict.fromkeys(frame.video for frame in frames)),
        skeletons=[skeleton],
        suggestions=[sleap.SuggestionFrame(frame.video, frame.frame_idx) for frame in frames],
        provenance={PROVENANCE: 1},
    )
    # With OpenCV as the plugin, the package would record its colours in the wrong order.
    sleap.save_slp(project, str(folder / FILE), "suggestions", embed_inplace=True, verbose=False, plugin="imageio")
    return files


def _own_video(frame: Frame, length: int, pictures: dict[int, Path]) -> Any:
    """The user's video, from which sleap-io gets the very frames that the model saw."""

    class Decoded(import_extra("sleap_io", "SLEAP files").Video):  # type: ignore[misc]
        def __getitem__(self, number: int) -> Picture:
            return read_picture(pictures[number])[..., ::-1]

    width, height = frame.size
    metadata = dict(type="MediaVideo", shape=(length, height, width, 3), grayscale=False, bgr=True, dataset="")
    return Decoded(str(frame.source.path), open_backend=False, backend_metadata=metadata | dict(input_format=""))


def _predictions(frame: Frame, skeleton: Any) -> list[Any]:
    predicted = import_extra("sleap_io", "SLEAP files").PredictedInstance
    return [
        predicted.from_numpy(
            np.where(shown[:, None], pose[:, :2], np.nan), skeleton, point_scores=pose[:, 2], score=pose[:, 2].mean()
        )
        for pose, shown in shown_poses(frame)
    ]
