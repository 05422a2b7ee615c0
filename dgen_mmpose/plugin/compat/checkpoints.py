"""torch loads with `weights_only=True`, which refuses the NumPy arrays and logs in MMEngine's checkpoints."""

import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from mmengine.logging import HistoryBuffer


def apply() -> None:
    # Taken from what NumPy pickles, since their private module has moved between releases.
    rebuilders = [np.empty(0).__reduce__()[0], np.float64(0).__reduce__()[0]]
    allowed: list[Any] = [HistoryBuffer, np.ndarray, np.dtype, (_history_statistic, "builtins.getattr")]
    allowed.append((_no_bytes, "builtins.bytes"))
    allowed += [type(np.dtype(kind)) for kind in (np.float32, np.float64, np.int64, np.uint8)]
    allowed += [
        (rebuild, f"numpy.{core}.multiarray.{rebuild.__name__}")  # type: ignore[union-attr]
        for rebuild in rebuilders
        for core in ("core", "_core")
    ]
    torch.serialization.add_safe_globals(allowed)


def _no_bytes() -> bytes:
    """An empty array, such as the colours of no edges, is pickled as a call of `bytes`."""
    return b""


def _history_statistic(owner: object, name: str) -> Callable[..., Any]:
    """Stands in for `getattr`, which `HistoryBuffer` pickles. The real one would let a file run any code."""
    if owner is not HistoryBuffer or name not in ("min", "max", "mean", "current"):
        raise pickle.UnpicklingError(f"The checkpoint asks for the attribute {name!r}, which is not allowed.")
    return getattr(HistoryBuffer, name)
