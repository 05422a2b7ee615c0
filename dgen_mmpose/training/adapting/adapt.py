"""Makes a small, fast run for some footage, from another run's poses of it."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from mmengine.config import Config

from dgen_mmpose.core.console import Console, quietly
from dgen_mmpose.core.errors import UserError, check_seed, require_positive
from dgen_mmpose.core.files import Location, absolute, as_list, file_digest
from dgen_mmpose.core.marks import LABELS_FILE, MODEL_LABELLED
from dgen_mmpose.core.outputs import locked_folder, require_unused, write_whole
from dgen_mmpose.core.text import counted, first_few, printable
from dgen_mmpose.devices import Device, choose_device
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.inference import quick
from dgen_mmpose.inference.export import write_quick_copy
from dgen_mmpose.inference.finding.route import FINDER, FINDER_FILE, WHOLE_FRAME, Route
from dgen_mmpose.inference.journal import Journal
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.inference.testing import score_model
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.reading import OnProblem
from dgen_mmpose.media.sources import Inputs, find_sources
from dgen_mmpose.models.pretrained import load_weights
from dgen_mmpose.plugin.config_files import CONFIGS, largest_rotation, load_config
from dgen_mmpose.poses.animals import UNNAMED
from dgen_mmpose.poses.frames import Source
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.adapting import teaching
from dgen_mmpose.training.adapting.finder import small_canvas, train_small_finder
from dgen_mmpose.training.adapting.footage import sample_footage
from dgen_mmpose.training.adapting.own_labels import own_labels
from dgen_mmpose.training.adapting.student import RECIPE, joined, student_config
from dgen_mmpose.training.recipes import Recipe, Request
from dgen_mmpose.training.resuming import resumed_config
from dgen_mmpose.training.runner import run_training, save_settings
from dgen_mmpose.training.setting import Setting

#: In the folder of model-labelled frames: what was asked for, and then the teacher's poses of each frame.
JOURNAL = "poses.jsonl"
AGREEMENT_FILE = "agreement.json"
#: Unless the user sets their number, the teacher labels so many frames, or as many as it can in so many seconds.
_FRAMES, _SECONDS = 300, 240
MOST_FRAMES = 2000
#: Below this PCK against its teacher, a student has not learnt the footage.
_POOR = 0.8
#: A student's poses cannot tell a false box, since it saw none. With no limit on the animals, it needs this score.
_SURE_BOX = 0.4


@dataclass(frozen=True)
class Adaptation:
    """What `adapt` made. It can be given wherever a model's folder can.

    Attributes:
        agreement: Its scores, in the boxes that it finds, against its teacher on frames that it did not train on.
    """

    folder: Path
    agreement: Scores
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


@dataclass(frozen=True)
class _Lesson:
    """The options that decide what the teacher labels, which a resumed run must repeat."""

    detector: str | None
    detector_weights: str | None
    boxes: str | None
    min_score: float | None
    animals: int | None
    frames: int | None
    seed: int


def adapt(
    model: Location,
    inputs: Location | Sequence[Location],
    out: Location,
    *,
    frames: int | None = None,
    epochs: int | None = None,
    seed: int = 0,
    cfg_options: Mapping[str, Any] | None = None,
    detector: str | None = None,
    detector_weights: str | None = None,
    boxes: Location | None = None,
    min_score: float | None = None,
    animals: int | None = None,
    device: str = "auto",
    resume: bool = False,
    trust_code: bool = False,
    verbose: bool = False,
) -> Adaptation:
    """Train a small run on a model's own poses of some footage, as `dgen adapt` does.

    Args:
        model: The teacher: the folder of a run or of an export, or `quadruped`.
        inputs: Videos, pictures and folders of them.
        out: A new or empty folder or, with `resume`, that of an unfinished call.
        frames: How many the teacher labels, however long that takes. None: 300, or as many as fit in four minutes.
        epochs: None is as many as make a fixed amount of arithmetic.
        cfg_options: Changes to the student's config.
        detector, detector_weights, boxes, min_score, animals: How the teacher finds the animals, as for `predict`.
        device, trust_code: As for `Predictor`.
    """
    require_positive(epochs=epochs)
    check_seed(seed)
    if frames is not None and not teaching.LEAST_FRAMES <= frames <= MOST_FRAMES:
        raise UserError(f"--frames must be from {teaching.LEAST_FRAMES} to {MOST_FRAMES:,}, not {frames:,}.")
    if detector and boxes:
        raise UserError("Give a detector or a file of boxes, not both.")
    console, run, chosen = Console(verbose), Run(absolute(out)), choose_device(device)
    boxes_file = None if boxes is None else str(absolute(boxes))
    lesson = _Lesson(detector, detector_weights, boxes_file, min_score, animals, frames, seed)
    request = Request(epochs=epochs, seed=seed, cfg_options=dict(cfg_options) if cfg_options else None)
    journal = Journal(run.folder / MODEL_LABELLED / JOURNAL, run.folder)
    with locked_folder(run.folder):
        if not (resume and journal.path.exists()):
            require_unused(run.folder, "Choose another --out, or continue an adaptation there with --resume.")
        footage = find_sources(as_list(inputs), outside=run.folder)
        teacher = Predictor(model, detector, detector_weights, min_score, trust_code=trust_code, device=device)
        console.note(*footage.notes)
        chosen.announce(console)
        try:
            if not (run.folder / "config.py").exists() or not (run.folder / LABELS_FILE).exists():
                _teach(teacher, footage, lesson, request, journal, console)
            else:
                _begin(journal, teacher, footage, lesson)
            del teacher
            agreement = _learn(run, request, chosen, console)
        except KeyboardInterrupt:
            console.say("Repeat the command with --resume to continue.")
            raise
    return Adaptation(run.folder, agreement, tuple(console.notes))


def _begin(journal: Journal, teacher: Predictor, footage: Inputs, lesson: _Lesson) -> None:
    """Record what is asked for, or hold a resumed run to that."""
    sizes = {own.name: own.path.stat().st_size for own in footage.sources if own.path.is_file()}
    asked = asdict(lesson) | dict(teacher=[file_digest(file) for file in teacher.files if file.is_file()], inputs=sizes)
    began = next(journal.records(), None) if journal.path.exists() else None
    if began is None:
        write_whole(journal.path, json.dumps(asked).encode() + b"\n")
    elif changed := [key for key in asked if began.get(key) != asked[key]]:
        names = [f"the {key}" if key in ("teacher", "inputs") else "--" + key.replace("_", "-") for key in changed]
        raise UserError(f"Cannot resume, since {' and '.join(names)} changed. Repeat the first command.")
    else:
        journal.keep_only(lambda record: True)  # without a line that a kill has cut


def _teach(
    teacher: Predictor, footage: Inputs, lesson: _Lesson, request: Request, journal: Journal, console: Console
) -> None:
    """Write the model-labelled frames, and the labels and config of the run that will learn from them."""
    folder, is_new = journal.path.parent, not journal.path.exists()
    pipeline = teacher.pipeline(footage.sources, lesson.boxes, animals=lesson.animals)
    console.note(*teacher.notes)
    if (weights := _pretrained(_recipe_with(request))) is not None:
        with quietly():
            load_weights(weights)  # so that a missing network is met now, and not after the teacher's minutes
    source = teacher.run or (Run(teacher.folder) if quick.is_current(teacher.folder) else None)
    degrees = 0 if source is None else largest_rotation(source.config)
    whole_frame = teacher.detector_name == WHOLE_FRAME and lesson.boxes is None
    route = Route(WHOLE_FRAME if whole_frame else FINDER, None, pipeline.animals, teacher.card.route.keypoint_boxes)
    _begin(journal, teacher, footage, lesson)
    try:
        most, report = lesson.frames or _FRAMES, _noting(console)
        stills = sample_footage(footage.sources, most, folder, lesson.seed, report, console)
        limits = (most, _SECONDS if lesson.frames is None else math.inf)
        turn = 120 if degrees >= 180 else max(3, degrees / 3)
        teaching.pose_stills(stills, pipeline, turn, journal, limits, report, console)
        records = teaching.posed_records(journal)
        own = own_labels(source, teacher.card.skeleton, len(records), console)
        species = {animal.species for animal in own.instances}
        card = replace(teacher.card, route=route)
        taught = teaching.as_labels(records, folder, card, species.pop() if len(species) == 1 else UNNAMED, console)
    except UserError:
        if is_new:
            _remove_frames(folder, keep=set())
        raise
    _remove_frames(folder, keep={journal.path, *(Path(animal.image) for animal in taught.instances)})

    setting = Setting.of(taught)
    setting = replace(setting, from_above=setting.from_above or degrees >= 180)
    if lesson.animals is None:
        route = replace(route, animals=route.animals or setting.animals)
    if not whole_frame:
        route = replace(route, canvas=small_canvas(setting))
    if route.animals is None:
        route = replace(route, least_score=_SURE_BOX)
    config = student_config(taught, own, route, setting, request)
    recordings = sorted({animal.origin.recording for animal in taught.instances if animal.origin.recording})
    config.dgen.adapted = dict(
        teacher=str(teacher.folder.absolute()),
        folder=str(footage.root),
        recordings=recordings,
        model_labelled_frames=len({animal.image for animal in taught.instances}),
        own_labelled_frames=len({animal.image for animal in own.instances}),
    )
    save_settings(folder.parent, config, joined(taught, own))


def _noting(console: Console) -> OnProblem:
    """A file that cannot be read costs only some variety."""

    def note(source: Source, problem: str) -> None:
        if (text := f"{source.name} is left out: {problem}") not in console.notes:
            console.note(text)

    return note


def _remove_frames(folder: Path, keep: set[Path]) -> None:
    for file in set(folder.iterdir()) - keep:
        file.unlink()
    if not keep:
        folder.rmdir()


def _recipe_with(request: Request) -> Config:
    config = load_config(CONFIGS / "_base_" / Recipe.named(RECIPE).file)
    try:
        config.merge_from_dict(request.cfg_options or {})
    except (KeyError, TypeError) as error:
        raise UserError(f"--cfg-options does not fit the config: {error}") from None
    return config


def _pretrained(config: Config) -> str | None:
    return (config.model.backbone.get("init_cfg") or {}).get("checkpoint")


def _learn(run: Run, request: Request, device: Device, console: Console) -> Scores:
    """Whatever is left of the finder, the pose network, the quick copy and the comparison with the teacher."""
    labels = read_labels(run.folder / LABELS_FILE, pictures="find")
    config, route = resumed_config(run, None, request), run.route
    record = config.dgen.adapted
    own = f", and {counted(record.own_labelled_frames, 'frame')} that the teacher was trained on"
    console.say(
        printable(
            f"The student learns from {counted(record.model_labelled_frames, 'model-labelled frame')} of "
            f"{first_few(record.recordings) or 'the pictures'}{own if record.own_labelled_frames else ''}."
        )
    )
    if route.canvas is not None and not (run.folder / FINDER_FILE).exists():
        degrees, seed = largest_rotation(config), config.randomness.seed
        finder = train_small_finder(_part(labels, "train"), route, _pretrained(config), degrees, seed, device, console)
        finder.save(run.folder / FINDER_FILE)
    if max(run.checkpoints(), default=0) < config.train_cfg.max_epochs:
        save_settings(run.folder, config, labels)  # the folder may have been moved
        run_training(config, device, console)
    write_quick_copy(Run(run.folder), console)
    return _compare(run.folder, _part(labels, "val"), device, console)


def _part(labels: Labels, split: str) -> Labels:
    return labels.only([animal for animal in labels.instances if animal.origin.split == split])


def _compare(folder: Path, kept_back: Labels, device: Device, console: Console) -> Scores:
    scores = score_model(Predictor(folder, device=device.name), kept_back, Console(), found_first=True)
    write_whole(folder / AGREEMENT_FILE, json.dumps(dict(scores), indent=2).encode())
    share, frames = scores.get("PCK", 0), len({animal.image for animal in kept_back.instances})
    median = f", and the median distance is {scores['median_error']:.1f} px" if "median_error" in scores else ""
    console.say(
        f"On {counted(frames, 'frame')} that it did not train on, the student finds {scores['found']} of the teacher's "
        f"{counted(scores['instances'], 'animal')}. {share:.0%} of the teacher's sure points are matched within a "
        f"tenth of the animal's size{median}."
    )
    if share < _POOR:
        console.note(
            "The student agrees poorly with its teacher. Compare them with dgen predict --draw. If the teacher is "
            "right, adapt with more --frames and --epochs, or to fewer scenes. If not, correct it: see dgen suggest."
        )
    return replace(scores, several_species_trained=False)
