"""A trained run as one torch module, from crops to keypoints. Prediction and export both run it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from dgen_mmpose import compat  # noqa: F401

# isort: split
from mmengine.dataset import Compose
from mmengine.device import get_device
from mmpose.datasets.transforms import GetBBoxCenterScale, TopdownAffine
from mmpose.models.backbones.resnet import BasicBlock, Bottleneck, ResNet

from dgen_mmpose.crops import CropRule
from dgen_mmpose.datasets import SmoothCrop
from dgen_mmpose.engine.hardware import keep_freed_memory, tune_layout, uses_bf16
from dgen_mmpose.errors import UserError
from dgen_mmpose.inference.card import Card
from dgen_mmpose.labels import Skeleton
from dgen_mmpose.models.codec import decode
from dgen_mmpose.runs import Run


class PoseGraph(nn.Module):
    """(B, h, w, 3) BGR crops as bytes to (B, K, 3): x and y as shares of the crop, and the confidence.

    Args:
        model: An estimator with its `dataset_meta`. Its BatchNorm layers are folded away, in place.
        flip_test: Average each heatmap with that of the mirrored crop.
    """

    def __init__(self, model: Any, flip_test: bool) -> None:
        super().__init__()
        self.model, self.flip_test = model.eval(), flip_test
        self.mirror = list(model.dataset_meta["flip_indices"])
        fold_batch_norm(model)

    def forward(self, crops: Tensor) -> Tensor:
        preprocessor, count = self.model.data_preprocessor, crops.shape[0]
        inputs = crops.float().permute(0, 3, 1, 2)
        if preprocessor._channel_conversion:
            inputs = inputs.flip(1)
        inputs = (inputs - preprocessor.mean) / preprocessor.std
        heatmaps = self.model.head(
            self.model.extract_feat(torch.cat([inputs, inputs.flip(3)]) if self.flip_test else inputs)
        ).float()
        if self.flip_test:
            mirrored = heatmaps[count:, self.mirror].flip(3)
            if self.model.test_cfg.get("shift_heatmap", False):
                mirrored = torch.cat([mirrored[..., :1], mirrored[..., :-1]], dim=3)
            heatmaps = (heatmaps[:count] + mirrored) / 2
        return decode(self.model.head.decoder, heatmaps)


class TorchEngine:
    """Runs a graph on the GPU if there is one."""

    def __init__(self, graph: PoseGraph, precision: str) -> None:
        self.device, self.bf16 = get_device(), uses_bf16(precision)
        self.batch_size = 8 if self.device == "cpu" else 32
        self.graph = graph.to(self.device)
        keep_freed_memory()
        tune_layout(graph)

    def __call__(self, crops: NDArray[np.uint8]) -> NDArray[np.float32]:
        with torch.inference_mode(), torch.autocast(self.device, torch.bfloat16, enabled=self.bf16):
            return self.graph(torch.from_numpy(crops).to(self.device)).cpu().numpy()


def load_graph(folder: Path, flip_test: bool | None = None) -> tuple[PoseGraph, Card]:
    """The run's last checkpoint. `flip_test` overrides the run's own setting."""
    model = Run(folder).model()
    skeleton, table = (
        Skeleton.from_dataset_meta(model.dataset_meta),
        getattr(model.backbone, "concepts", torch.empty(0)),
    )
    if flip_test and not skeleton.pairs:
        raise UserError("The flip test needs left-right pairs, and this skeleton has none.")
    flip_test = bool(model.test_cfg.get("flip_test")) if flip_test is None else flip_test
    concepts = tuple(table[table >= 0].tolist())
    card = Card(skeleton, crop_rule(model.cfg.test_dataloader.dataset.pipeline), concepts, model.seen, flip_test)
    return PoseGraph(model, flip_test), card


def crop_rule(pipeline: Sequence[dict[str, Any]]) -> CropRule:
    """The crop of a test pipeline, which must do nothing else to the picture."""
    built = Compose(
        [step for step in pipeline if step["type"] not in ("LoadImage", "CorruptPicture", "PackPoseInputs")]
    )
    match built.transforms:
        case [GetBBoxCenterScale(padding=padding), SmoothCrop(rule=rule)]:
            return replace(rule, padding=padding)
        case [GetBBoxCenterScale(padding=padding), TopdownAffine(input_size=size, use_udp=udp)]:
            return CropRule((size[0], size[1]), padding, udp)
    raise UserError("This run's test pipeline has steps of its own. Predict with MMPose's inference_topdown.")


def fold_batch_norm(model: nn.Module) -> None:
    """Fold each BatchNorm into the convolution that it follows, in ResNets and in sequences of layers."""
    for parent in list(model.modules()):
        names = [name for name, _ in parent.named_children()]
        pairs = pairwise(names) if isinstance(parent, nn.Sequential) else [(f"conv{i}", f"bn{i}") for i in (1, 2, 3)]
        if not isinstance(parent, nn.Sequential | ResNet | BasicBlock | Bottleneck):
            continue
        for first, second in pairs:
            layer, norm = getattr(parent, first, None), getattr(parent, second, None)
            if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, first, fuse_conv_bn_eval(layer, norm, transpose=layer.transposed))
                setattr(parent, second, nn.Identity())
