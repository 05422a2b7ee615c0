"""A pretrained vision transformer from timm, such as DINOv2, as the frozen start of any model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.pretrained import load_exactly, load_weights


def create_vit(model_name: str, input_size: Sequence[int], **options: Any) -> Any:
    """With random weights. `input_size` is width and height, and `options` are for `timm.create_model`."""
    import timm  # takes a second, which a ResNet's user need not pay

    # timm would fetch a name with a source in it, and take that source's word for what to load.
    if ":" in model_name or options.get("pretrained"):
        raise UserError(f"Name a timm architecture, and give its weights in init_cfg, not as {model_name!r}.")
    try:
        vit: Any = timm.create_model(model_name, img_size=tuple(input_size)[::-1], num_classes=0, **options)
    except (RuntimeError, TypeError) as error:
        raise UserError(f"timm cannot build {model_name!r} as a vision transformer: {error}") from None
    if type(vit) is not timm.models.VisionTransformer:
        raise UserError(f"{model_name!r} is not one of timm's plain vision transformers (vit_...).")
    patch: Any = vit.patch_embed.patch_size
    if any(side % step for side, step in zip(input_size[::-1], patch, strict=True)):
        raise UserError(f"The input size {input_size} is not a multiple of the patch, {patch}.")
    return vit


def load_vit_weights(vit: Any, source: str, prefix: str | None = None) -> None:
    """`source` is `hf://owner/name`, a file or a folder."""
    from timm.models.vision_transformer import checkpoint_filter_fn

    # The filter resamples the position embedding to this input size.
    load_exactly(vit, checkpoint_filter_fn(load_weights(source, prefix), vit), source)


def trunk_tokens(vit: Any, pictures: Tensor, blocks: int) -> Tensor:
    """(B, 3, H, W) normalised pictures to (B, tokens, d) after so many blocks.

    The pictures may be any multiple of the patch, if the transformer was created with `dynamic_img_size=True`.
    """
    return vit.blocks[:blocks](vit.norm_pre(vit._pos_embed(vit.patch_embed(pictures))))


@torch.no_grad()
def place_tokens(vit: Any, side: int) -> Tensor:
    """(1, tokens, d): the class token and the position embedding, for a square picture of another size."""
    from timm.layers import resample_abs_pos_embed

    patch, (rows, columns) = vit.patch_embed.patch_size[0], vit.patch_embed.grid_size
    if side % patch:
        raise UserError(f"The window size {side} is not a multiple of the patch, {patch}.")
    places = vit._pos_embed(vit.pos_embed.new_zeros(1, rows * columns, vit.embed_dim))
    return resample_abs_pos_embed(places, [side // patch] * 2, [rows, columns], vit.num_prefix_tokens)


def placed_tokens(vit: Any, pictures: Tensor, places: Tensor, blocks: int) -> Tensor:
    """As `trunk_tokens`, for pictures of the size that `places` are for."""
    patches = vit.patch_embed.norm(vit.patch_embed.proj(pictures).flatten(2).transpose(1, 2))
    return vit.blocks[:blocks](vit.norm_pre(F.pad(patches, (0, 0, vit.num_prefix_tokens, 0)) + places))
