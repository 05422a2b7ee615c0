"""Scores a run or an export on labels."""

import os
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
from dgen_mmpose.inference.finding.route import WHOLE_FRAME
from dgen_mmpose.inference.pipeline import Pipeline
from dgen_mmpose.inference.posing import Poser
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.shipped import model_folder
from dgen_mmpose.inference.writers.drawing import save_drawn
from dgen_mmpose.labels.read import given_labels
from dgen_mmpose.poses.animals import Instance, by_picture
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.folds import member_of
from dgen_mmpose.poses.frames import Frame, Source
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
    animals: int | None = None,
    min_score: float | None = None,
    pck: float | None = None,
    json: Location | None = None,
    show_dir: Location | None = None,
    device: str = "auto",
    trust_code: bool = False,
    verbose: bool = False,
) -> Scores:
    """Score a run or an export on labels, as `dgen test` does.

    Args:
        labels: Label files or project folders, or what `read_labels` gave.
        images, name: The pictures' folder, and the species of labels that name none.
        species: Score only these species or families.
        detector, detector_weights, boxes, animals, min_score: How the boxes are found, as for `predict`.
        pck: The threshold of PCK, as a share of the animal's size. None: the model's own, which is mostly 0.1.
        json: A new file for the scores.
        show_dir: A new folder to draw each prediction in.
        device: `auto`, `cpu`, `cuda` or such as `cuda:1`.
        trust_code: Let a run that has modules of its own run them.
    """
    console = Console(verbose)
    if not model_folder(model).is_dir():
        raise UserError(f"{model} is not a run folder. Give the --out of dgen train, and then the labels.")
    if detector and boxes:
        raise UserError("Give a detector or a file of boxes, not both.")
    for output in filter(None, (json, show_dir)):
        require_unused(absolute(output))
    labels = given_labels(labels, images, name, console)
    predictor = Predictor(model, detector, detector_weights, min_score, trust_code=trust_code, device=device)
    predictor.engine.device.announce(console)
    scores = score_model(
        predictor,
        labels,
        console,
        species=[species] if isinstance(species, str) else list(species or ()),
        boxes=boxes,
        animals=animals,
        pck=pck,
        drawn=None if show_dir is None else absolute(show_dir),
        found_first=bool(detector or boxes),
    )
    if json is not None:
        write_whole(absolute(json), dumps(dict(scores), indent=2).encode())
    return replace(scores, notes=tuple(console.notes))


test.__test__ = False  # type: ignore[attr-defined]  # or pytest would run it wherever it is imported


def score_model(
    predictor: Predictor,
    labels: Labels,
    console: Console,
    *,
    species: Sequence[str] = (),
    boxes: Location | None = None,
    animals: int | None = None,
    pck: float | None = None,
    drawn: Path | None = None,
    found_first: bool = False,
) -> Scores:
    """In the labelled boxes and, if the model has a way to find its own, in those. `found_first` puts those first."""
    card = predictor.card
    rule = card.pck if pck is None else replace(card.pck, threshold=pck)
    truth = replace(labels, notes=()).for_scoring(card.skeleton)
    console.note(*truth.notes)

    if species:
        # The other animals in their pictures stay, so that a pose of one of those is known for what it is.
        is_wanted = member_of(species, truth.instances)
        pictures = {animal.image for animal in truth.instances if is_wanted(animal)}
        truth = truth.only([animal for animal in truth.instances if animal.image in pictures])
    history = card.history
    if history.pictures is None and predictor.run is not None:
        history = replace(history, pictures=predictor.run.trace_pictures())
    sources = _sources(truth)
    found = predictor.pipeline(sources, boxes, animals=animals) if found_first or card.route.detector else None
    console.note(*predictor.notes)
    if history.pictures is None:
        console.note("The model does not record its training pictures, so these may be among them.")

    def scored(predictions: list[Instance], found_boxes: bool) -> Scores:
        return score_poses(truth, predictions, found_boxes=found_boxes, species=species, pck=rule, history=history)

    scores = scored(predict_labelled(predictor, truth, console, None if found else drawn), found_boxes=False)
    if found is not None:
        whole_route = scored(_predict(found, sources, console, "testing with found boxes", drawn), found_boxes=True)
        scores = (
            whole_route.beside("labelled_boxes", scores) if found_first else scores.beside("found_boxes", whole_route)
        )
    return scores


def predict_labelled(
    predictor: Predictor, truth: Labels, console: Console, drawn: Path | None = None
) -> list[Instance]:
    """A prediction for each labelled animal, in order: in its box or, if the model was trained so, in its frame."""
    labelled = by_picture(truth.instances)

    def labelled_boxes(frame: Frame) -> Boxes:
        animals = labelled[str(frame.source.path)]
        if predictor.card.route.detector == WHOLE_FRAME:
            return Boxes.of([[0, 0, *frame.size]] * len(animals))
        return Boxes.of([animal.corners for animal in animals])

    pipeline = Pipeline(labelled_boxes, Poser(predictor.engine, predictor.card))
    predictions = _predict(pipeline, _sources(truth), console, "testing", drawn)
    prediction_of = dict(zip(chain.from_iterable(labelled.values()), predictions, strict=True))
    return [replace(prediction_of[animal], species=animal.species) for animal in truth.instances]


def _sources(truth: Labels) -> list[Source]:
    paths = list(map(Path, dict.fromkeys(animal.image for animal in truth.instances)))
    root = os.path.commonpath([path.parent for path in paths])
    return [Source(path, path.relative_to(root).as_posix()) for path in paths]


def _predict(
    pipeline: Pipeline, sources: list[Source], console: Console, title: str, drawn: Path | None
) -> list[Instance]:
    def refuse(source: Source, problem: str) -> None:
        raise UserError(f"{source.path}: {problem}")

    predictions = []
    with console.progress_bar(title, len(sources)) as bar:
        for frame in pipeline.pictures(sources, refuse):
            predictions += frame.animals
            if drawn is not None:
                save_drawn(drawn, frame, pipeline.poser.card)
            bar.update()
    return predictions
