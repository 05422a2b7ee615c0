"""MMEngine's `--launcher pytorch` selects a CUDA device even on a machine that has none."""

from typing import Any

import torch
from mmengine.device import get_device
from mmengine.dist import utils


def apply() -> None:
    if get_device() == "cpu":
        utils._init_dist_pytorch = _start_gloo


def _start_gloo(backend: str, init_backend: str = "torch", **options: Any) -> None:
    torch.distributed.init_process_group("gloo", **options)
