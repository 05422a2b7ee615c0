"""A trained run as one torch module, from crops to keypoints. Prediction and export both run it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope
from mmpose.datasets.transforms import GetBBoxCenterScale, TopdownAffine
from mmpose.models.backbones.resnet import BasicBlock, Bottleneck, ResNet
from mmpose.models.heads import HeatmapHead
from mmpose.structures import PoseDataSample
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.devices import Device
from dgen_mmpose.evaluation.pck import PckRule
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.models.codec import can_decode, decode
from dgen_mmpose.models.head import ConceptMergeHead
from dgen_mmpose.plugin.datasets.transforms import SmoothCrop
from dgen_mmpose.plugin.engine.hardware import running_on, tune_layout, uses_bf16
from dgen_mmpose.poses.animals import CONFIDENT
from dgen_mmpose.poses.crops import CropRule
from dgen_mmpose.poses.skeleton import Skeleton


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

    def normalise(self, crops: Tensor) -> Tensor:
        preprocessor = self.model.data_preprocessor
        inputs = crops.float().permute(0, 3, 1, 2)
        if preprocessor._channel_conversion:
            inputs = inputs.flip(1)
        return (inputs - preprocessor.mean) / preprocessor.std

    def forward(self, crops: Tensor) -> Tensor:
        inputs, count = self.normalise(crops), crops.shape[0]
        head = self.model.head
        features = self.model.extract_feat(torch.cat([inputs, inputs.flip(3)]) if self.flip_test else inputs)
        heatmaps = head(features).float()
        if self.flip_test:
            mirrored = heatmaps[count:, self.mirror].flip(3)
            if self.model.test_cfg.get("shift_heatmap", False):
                mirrored = torch.cat([mirrored[..., :1], mirrored[..., :-1]], dim=3)
            heatmaps = (heatmaps[:count] + mirrored) / 2
        if isinstance(head, ConceptMergeHead):
            return head.locate(features, heatmaps, self.mirror)
        return decode(head.decoder, heatmaps)


class StockGraph(PoseGraph):
    """The same for any other top-down head or codec, which decodes by itself, in NumPy. It cannot be exported."""

    def forward(self, crops: Tensor) -> Tensor:
        inputs, head = self.normalise(crops), self.model.head
        samples = [PoseDataSample(metainfo=dict(flip_indices=self.mirror, input_size=inputs.shape[:1:-1]))] * len(crops)
        with torch.autocast(crops.device.type, enabled=False):
            features = self.model.extract_feat(inputs)
            if self.flip_test:
                features = [features, self.model.extract_feat(inputs.flip(3))]
            settings = dict(self.model.test_cfg, flip_test=self.flip_test, output_heatmaps=False)
            found = head.predict(features, samples, settings)
        shares = np.concatenate([pose.keypoints[..., :2] for pose in found]) / np.array(inputs.shape[:1:-1])
        confidences = np.concatenate([pose.keypoint_scores for pose in found])
        return torch.from_numpy(np.dstack([shares, confidences])).float()


class TorchEngine:
    """Runs a graph in torch."""

    def __init__(self, graph: nn.Module, precision: str, device: Device) -> None:
        self.device, self.graph = device, graph.to(device.name)
        self.batch_size = 8 if device.kind == "cpu" else 32
        with running_on(device):
            self.bf16 = uses_bf16(precision)
            tune_layout(graph)

    def __call__(self, crops: NDArray[np.uint8]) -> NDArray[np.float32]:
        with torch.inference_mode(), torch.autocast(self.device.kind, torch.bfloat16, enabled=self.bf16):
            return self.graph(torch.from_numpy(crops).to(self.device.name)).cpu().numpy()


def load_graph(run: Run, flip_test: bool | None = None) -> tuple[PoseGraph, Card]:
    """The run's last checkpoint. `flip_test` overrides the run's own setting."""
    model = run.model()
    skeleton = Skeleton.from_dataset_meta(model.dataset_meta)
    if flip_test and not skeleton.pairs:
        raise UserError("The flip test needs left-right pairs, and this skeleton has none.")
    if flip_test is None:
        flip_test = bool(model.test_cfg.get("flip_test"))
    table = getattr(model.backbone, "concepts", torch.empty(0))
    metric, pictures = run.config.get("test_evaluator"), model.history.pictures
    card = Card(
        skeleton,
        crop_rule(run.vetted(run.config.test_dataloader.dataset.pipeline)),
        concepts=tuple(table.tolist()) if (table >= 0).any() else (),
        seen=model.history.species,
        flip_test=flip_test,
        pck=PckRule.of_metric(**metric) if isinstance(metric, dict) else PckRule(),
        route=run.route,
        pictures=None if pictures is None else tuple(pictures),
        cutoff=model.test_cfg.get("cutoff", CONFIDENT),
    )
    is_plain = isinstance(model.head, HeatmapHead) and can_decode(model.head.decoder)
    return (PoseGraph if is_plain else StockGraph)(model, flip_test), card


def crop_rule(pipeline: Sequence[dict[str, Any]]) -> CropRule:
    """The crop of a test pipeline, which must do nothing else to the picture."""
    around = ("LoadImage", "LoadPicture", "CorruptPicture", "PackPoseInputs")
    steps = [step for step in pipeline if step["type"] not in around]
    with DefaultScope.overwrite_default_scope("mmpose"):
        built = Compose(steps)
    match built.transforms:
        case [GetBBoxCenterScale(padding=padding), SmoothCrop(rule=rule)]:
            return replace(rule, padding=padding)
        case [GetBBoxCenterScale(padding=padding), TopdownAffine(input_size=size, use_udp=udp)]:
            return CropRule((size[0], size[1]), padding, udp)
    raise UserError("This run's test pipeline has steps of its own. Use MMPose's tools/test.py or inference_topdown.")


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
