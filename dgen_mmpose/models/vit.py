"""A vision transformer from timm, such as DINOv2, whose last blocks branch."""

import math
from pathlib import Path
from typing import Any

import torch
from mmengine.model import BaseModule
from mmpose.registry import MODELS
from torch import Tensor, nn

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.frozen import FeatureCache
from dgen_mmpose.models.paths import SplitBackbone
from dgen_mmpose.models.trunk import create_vit, load_vit_weights, place_tokens, placed_tokens, trunk_tokens


@MODELS.register_module()
class SplitViT(SplitBackbone, BaseModule):
    """A frozen trunk, then trained blocks, of which the last `split_blocks` branch.

    Args:
        model_name: A timm `VisionTransformer`, such as `vit_base_patch14_dinov2`.
        input_size: The width and height at which path 0 sees the crop: multiples of the patch size.
        num_joints, num_concepts, split_blocks, window_size: As for `SplitResNet`.
        frozen_blocks: These and the patch embedding are never trained.
        cache_gib: The memory in which the trunk's output is kept, for crops that come again. See `FeatureCache`.
        cache_dir: Keep it in this folder instead, for several runs to share.
        init_cfg: `Pretrained`, with a `checkpoint` that is `hf://owner/name`, a file or a folder.
        **vit: For `timm.create_model`, such as `depth` to leave out the last blocks.
    """

    init_cfg: dict[str, Any] | None
    window_places: Tensor

    def __init__(
        self,
        model_name: str,
        input_size: tuple[int, int],
        num_joints: int,
        num_concepts: int = 3,
        split_blocks: int = 1,
        frozen_blocks: int = 0,
        window_size: int | None = None,
        cache_gib: float = 0,
        cache_dir: str | None = None,
        init_cfg: dict[str, Any] | None = None,
        **vit: Any,
    ) -> None:
        BaseModule.__init__(self, init_cfg)
        self.vit = create_vit(model_name, input_size, **vit)
        if not 0 <= frozen_blocks <= len(self.vit.blocks) - split_blocks:
            raise UserError(
                f"{frozen_blocks} frozen and {split_blocks} split blocks do not fit in {len(self.vit.blocks)}."
            )
        self.frozen_blocks = frozen_blocks
        self.vit.requires_grad_(False)
        for module in (*self.blocks(), self.vit.norm):
            module.requires_grad_(True)
        self.cache = FeatureCache(cache_gib, None if cache_dir is None else Path(cache_dir).expanduser())
        self.add_branches(num_joints, num_concepts, split_blocks, input_size, window_size)
        if window_size:
            self.register_buffer("window_places", place_tokens(self.vit, window_size))

    def blocks(self) -> list[nn.Module]:
        return list(self.vit.blocks)[self.frozen_blocks :]

    def embed(self, pictures: Tensor) -> Tensor:
        with torch.no_grad():
            return self.cache.run(self._trunk, pictures, self._trunk_weights, remember=self.training)

    def to_map(self, features: Tensor) -> Tensor:
        patches = self.vit.norm(features[:, self.vit.num_prefix_tokens :])
        rows, columns = self.vit.patch_embed.grid_size
        if patches.shape[1] != rows * columns:
            rows = columns = math.isqrt(patches.shape[1])  # a window
        return patches.unflatten(1, (rows, columns)).permute(0, 3, 1, 2)

    def train(self, mode: bool = True) -> "SplitViT":
        """The trunk stays in evaluation mode: with dropout, its output could not be kept."""
        super().train(mode)
        for module in (self.vit.pos_drop, *self.vit.blocks[: self.frozen_blocks]):
            module.eval()
        return self

    def init_weights(self) -> None:
        if self.init_cfg is not None:
            load_vit_weights(self.vit, self.init_cfg["checkpoint"], self.init_cfg.get("prefix"))
            self.cache.forget()
        if self.window_size:
            self.window_places.copy_(place_tokens(self.vit, self.window_size))
        self._is_init = True

    def _trunk(self, pictures: Tensor) -> Tensor:
        if pictures.shape[2:] == self.vit.patch_embed.img_size:
            return trunk_tokens(self.vit, pictures, self.frozen_blocks)
        return placed_tokens(self.vit, pictures, self.window_places, self.frozen_blocks)

    def _trunk_weights(self) -> list[Tensor]:
        return [parameter for parameter in self.vit.parameters() if not parameter.requires_grad]

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        super()._load_from_state_dict(*args, **kwargs)
        self.cache.forget()
