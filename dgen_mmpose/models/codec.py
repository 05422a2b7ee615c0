"""Sub-pixel positions, with a confidence that holds on a species never seen."""

from typing import Any

import numpy as np
import torch
from mmpose.codecs import MSRAHeatmap, UDPHeatmap
from mmpose.registry import KEYPOINT_CODECS
from numpy.typing import NDArray
from torch import Tensor

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.decoding import focus, newton_step, quarter_shift

Array = NDArray[np.float32]


@KEYPOINT_CODECS.register_module()
class FocusedUDPHeatmap(UDPHeatmap):
    """MMPose's UDP codec, but a keypoint's confidence is how much of its heatmap gathers around it.

    The height of the peak falls on any unfamiliar animal, even where the position is right. A second
    peak or a smear is the better sign of a wrong one.
    """

    def batch_decode(self, batch_encoded: Tensor) -> tuple[Array, Array]:
        """(B, K, h, w) heatmaps to (B, 1, K, 2) positions in the crop and (B, 1, K) confidences from 0 to 1."""
        found = decode(self, batch_encoded.detach()).cpu().numpy()[:, None]
        return found[..., :2] * np.array(self.input_size, np.float32), found[..., 2]

    def decode(self, encoded: Array) -> tuple[Array, Array]:
        keypoints, confidences = self.batch_decode(torch.from_numpy(encoded)[None])
        return keypoints[0], confidences[0]


def can_decode(codec: Any) -> bool:
    """Whether `decode` knows this codec: the plain MSRA and UDP ones."""
    if type(codec) is MSRAHeatmap:
        return not codec.unbiased
    return type(codec) in (UDPHeatmap, FocusedUDPHeatmap) and codec.heatmap_type == "gaussian"


def decode(codec: Any, heatmaps: Tensor) -> Tensor:
    """What such a codec's `decode` gives, as (B, K, 3): x and y as shares of the crop, and the confidence."""
    if not can_decode(codec):
        raise UserError("This model's codec is not the plain MSRA or UDP one.")
    if type(codec) is MSRAHeatmap:
        positions, confidences = quarter_shift(heatmaps)
        shares = positions / positions.new_tensor(heatmaps.shape[:1:-1])
    else:
        positions, confidences = newton_step(heatmaps, codec.blur_kernel_size)
        last = positions.new_tensor(heatmaps.shape[:1:-1]) - 1
        shares = positions / last
        if type(codec) is FocusedUDPHeatmap:
            shares = shares.clamp(0.0, 1.0)  # the step can leap far from a flat peak
            confidences = focus(heatmaps, shares * last, confidences, codec.sigma)
    return torch.cat([shares, confidences[..., None]], dim=2)
