"""Gives each video of a prediction a process of its own, here or on Slurm.

A process writes to a folder of its own, from which the files are moved when it has ended. So one that outlives a
killed command cannot disturb the command that resumes it.
"""

import json
import shutil
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from dgen_mmpose import launch
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.memory import keep_freed_memory
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.core.text import printable
from dgen_mmpose.inference.job import Job, Outcome, Settings
from dgen_mmpose.media.sources import Inputs
from dgen_mmpose.poses.frames import Source

_FOLDER = ".jobs"


@dataclass(frozen=True)
class VideoTask(launch.Requeued):
    """Predicts `video`, one of the `inputs`, into `folder`."""

    inputs: Inputs
    video: Source
    folder: Path
    settings: Settings
    trust_code: bool
    device: str

    @property
    def outcome_file(self) -> Path:
        return self.folder.with_suffix(".json")

    def __call__(self) -> None:
        keep_freed_memory()  # it has a process to itself
        console = Console()
        try:
            job = Job(self.inputs, self.folder, self.settings, console, self.trust_code, self.device)
            console.note(*job.predictor.engine.device.notes)
            record = job.video(self.video)
            outcome = Outcome(record, job.animals, job.problems.get(self.video), console.notes)
        except (UserError, OSError) as error:
            outcome = Outcome(None, 0, printable(f"{self.video.name}: {error}"), [])
        write_whole(self.outcome_file, json.dumps(asdict(outcome)).encode())


@dataclass(frozen=True)
class Spreader:
    """A `Spread` for the job of these settings. `jobs` and `slurm` are as for `predict`."""

    inputs: Inputs
    out: Path
    settings: Settings
    console: Console
    trust_code: bool
    device: str
    jobs: int | None
    slurm: dict[str, Any] | None

    def __call__(self, videos: list[Source]) -> Generator[tuple[Source, Outcome], None, None]:
        (self.out / _FOLDER).mkdir(exist_ok=True)
        scratch = Path(mkdtemp(dir=self.out / _FOLDER)).absolute()
        device = self.device.partition(":")[0]  # a process sees only the GPU that it was given
        tasks = [
            VideoTask(self.inputs, video, scratch / str(number), self.settings, self.trust_code, device)
            for number, video in enumerate(videos)
        ]
        if self.slurm is None:
            ended = launch.run_locally(tasks, scratch / "logs", self.jobs, self.device, self.console)
        else:
            no_gpu = dict(gpus_per_node=0) if device == "cpu" else {}
            ended = launch.run_on_slurm(tasks, scratch / "logs", self.jobs, no_gpu | self.slurm)
        with closing(ended):
            for task in ended:
                yield task.video, self._collect(task)
        if all(task.outcome_file.exists() for task in tasks):
            shutil.rmtree(self.out / _FOLDER, ignore_errors=True)

    def _collect(self, task: VideoTask) -> Outcome:
        if not task.outcome_file.exists():
            logs = task.folder.with_name("logs")
            return Outcome(None, 0, printable(f"{task.video.name}: Its process failed. See {logs}."), [])
        for file in [file for file in task.folder.rglob("*") if file.is_file()]:
            place = self.out / file.relative_to(task.folder)
            place.parent.mkdir(parents=True, exist_ok=True)
            file.replace(place)
        return Outcome(**json.loads(task.outcome_file.read_bytes()))
