"""Checkpoints as tensors and plain data: what is written, and all that is ever read.

torch's own `weights_only` cannot be relied on for that. Before 2.6 it could be got round, and could not be told
of the NumPy arrays that MMEngine stores. Here a file is given only stand-ins for the objects that it names.
"""

import pickle
import zipfile
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import printable

_ADVICE = "Copy it again, or delete it to use the one before."


def plain_checkpoint(checkpoint: dict[str, Any]) -> dict[str, Any]:
    """With lists for arrays, and without the history of the log, which a resumed run does not need."""
    checkpoint = _plain(checkpoint)
    if isinstance(hub := checkpoint.get("message_hub"), dict):
        hub["log_scalars"] = {}
        hub["resumed_keys"] = {key: kept for key, kept in hub["resumed_keys"].items() if key in hub["runtime_info"]}
    return checkpoint


def read_checkpoint(path: Path) -> dict[str, Any]:
    """On the CPU. The file is mapped, so weights that are not used cost nothing."""
    with path.open("rb") as file:
        # torch goes by the first bytes, and takes any other file for a bare pickle.
        if file.read(4) != b"PK\x03\x04" or not zipfile.is_zipfile(file):
            raise UserError(f"{path} is cut short, or is not a checkpoint. {_ADVICE}")
    pickle_module = SimpleNamespace(__name__=__name__, Unpickler=_StandInUnpickler)
    try:
        # torch's own listing, since an archive can be made to look different to another reader.
        if "constants.pkl" in torch._C.PyTorchFileReader(str(path)).get_all_records():
            raise pickle.UnpicklingError("TorchScript")
        loaded = torch.load(str(path), "cpu", pickle_module, weights_only=False, mmap=True)  # type: ignore[arg-type]
        checkpoint = plain_checkpoint(loaded) if isinstance(loaded, dict) else {}
    except pickle.UnpicklingError as error:
        raise UserError(f"{path} holds Python objects that could run code ({error}). It was not loaded.") from None
    except (RuntimeError, ValueError, TypeError, KeyError, AttributeError, EOFError) as error:
        raise UserError(f"{path} is damaged ({error}). {_ADVICE}") from None
    if not {"state_dict", "meta"} <= set(checkpoint):
        raise UserError(f"{path} is not a checkpoint of MMEngine's.")
    checkpoint["meta"].pop("config", None)  # MMEngine would run it when resuming
    return checkpoint


def _plain(value: Any) -> Any:
    if isinstance(value, _StoredArray):
        return value.values
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, dict):
        items = {_plain(key): _plain(item) for key, item in dict.items(value)}
        if hasattr(value, "_metadata"):  # the versions of a state dict's modules
            weights = OrderedDict(items)
            weights._metadata = _plain(value._metadata)  # type: ignore[attr-defined]
            return weights
        return items
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, tuple):
        return tuple(_plain(item) for item in value)
    return value


class _Dropped:
    """Stands in for the log's history."""

    def __init__(self, *arguments: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


class _StoredType:
    """Stands in for a NumPy dtype, which may only be one of numbers."""

    def __init__(self, code: str, *options: object) -> None:
        self.dtype = np.dtype(str(code))
        if self.dtype.kind not in "biufU":
            raise pickle.UnpicklingError(f"an array of {code}")

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.dtype = self.dtype.newbyteorder(state[1])


class _StoredArray:
    """Stands in for a NumPy array."""

    def __init__(self, *arguments: object) -> None:
        self.values = None

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        _, shape, stored_type, by_columns, data = state
        self.values = np.frombuffer(data, stored_type.dtype).reshape(shape, order="F" if by_columns else "C").tolist()


class _StandInUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        stand_ins: dict[str, Callable[..., Any]] = {
            "torch._utils._rebuild_tensor_v2": torch._utils._rebuild_tensor_v2,
            "torch._utils._rebuild_parameter": lambda tensor, *options: tensor,
            "collections.OrderedDict": OrderedDict,
            "collections.Counter": dict,
            "builtins.set": set,
            "builtins.bytes": lambda: b"",
            "_codecs.encode": lambda text, encoding: str(text).encode("latin-1"),
            "builtins.getattr": _Dropped,
            "numpy.ndarray": _Dropped,
            "numpy.dtype": _StoredType,
            "numpy.core.multiarray._reconstruct": _StoredArray,
            "numpy.core.multiarray.scalar": lambda stored_type, data: np.frombuffer(data, stored_type.dtype).item(),
        }
        wanted = f"{module}.{name}".replace("__builtin__.", "builtins.").replace("numpy._core.", "numpy.core.")
        if wanted == "mmengine.logging.history_buffer.HistoryBuffer":
            return type("History", (_Dropped,), {})
        if wanted not in stand_ins:
            raise pickle.UnpicklingError(printable(wanted))
        # A pickle can set the attributes of what it is given, so it is given something of its own.
        return lambda *arguments: stand_ins[wanted](*arguments)
