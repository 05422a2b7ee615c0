"""Augmentation that MMPose lacks."""

from typing import Any

import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.registry import TRANSFORMS


@TRANSFORMS.register_module()
class RandomBoxJitter(BaseTransform):
    """Rotates, scales and shifts every crop by uniform amounts, as the paper does.

    The stock `RandomBBoxTransform` draws from truncated normals, and only for some of the crops.

    Args:
        degrees: The largest rotation, either way.
        scale: The range of the factor on the crop's side.
        shift: The largest shift on each axis, as a share of the crop's longer side.
    """

    def __init__(self, degrees: float = 30, scale: tuple[float, float] = (0.75, 1.5), shift: float = 40 / 256) -> None:
        self.degrees, self.scale, self.shift = degrees, scale, shift

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        size = results["bbox_scale"] * np.random.uniform(*self.scale)
        results["bbox_scale"] = size
        results["bbox_center"] = results["bbox_center"] + size.max() * np.random.uniform(-self.shift, self.shift, 2)
        results["bbox_rotation"] = np.random.uniform(-self.degrees, self.degrees, 1)
        return results
