"""Steps of the data pipeline that MMPose lacks."""

import zlib
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.datasets.transforms import TopdownAffine
from mmpose.registry import TRANSFORMS
from mmpose.structures.bbox import get_udp_warp_matrix

from dgen_mmpose.errors import UserError, unknown_name
from dgen_mmpose.labels.files import import_extra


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


@TRANSFORMS.register_module()
class SmoothCrop(TopdownAffine):
    """MMPose's UDP crop, without aliasing: a large animal is first shrunk by averaging whole pixels.

    Args:
        stretch: For training. The crop is widened and flattened, or the reverse, by up to this share,
            which gives the animal other proportions.
    """

    def __init__(self, input_size: tuple[int, int], stretch: float = 0.0) -> None:
        super().__init__(input_size, use_udp=True)
        self.stretch = stretch

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        width, height = self.input_size
        results["bbox_scale"] = self._fix_aspect_ratio(results["bbox_scale"], width / height)
        center, scale = results["bbox_center"][0], results["bbox_scale"][0]
        rotation = results["bbox_rotation"][0] if "bbox_rotation" in results else 0.0
        stretched = (
            scale * np.exp(np.array([1, -1]) * np.random.uniform(-self.stretch, self.stretch))
            if self.stretch
            else scale
        )
        warp = get_udp_warp_matrix(center, stretched, rotation, (width, height)).astype(np.float64)
        if results.get("keypoints") is not None:
            results["transformed_keypoints"] = cv2.transform(results["keypoints"][..., :2], warp)

        picture = np.ascontiguousarray(results["img"])  # OpenCV is slow on the reversed view that a flip leaves
        if (step := min(round(scale[0] / width), *picture.shape[:2])) > 1:
            rows, columns = (side // step for side in picture.shape[:2])
            picture = cv2.resize(
                picture[: rows * step, : columns * step], (columns, rows), interpolation=cv2.INTER_AREA
            )
            warp = warp @ [[step, 0, (step - 1) / 2], [0, step, (step - 1) / 2], [0, 0, 1]]
        results["img"] = cv2.warpAffine(picture, warp, (width, height), flags=cv2.INTER_LINEAR)
        return results | dict(input_size=(width, height), input_center=center, input_scale=scale)


@TRANSFORMS.register_module()
class CorruptPicture(BaseTransform):
    """One of the 15 standard corruptions, as in Horse-C. A picture is always corrupted in the same way.

    Args:
        corruption: Such as `gaussian_noise`, `motion_blur` or `fog`.
        severity: From 1 to 5.
    """

    def __init__(self, corruption: str, severity: int) -> None:
        known = _corruptions().get_corruption_names()
        if corruption not in known:
            raise unknown_name("corruption", corruption, known)
        if severity not in range(1, 6):
            raise UserError(f"The severity of a corruption is from 1 to 5, not {severity!r}.")
        self.corruption, self.severity = corruption, severity

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        rgb = np.ascontiguousarray(results["img"][..., ::-1])
        seed = zlib.crc32(rgb.data)
        np.random.seed(seed)
        own_generator = dict(seed=seed) if self.corruption in ("impulse_noise", "glass_blur") else {}
        corrupted = _corruptions().corrupt(rgb, self.severity, self.corruption, **own_generator)
        results["img"] = np.ascontiguousarray(corrupted[..., ::-1])
        return results


def _corruptions() -> Any:
    return import_extra("imagecorruptions", "Corrupted pictures")
