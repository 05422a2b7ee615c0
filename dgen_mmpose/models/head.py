"""Heatmaps from every path: the loss (eq. 4) and the merge."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from mmpose.models.heads import HeatmapHead
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn

from dgen_mmpose.models.attention import project
from dgen_mmpose.models.paths import Paths
from dgen_mmpose.models.sides import side_loss
from dgen_mmpose.models.targets import draw_targets

#: The labels of a batch, from `PackCrop` or from the stock `PackPoseInputs`.
Batch = Mapping[str, Tensor] | Sequence[PoseDataSample]


@MODELS.register_module()
class ConceptMergeHead(HeatmapHead):
    """A 1x1 convolution per path. Decoding and the flip test are the stock head's, on merged heatmaps.

    Args:
        out_channels: K.
        num_concepts: The paper's k.
        side_weight: The weight of `side_loss`, as a share of the loss of a blank heatmap. It needs `PackCrop`.
        **head: `loss`, `decoder` and `init_cfg`, as for the stock `HeatmapHead`.
    """

    def __init__(
        self, in_channels: int, out_channels: int, num_concepts: int = 3, side_weight: float = 0, **head: Any
    ) -> None:
        super().__init__(in_channels, out_channels, deconv_out_channels=None, **head)
        self.side_weight = side_weight
        # A branch has weights for every joint, so that no shape depends on the concepts.
        self.branches: Any = nn.ModuleList(nn.Conv2d(in_channels, out_channels, 1) for _ in range(num_concepts))

    def heatmaps(self, features: Paths | Sequence[Tensor]) -> Paths:
        """Each path's float32 heatmaps: all K for the baseline, and its own joints' for a branch."""
        paths = Paths.of(features)
        branches = {c: project(paths.branches[c], self.branches[c], joints) for c, joints in paths.joints.items()}
        return Paths(project(paths.baseline, self.final_layer), branches, paths.joints)

    def forward(self, feats: Paths | Sequence[Tensor]) -> Tensor:
        """(B, K, h, w): the mean of the baseline and of the branches, put back in joint order."""
        return self._merged(self.heatmaps(feats))

    def _merged(self, maps: Paths) -> Tensor:
        if not maps.branches:
            return maps.baseline
        joint_order = torch.cat(list(maps.joints.values())).argsort()
        return (maps.baseline + torch.cat(list(maps.branches.values()), dim=1)[:, joint_order]) / 2

    def loss(
        self, feats: Paths | Sequence[Tensor], batch_data_samples: Batch, train_cfg: Any = None
    ) -> dict[str, Tensor]:
        """Eq. 4's terms, which the runner sums. There is no `acc_pose`: it would copy each batch to NumPy."""
        maps = self.heatmaps(feats)
        targets, weights = self.targets(batch_data_samples)
        losses = {"loss_kpt": self.loss_module(maps.baseline, targets, weights)}
        if self.side_weight and isinstance(batch_data_samples, Mapping):
            sides = side_loss(self._merged(maps), targets, weights, batch_data_samples["twins"][0])
            losses["loss_sides"] = self.side_weight * targets.square().mean() * sides
        if maps.branches:
            # Sliced, not masked: each branch's mean is over its own joints, however few.
            losses["loss_branches"] = sum(
                self.loss_module(maps.branches[concept], targets[:, joints], weights[:, joints])
                for concept, joints in maps.joints.items()
            )
        return losses

    def targets(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """(B, K, h, w) heatmaps and (B, K) weights."""
        if isinstance(batch, Mapping):
            return draw_targets(self.decoder, batch["keypoints"], batch["labelled"])
        weights = torch.cat([sample.gt_instance_labels.keypoint_weights for sample in batch])
        return torch.stack([sample.gt_fields.heatmaps for sample in batch]), weights
