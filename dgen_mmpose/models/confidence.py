"""A keypoint's confidence as a probability: that it can be seen, times that it is then in the right place.

Right is within a tenth of the box's longer side. Heatmaps are (B, K, h, w), and all else is (B, K).
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from dgen_mmpose.models.attention import Attended

#: How sharply a reading follows the heatmap. A place that is a tenth of a full peak lower counts for a seventh.
_SHARPNESS = 20
#: Heat below this, and a move of the second look below that share of the crop, are noise.
_FAINTEST, _LEAST_MOVE = 0.02, 0.01


class Visibility(nn.Module):
    """The logit that each keypoint can be seen, from the features under its peak.

    No gradient goes back to the features. So labels that leave out what could be seen lower a keypoint's confidence,
    and never move it.
    """

    def __init__(self, channels: int, keypoints: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(keypoints, channels))
        self.bias = nn.Parameter(torch.full((keypoints,), 3.0))  # most are

    def forward(self, features: Tensor | Attended, heatmaps: Tensor) -> Tensor:
        # With the flip test, the mirrored crops follow the others.
        seen = (features.features if isinstance(features, Attended) else features)[: heatmaps.shape[0]]
        maps = nn.functional.conv2d(seen.detach(), self.weight[..., None, None], self.bias)
        return _read_at_peaks(maps.float(), heatmaps.detach())


def evidence(heatmaps: Tensor, first: Tensor, merged: Tensor, twins: Sequence[int]) -> Tensor:
    """(B, K, 4) signs of a right position, each of which is about 0 at its best.

    They are how far the heat is from gathering in one place, the logarithm of its height, how much heat the mirror
    twin has in that place, and how far a window's look moved the keypoint.

    Args:
        first, merged: (B, K, 3) path 0's positions and focus, and the same with what the windows add.
        twins: Each keypoint's mirror twin, or itself.
    """
    height = _read_at_peaks(heatmaps, heatmaps).clamp(min=_FAINTEST)
    has_twin = heatmaps.new_tensor([twin != own for own, twin in enumerate(twins)])
    rival = has_twin * (_read_at_peaks(heatmaps[:, list(twins)], heatmaps) / height).clamp(0.0, 1.5)
    moved = (merged[..., :2] - first[..., :2]).square().sum(dim=2).sqrt()
    return torch.stack([1 - merged[..., 2], height.log(), rival, (1 + moved / _LEAST_MOVE).log()], dim=2)


def chance_of_right(signs: Tensor, calibration: Sequence[float]) -> Tensor:
    """A logistic regression on `evidence`. `calibration` is its intercept, and then a weight for each sign."""
    intercept, *weights = calibration
    return (intercept + (signs * signs.new_tensor(weights)).sum(dim=2)).sigmoid()


def _read_at_peaks(maps: Tensor, heatmaps: Tensor) -> Tensor:
    """Each map's mean where its heatmap is highest."""
    return (maps.flatten(2) * (_SHARPNESS * heatmaps.flatten(2)).softmax(dim=2)).sum(dim=2)
