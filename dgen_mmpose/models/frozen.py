"""Keeps a frozen trunk's output, so that a crop which comes again is not paid for again."""

from collections.abc import Callable, Iterable
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor
from xxhash import xxh3_128

from dgen_mmpose.core.outputs import write_whole


class FeatureCache:
    """Features by a hash of the crop's pixels, so that no change of data or augmentation can make one stale.

    Crops come again when `SeededSampler` has `views`. The cache works on a CPU only: a GPU runs the
    trunk in less time than hashing and copying would take. Features are rounded to bf16 on every CPU, so
    that as many fit. So are those that find no room, and so the cache's size never changes a result.

    Args:
        gib: When this much memory is full, further crops are computed each time.
        folder: Holds the features in place of memory, with no limit.
    """

    def __init__(self, gib: float = 0, folder: Path | None = None) -> None:
        self.capacity, self.folder = gib * 2**30, folder
        self.forget()

    def forget(self) -> None:
        """To be called when the trunk's weights change."""
        self._kept: dict[str, Tensor] = {}
        self._trunk_key: str | None = None
        self._filled = 0

    def run(
        self, trunk: Callable[[Tensor], Tensor], crops: Tensor, weights: Callable[[], Iterable[Tensor]], remember: bool
    ) -> Tensor:
        """`trunk(crops)`. With `remember` off, the crops are not expected again in this process."""
        if crops.device.type != "cpu" or not (self.folder or (remember and self.capacity)):
            return trunk(crops)
        if self._trunk_key is None:
            self._trunk_key = _digest(weights())
        dtype = torch.bfloat16 if torch.is_autocast_enabled("cpu") else crops.dtype
        keys = [f"{self._trunk_key}-{torch.finfo(dtype).bits}/{_digest([crop])}" for crop in crops]
        found = {key: features for key in keys if (features := self._find(key)) is not None}
        if new := {key: i for i, key in enumerate(keys) if key not in found}:
            for key, features in zip(new, trunk(crops[list(new.values())]), strict=True):
                found[key] = features.to(torch.bfloat16, copy=True)
                self._keep(key, found[key])
        return torch.stack([found[key] for key in keys]).to(dtype)

    def _find(self, key: str) -> Tensor | None:
        if self.folder is None:
            return self._kept.get(key)
        return load_file(self.folder / key)["features"] if (self.folder / key).exists() else None

    def _keep(self, key: str, features: Tensor) -> None:
        if self.folder is not None:
            write_whole(self.folder / key, save(dict(features=features)))
        elif self._filled + (size := features.numel() * features.element_size()) <= self.capacity:
            self._kept[key] = features
            self._filled += size


def _digest(tensors: Iterable[Tensor]) -> str:
    digest = xxh3_128()
    for tensor in tensors:
        digest.update(repr(tuple(tensor.shape)).encode())
        digest.update(tensor.detach().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
