"""Runs a study's trials, or a prediction's videos, through submitit: as processes here, or as Slurm job arrays."""

import os
import shlex
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from joblib import cpu_count

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.devices import Device, choose_device, installed_gpu, thread_limit

_ARRAY_SIZE = 1000  # Slurm's default limit
_POLL_SECONDS = 10
_YEAR = 365 * 24 * 60


class Requeued:
    """A task that may begin again."""

    def __call__(self) -> None:
        raise NotImplementedError

    def checkpoint(self) -> Any:
        """submitit calls this when Slurm stops the job, and queues what it returns."""
        from submitit.helpers import DelayedSubmission

        return DelayedSubmission(self)


def _import_submitit() -> Any:
    # It would otherwise configure logging, which closes every log file that this process has open.
    with patch.dict(os.environ, SUBMITIT_LOG_LEVEL="NOCONFIG"):
        return import_extra("submitit", "Studies, --jobs and --slurm")


def run_locally[Task: Callable[[], None]](
    tasks: Sequence[Task], logs: Path, at_once: int | None, device: str, console: Console
) -> Generator[Task, None, None]:
    """Yields each task as it ends, well or badly. By default there is one at a time on each GPU, or on the CPU."""
    if sys.platform == "win32":
        raise UserError("Jobs are started and stopped as only Linux and macOS can. On Windows, use WSL.")
    submitit = _import_submitit()
    gpus = _allowed_gpus(device, console)
    slots = at_once or max(len(gpus), 1)
    threads = max(1, (thread_limit() or cpu_count(only_physical_cores=True)) // min(slots, max(len(tasks), 1)))
    waiting, running = deque(tasks), dict[int, tuple[Task, Any]]()
    try:
        while waiting or running:
            for slot in [slot for slot in range(slots) if slot not in running][: len(waiting)]:
                # submitit's own `visible_gpus` would replace, and not choose among, the GPUs that the user allowed.
                gpu = gpus[slot % len(gpus)] if gpus else ""
                python = shlex.join(
                    ["env", f"CUDA_VISIBLE_DEVICES={gpu}", f"OMP_NUM_THREADS={threads}", sys.executable]
                )
                executor, task = submitit.LocalExecutor(logs, python=python), waiting.popleft()
                executor.update_parameters(timeout_min=_YEAR)
                running[slot] = task, executor.submit(task)
            time.sleep(0.2)
            for slot in [slot for slot, (_, process) in running.items() if process.done()]:
                yield running.pop(slot)[0]
    finally:
        for _, process in running.values():
            process.cancel()


def _allowed_gpus(asked: str, console: Console) -> list[str]:
    """As `CUDA_VISIBLE_DEVICES` names them. With no GPU, torch's seconds of importing are saved."""
    if asked == "cpu" or (asked == "auto" and "torch" not in sys.modules and installed_gpu() is None):
        Device().announce(console)
        return []
    import torch

    device, listed = choose_device(asked), os.environ.get("CUDA_VISIBLE_DEVICES")
    count = torch.cuda.device_count() if device.kind == "cuda" else 0
    gpus = listed.split(",")[:count] if listed else [str(number) for number in range(count)]
    if number := asked.partition(":")[2]:
        gpus = [gpus[int(number)]]
    if len(gpus) > 1:
        console.say(f"Running on {len(gpus)} GPUs.")
    else:
        device.announce(console)
    return gpus


def run_on_slurm[Task: Callable[[], None]](
    tasks: Sequence[Task], logs: Path, at_once: int | None, options: dict[str, Any]
) -> Generator[Task, None, None]:
    """A job that is pre-empted or out of time is queued again, and continues from its last checkpoint."""
    submitit = _import_submitit()
    defaults = dict(job_name="dgen", time=24 * 60, gpus_per_node=1, cpus_per_task=8, array_parallelism=at_once or 256)
    queued: list[tuple[Task, Any]] = []
    try:
        try:
            executor = submitit.SlurmExecutor(logs, max_num_timeout=20)
            settings = defaults | options
            executor.update_parameters(**settings | dict(gpus_per_node=settings["gpus_per_node"] or None))
            for array in (tasks[start : start + _ARRAY_SIZE] for start in range(0, len(tasks), _ARRAY_SIZE)):
                queued += zip(array, executor.submit_array(array), strict=True)
        except (RuntimeError, ValueError) as error:
            cause = str(error).splitlines()[0]
            advice = "\nIf the partition has no GPUs, add gpus_per_node=0 after --slurm." if "gres" in cause else ""
            raise UserError(f"Could not submit to Slurm: {cause}{advice}") from None
        while queued:
            time.sleep(_POLL_SECONDS)
            listed = _slurm_queue()
            for pair in [pair for pair in queued if listed is not None and pair[1].job_id not in listed]:
                queued.remove(pair)
                yield pair[0]
    finally:
        for _, process in queued:
            process.cancel(check=False)


def _slurm_queue() -> set[str] | None:
    """This user's unfinished jobs, or None for no answer. submitit would ask `sacct`, which needs accounting."""
    asked = subprocess.run(
        ["squeue", "--me", "--all", "--array", "--noheader", "--format=%i"], capture_output=True, text=True
    )
    return None if asked.returncode else set(asked.stdout.split())
