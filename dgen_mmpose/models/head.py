"""Heatmaps from every path: the loss (eq. 4) and the merge."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from mmengine.structures import InstanceData
from mmpose.models.heads import HeatmapHead
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample
from torch import Tensor, nn
from torch.nn import functional as F

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models import windows
from dgen_mmpose.models.attention import project
from dgen_mmpose.models.codec import decode
from dgen_mmpose.models.confidence import Visibility, chance_of_right, evidence
from dgen_mmpose.models.paths import Paths
from dgen_mmpose.models.sides import side_loss
from dgen_mmpose.models.targets import as_shares, draw_targets, draw_window_targets

#: The labels of a batch, from `PackCrop` or from the stock `PackPoseInputs`.
Batch = Mapping[str, Tensor] | Sequence[PoseDataSample]

#: A joint helps to place its window if path 0 gives it this confidence.
_SURE = 0.3


@MODELS.register_module()
class ConceptMergeHead(HeatmapHead):
    """A 1x1 convolution per path. Decoding and the flip test are the stock head's, on merged heatmaps.

    With windows, the heatmaps and the flip test are path 0's alone. Its joints place the windows, and the positions
    that the branches find there are blended in.

    Args:
        out_channels: K.
        num_concepts: The paper's k.
        side_weight: The weight of `side_loss`, as a share of the loss of a blank heatmap. It needs `PackCrop`.
        window_margin: A window's side over the extent of its joints.
        calibration: With these weights of `chance_of_right`, a confidence is the probability that the keypoint is
            visible and right, and a layer learns which are visible. With none, it is the codec's.
        branch_channels: As for the neck.
        **head: `loss`, `decoder` and `init_cfg`, as for the stock `HeatmapHead`.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        num_concepts: int = 3,
        side_weight: float = 0,
        window_margin: float = 1.4,
        calibration: Sequence[float] | None = None,
        branch_channels: int | None = None,
        **head: Any,
    ) -> None:
        super().__init__(in_channels, out_channels, deconv_out_channels=None, **head)
        self.side_weight, self.window_margin, self.branch_channels = side_weight, window_margin, branch_channels
        # A branch has weights for every joint, so that no shape depends on the concepts.
        width = branch_channels or in_channels
        self.branches: Any = nn.ModuleList(nn.Conv2d(width, out_channels, 1) for _ in range(num_concepts))
        self.calibration = calibration
        if calibration is not None:
            self.visibility = Visibility(in_channels, out_channels)

    def heatmaps(self, features: Paths | Sequence[Tensor]) -> Paths:
        """Each path's float32 heatmaps: all K for the baseline, and its own joints' for a branch."""
        paths = Paths.of(features)
        branches = {c: project(branch, self.branches[c], paths.joints[c]) for c, branch in paths.branches.items()}
        return Paths(project(paths.baseline, self.final_layer), branches, paths.joints)

    def forward(self, feats: Paths | Sequence[Tensor]) -> Tensor:
        """(B, K, h, w): the mean of the baseline and of the branches, put back in joint order."""
        return self._merged(self.heatmaps(feats))

    def _merged(self, maps: Paths) -> Tensor:
        if not maps.branches:
            return maps.baseline
        joint_order = torch.cat(list(maps.joints.values())).argsort()
        return (maps.baseline + torch.cat(list(maps.branches.values()), dim=1)[:, joint_order]) / 2

    def locate(self, feats: Paths | Sequence[Tensor], heatmaps: Tensor, twins: Sequence[int]) -> Tensor:
        """(B, K, 3) shares of the crop and confidences: those of `heatmaps`, with what the windows add.

        `twins` is each keypoint's mirror twin, or itself.
        """
        paths, first = Paths.of(feats), decode(self.decoder, heatmaps)
        found = first
        for concept, placed in self.place_windows(paths, first).items():
            joints = paths.joints[concept]
            closer = decode(self.decoder, self._look(paths, concept, placed, joints))
            found = found.index_copy(1, joints, windows.blend(found[:, joints], closer, placed))
        if self.calibration is None:
            return found
        right = chance_of_right(evidence(heatmaps, first, found, twins), self.calibration)
        visible = self.visibility(paths.baseline, heatmaps).sigmoid()
        return torch.cat([found[..., :2], (visible * right)[..., None]], dim=2)

    def place_windows(self, paths: Paths, found: Tensor) -> dict[int, Tensor]:
        """Each concept's (B, 4) windows, given what path 0 found. A model with no windows has none."""
        if paths.look is None:
            return {}
        return {
            concept: self._windows_around(found[:, joints, :2], found[:, joints, 2] > _SURE)
            for concept, joints in paths.joints.items()
        }

    def predict(
        self, feats: Any, batch_data_samples: Sequence[PoseDataSample], test_cfg: Mapping[str, Any] | None = None
    ) -> Any:
        options = dict(test_cfg or {})
        paths = Paths.of(feats[0] if options.get("flip_test") else feats)
        if paths.look is None and self.calibration is None:
            return super().predict(feats, batch_data_samples, options)
        _, fields = super().predict(feats, batch_data_samples, options | dict(output_heatmaps=True))
        heatmaps = torch.stack([field.heatmaps for field in fields])
        found = self.locate(paths, heatmaps, batch_data_samples[0].flip_indices).cpu().numpy()[:, None]
        size = np.array(self.decoder.input_size, np.float32)
        poses = [InstanceData(keypoints=pose[..., :2] * size, keypoint_scores=pose[..., 2]) for pose in found]
        return (poses, fields) if options.get("output_heatmaps") else poses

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
        if self.calibration is not None:
            # A point with no label, or outside the crop, counts as hidden.
            logits = self.visibility(Paths.of(feats).baseline, maps.baseline)
            surprise = F.binary_cross_entropy_with_logits(logits, (weights > 0).float())
            losses["loss_visible"] = targets.square().mean() * surprise
        if maps.branches:
            # Sliced, not masked: each branch's mean is over its own joints, however few.
            losses["loss_branches"] = sum(
                self.loss_module(maps.branches[concept], targets[:, joints], weights[:, joints])
                for concept, joints in maps.joints.items()
            )
        if (paths := Paths.of(feats)).look is not None:
            losses["loss_branches"] = sum(
                self._window_loss(paths, concept, batch_data_samples) for concept in paths.joints
            )
        return losses

    def targets(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """(B, K, h, w) heatmaps and (B, K) weights."""
        if isinstance(batch, Mapping):
            return draw_targets(self.decoder, batch["keypoints"], batch["labelled"])
        weights = torch.cat([sample.gt_instance_labels.keypoint_weights for sample in batch])
        return torch.stack([sample.gt_fields.heatmaps for sample in batch]), weights

    def _window_loss(self, paths: Paths, concept: int, batch: Batch) -> Tensor:
        """The branch's mean over its own joints, in windows around their labels."""
        if not isinstance(batch, Mapping):
            raise UserError("A model with windows trains on PackCrop, in place of GenerateTarget and PackPoseInputs.")
        joints, points = paths.joints[concept], as_shares(self.decoder, batch["keypoints"])
        placed = self._windows_around(points[:, joints], batch["labelled"][:, joints] > 0)
        placed = windows.jittered(placed, batch["window_draws"][:, concept])
        # Of every joint, since a joint's twin may be of another concept.
        maps = self._look(paths, concept, placed, slice(None))
        shares = windows.into_window(points, placed)
        targets, weights = draw_window_targets(self.decoder, shares, batch["labelled"], maps.shape[3])
        loss = self.loss_module(maps[:, joints], targets[:, joints], weights[:, joints])
        if self.side_weight:
            own = torch.zeros_like(weights).index_fill(1, joints, maps.shape[1] / len(joints))
            sides = side_loss(maps, targets, weights * own, batch["twins"][0])
            loss = loss + self.side_weight * targets[:, joints].square().mean() * sides
        return loss

    def _windows_around(self, points: Tensor, known: Tensor) -> Tensor:
        width, height = self.decoder.input_size
        return windows.windows_around(points, known, width / height, self.window_margin)

    def _look(self, paths: Paths, concept: int, placed: Tensor, joints: Tensor | slice) -> Tensor:
        assert paths.look is not None
        return project(paths.look(concept, placed).baseline, self.branches[concept], joints)
