"""A predictor's poses for scoring, with the labelled boxes or with its detector's."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation.oks import Pose
from dgen_mmpose.inference.frames import Boxes, Frame, Source
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.sources import find_sources
from dgen_mmpose.inference.writers.drawing import save_drawn
from dgen_mmpose.labels import Labels
from dgen_mmpose.progress import progress_bar


def predict_labels(
    predictor: Predictor, truth: Labels, detect: bool = False, boxes: Path | None = None, pictures: Path | None = None
) -> list[Pose]:
    """Each labelled animal's pose, in order. `pictures` is a folder to draw them in.

    With `detect` or `boxes`, it is the poses in those boxes. Each counts for the species of the nearest labelled box.
    """
    by_picture = defaultdict(list)
    for animal in truth.instances:
        by_picture[Path(animal.image)].append(animal)

    def labelled(frame: Frame) -> Boxes:
        return Boxes.of([animal.corners for animal in by_picture[frame.source.path]])

    def refuse(source: Source, problem: str) -> None:
        raise UserError(f"{source.path}: {problem}")

    (_, sources), card = find_sources(by_picture), predictor.card
    detector, poses = predictor.detector(sources, boxes) if detect or boxes else labelled, defaultdict(list)
    with progress_bar("testing", len(sources)) as bar:
        for frame in predictor.pictures(sources, detector, refuse):
            animals, known = by_picture[frame.source.path], labelled(frame).corners
            areas = card.crop.windows(frame.boxes.corners)[1].prod(axis=1)
            for i, (box, score) in enumerate(zip(*frame.boxes, strict=True)):
                animal = animals[i if detector is labelled else np.abs(known - box).sum(axis=1).argmin()]
                poses[animal].append(
                    Pose(animal.image, animal.species, frame.keypoints[i], float(score), float(areas[i]))
                )
            if pictures is not None:
                save_drawn(pictures, frame, card)
            bar.update()
    return [pose for animal in truth.instances for pose in poses[animal]]
