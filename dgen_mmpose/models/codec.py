"""Sub-pixel positions, with a confidence that holds on a species never seen."""

import numpy as np
from mmpose.codecs import UDPHeatmap
from mmpose.registry import KEYPOINT_CODECS
from numpy.typing import NDArray

_RADIUS = 1.5  # in sigmas of the target
_FAINT = 0.2  # MMPose's own threshold for a keypoint that is not there


@KEYPOINT_CODECS.register_module()
class FocusedUDPHeatmap(UDPHeatmap):
    """MMPose's UDP codec, but a keypoint's confidence is how much of its heatmap gathers around it.

    The height of the peak falls on any unfamiliar animal, even where the position is right. A second
    peak or a smear is the better sign of a wrong one.
    """

    def decode(self, encoded: NDArray[np.float32]) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """(K, h, w) heatmaps to (1, K, 2) positions in the crop and (1, K) confidences from 0 to 1."""
        with np.errstate(invalid="ignore", divide="ignore"):
            keypoints, peaks = super().decode(encoded)
        size = np.array(self.heatmap_size)
        # DARK's Newton step can leap far from a flat peak, and is undefined on an empty heatmap.
        keypoints = np.nan_to_num(keypoints).clip(0, self.input_size)
        x, y = (keypoints[0] / self.input_size * (size - 1)).T
        across, down = (
            np.exp(-0.5 * ((np.arange(n) - at[:, None]) / (_RADIUS * self.sigma)) ** 2)
            for at, n in zip((x, y), size, strict=True)
        )
        energy = np.square(encoded.clip(min=0))
        focus = np.einsum("kyx,ky,kx->k", energy, down, across) / energy.sum(axis=(1, 2)).clip(min=1e-12)
        # A perfect target has the focus below, since the window cuts into its flanks.
        perfect = _RADIUS**2 / (_RADIUS**2 + 0.5)
        return keypoints, ((focus / perfect).clip(max=1) * (peaks / _FAINT).clip(0, 1)).astype(np.float32)
