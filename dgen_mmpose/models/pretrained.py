"""Pretrained weights from Hugging Face or from disk."""

from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from mmengine.runner import CheckpointLoader
from safetensors.torch import load_file
from torch import Tensor, nn

from dgen_mmpose.core.errors import UserError

_HUB = "hf://"


@CheckpointLoader.register_scheme(prefixes=_HUB)
def load_from_hub(name: str, map_location: Any = None) -> dict[str, Tensor]:
    """Lets any `init_cfg` name a model as `hf://owner/name`."""
    try:
        return load_file(hf_hub_download(name.removeprefix(_HUB), "model.safetensors"))
    except Exception as error:  # The hub's client raises its HTTP library's errors, which vary by release.
        raise UserError(
            f"Could not fetch {name}: {error}\nWith no network, download its model.safetensors elsewhere "
            "and give that file or its folder in place of the name."
        ) from error


def load_weights(source: str, prefix: str | None = None) -> dict[str, Tensor]:
    """Read a safetensors file, a folder with `model.safetensors`, or whatever MMEngine can load."""
    path = Path(source).expanduser()
    if path.is_dir():
        path /= "model.safetensors"
    loaded = load_file(path) if path.suffix == ".safetensors" else CheckpointLoader.load_checkpoint(source, "cpu")
    weights: Any = loaded.get("state_dict", loaded)
    start = prefix.rstrip(".") + "." if prefix else ""
    return {key.removeprefix(start): value for key, value in weights.items() if key.startswith(start)}


def load_exactly(module: nn.Module, weights: dict[str, Tensor], source: str) -> None:
    """Load all of path 0. Stock initialisation would leave whatever the file lacks random, and not say so."""
    own = {
        key: value
        for key, value in module.state_dict().items()
        if not key.startswith(("branches.", "concepts")) and not key.endswith("num_batches_tracked")
    }
    if lacking := [key for key, value in own.items() if key not in weights or weights[key].shape != value.shape]:
        raise UserError(f"{source} does not fit this backbone: {len(lacking)} weights are lacking, {lacking[0]} first.")
    module.load_state_dict({key: weights[key] for key in own}, strict=False)
