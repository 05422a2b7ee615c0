"""Scores a run or an export on labels."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from json import dumps
from pathlib import Path

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import Location, absolute
from dgen_mmpose.core.outputs import require_unused, write_whole
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.evaluation.scoring import score_poses
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.writers.drawing import save_drawn
from dgen_mmpose.labels.read import given_labels
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.folds import member_of
from dgen_mmpose.poses.frames import Boxes, Frame, Source
from dgen_mmpose.poses.labels import Labels


def test(
    model: Location,
    labels: Labels | Location | Sequence[Location],
    *,
    images: Location | None = None,
    name: str | Sequence[str] | None = None,
    species: str | Sequence[str] | None = None,
    detector: str | None = None,
    detector_weights: str | None = None,
    boxes: Location | None = None,
    min_score: float | None = None,
    pck: float | None = None,
    json: Location | None = None,
    show_dir: Location | None = None,
    trust_code: bool = False,
    verbose: bool = False,
) -> Scores:
    """Score a run or an export on labels, as `dgen test` does.

    Args:
        labels: Label files or project folders, or what `read_labels` gave.
        images, name: The pictures' folder, and the species of labels that name none.
        species: Score only these species or families.
        detector, detector_weights, boxes, min_score: Find the boxes as `predict` does, in place of the labelled ones.
        pck: The threshold of PCK, as a share of the animal's size. None: the model's own, which is mostly 0.1.
        json: A new file for the scores.
        show_dir: A new folder to draw each prediction in.
        trust_code: Let a run that has modules of its own run them.
    """
    console = Console(verbose)
    if not absolute(model).is_dir():
        raise UserError(f"{model} is not a run folder. Give the --out of dgen train, and then the labels.")
    if detector and boxes:
        raise UserError("Give a detector or a file of boxes, not both.")
    for output in filter(None, (json, show_dir)):
        require_unused(absolute(output))
    labels = given_labels(labels, images, name, console)
    predictor = Predictor(model, detector or detectors.DEFAULT, detector_weights, min_score, trust_code=trust_code)
    card = predictor.card
    rule = card.pck if pck is None else replace(card.pck, threshold=pck)
    truth = replace(labels, notes=()).for_scoring(card.skeleton)
    console.note(*truth.notes)

    names = [species] if isinstance(species, str) else list(species or ())
    if names:
        # The other animals in their pictures stay, so that a pose of one of those is known for what it is.
        is_wanted = member_of(names, truth.instances)
        pictures = {animal.image for animal in truth.instances if is_wanted(animal)}
        truth = truth.only([animal for animal in truth.instances if animal.image in pictures])
    found_boxes = bool(detector or boxes)
    drawn = None if show_dir is None else absolute(show_dir)
    predictions = predict_labelled(predictor, truth, console, found_boxes=found_boxes, boxes=boxes, drawn=drawn)

    console.note(*predictor.notes)

    history = card.history
    if history.pictures is None and predictor.run is not None:
        history = replace(history, pictures=predictor.run.trace_pictures())
    if history.pictures is None:
        console.note("The model does not record its training pictures, so these may be among them.")
    scores = score_poses(truth, predictions, found_boxes=found_boxes, species=names, pck=rule, history=history)
    if json is not None:
        write_whole(absolute(json), dumps(dict(scores), indent=2).encode())
    return replace(scores, notes=tuple(console.notes))


test.__test__ = False  # type: ignore[attr-defined]  # or pytest would run it wherever it is imported


def predict_labelled(
    predictor: Predictor,
    truth: Labels,
    console: Console,
    *,
    found_boxes: bool = False,
    boxes: Location | None = None,
    drawn: Path | None = None,
) -> list[Instance]:
    """The predictions for `score_poses`: one in each labelled box, or those in the boxes that are found."""
    by_picture = defaultdict(list)
    for animal in truth.instances:
        by_picture[animal.image].append(animal)

    def labelled_boxes(frame: Frame) -> Boxes:
        return Boxes.of([animal.corners for animal in by_picture[str(frame.source.path)]])

    def refuse(source: Source, problem: str) -> None:
        raise UserError(f"{source.path}: {problem}")

    root = os.path.commonpath([Path(image).parent for image in by_picture])
    sources = [Source(Path(image), Path(image).relative_to(root).as_posix()) for image in by_picture]
    detect = predictor.detector(sources, boxes) if found_boxes else labelled_boxes
    found: dict[str, list[Instance]] = {}
    with console.progress_bar("testing", len(sources)) as bar:
        for frame in predictor.pictures(sources, detect, refuse):
            found[str(frame.source.path)] = frame.animals
            if drawn is not None:
                save_drawn(drawn, frame, predictor.card)
            bar.update()
    if found_boxes:
        return list(chain.from_iterable(found.values()))
    return [replace(found[animal.image].pop(0), species=animal.species) for animal in truth.instances]
