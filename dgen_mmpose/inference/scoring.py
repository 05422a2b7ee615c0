"""Scores a predictor on labels, with the labelled boxes or with its detector's."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation.oks import Pose
from dgen_mmpose.evaluation.report import Report, score_poses
from dgen_mmpose.inference.frames import Boxes, Frame, Source
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.sources import find_sources
from dgen_mmpose.inference.writers.drawing import save_drawn
from dgen_mmpose.labels import Labels
from dgen_mmpose.progress import progress_bar


def score(
    predictor: Predictor, labels: Labels, detect: bool = False, boxes: Path | None = None, pictures: Path | None = None
) -> Report:
    """With `detect` or `boxes`, a box counts for the species of the labelled animal that is most like it."""
    truth, card = labels.for_model(predictor.card.skeleton), predictor.card
    by_picture = defaultdict(list)
    for animal in truth.instances:
        by_picture[Path(animal.image)].append(animal)

    def labelled(frame: Frame) -> Boxes:
        return Boxes.of([animal.corners for animal in by_picture[frame.source.path]])

    def refuse(source: Source, problem: str) -> None:
        raise UserError(f"{source.path}: {problem}")

    _, sources = find_sources(by_picture)
    detector, poses = predictor.detector(sources, boxes) if detect or boxes else labelled, []
    with progress_bar("testing", len(sources)) as bar:
        for frame in predictor.pictures(sources, detector, refuse):
            animals = by_picture[frame.source.path]
            known, areas = labelled(frame).corners, card.crop.windows(frame.boxes.corners)[1].prod(axis=1)
            for pose, box, box_score, area in zip(frame.keypoints, *frame.boxes, areas, strict=True):
                nearest = animals[np.abs(known - box).sum(axis=1).argmin()]
                poses.append(Pose(nearest.image, nearest.species, pose, float(box_score), float(area)))
            if pictures is not None:
                save_drawn(pictures, frame, card)
            bar.update()
    return score_poses(truth, poses, card.seen)
