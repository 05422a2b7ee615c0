"""The target heatmaps of a whole batch, drawn on the device."""

from typing import Any

import torch
from mmpose.codecs import MSRAHeatmap, UDPHeatmap
from torch import Tensor

from dgen_mmpose.core.errors import UserError


def draw_targets(codec: Any, keypoints: Tensor, labelled: Tensor) -> tuple[Tensor, Tensor]:
    """What `codec.encode` gives: (B, K, h, w) Gaussians and (B, K) weights, from (B, K, 2) positions in the crop."""
    udp = isinstance(codec, UDPHeatmap) and codec.heatmap_type == "gaussian"
    if not udp and not (isinstance(codec, MSRAHeatmap) and not codec.unbiased):
        raise UserError(
            "PackCrop needs the plain MSRA or UDP codec. For another, use GenerateTarget and PackPoseInputs."
        )
    radius, weights, profiles = 3 * codec.sigma, labelled, []
    for axis, size in enumerate(codec.heatmap_size):
        exact = keypoints[..., axis] / float(codec.scale_factor[axis])
        nearest = (exact + 0.5).trunc()
        weights = weights * ((nearest - radius < size) & (nearest + radius + 1 > -1))
        pixels = torch.arange(size, device=keypoints.device)
        gaussian = torch.exp((pixels - (exact if udp else nearest)[..., None]).square() / (-2 * codec.sigma**2))
        profiles.append(gaussian * ((pixels - nearest[..., None]).abs() <= radius))
    across, down = profiles
    return (down * (weights > 0)[..., None])[..., None] * across[..., None, :], weights
