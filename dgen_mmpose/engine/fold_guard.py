"""Keeps a checkpoint with its fold. A config is re-read at each use, and may name another by then."""

from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import BaseLoop, Runner
from mmpose.registry import HOOKS

from dgen_mmpose.engine.checkpoints import FORMAT, own_record
from dgen_mmpose.engine.split import ConceptSplitHook
from dgen_mmpose.errors import UserError
from dgen_mmpose.labels.names import keypoint_keys


@HOOKS.register_module()
class FoldGuardHook(Hook):
    """Records the fold, schedule and seen species in every checkpoint, and holds later uses to the record."""

    priority = "VERY_HIGH"

    def __init__(self) -> None:
        self.seen: set[str] | None = None

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if (record := own_record(checkpoint)) is None:
            return
        meta = checkpoint["meta"]
        self.seen = set(record["seen"])
        if not is_training(runner):
            loop = runner.test_loop if isinstance(runner._test_loop, BaseLoop) else runner.val_loop
            check_keypoints(meta["dataset_meta"], loop.dataloader.dataset.metainfo)
        elif runner._resume:
            check_keypoints(meta["dataset_meta"], runner.train_dataloader.dataset.metainfo)
            if changes := _differences(record["run"], _describe_run(runner)):
                raise UserError(
                    f"Cannot resume: the checkpoint is of another fold or schedule ({changes}). "
                    "Restore those settings, or start a new run from its weights with load_from."
                )

    def before_train(self, runner: Runner) -> None:
        fold = _fold(runner.train_dataloader)
        if not fold:
            return
        if getattr(runner.train_dataloader.dataset, "role", "train") != "train":
            raise UserError("train_dataloader's dataset must have role='train'.")
        if runner.val_loop is not None and (validated := _fold(runner.val_dataloader)):
            if changes := _differences(fold, validated):
                raise UserError(
                    f"Training and validation are on different folds ({changes}), so held-out animals could "
                    "choose the checkpoint. Set the fold of every loader at once, with DGEN_TARGET."
                )
            if getattr(runner.val_dataloader.dataset, "role", "val") == "test":
                raise UserError("val_dataloader's role is 'test', so held-out animals would choose the checkpoint.")
        if inherited := (self.seen or set()) - set(fold["sources"]):
            runner.logger.warning(f"The starting weights were trained on {', '.join(sorted(inherited))}: not unseen.")
        self.seen = (self.seen or set()) | set(fold["sources"])

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if self.seen is not None:
            checkpoint["meta"]["dgen"] = dict(format=FORMAT, seen=sorted(self.seen), run=_describe_run(runner))

    def before_val(self, runner: Runner) -> None:
        self._tell(runner.val_evaluator)

    def before_test(self, runner: Runner) -> None:
        self._tell(runner.test_evaluator)

    def _tell(self, evaluator: Any) -> None:
        evaluator.dataset_meta = dict(evaluator.dataset_meta, seen=self.seen)


def is_training(runner: Runner) -> bool:
    # The public `train_loop` would build the loop, and so need the training data.
    return isinstance(runner._train_loop, BaseLoop)


def _fold(loader: Any) -> dict[str, Any]:
    return getattr(loader.dataset, "metainfo", {}).get("fold", {})


def _describe_run(runner: Runner) -> dict[str, Any]:
    """What must not change when a run is resumed."""
    run = _fold(runner.train_dataloader) | dict(epochs=runner.max_epochs, steps=runner.max_iters)
    for hook in runner.hooks:
        if isinstance(hook, ConceptSplitHook):
            run |= dict(method=hook.method, split_epoch=hook.split_epoch(runner.max_epochs))
    run["target"] = run.get("target") and run["target"].casefold()
    return run


def _differences(before: dict[str, Any], after: dict[str, Any]) -> str:
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    return "; ".join(f"{key}: {before.get(key)!r} against {after.get(key)!r}" for key in changed)


def check_keypoints(trained: dict[str, Any], given: dict[str, Any]) -> None:
    old, new = (list(metainfo["keypoint_id2name"].values()) for metainfo in (trained, given))
    if keypoint_keys(old) != keypoint_keys(new):
        raise UserError(f"The checkpoint predicts {old}, but the config's skeleton is {new}.")
