"""The small networks of an adapted run: the start of a ResNet-18 under a feature pyramid, for poses and for boxes."""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.model import BaseModule
from mmpose.models.backbones import ResNet
from mmpose.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional as F

from dgen_mmpose.models.convolutions import convolution
from dgen_mmpose.models.paths import SplitBackbone
from dgen_mmpose.models.pretrained import load_exactly, load_weights

WEIGHTS = "hf://timm/resnet18.a1_in1k"
#: The pixels of the input to each cell of the output.
STRIDE = 4


class Pyramid(nn.Module):
    """(B, 3, H, W) normalised pictures to (B, width, H / 4, W / 4), rounded up.

    Each side must be a multiple of 16 or up to three less, so that every level is twice as large as the next.

    Args:
        blocks: How many of its two blocks each of the ResNet's first stages keeps.
    """

    def __init__(self, blocks: Sequence[int], width: int) -> None:
        super().__init__()
        stages = len(blocks)
        self.resnet = ResNet(
            18, num_stages=stages, strides=(1, 2, 2, 2)[:stages], dilations=(1,) * stages, out_indices=range(stages)
        )
        for name, count in zip(self.resnet.res_layers, blocks, strict=True):
            del getattr(self.resnet, name)[count:]
        self.sideways = nn.ModuleList(convolution(64 * 2**stage, width, size=1) for stage in range(stages))
        self.blends = nn.ModuleList(convolution(width, width) for _ in range(stages - 2))

    def load_pretrained(self, source: str) -> None:
        load_exactly(self.resnet, load_weights(source), source)

    def forward(self, pictures: Tensor) -> Tensor:
        if self.training:
            pictures = pictures.contiguous(memory_format=torch.channels_last)  # quicker on a CPU even in fp32
        *finer, features = (layer(level) for layer, level in zip(self.sideways, self.resnet(pictures), strict=True))
        for blend in self.blends:
            features = blend(finer.pop() + F.interpolate(features, scale_factor=2.0))
        return finer.pop() + F.interpolate(features, scale_factor=2.0)


@MODELS.register_module()
class StudentNet(SplitBackbone, BaseModule):
    """A `Pyramid` with one path. Its output has the heatmap's size, so the neck needs no deconvolution.

    Args:
        num_joints: K.
        blocks, width: As for `Pyramid`.
        input_size, window_size, num_concepts: As for `SplitResNet`.
        init_cfg: `Pretrained`, with the weights of a ResNet-18.
    """

    init_cfg: Any

    def __init__(
        self,
        num_joints: int,
        blocks: Sequence[int] = (1, 1, 2),
        width: int = 48,
        num_concepts: int = 0,
        input_size: tuple[int, int] | None = None,
        window_size: int | None = None,
        init_cfg: dict[str, Any] | None = None,
    ) -> None:
        BaseModule.__init__(self, init_cfg)
        self.pyramid, self.last = Pyramid(blocks, width), convolution(width, width)
        self.add_branches(num_joints, num_concepts, 1, input_size, window_size)

    def blocks(self) -> list[nn.Module]:
        return [self.last]

    def embed(self, pictures: Tensor) -> Tensor:
        return self.pyramid(pictures)

    def init_weights(self) -> None:
        if self.init_cfg is not None:
            self.pyramid.load_pretrained(self.init_cfg["checkpoint"])
        self._is_init = True
