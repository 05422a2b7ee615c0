"""The hook that decomposes the joints and splits the network, inside one training run."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.dist import broadcast_object_list, is_main_process
from mmengine.hooks import EMAHook, Hook
from mmengine.model import is_model_wrapper
from mmengine.runner import Runner
from mmpose.registry import HOOKS
from numpy.typing import NDArray

from dgen_mmpose import concepts
from dgen_mmpose.concepts.report import Decomposition
from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.models.attention import ConceptAttention
from dgen_mmpose.models.paths import SplitBackbone, check_branches, split_model
from dgen_mmpose.plugin.engine.hardware import runs_in_bf16
from dgen_mmpose.plugin.engine.vote import count_votes

METHODS = ("attention", "geometric", "heuristic", "random", "explicit", "closeness", "shuffled")
#: These leave some joints to path 0 alone, which only a model with windows can.
_FOR_WINDOWS = ("closeness", "shuffled")


@HOOKS.register_module()
class ConceptSplitHook(Hook):
    """Divides the joints into concepts, from the training data alone, and starts their branches from path 0.

    A model that is already split, because the run was resumed or is fine-tuned, keeps its concepts.

    Args:
        method: One of `METHODS`. None turns the hook off, for a model with one path. `shuffled` is the control for
            `closeness`: concepts of the same sizes, of joints drawn at random.
        at: The share of the epochs that stage 1 takes. 0 splits before the first.
        lr_factor: Multiplies the learning rate at that point.
        groups: For `explicit`: the joint names of each concept.
        vote: For `attention`: by `cosine` to the embeddings (eq. 3), or by attention `weight`.
        positions: For `attention`: read the features at the `predicted` or at the `true` positions.
        copy_decoders: False leaves each branch's neck and head at their own random start.
    """

    def __init__(
        self,
        method: str | None = "attention",
        at: float = 0.0,
        lr_factor: float = 1.0,
        groups: Sequence[Sequence[str]] | None = None,
        vote: str = "cosine",
        positions: str = "predicted",
        copy_decoders: bool = True,
    ) -> None:
        positions = str(positions).lower()  # `--cfg-options` reads the word true as a boolean
        for option, value, choices in (
            ("method", method or METHODS[0], METHODS),
            ("vote", vote, ("cosine", "weight")),
            ("positions", positions, ("predicted", "true")),
        ):
            if value not in choices:
                raise unknown_name(option, str(value), choices)
        if (method == "explicit") != (groups is not None):
            raise UserError("Give `groups` with method='explicit', and only then.")
        if not 0 <= at < 1 or (at == 0 and method == "attention"):
            raise UserError(
                f"`at` is the share of the epochs before the split, below 1 (attention: above 0), not {at}."
            )
        self.method, self.at, self.lr_factor, self.groups = method, at, lr_factor, groups or ()
        self.vote, self.positions, self.copy_decoders = vote, positions, copy_decoders

    def split_epoch(self, max_epochs: int) -> int:
        """The length of stage 1. Each stage gets an epoch, if there are two."""
        return max(1, min(round(self.at * max_epochs), max_epochs - 1)) if self.at else 0

    def before_train(self, runner: Runner) -> None:
        """Refuse now what would otherwise fail at the end of stage 1."""
        if self.method is None:
            return
        model = bare_model(runner)
        if not isinstance(model.backbone, SplitBackbone) or not model.backbone.branches:
            raise UserError("ConceptSplitHook needs a backbone that can split, with num_concepts of at least 1.")
        check_branches(model)
        if self.method in _FOR_WINDOWS and not model.backbone.window_size:
            raise UserError(f"The {self.method} decomposition is for windows: set model.backbone.window_size.")
        if self.method == "attention":
            if not isinstance(model.neck.baseline.attention, ConceptAttention):
                raise UserError("The attention decomposition needs the neck's attention=True.")
        elif (needed := self._decompose(runner).concepts.max() + 1) > len(model.backbone.branches):
            raise UserError(f"The {self.method} decomposition has {needed} concepts: set num_concepts={needed}.")
        if self.split_epoch(runner.max_epochs) >= runner.max_epochs:
            runner.logger.warning("One epoch is too short for two stages: this model will not be split.")

    def before_train_epoch(self, runner: Runner) -> None:
        if self.method is None:
            return
        boundary = self.split_epoch(runner.max_epochs)
        if runner.epoch == boundary:
            for group in runner.optim_wrapper.param_groups:
                group["lr"] *= self.lr_factor
        model = bare_model(runner)
        if runner.epoch < boundary or model.backbone.is_split:
            return
        shared = [self._decompose(runner)]
        broadcast_object_list(shared)  # DDP does not broadcast buffers, and clustering may differ by machine
        found = shared[0]
        if not found.groups and runner.epoch > boundary:
            return  # no joints gain from a window, as the log has said
        averages = [hook.ema_model.module for hook in runner.hooks if isinstance(hook, EMAHook)]
        for network in (model, *averages):
            split_model(network, found.concepts.tolist(), self.copy_decoders)
        if is_main_process():
            runner.logger.log(logging.WARNING if found.collapsed else logging.INFO, found.describe())
            points, labelled, _ = labelled_points(runner.train_dataloader.dataset)
            edges = runner.train_dataloader.dataset.metainfo["skeleton_links"]
            found.save(Path(runner.work_dir), points, labelled, edges)

    def _decompose(self, runner: Runner) -> Decomposition:
        model, dataset = bare_model(runner), runner.train_dataloader.dataset
        names = list(dataset.metainfo["keypoint_id2name"].values())
        k = len(model.backbone.branches)
        purity = None
        if self.method == "attention":
            pipeline = (runner.cfg.get("val_dataloader") or runner.cfg.test_dataloader).dataset.pipeline
            votes = count_votes(
                model, runner.train_dataloader, pipeline, self.vote, self.positions, runs_in_bf16(runner)
            )
            table, purity = concepts.voted_concepts(votes)
        elif self.method == "geometric":
            table = concepts.geometric_concepts(*labelled_points(dataset), k, runner.seed)
        elif self.method in _FOR_WINDOWS:
            points, labelled, _ = labelled_points(dataset)
            table = concepts.close_concepts(points, labelled, _box_sides(dataset), dataset.metainfo["sigmas"], k)
            k = int(table.max()) + 1  # it was only a limit
            if self.method == "shuffled":
                table = np.random.default_rng(runner.seed).permutation(table)
        elif self.method == "heuristic":
            table = concepts.heuristic_concepts(names)
        elif self.method == "random":
            table = concepts.random_concepts(len(names), k, runner.seed)
        else:
            table = concepts.explicit_concepts(names, self.groups, whole=not model.backbone.window_size)
        return Decomposition(str(self.method), k, names, table, purity)


def bare_model(runner: Runner) -> Any:
    """The estimator, out of its distributed wrapper."""
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


def labelled_points(dataset: Any) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.float32]]:
    """(N, K, 2) positions, (N, K) whether each is labelled, and the (N,) sizes of the boxes."""
    animals = [dataset.get_data_info(index) for index in range(len(dataset))]
    points, visible, boxes = (
        np.concatenate([a[key] for a in animals]) for key in ("keypoints", "keypoints_visible", "bbox")
    )
    return points, visible > 0, np.sqrt(np.prod(boxes[:, 2:] - boxes[:, :2], axis=1))


def _box_sides(dataset: Any) -> NDArray[np.float32]:
    boxes = np.concatenate([dataset.get_data_info(index)["bbox"] for index in range(len(dataset))])
    return (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
