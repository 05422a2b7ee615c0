"""Chooses the processor that a model runs on, and says so. torch is imported only once a choice is made."""

import os
import re
import shutil
import subprocess
import warnings
from dataclasses import dataclass

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError

_INSTALL = "Install the build of torch that pytorch.org lists for this GPU and driver"


@dataclass(frozen=True)
class Device:
    """`name` is torch's, such as `cpu` or `cuda:0`, and `title` the user's."""

    name: str = "cpu"
    title: str = "the CPU"
    notes: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return self.name.partition(":")[0]

    def announce(self, console: Console) -> None:
        console.say(f"Running on {self.title}.")
        console.note(*self.notes)


def check_device_name(name: str) -> None:
    if name == "mps":
        raise UserError("Apple's GPU is not supported. Leave out --device, and the CPU is used.")
    if not re.fullmatch(r"auto|cpu|cuda(:[0-9]+)?", str(name)):
        raise UserError(f"A device is auto, cpu, cuda or such as cuda:1, not {name!r}.")


def choose_device(asked: str = "auto") -> Device:
    """`auto` is an NVIDIA GPU if torch sees one, and otherwise the CPU."""
    import torch

    check_device_name(asked)
    if asked == "cpu":
        return Device()
    if not torch.cuda.is_available():
        if asked != "auto":
            raise UserError(f"The device {asked} cannot be used, since {_why_unseen()}.")
        if gpu := installed_gpu():
            return Device(notes=(f"This machine's {gpu} is not used, since {_why_unseen()}. {_INSTALL}.",))
        return Device()
    number = asked.partition(":")[2]
    if number and int(number) >= (count := torch.cuda.device_count()):
        raise UserError(f"There is no {asked}: the GPUs here are numbered from 0 to {count - 1}.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # torch warns of the same thing, at length
            name = f"cuda:{int(number) if number else torch.cuda.current_device()}"
            torch.ones(1, device=name).add(1).item()
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[0]
        advice = "Wait for its other jobs, or choose another" if "memory" in cause else _INSTALL
        raise UserError(
            f"torch {torch.__version__} sees a GPU and cannot run on it ({cause}). {advice}, or add --device cpu."
        ) from None
    return Device(name, f"{torch.cuda.get_device_name(name)} ({name})")


def installed_gpu() -> str | None:
    """The name of an NVIDIA GPU, by its driver's own tool. None if there is none, or the user has hidden them."""
    tool = shutil.which("nvidia-smi")
    if tool is None or os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return None
    try:
        asked = subprocess.run(
            [tool, "--query-gpu=name", "--format=csv,noheader"], capture_output=True, text=True, timeout=20, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return asked.stdout.strip().partition("\n")[0] or None


def thread_limit() -> int | None:
    """The CPU threads that this process was given. torch keeps to `OMP_NUM_THREADS`; other runtimes must be told."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    return int(given) or None if given.isdecimal() else None


def _why_unseen() -> str:
    import torch

    if torch.version.cuda is None:
        return f"torch {torch.__version__} was built without CUDA"
    return f"torch {torch.__version__} finds no GPU with a driver for CUDA {torch.version.cuda}"
