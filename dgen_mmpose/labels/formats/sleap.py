"""Reads SLEAP projects and packages, through sleap-io."""

import hashlib
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import frames_folder
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.labels.draft import Draft, named_skeleton
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.locate import find_file
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.poses.skeleton import Skeleton

_PACKAGE = "Restore it, name its folder with --images, or export a labels package (.pkg.slp) from SLEAP."


def read_sleap(path: Path, findings: Findings, *, images: Path | None, required: bool) -> Draft:
    """With `required`, a video that is missing is a problem."""
    sleap_io = import_extra("sleap_io", "SLEAP files")
    try:
        # Closed videos, because a video may be a URL, which sleap-io would fetch.
        project = sleap_io.load_slp(str(path), open_videos=False)
    except Exception as error:  # a broken file can raise anything inside the library
        cause = f"this is not a whole SLEAP file ({error})"
        raise UnreadableError(cause, "Copy it again, or save it again from SLEAP.") from None
    if predicted := sum(len(frame.predicted_instances) for frame in project.labeled_frames):
        findings.note(path, f"Predictions are not labels, so {predicted:,} of them are left out")
    animals = [(frame, animal) for frame in project.labeled_frames for animal in frame.user_instances]
    if not animals:
        raise UnreadableError("it holds no labels, or only predictions", "Label or accept some animals in SLEAP.")
    skeletons = {id(animal.skeleton): animal.skeleton for _, animal in animals}
    own = {key: _read_skeleton(skeleton) for key, skeleton in skeletons.items()}
    skeleton = reduce(Skeleton.join, own.values())
    check_counts(len(animals), len(skeleton.names))
    positions = {key: skeleton.positions(part.names) for key, part in own.items()}
    numbers = {id(video): number for number, video in enumerate(project.videos)}

    @cache
    def is_open(number: int) -> bool:
        return _open_video(path, project.videos[number], images, findings if required else Findings())

    @cache
    def picture(number: int, index: int) -> str | None:
        video = project.videos[number]
        if isinstance(video.filename, list) and index < len(video.filename):
            return str(video.filename[index])
        if not isinstance(video.filename, list) and not is_open(number):
            return None if required else f"{video.filename}.{number}.{index}.png"
        try:
            return _extract(video[index])
        except Exception as error:  # as above
            if isinstance(error, OSError) and error.filename:
                raise
            findings.refuse(path, f"frame {index} of video {number + 1} cannot be read ({error})", _PACKAGE)
            return None

    records: list[str] = []
    pictures, points = [], []
    origins: dict[str, Origin] = {}
    tracks: dict[int, int] = {}
    track_numbers = {id(track): number for number, track in enumerate(project.tracks, start=1)}
    for frame, animal in animals:
        number = numbers[id(frame.video)]
        if name := picture(number, int(frame.frame_idx)):
            places = animal.numpy()
            row = np.zeros((len(skeleton.names), 3))
            row[positions[id(animal.skeleton)]] = np.c_[places, np.where(np.isnan(places).all(axis=1), 0, 2)]
            if not isinstance(frame.video.filename, list):
                origins[name] = Origin(recording=f"video {number + 1}", frame=int(frame.frame_idx))
            if id(animal.track) in track_numbers:
                tracks[len(records)] = track_numbers[id(animal.track)]
            records.append(f"an animal in frame {frame.frame_idx} of video {number + 1}")
            pictures.append(name)
            points.append(row)
    empty = []
    for frame in project.labeled_frames:
        number = numbers[id(frame.video)]
        if frame.is_negative and (name := picture(number, int(frame.frame_idx))):
            origins[name] = Origin(recording=f"video {number + 1}", frame=int(frame.frame_idx))
            empty.append(name)
    for video in project.videos:
        video.close()
    draft = Draft.from_points(
        path,
        skeleton,
        records=records,
        pictures=pictures,
        points=np.array(points).reshape(-1, len(skeleton.names), 3),
        folders=[path.parent],
        project=path.name.partition(".")[0],
        origins=origins,
        empty=empty,
    )
    draft.tracks = tracks
    draft.search = path.parent
    return draft


def _read_skeleton(source: Any) -> Skeleton:
    skeleton = named_skeleton(source.node_names, [tuple(edge) for edge in source.edge_inds])
    # SLEAP's symmetries have no left and right, so the names give the order where they can.
    stated = {frozenset(pair): tuple(sorted(pair)) for pair in source.symmetry_inds}
    named = [pair for pair in skeleton.pairs if frozenset(pair) in stated or not any(key & set(pair) for key in stated)]
    return replace(skeleton, pairs=tuple((stated | {frozenset(pair): pair for pair in named}).values()))


def _open_video(path: Path, video: Any, images: Path | None, findings: Findings) -> bool:
    name = str(video.filename)
    found = str(path) if Path(name) == path else find_file(name, [images or path.parent], images or path.parent)
    if found is None:
        findings.refuse(path, f"the video {name} is missing, or several files have its name", _PACKAGE)
        return False
    try:
        # Left to guess, sleap-io takes a video that starts on a black frame for grey.
        video.open(filename=found, grayscale=False)
    except Exception as error:  # each video backend has errors of its own
        findings.refuse(path, f"the video {found} cannot be opened ({error})", _PACKAGE)
        return False
    return True


def _extract(frame: Any) -> str:
    """Save an RGB or grey frame under a name made from its pixels, so that every source gives it the same path."""
    pixels = np.ascontiguousarray(frame[..., 2::-1] if frame.shape[-1] >= 3 else frame)
    digest = hashlib.sha256(repr(pixels.shape).encode() + pixels.tobytes()).hexdigest()
    file = frames_folder() / f"{digest[:24]}.png"
    if not file.is_file():
        write_whole(file, cv2.imencode(".png", pixels)[1].tobytes())
    return str(file)
