"""Finds, checks and keeps checkpoints."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine.hooks import CheckpointHook
from mmengine.runner import Runner
from mmpose.registry import HOOKS

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.plain_data import plain_checkpoint

#: The version of `checkpoint["meta"]["dgen"]` and of the layout of the weights.
FORMAT = 1


def find_checkpoints(folder: Path) -> dict[int, Path]:
    """By epoch. MMEngine's `last_checkpoint` file is no use: it holds an absolute path, and a kill can empty it."""
    matches = (re.fullmatch(r"epoch_(\d+)\.pth", path.name) for path in folder.glob("*.pth"))
    return {int(match[1]): folder / match[0] for match in matches if match}


@contextmanager
def refusing_other_weights(path: Path | str) -> Iterator[None]:
    """Around a strict load of weights into a model."""
    try:
        yield
    except RuntimeError as error:
        cause = " ".join(str(error).split())[:300]
        raise UserError(f"{path} is not a checkpoint of the model in the config: {cause}") from None


def own_record(checkpoint: dict[str, Any]) -> dict[str, Any] | None:
    """What `FoldGuardHook` recorded, if the checkpoint is one of this package's."""
    record = checkpoint.get("meta", {}).get("dgen")
    if record is not None and record["format"] > FORMAT:
        raise UserError("This checkpoint is from a later release of dgen-mmpose. Upgrade to open it.")
    return record


@HOOKS.register_module()
class SafeCheckpointHook(CheckpointHook):
    """MMEngine's hook, for runs that are killed, moved or diverge. It stores only tensors and plain data."""

    best_ckpt_path: Any

    def before_run(self, runner: Runner) -> None:
        if runner._resume and runner._load_from is None:
            if found := find_checkpoints(Path(runner.work_dir)):
                runner._load_from = str(found[max(found)])
            elif self.by_epoch and self.out_dir is None and self.filename_tmpl == "epoch_{}.pth":
                runner._resume = False
        if runner._resume and runner._load_from is not None:
            # The checkpoint replaces every weight, so the pretrained ones need not be reachable.
            getattr(runner.model, "module", runner.model).backbone.init_cfg = None

    def before_train(self, runner: Runner) -> None:
        super().before_train(runner)
        if getattr(self, "best_ckpt_path", None):
            # In a copy of a run, the stock hook would delete the original's best checkpoint on beating it.
            self.best_ckpt_path = self.file_backend.join_path(self.out_dir, Path(self.best_ckpt_path).name)
        if runner.rank == 0:
            for partial in Path(self.out_dir).glob(".*.partial"):
                if re.fullmatch(r"\.(best_.*)?(epoch|iter)_\d+\.pth\.\d+\.partial", partial.name):
                    partial.unlink()

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        # This hook's priority is very low, so the others have added their parts.
        checkpoint.update(plain_checkpoint(checkpoint))

    def _save_checkpoint(self, runner: Runner) -> None:
        if not all(weights.isfinite().all() for weights in runner.model.state_dict().values()):
            raise diverged(runner, "The weights")
        super()._save_checkpoint(runner)


class DivergedError(UserError):
    """Training went wrong on the way, so its log is worth keeping."""


def diverged(runner: Runner, what: str) -> UserError:
    return DivergedError(
        f"{what} stopped being finite in epoch {runner.epoch + 1}. No checkpoint was written after that. "
        "Start again with a lower optim_wrapper.optimizer.lr, or with optim_wrapper.precision=fp32."
    )
