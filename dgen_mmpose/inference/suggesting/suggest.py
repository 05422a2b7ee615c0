"""Picks the frames that are most worth labelling, and writes them with predictions to correct."""

import csv
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import NamedTuple

import numpy as np

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, check_seed, require_positive, unknown_name
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import Location, absolute, as_list
from dgen_mmpose.core.marks import LABELS_FILE, is_model_labelled
from dgen_mmpose.core.outputs import new_folder
from dgen_mmpose.core.text import counted, printable, spreadsheet_text
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.shipped import is_shipped
from dgen_mmpose.inference.suggesting import for_cvat, for_deeplabcut, for_sleap
from dgen_mmpose.inference.suggesting.candidates import Candidate, Survey
from dgen_mmpose.inference.suggesting.choice import choose_frames
from dgen_mmpose.inference.suggesting.features import side_by_side
from dgen_mmpose.inference.suggesting.handout import Handout
from dgen_mmpose.inference.suggesting.labelled import Labelled
from dgen_mmpose.inference.suggesting.sampling import Sampler, count_frames
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.labels.suggested import LISTING
from dgen_mmpose.media.sources import find_sources
from dgen_mmpose.poses.animals import UNNAMED
from dgen_mmpose.poses.frames import Source
from dgen_mmpose.poses.labels import COCO, DEEPLABCUT, SLEAP, Labels

#: Each has `write`, the `PACKAGES` that it needs, and `ADVICE` on correcting what it wrote.
WRITERS: dict[str, ModuleType] = {DEEPLABCUT: for_deeplabcut, SLEAP: for_sleap, COCO: for_cvat}
MOST_FRAMES, MOST_CANDIDATES = 1000, 5000


class SuggestedFrame(NamedTuple):
    """A frame to correct.

    Attributes:
        source: The video or picture that it is from.
        frame: Its number in the video, from 0. None for a picture.
        picture: The PNG that was written.
        animals: How many the model found.
        confidence: The mean over the keypoints of the least sure of them, or 0 with none.
    """

    source: Path
    frame: int | None
    picture: Path
    animals: int
    confidence: float


@dataclass(frozen=True)
class Suggestion:
    """What `suggest` wrote. Once it is corrected, it can be given wherever labels can."""

    folder: Path
    format: str
    frames: tuple[SuggestedFrame, ...]
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


def suggest(
    model: Location,
    inputs: Location | Sequence[Location],
    out: Location,
    *,
    frames: int = 20,
    format: str | None = None,
    labels: Labels | Location | Sequence[Location] | None = None,
    candidates: int | None = None,
    seed: int = 0,
    detector: str | None = None,
    detector_weights: str | None = None,
    boxes: Location | None = None,
    min_score: float | None = None,
    animals: int | None = None,
    precision: str = "auto",
    device: str = "auto",
    trust_code: bool = False,
    verbose: bool = False,
) -> Suggestion:
    """Pick varied frames that the model is unsure of, and write them for a labelling tool, as `dgen suggest` does.

    Args:
        model: The folder of a run or of an export, or `quadruped`.
        out: A new or empty folder.
        format: `deeplabcut`, `sleap` or `coco`. None is that of the labels.
        labels: Those whose frames are skipped. None is the run's own.
        candidates: How many frames the model looks at. None is 20 for each of `frames`, from 200 to 2,000.
        detector, detector_weights, min_score, precision, device, trust_code: As for `Predictor`.
        boxes, animals: As for `Predictor.predict`. A frame with fewer animals lacks one.

    Raises:
        UserError: After all else is written, if any file could not be used.
    """
    candidates = min(max(20 * frames, 200), 2000) if candidates is None else candidates
    _check_options(frames, candidates, format, seed)
    if detector and boxes:
        raise UserError("Give a detector or a file of boxes, not both.")
    console, folder = Console(verbose), absolute(out)
    problems: dict[Source, str] = {}

    def report(source: Source, problem: str) -> None:
        if source not in problems:
            problems[source] = printable(f"{source.name}: {problem}")
            console.warn(problems[source])

    with new_folder(folder), _emptied_on_failure(folder), TemporaryDirectory(prefix=".", dir=folder) as scratch:
        _, sources, notes = find_sources(as_list(inputs), outside=folder)
        predictor = Predictor(model, detector, detector_weights, min_score, precision, trust_code, device)
        predictor.engine.device.announce(console)
        pipeline = predictor.pipeline(sources, boxes, animals=animals)
        console.note(*notes, *predictor.notes)
        known = _known_labels(labels, predictor, console)
        format = format or _usual_format(known, console)
        for package in WRITERS[format].PACKAGES:
            import_extra(package, f"Suggestions for {format}")

        sampler = Sampler(report, np.random.default_rng(seed))
        survey = Survey(pipeline, Labelled(predictor.card.pictures or (), known), Path(scratch), report)
        seen = []
        with console.progress_bar("looking", count_frames(sources, candidates)) as bar:
            for candidate in survey.candidates(sampler.frames(sources, candidates)):
                seen.append(candidate)
                bar.update()
            bar.total = bar.n  # some are skipped or lost
        console.note(*sampler.notes)
        if not seen:
            cause = (
                "Every frame that was looked at has labels already." if survey.skipped else "No frame could be used."
            )
            raise UserError("\n".join([cause, *(() if verbose else problems.values())]))
        chosen = _choose(seen, frames, survey.skipped, console)
        handout = Handout(
            chosen, predictor.card.skeleton, _species(predictor), pipeline.animals, sampler.ordinary, known
        )
        files = WRITERS[format].write(folder, handout)
        suggested = tuple(
            SuggestedFrame(own.frame.source.path, own.frame.index, files[own], len(own.frame.animals), own.confidence)
            for own in chosen
        )
        _write_listing(folder, suggested)
    console.say(f"Chose {len(chosen):,} of {counted(len(seen), 'frame')}. They are in {folder}, model-labelled.")
    console.say(f"{WRITERS[format].ADVICE}\nThen give dgen train this folder, with any labels that you have.")
    if problems:
        count = f"{len(problems):,} of {counted(len(sources), 'file')} could not be used"
        raise UserError(f"{count}, as listed above." if verbose else "\n".join([f"{count}.", *problems.values()]))
    return Suggestion(folder, format, suggested, tuple(console.notes))


def _check_options(frames: int, candidates: int, format: str | None, seed: int) -> None:
    require_positive(frames=frames)
    check_seed(seed)
    if frames > MOST_FRAMES:
        raise UserError(f"--frames must be at most {MOST_FRAMES:,}, not {frames:,}.")
    if not frames <= candidates <= MOST_CANDIDATES:
        raise UserError(f"--candidates must be between --frames ({frames}) and {MOST_CANDIDATES:,}, not {candidates}.")
    if format is not None and format not in WRITERS:
        raise unknown_name("format", format, WRITERS)


@contextmanager
def _emptied_on_failure(folder: Path) -> Iterator[None]:
    """The folder was unused, and the mended command needs it so. Its lock is hidden, and stays."""
    try:
        yield
    except BaseException:
        for entry in folder.glob("[!.]*"):
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        raise


def _known_labels(
    given: Labels | Location | Sequence[Location] | None, predictor: Predictor, console: Console
) -> Labels | None:
    if given is not None:
        return given if isinstance(given, Labels) else read_labels(given, pictures="find")
    if is_shipped(predictor.folder):
        return None  # it has seen none of the user's frames
    if (file := predictor.folder / LABELS_FILE).exists():
        stored = read_labels(file, pictures="ignore")
        # An adapted run also holds its teacher's poses, and those frames are as much in need of a person as any.
        by_people = [animal for animal in stored.instances if not is_model_labelled(animal.image)]
        return replace(stored.only(by_people), empty=stored.empty) if by_people else None
    console.note(
        "The model does not hold its labels, so a labelled frame that another program saved may be suggested again. "
        "--labels names them."
    )
    return None


def _usual_format(labels: Labels | None, console: Console) -> str:
    if labels is not None:
        return labels.made_in
    console.note("The tool that made the labels is not known, so this writes COCO for CVAT. --format changes that.")
    return COCO


def _species(predictor: Predictor) -> str:
    seen = predictor.card.seen or ()
    return seen[0] if len(seen) == 1 else UNNAMED


def _choose(seen: list[Candidate], count: int, skipped: int, console: Console) -> list[Candidate]:
    features = side_by_side([own.scene for own in seen], [own.posture for own in seen])
    rows = choose_frames(features, [own.confidence for own in seen], count, [own.missing for own in seen])
    chosen = sorted((seen[row] for row in rows), key=lambda own: (own.frame.source.name, own.frame.index or 0))
    if skipped:
        console.note(f"Skipped {counted(skipped, 'frame')} with labels already, or too like one that has them.")
    if len(chosen) < count:
        console.note(f"Only {counted(len(chosen), 'frame')} could be suggested, of the {count:,} asked for.")
    if lacking := sum(own.missing for own in chosen):
        console.note(f"An expected animal was not found in {lacking:,} of the chosen frames. Add it, if it is there.")
    return chosen


def _write_listing(folder: Path, frames: Sequence[SuggestedFrame]) -> None:
    with (folder / LISTING).open("w", newline="", encoding="utf-8", errors="backslashreplace") as file:
        table = csv.writer(file)
        table.writerow(SuggestedFrame._fields)
        for own in frames:
            source, picture = spreadsheet_text(str(own.source)), own.picture.relative_to(folder).as_posix()
            table.writerow((source, own.frame, picture, own.animals, round(own.confidence, 3)))
