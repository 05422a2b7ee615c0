"""The decoder's upsampling layer."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

#: From this many input channels, a matrix product trains faster on a CPU than oneDNN's kernel does.
_WIDE = 1024


class Deconvolution(nn.ConvTranspose2d):
    """Doubles h and w, as each layer of the stock `HeatmapHead` does."""

    def __init__(self, before: int, after: int) -> None:
        super().__init__(before, after, kernel_size=4, stride=2, padding=1, bias=False)

    def forward(self, features: Tensor) -> Tensor:  # type: ignore[override]
        if not (self.training and features.device.type == "cpu" and self.in_channels >= _WIDE):
            return super().forward(features)
        count, _, height, width = features.shape
        # Each pixel gives a 4x4 patch. Its four 2x2 quarters tile the output, each shifted by a pixel of the input.
        patches = features.permute(0, 2, 3, 1) @ self.weight.permute(0, 2, 3, 1).flatten(1)
        first, *others = (
            F.pad(quarter, (0, 0, 0, 0, 0, 0, right, 1 - right, down, 1 - down))
            for down, half in enumerate(patches.view(count, height, width, 2, 2, 2, 2, -1).unbind(3))
            for right, quarter in enumerate(half.unbind(4))
        )
        tiled = sum(others, first).transpose(2, 3).reshape(count, 2 * height + 2, 2 * width + 2, -1)
        return tiled[:, 1:-1, 1:-1].permute(0, 3, 1, 2).contiguous(memory_format=torch.channels_last)
