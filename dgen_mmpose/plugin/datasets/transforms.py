"""Steps of the data pipeline that MMPose lacks."""

import zlib
from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmpose.datasets.transforms import LoadImage
from mmpose.registry import TRANSFORMS

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.plugin.datasets.picture_cache import PictureCache
from dgen_mmpose.poses.crops import CropRule, pyramid, relit


@TRANSFORMS.register_module()
class LoadPicture(LoadImage):
    """MMPose's `LoadImage`, with the reader of training and prediction, which also knows HEIC and deep pictures."""

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        if "img" not in results and "://" not in str(results["img_path"]):
            results["img"] = read_picture(results["img_path"])
        return super().transform(results)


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
class RandomCloseUp(BaseTransform):
    """Shows a part of the animal, around one of its labelled points, as many photographs do.

    Args:
        share: Of the crops.
        scale: The range of the part's side, as a share of the box's longer one.
    """

    def __init__(self, share: float = 0.2, scale: tuple[float, float] = (0.3, 0.7)) -> None:
        self.share, self.scale = share, scale

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        if np.random.random() < self.share:
            points = results["keypoints"][0, results["keypoints_visible"][0] > 0]
            side = results["bbox_scale"].max() * np.random.uniform(*self.scale)
            results["bbox_center"] = points[np.random.randint(len(points), size=1)]
            results["bbox_scale"] = np.full((1, 2), side, np.float32)
        return results


@TRANSFORMS.register_module()
class SmoothCrop(BaseTransform):
    """MMPose's `TopdownAffine`, without aliasing. With no picture loaded before it, it reads and keeps the pictures.

    Args:
        use_udp: As for `TopdownAffine`. It must suit the codec.
        mirror: For training: the share of the crops that are mirrored, within the same warp.
        stretch: For training. The crop is widened and flattened, or the reverse, by up to this share,
            which gives the animal other proportions.
        cache_gib: The memory for decoded pictures, shared by the loader's workers.
    """

    def __init__(
        self,
        input_size: tuple[int, int],
        use_udp: bool = True,
        mirror: float = 0.0,
        stretch: float = 0.0,
        cache_gib: float = 0.0,
    ) -> None:
        self.rule = CropRule((input_size[0], input_size[1]), udp=use_udp, smooth=True)
        self.mirror, self.stretch, self.pictures = mirror, stretch, PictureCache(cache_gib)

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        rule = self.rule
        results["bbox_scale"] = rule.widen(results["bbox_scale"])
        centre, window = results["bbox_center"][0], results["bbox_scale"][0]
        shown = window
        if self.stretch:
            shown = window * np.exp(np.array([1, -1]) * np.random.uniform(-self.stretch, self.stretch))
        warp = rule.warp(centre, shown, results.get("bbox_rotation", (0.0,))[0])
        if self.mirror and np.random.random() < self.mirror:
            warp[0] = (0, 0, rule.size[0] - 1) - warp[0]
            for key in ("keypoints", "keypoints_visible"):
                results[key] = results[key][:, results["flip_indices"]]
        if results.get("keypoints") is not None:
            results["transformed_keypoints"] = (results["keypoints"] @ warp[:, :2].T + warp[:, 2]).astype(np.float32)

        halvings = rule.halvings(window)
        if "img" in results:
            # OpenCV is slow on the reversed view that MMPose's flip leaves.
            halved = pyramid(np.ascontiguousarray(results["img"]), halvings)[-1]
        else:
            halved = self.pictures.read(results["img_path"], halvings)
        results.update(img=rule.cut(halved, halvings, warp), input_size=rule.size)
        return results | dict(input_center=centre, input_scale=window)


@TRANSFORMS.register_module()
class RandomLighting(BaseTransform):
    """Changes a crop's exposure and contrast, as another day or another camera would.

    Args:
        strength: The largest change of each, as a natural logarithm.
    """

    def __init__(self, strength: float = 0.35) -> None:
        self.strength = strength

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        results["img"] = relit(results["img"], *np.random.uniform(-self.strength, self.strength, 2))
        return results


@TRANSFORMS.register_module()
class RandomColour(BaseTransform):
    """Gives a crop's animal another coat: its channels are shuffled in three crops of ten, faded and tinted.

    Args:
        strength: The largest change of each channel's gain, as a natural logarithm.
    """

    def __init__(self, strength: float = 0.25) -> None:
        self.strength = strength

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        order = np.random.permutation(3) if np.random.random() < 0.3 else np.arange(3)
        grey = max(0.0, np.random.uniform(-1, 1))
        gains = np.exp(np.random.uniform(-self.strength, self.strength, (3, 1)))
        results["img"] = cv2.transform(results["img"], gains * ((1 - grey) * np.eye(3)[order] + grey / 3))
        return results


@TRANSFORMS.register_module()
class PackCrop(BaseTransform):
    """Ends a training pipeline, in place of `GenerateTarget` and `PackPoseInputs`.

    Its plain arrays are stacked in the workers by `default_collate`, and `ConceptMergeHead` draws the targets.
    """

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        labels = dict(keypoints=results["transformed_keypoints"][0], labelled=results["keypoints_visible"][0])
        labels["twins"] = np.array(results["flip_indices"])
        # Drawn here, so that a crop which comes again has the same windows, whose features have been kept.
        labels["window_draws"] = np.random.uniform(-1, 1, (len(labels["twins"]), 3)).astype(np.float32)
        planes = np.empty((3, *results["img"].shape[:2]), results["img"].dtype)
        cv2.split(results["img"], list(planes))  # several times quicker than a transposed copy
        return dict(inputs=planes, data_samples=labels)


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
