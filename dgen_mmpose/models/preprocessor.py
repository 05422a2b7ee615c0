"""Takes a batch of crops to the device and normalises it."""

from typing import Any

from mmengine.model import ImgDataPreprocessor
from mmpose.registry import MODELS
from torch import Tensor


@MODELS.register_module()
class CropPreprocessor(ImgDataPreprocessor):
    """MMEngine's, but it never waits for the GPU. Theirs does so for each tensor, and to reorder the channels."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**dict(non_blocking=True) | options)

    def forward(self, data: dict[str, Any], training: bool = False) -> Any:
        if not isinstance(data["inputs"], Tensor) or self.pad_size_divisor != 1 or not self._enable_normalize:
            return super().forward(data, training)
        batch: Any = self.cast_data(data)
        crops = batch["inputs"].flip(1) if self._channel_conversion else batch["inputs"]
        return dict(data_samples=None) | batch | dict(inputs=(crops.float() - self.mean).div_(self.std))
