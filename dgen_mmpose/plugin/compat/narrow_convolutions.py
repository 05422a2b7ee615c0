"""oneDNN corrupts the heap in the backward pass of a strided 1x1 convolution with few input channels.

It takes channels-last memory, several threads and an unlucky batch size. Unlike the other remedies,
this one is applied to a model.
"""

from functools import partial

from torch import Tensor, nn

_CHANNEL_BLOCK = 16


def mend(model: nn.Module) -> None:
    """Skip the pixels first, and convolve with no stride. The values and the weights' names stay the same."""
    for layer in model.modules():
        if not isinstance(layer, nn.Conv2d) or (layer.kernel_size, layer.padding) != ((1, 1), (0, 0)):
            continue
        if layer.stride != (1, 1) and layer.weight.shape[1] < _CHANNEL_BLOCK:
            layer.register_forward_pre_hook(partial(_skip_pixels, layer.stride))
            layer.stride = (1, 1)


def _skip_pixels(stride: tuple[int, ...], layer: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    return inputs[0][..., :: stride[0], :: stride[1]]
