"""The export that an adapted run keeps inside it, so that predicting on a CPU needs no torch."""

import json
import re
from contextlib import suppress
from pathlib import Path

from dgen_mmpose.core.files import file_digest
from dgen_mmpose.devices import installed_gpu
from dgen_mmpose.inference.finding.route import FINDER_FILE
from dgen_mmpose.inference.runtimes import quickest_runtime

FOLDER = "quick"
#: Lists the digests of the run's files that the copy was made from. It is written last.
SOURCE_FILE = "source.json"


def source_digests(run: Path) -> dict[str, str]:
    epochs = {int(match[1]): file for file in run.iterdir() if (match := re.fullmatch(r"epoch_(\d+)\.pth", file.name))}
    files = [run / "config.py", run / FINDER_FILE, *([epochs[max(epochs)]] if epochs else [])]
    return {file.name: file_digest(file) for file in files if file.is_file()}


def is_current(run: Path) -> bool:
    """Whether the run has a whole copy, and has not been trained on or edited since."""
    with suppress(OSError, ValueError):
        return bool(json.loads((run / FOLDER / SOURCE_FILE).read_bytes()) == source_digests(run))
    return False


def is_quickest(run: Path, device: str) -> bool:
    """Whether to run the copy in place of the run. A GPU is left to torch."""
    if not is_current(run) or quickest_runtime() is None:
        return False
    return device == "cpu" or (device == "auto" and installed_gpu() is None)
