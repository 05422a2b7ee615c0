"""Small convolutional parts that go after a transformer."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def convolution(before: int, after: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    layer = nn.Conv2d(before, after, size, stride, dilation * (size // 2), dilation, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Context(nn.Module):
    """Narrows the features, and lets each patch see those around it."""

    def __init__(self, before: int, width: int, dilations: Sequence[int]) -> None:
        super().__init__()
        self.narrow = convolution(before, width, size=1)
        self.blocks = nn.ModuleList(convolution(width, width, dilation=dilation) for dilation in dilations)

    def forward(self, features: Tensor) -> Tensor:
        features = self.narrow(features)
        for block in self.blocks:
            features = features + block(features)
        return features


class Detail(nn.Module):
    """Corrects the upsampled features with edges from the crop itself, which a 14 px patch has blurred."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.stem = nn.Sequential(convolution(3, width, size=5, stride=2), convolution(width, width))
        self.join = convolution(channels + width, channels)

    def forward(self, features: Tensor, crops: Tensor) -> Tensor:
        height, width = features.shape[2:]
        # With the corners aligned, as the UDP codec has them.
        resized = F.interpolate(crops, (2 * height - 1, 2 * width - 1), mode="bilinear", align_corners=True)
        return features + self.join(torch.cat([features, self.stem(resized)], dim=1))
