"""MMEngine writes a checkpoint under its final name, so a kill or a full disk leaves half of one there."""

import os
from pathlib import Path
from typing import Any

from mmengine.runner import checkpoint, runner

from dgen_mmpose.core.outputs import replacing


def apply() -> None:
    runner.save_checkpoint = _save_whole


def _save_whole(state: dict[str, Any], filename: str, **backend: Any) -> None:
    if "://" in filename or any(backend.values()):
        checkpoint.save_checkpoint(state, filename, **backend)
        return
    with replacing(Path(filename)) as partial:
        checkpoint.save_checkpoint(state, str(partial))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
