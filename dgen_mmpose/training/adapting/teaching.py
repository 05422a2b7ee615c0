"""The teacher poses sampled frames, for a limited time, and its sure points become labels."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import first_few
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.finding.between import Rows, Stretch
from dgen_mmpose.inference.finding.detectors import Detector
from dgen_mmpose.inference.finding.looks import USUAL_GAP
from dgen_mmpose.inference.finding.route import WHOLE_FRAME
from dgen_mmpose.inference.journal import Journal
from dgen_mmpose.inference.pipeline import Pipeline
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.media.reading import OnProblem
from dgen_mmpose.poses.animals import CONFIDENT, VISIBLE, Instance, Origin, box_around
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.adapting.footage import Still
from dgen_mmpose.training.adapting.looks import consensus, look_again

#: With fewer frames than this there is too little to learn from, so the teacher may overrun its time for them.
LEAST_FRAMES = 10
#: A point is a label from this confidence.
_SURE = 0.5
#: A keypoint that is seldom sure keeps this share of its points all the same, or the student would never learn it.
_LEAST_SHARE = 1 / 3
#: An animal with a smaller share of sure points is only a box.
_LEAST_POINTS = 0.25
#: The frames, in order of time, are cut into this many stretches, of which every tenth is kept back.
_STRETCHES = 30


@dataclass
class Follower:
    """A detector that takes a frame's boxes from its neighbours, where the same animals are calm on both sides."""

    detect: Detector
    looks: dict[Source, dict[int, Rows]] = field(default_factory=lambda: defaultdict(dict))

    def __call__(self, frame: Frame) -> Boxes:
        if frame.index is None:
            return self.detect(frame)
        looks, index = self.looks[frame.source], frame.index
        before = max((other for other in looks if index - 2 * USUAL_GAP <= other < index), default=None)
        after = min((other for other in looks if index < other <= index + 2 * USUAL_GAP), default=None)
        if before is not None and after is not None and (stretch := Stretch(looks[before], looks[after])).is_calm():
            rows, frame.boxes_guessed = stretch.rows_at((index - before) / (after - before)), True
            return Boxes.of(rows[:, :4], rows[:, 4])
        boxes = self.detect(frame)
        looks[index] = np.column_stack(boxes)
        return boxes


def pose_stills(
    stills: Sequence[Still],
    pipeline: Pipeline,
    degrees: float,
    journal: Journal,
    limits: tuple[int, float],
    on_problem: OnProblem,
    console: Console,
) -> None:
    """Add a record of each frame that the journal lacks.

    Args:
        degrees: How far the further looks are turned.
        limits: The most frames, and the most seconds. Those of an earlier try count.
    """
    records, (most, seconds) = posed_records(journal), limits
    done = {record["still"] for record in records}
    started = time.monotonic() - max((record["seconds"] for record in records), default=0)
    pipeline, poser = replace(pipeline, detect=Follower(pipeline.detect)), pipeline.poser
    with console.progress_bar("the teacher is labelling", 100) as bar:
        for still in (still for still in stills if still.file.name not in done):
            share = max(len(done) / min(most, len(stills)), (time.monotonic() - started) / seconds)
            if len(done) >= most or (share >= 1 and len(done) >= 2 * LEAST_FRAMES):
                break
            bar.update(int(100 * min(share, 1)) - bar.n)
            picture = read_picture(still.file)
            for frame in pipeline.stills([Frame.of_picture(still.source, picture, still.index)], on_problem):
                looks = [
                    [animal.pose, *look_again(poser.engine, poser.card.crop, picture, animal, degrees)]
                    for animal in frame.animals
                ]
                journal.note(
                    still=still.file.name,
                    source=still.source.name,
                    index=still.index,
                    boxes=[animal.corners for animal in frame.animals],
                    poses=[consensus(np.array(own)).round(3).tolist() for own in looks],
                    seconds=round(time.monotonic() - started, 1),
                )
                done.add(still.file.name)
        bar.update(100 - bar.n)


def posed_records(journal: Journal) -> list[dict[str, Any]]:
    return [record for record in journal.records() if "still" in record]


def as_labels(records: list[dict[str, Any]], folder: Path, card: Card, species: str, console: Console) -> Labels:
    """The sure points of the frames in `folder`, divided into a training part and a few stretches for validation."""
    records = sorted((record for record in records if record["poses"]), key=lambda record: record["still"])
    poses = [pose for record in records for pose in record["poses"]]
    confidences = np.reshape(poses, (-1, len(card.skeleton.names), 3))[..., 2]
    is_animal = (confidences >= _SURE).mean(axis=1) >= _LEAST_POINTS
    cutoffs = np.full(confidences.shape[1], _SURE)
    if is_animal.any():
        cutoffs = np.quantile(confidences[is_animal], 1 - _LEAST_SHARE, axis=0).clip(CONFIDENT, _SURE)
    instances, unlabelled, verdicts = list[Instance](), list[Instance](), iter(is_animal)
    for record in records:
        origin = Origin(recording=None if record["index"] is None else record["source"], frame=record["index"])
        for corners, pose in zip(record["boxes"], np.array(record["poses"]), strict=True):
            kept = (pose[:, 2] >= cutoffs) & next(verdicts)
            if card.route.keypoint_boxes or card.route.detector == WHOLE_FRAME:
                corners = box_around(pose[pose[:, 2] > CONFIDENT, :2]) or corners
            box = (corners[0], corners[1], corners[2] - corners[0], corners[3] - corners[1])
            points = np.column_stack([pose[:, :2], np.full(len(pose), VISIBLE)]) * kept[:, None]
            animal = Instance(str(folder / record["still"]), box, points, box[2] * box[3], species, species, origin)
            (instances if kept.any() else unlabelled).append(animal)
    pictures = list(dict.fromkeys(animal.image for animal in instances))
    if len(pictures) < LEAST_FRAMES:
        raise UserError(
            f"The teacher is sure of an animal in only {len(pictures)} of the sampled frames, and {LEAST_FRAMES} are "
            "needed. Give more footage, try another --detector, or label a few frames: see dgen suggest."
        )
    if weak := [name for name, cutoff in zip(card.skeleton.names, cutoffs, strict=True) if cutoff < _SURE]:
        console.note(f"The teacher is seldom sure of {first_few(weak, 20)}. Check those in the student's results.")
    stretches = min(_STRETCHES, len(pictures))
    kept_back = {image for place, image in enumerate(pictures) if place * stretches // len(pictures) % 10 == 5}
    for animal in (*instances, *unlabelled):
        animal.origin = animal.origin._replace(split="val" if animal.image in kept_back else "train")
    return Labels(card.skeleton, [], unlabelled).only(instances)
