"""Finds the poses in pictures and videos, and writes them to a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, require_positive
from dgen_mmpose.core.files import Location, absolute, as_list
from dgen_mmpose.core.marks import UNFINISHED
from dgen_mmpose.core.outputs import locked_folder, require_unused
from dgen_mmpose.core.text import counted
from dgen_mmpose.devices import check_device_name
from dgen_mmpose.inference.job import Job, Settings
from dgen_mmpose.inference.shipped import model_folder
from dgen_mmpose.inference.spreading import Spreader
from dgen_mmpose.media.sources import find_sources


@dataclass(frozen=True)
class Prediction:
    """What `predict` wrote: so many `poses`, in `folder`."""

    folder: Path
    poses: int
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


def predict(
    model: Location,
    inputs: Location | Sequence[Location],
    out: Location,
    *,
    detector: str | None = None,
    detector_weights: str | None = None,
    boxes: Location | None = None,
    min_score: float | None = None,
    animals: int | None = None,
    every: int | None = None,
    smooth: int = 0,
    tables: str | Sequence[str] = ("csv",),
    draw: bool = False,
    precision: str = "auto",
    device: str = "auto",
    jobs: int | None = None,
    slurm: Mapping[str, Any] | None = None,
    resume: bool = False,
    trust_code: bool = False,
    verbose: bool = False,
) -> Prediction:
    """Find the poses in pictures, videos and folders of them, as `dgen predict` does.

    Args:
        model: The folder of a run or of an export, or `quadruped`.
        out: A new or empty folder or, with `resume`, that of an unfinished call.
        detector, detector_weights, min_score, precision, device, trust_code: As for `Predictor`.
        boxes, animals, every, smooth: As for `Predictor.predict`.
        tables: Any of `csv`, `h5` and `slp`, beside the COCO JSON.
        draw: Also draw the poses on each picture and video.
        jobs: Predict so many videos at a time, each in a process of its own, spread over the GPUs or the cores.
        slurm: Submit each video to Slurm, with these settings of submitit's `SlurmExecutor`.

    Raises:
        UserError: After all else is written, if any file could not be used.
    """
    require_positive(jobs=jobs)
    check_device_name(device)
    if detector and boxes:
        raise UserError("Give a detector or a file of boxes, not both.")
    console, folder = Console(verbose), Path(out).expanduser()
    settings = Settings(
        model=str(absolute(model_folder(model))),
        detector=detector,
        detector_weights=detector_weights,
        boxes=None if boxes is None else str(absolute(boxes)),
        min_score=min_score,
        precision=precision,
        every=every,
        animals=animals,
        smooth=smooth,
        tables=[tables] if isinstance(tables, str) else list(tables),
        draw=draw,
    )
    with locked_folder(folder):
        if not (folder / UNFINISHED).exists():
            require_unused(folder)
        elif not resume:
            raise UserError(f"{folder} holds an unfinished run. Continue it with --resume, or choose another --out.")
        found, spread = find_sources(as_list(inputs), outside=folder), None
        console.note(*found.notes)
        if jobs is not None or slurm is not None:
            queue = None if slurm is None else dict(slurm)
            spread = Spreader(found, folder, settings, console, trust_code, device, jobs, queue)
        # The machine that submits to Slurm need not have the GPU that was asked for.
        job = Job(found, folder, settings, console, trust_code, device if slurm is None else "cpu")
        try:
            job.run(spread)
        except KeyboardInterrupt:
            console.say(f"What was finished is in {folder}. Repeat the command with --resume for the rest.")
            raise
    console.say(f"Found {counted(job.animals, 'pose')}. The results are in {folder}: start with report.html.")
    if job.problems:
        count = f"{len(job.problems):,} of {counted(len(job.sources), 'file')} could not be used in full"
        raise UserError(f"{count}, as listed above." if verbose else "\n".join([f"{count}.", *job.problems.values()]))
    return Prediction(folder, job.animals, tuple(console.notes))
