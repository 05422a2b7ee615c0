"""Reads SLEAP projects and packages, through sleap-io."""

from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.labels.draft import Draft, named_skeleton
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.formats.sleap_frames import frame_pictures
from dgen_mmpose.labels.suggested import PROVENANCE
from dgen_mmpose.poses.animals import UNKNOWN, VISIBLE, Origin
from dgen_mmpose.poses.labels import SLEAP
from dgen_mmpose.poses.skeleton import Skeleton


def read_sleap(
    path: Path, findings: Findings, *, images: Path | None, required: bool, optional: bool = False
) -> Draft | None:
    """With `required`, a video that is missing is a problem. With `optional`, a file of predictions is passed over."""
    sleap_io = import_extra("sleap_io", "SLEAP files")
    try:
        # Closed videos, because a video may be a URL, which sleap-io would fetch.
        project = sleap_io.load_slp(str(path), open_videos=False)
    except Exception as error:  # a broken file can raise anything inside the library
        cause = f"this is not a whole SLEAP file ({error})"
        raise UnreadableError(cause, "Copy it again, or save it again from SLEAP.") from None
    animals = [(frame, animal) for frame in project.labeled_frames for animal in frame.user_instances]
    if not animals and optional:
        findings.note(path, "Not read, because it holds no labels, or only predictions")
        return None
    if not animals:
        raise UnreadableError("it holds no labels, or only predictions", "Label or accept some animals in SLEAP.")
    if predicted := sum(len(frame.predicted_instances) for frame in project.labeled_frames):
        findings.note(path, f"Predictions are not labels, so {predicted:,} of them are left out")
    skeletons = {id(animal.skeleton): animal.skeleton for _, animal in animals}
    own = {key: _read_skeleton(skeleton) for key, skeleton in skeletons.items()}
    skeleton = reduce(Skeleton.join, own.values())
    check_counts(len(animals), len(skeleton.names))
    positions = {key: skeleton.positions(part.names) for key, part in own.items()}

    frames = [frame for frame in project.labeled_frames if frame.user_instances or frame.is_negative]
    titles = {id(video): f"video {number}" for number, video in enumerate(project.videos, start=1)}
    picture_of: dict[int, str] = {}
    origins: dict[str, Origin] = {}
    for video in project.videos:
        if own_frames := [frame for frame in frames if frame.video is video]:
            numbers, title = {int(frame.frame_idx) for frame in own_frames}, titles[id(video)]
            found = frame_pictures(path, video, title, numbers, images, findings, required)
            picture_of |= {id(frame): found[frame.frame_idx] for frame in own_frames if frame.frame_idx in found}
            if not isinstance(video.filename, list):
                origins |= {name: Origin(recording=title, frame=number) for number, name in found.items()}

    animals = [(frame, animal) for frame, animal in animals if id(frame) in picture_of]
    points = np.zeros((len(animals), len(skeleton.names), 3))
    for row, (_, animal) in enumerate(animals):
        places = animal.numpy()
        visibility = np.where(np.isnan(places).all(axis=1), UNKNOWN, VISIBLE)
        points[row, positions[id(animal.skeleton)]] = np.column_stack([places, visibility])
    draft = Draft.from_points(
        path,
        skeleton,
        records=[f"an animal in frame {frame.frame_idx} of {titles[id(frame.video)]}" for frame, _ in animals],
        pictures=[picture_of[id(frame)] for frame, _ in animals],
        points=points,
        folders=[path.parent],
        project=path.name.partition(".")[0],
        origins=origins,
        empty=[picture_of[id(frame)] for frame in frames if frame.is_negative and id(frame) in picture_of],
    )
    tracks = {id(track): number for number, track in enumerate(project.tracks, start=1)}
    draft.tracks = {
        row: tracks[id(animal.track)] for row, (_, animal) in enumerate(animals) if id(animal.track) in tracks
    }
    draft.search = path.parent
    draft.made_in = SLEAP
    if PROVENANCE in project.provenance:
        draft.suggested = set(range(len(draft.pictures))) - draft.empty
        _note_half_labelled(path, frames, titles, findings)
    return draft


def _note_half_labelled(path: Path, frames: list[Any], titles: dict[int, str], findings: Findings) -> None:
    if half_labelled := [
        f"frame {frame.frame_idx} of {titles[id(frame.video)]}"
        for frame in frames
        if 0 < len(frame.user_instances) < len(frame.predicted_instances)
    ]:
        text = "An animal that is only predicted counts as background, and these have more predictions than labels"
        findings.note(path, text, half_labelled)


def _read_skeleton(source: Any) -> Skeleton:
    skeleton = named_skeleton(source.node_names, [tuple(edge) for edge in source.edge_inds])
    # SLEAP's symmetries have no left and right, so the names give the order where they can.
    stated = {frozenset(pair): tuple(sorted(pair)) for pair in source.symmetry_inds}
    named = [pair for pair in skeleton.pairs if frozenset(pair) in stated or not any(key & set(pair) for key in stated)]
    return replace(skeleton, pairs=tuple((stated | {frozenset(pair): pair for pair in named}).values()))
