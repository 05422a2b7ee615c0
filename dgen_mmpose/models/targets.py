"""The target heatmaps of a whole batch, drawn on the device."""

from collections.abc import Sequence
from typing import Any

import torch
from mmpose.codecs import MSRAHeatmap, UDPHeatmap
from torch import Tensor

from dgen_mmpose.core.errors import UserError


def draw_targets(codec: Any, keypoints: Tensor, labelled: Tensor) -> tuple[Tensor, Tensor]:
    """What `codec.encode` gives: (B, K, h, w) Gaussians and (B, K) weights, from (B, K, 2) positions in the crop."""
    _is_udp(codec)  # another codec may have no scale factor
    cells = [keypoints[..., axis] / float(codec.scale_factor[axis]) for axis in (0, 1)]
    return _draw(codec, cells, labelled, codec.heatmap_size)


def draw_window_targets(codec: Any, shares: Tensor, labelled: Tensor, side: int) -> tuple[Tensor, Tensor]:
    """The same for a square heatmap of any side, from positions as shares of it."""
    return _draw(codec, (shares * (side - _is_udp(codec))).unbind(2), labelled, (side, side))


def as_shares(codec: Any, keypoints: Tensor) -> Tensor:
    """(B, K, 2) positions in the crop, as the shares of it that decoding gives."""
    return torch.stack([keypoints[..., axis] / (codec.input_size[axis] - _is_udp(codec)) for axis in (0, 1)], dim=2)


def _is_udp(codec: Any) -> bool:
    udp = isinstance(codec, UDPHeatmap) and codec.heatmap_type == "gaussian"
    if not udp and not (isinstance(codec, MSRAHeatmap) and not codec.unbiased):
        raise UserError(
            "PackCrop needs the plain MSRA or UDP codec. For another, use GenerateTarget and PackPoseInputs."
        )
    return udp


def _draw(codec: Any, cells: Sequence[Tensor], labelled: Tensor, sizes: Sequence[int]) -> tuple[Tensor, Tensor]:
    udp, radius, weights, profiles = _is_udp(codec), 3 * codec.sigma, labelled, []
    for exact, size in zip(cells, sizes, strict=True):
        nearest = (exact + 0.5).trunc()
        weights = weights * ((nearest - radius < size) & (nearest + radius + 1 > -1))
        pixels = torch.arange(size, device=exact.device)
        gaussian = torch.exp((pixels - (exact if udp else nearest)[..., None]).square() / (-2 * codec.sigma**2))
        profiles.append(gaussian * ((pixels - nearest[..., None]).abs() <= radius))
    across, down = profiles
    return (down * (weights > 0)[..., None])[..., None] * across[..., None, :], weights
