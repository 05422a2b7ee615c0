"""The appearance view: DINOv2's class token for each animal's box."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image, ImageOps
from sklearn.utils import gen_batches
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from tqdm import tqdm

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.devices import choose_device
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.models.trunk import create_vit, load_vit_weights
from dgen_mmpose.poses.animals import Instance

MODEL = "vit_small_patch14_dinov2"
WEIGHTS = f"hf://timm/{MODEL}.lvd142m"
SIDE = 224
_GREY = (124, 116, 104)  # ImageNet's mean, which the model sees as zero


def appearance_view(animals: Sequence[Instance], weights: str | None = None, device: str = "auto") -> NDArray:
    """(animals, channels). `weights` is `hf://owner/name`, a file or a folder, and defaults to `WEIGHTS`."""
    device = choose_device(device).name
    model = _load_model(weights or WEIGHTS).to(device)
    read = lru_cache(maxsize=1)(read_picture)  # a picture's animals usually come together
    tokens = []
    with torch.inference_mode(), tqdm(total=len(animals), unit="animal", leave=False, disable=None) as progress:
        for batch in gen_batches(len(animals), 8):
            crops = np.stack([crop(read(animal.image), animal.box) for animal in animals[batch]])
            pixels = (crops / 255 - IMAGENET_DEFAULT_MEAN) / IMAGENET_DEFAULT_STD
            tokens.append(model(torch.from_numpy(pixels).float().permute(0, 3, 1, 2).to(device)).cpu().numpy())
            progress.update(len(crops))
    return np.concatenate(tokens)


def crop(picture: NDArray[np.uint8], box: tuple[float, float, float, float]) -> NDArray[np.uint8]:
    """The xywh box of a BGR picture as (SIDE, SIDE, 3) RGB. Grey fills the square, so the proportions are kept."""
    size = np.array(picture.shape[1::-1])
    start = np.clip(np.floor(box[:2]), 0, size - 1).astype(int)
    end = np.clip(np.ceil(np.add(box[:2], box[2:])), start + 1, size).astype(int)
    inside = Image.fromarray(picture[start[1] : end[1], start[0] : end[0], ::-1])
    width, height = (max(1, round(SIDE * side / max(inside.size))) for side in inside.size)
    return np.asarray(ImageOps.pad(inside.resize((width, height)), (SIDE, SIDE), color=_GREY))


def _load_model(source: str) -> torch.nn.Module:
    model = create_vit(MODEL, (SIDE, SIDE))
    try:
        load_vit_weights(model, source)
    except UserError:
        raise
    except Exception as error:  # Each file format's reader has errors of its own.
        raise UserError(f"Could not read {source} as the weights of {MODEL}: {error}") from error
    return model.eval()
