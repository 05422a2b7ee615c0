"""Keeps a checkpoint with its fold. A config is re-read at each use, and may name another by then."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import BaseLoop, Runner
from mmpose.registry import HOOKS

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.evaluation.history import History
from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
from dgen_mmpose.plugin.engine.checkpoints import FORMAT, own_record
from dgen_mmpose.plugin.engine.split import ConceptSplitHook, bare_model
from dgen_mmpose.plugin.engine.transfer import match_keypoints
from dgen_mmpose.poses.names import keypoint_keys
from dgen_mmpose.poses.skeleton import Skeleton


@HOOKS.register_module()
class FoldGuardHook(Hook):
    """Records the fold, the schedule and what was trained on in every checkpoint, and holds later uses to that."""

    priority = "VERY_HIGH"

    def __init__(self) -> None:
        self.history = History()

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        record = own_record(checkpoint)
        if is_training(runner) and not runner._resume:
            skeleton = Skeleton.from_dataset_meta(runner.train_dataloader.dataset.metainfo)
            runner.logger.warning(match_keypoints(checkpoint, bare_model(runner), skeleton))
        if record is None:
            return
        meta = checkpoint["meta"]
        self.history = History(record["seen"], record.get("pictures"))
        if not is_training(runner):
            loop = runner.test_loop if isinstance(runner._test_loop, BaseLoop) else runner.val_loop
            check_keypoints(_names(meta["dataset_meta"]), _names(loop.dataloader.dataset.metainfo))
        elif runner._resume:
            check_keypoints(_names(meta["dataset_meta"]), _names(runner.train_dataloader.dataset.metainfo))
            if changes := _differences(record["run"], _describe_run(runner)):
                raise UserError(
                    f"Cannot resume: the checkpoint is of another fold or schedule ({changes}). "
                    "Restore those settings, or start a new run from its weights with load_from."
                )
            # MMEngine compares their pickles, and would warn that stored lists are not arrays.
            meta["dataset_meta"] = runner.train_dataloader.dataset.metainfo

    def before_train(self, runner: Runner) -> None:
        dataset = _own_dataset(runner.train_dataloader)
        if dataset is None:
            return
        if dataset.role != "train":
            raise UserError("train_dataloader's dataset must have role='train'.")
        if runner.val_loop is not None and (validated := _own_dataset(runner.val_dataloader)) is not None:
            if changes := _differences(_describe_fold(dataset), _describe_fold(validated)):
                raise UserError(
                    f"Training and validation are on different folds ({changes}), so held-out animals could "
                    "choose the checkpoint. Set the fold of every loader at once, with DGEN_TARGET."
                )
            if validated.role == "test":
                raise UserError("val_dataloader's role is 'test', so held-out animals would choose the checkpoint.")
        species, pictures = set(self.history.species or ()), set(self.history.pictures or ())
        if dataset.fold.target is not None and (inherited := species.difference(dataset.sources)):
            runner.logger.warning(f"The starting weights were trained on {', '.join(sorted(inherited))}: not unseen.")
        self.history = History(sorted(species.union(dataset.sources)), sorted(pictures | dataset.picture_digests()))

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if self.history.species is not None:
            checkpoint["meta"]["dgen"] = dict(
                format=FORMAT, seen=self.history.species, pictures=self.history.pictures, run=_describe_run(runner)
            )

    def before_val(self, runner: Runner) -> None:
        self._tell(runner.val_evaluator)

    def before_test(self, runner: Runner) -> None:
        self._tell(runner.test_evaluator)

    def _tell(self, evaluator: Any) -> None:
        evaluator.dataset_meta = dict(evaluator.dataset_meta, history=self.history)


def _own_dataset(loader: Any) -> LeaveOneOutDataset | None:
    """Out of any wrappers, such as `RepeatDataset`."""
    dataset = loader.dataset
    while dataset is not None and not isinstance(dataset, LeaveOneOutDataset):
        dataset = getattr(dataset, "dataset", None) or next(iter(getattr(dataset, "datasets", ())), None)
    return dataset


def _describe_fold(dataset: LeaveOneOutDataset | None) -> dict[str, Any]:
    if dataset is None:
        return {}
    fold = asdict(dataset.fold)
    fold["seed"] = fold.pop("split_seed")
    return fold | dict(sources=dataset.sources)


def _describe_run(runner: Runner) -> dict[str, Any]:
    """What must not change when a run is resumed."""
    run = _describe_fold(_own_dataset(runner.train_dataloader))
    run |= dict(epochs=runner.max_epochs, steps=runner.max_iters)
    for hook in runner.hooks:
        if isinstance(hook, ConceptSplitHook):
            run |= dict(method=hook.method, split_epoch=hook.split_epoch(runner.max_epochs))
    run["target"] = run.get("target") and run["target"].casefold()
    return run


def _differences(before: dict[str, Any], after: dict[str, Any]) -> str:
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    return "; ".join(f"{key}: {before.get(key)!r} against {after.get(key)!r}" for key in changed)


def is_training(runner: Runner) -> bool:
    # The public `train_loop` would build the loop, and so need the training data.
    return isinstance(runner._train_loop, BaseLoop)


def check_keypoints(trained: Sequence[str], given: Sequence[str]) -> None:
    if keypoint_keys(trained) != keypoint_keys(given):
        raise UserError(f"The checkpoint predicts {list(trained)}, but the config's skeleton is {list(given)}.")


def _names(dataset_meta: dict[str, Any]) -> list[str]:
    return list(dataset_meta["keypoint_id2name"].values())
