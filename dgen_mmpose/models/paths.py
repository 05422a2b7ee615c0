"""The network split, for any backbone that ends in a sequence of blocks."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.windows import cut_windows


class Paths(NamedTuple):
    """What the backbone hands to the neck, and the neck to the head.

    Attributes:
        baseline: (B, d, h, w) features of path 0. From the neck, they may be `Attended`.
        branches: The same for each concept that has joints, by concept number. Empty before the split.
        joints: The indices of each of those concepts' joints.
        crops: (B, 3, H, W) what path 0 saw.
        look: In a model with windows, `branches` is empty, since only the head can place a window. Given a concept
            and its windows in the first crops, this runs the branch. What it saw and found are as path 0's.
    """

    baseline: Any
    branches: dict[int, Any]
    joints: dict[int, Tensor]
    crops: Tensor | None = None
    look: "Callable[[int, Tensor], Paths] | None" = None

    @classmethod
    def of(cls, features: "Paths | Sequence[Tensor]") -> "Paths":
        """The feature tuple of a stock backbone is path 0 alone."""
        return features if isinstance(features, Paths) else cls(features[-1], {}, {})


class SplitBackbone(nn.Module):
    """Gives each concept a copy of the last blocks, and owns the joint-to-concept table.

    A subclass supplies `blocks`, `embed` and `to_map`, and calls `add_branches` when it is built.
    The table is the buffer `concepts`, all -1 until the split. No parameter's shape depends on it,
    so one config loads a checkpoint of either stage.

    With a `window_size`, each branch sees a window of the crop at that many pixels, and a joint may be of no concept.
    The crop should then be larger than path 0 needs it, and is shrunk to `input_size` for that.
    """

    concepts: Tensor
    joint_order: Tensor

    def blocks(self) -> list[nn.Module]:
        """Path 0's trained blocks, in order."""
        raise NotImplementedError

    def embed(self, pictures: Tensor) -> Tensor:
        """The input of the first of those."""
        raise NotImplementedError

    def to_map(self, features: Tensor) -> Tensor:
        """The last block's output as (B, d, h, w)."""
        return features

    def add_branches(
        self,
        num_joints: int,
        num_concepts: int,
        split_blocks: int,
        input_size: Sequence[int] | None = None,
        window_size: int | None = None,
    ) -> None:
        self.input_size, self.window_size = input_size, window_size
        blocks = self.blocks()
        if not 0 <= split_blocks <= len(blocks):
            raise UserError(f"split_blocks is {split_blocks}, but this backbone has {len(blocks)} blocks.")
        self.shared_blocks = len(blocks) - split_blocks
        self.branches = nn.ModuleList(deepcopy(self._top()) for _ in range(num_concepts))
        self.register_buffer("concepts", torch.full((num_joints,), -1))
        self.register_buffer("joint_order", torch.arange(num_joints), persistent=False)
        self._sizes: dict[int, int] = {}

    @property
    def is_split(self) -> bool:
        return bool(self._sizes)

    def split(self, concepts: Sequence[int]) -> None:
        """Set each joint's concept, and start every branch as a copy of path 0."""
        lowest = -1 if self.window_size else 0
        if len(concepts) != len(self.concepts) or not all(lowest <= c < len(self.branches) for c in concepts):
            raise UserError(
                f"The model has {len(self.concepts)} joints and {len(self.branches)} branches, which does not fit "
                f"the concepts {list(concepts)}. Set num_joints and num_concepts to match."
            )
        self.concepts.copy_(torch.as_tensor(concepts))
        self._read_table()
        copy_into(self.branches, self._top())

    def forward(self, crops: Tensor) -> Paths:
        pictures = crops
        if self.input_size is not None and crops.shape[:1:-1] != tuple(self.input_size):
            pictures = F.interpolate(crops, tuple(self.input_size)[::-1], mode="bilinear")
        shared = self._shared(pictures)
        baseline = self.to_map(_through(self.blocks()[self.shared_blocks :], shared))
        if not self.is_split:
            return Paths(baseline, {}, {}, pictures)
        in_concepts = self.joint_order[len(self.concepts) - sum(self._sizes.values()) :]
        joints = dict(zip(self._sizes, in_concepts.split(list(self._sizes.values())), strict=True))
        if self.window_size:
            return Paths(baseline, {}, joints, pictures, partial(self._look, crops))
        branches = {concept: self.to_map(self.branches[concept](shared)) for concept in self._sizes}
        return Paths(baseline, branches, joints, pictures)

    def _look(self, crops: Tensor, concept: int, windows: Tensor) -> Paths:
        assert self.window_size is not None
        pictures = cut_windows(crops[: windows.shape[0]], windows, self.window_size)
        return Paths(self.to_map(self.branches[concept](self._shared(pictures))), {}, {}, pictures)

    def _shared(self, pictures: Tensor) -> Tensor:
        return _through(self.blocks()[: self.shared_blocks], self.embed(pictures))

    def _top(self) -> nn.Sequential:
        return nn.Sequential(*self.blocks()[self.shared_blocks :])

    def _read_table(self) -> None:
        # Kept on the host, so that a step never waits for the device to learn which branches run.
        table = self.concepts.tolist()
        self._sizes = {concept: table.count(concept) for concept in sorted(set(table)) if concept >= 0}
        self.joint_order.copy_(self.concepts.argsort(stable=True))

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        # MMEngine's loader calls this method, but not torch's post-load hooks.
        super()._load_from_state_dict(*args, **kwargs)
        self._read_table()
        if max(self._sizes, default=-1) >= len(self.branches):
            raise UserError(
                f"The checkpoint uses {max(self._sizes) + 1} branches, but the config has "
                f"num_concepts={len(self.branches)}. Use the config that it was trained with."
            )


def _through(blocks: Sequence[nn.Module], features: Tensor) -> Tensor:
    for block in blocks:
        features = block(features)
    return features


def copy_into(branches: nn.ModuleList, baseline: nn.Module) -> None:
    """Copy in place, so that the optimiser and DDP keep their parameters."""
    for branch in branches:
        branch.load_state_dict(baseline.state_dict())


def check_branches(model: Any) -> None:
    """Refuse an estimator whose three parts disagree on k, K or the branches' width."""
    counts = {name: len(getattr(model, name).branches) for name in ("backbone", "neck", "head")}
    if len(set(counts.values())) > 1:
        raise UserError(f"num_concepts must be the same in the backbone, neck and head, but is {counts}.")
    if model.neck.branch_channels != model.head.branch_channels:
        raise UserError(
            f"branch_channels must be the same in the neck and head, "
            f"but is {model.neck.branch_channels} and {model.head.branch_channels}."
        )
    if len(model.backbone.concepts) != model.head.out_channels:
        raise UserError(
            f"The backbone's num_joints is {len(model.backbone.concepts)}, "
            f"but the head's out_channels is {model.head.out_channels}."
        )


def split_model(model: Any, concepts: Sequence[int], copy_decoders: bool = True) -> None:
    """Split an estimator, given each joint's concept. If the decoders are copied, its output does not change.

    Decoders with a width of their own cannot be copied, and keep their random start.
    """
    check_branches(model)
    model.backbone.split(concepts)
    if copy_decoders and model.neck.branch_channels is None:
        copy_into(model.neck.branches, model.neck.baseline)
        copy_into(model.head.branches, model.head.final_layer)
