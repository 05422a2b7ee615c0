"""D-Gen for MMPose: the pose of animal species that the model was never trained on.

Importing this package loads nothing heavy. Its models, datasets, hooks and metric are registered as soon as MMPose
is imported, whether that happens before or after.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from wrapt import register_post_import_hook

if TYPE_CHECKING:
    from dgen_mmpose.inference.export import export
    from dgen_mmpose.inference.predict import predict
    from dgen_mmpose.inference.suggesting.suggest import suggest
    from dgen_mmpose.inference.testing import test
    from dgen_mmpose.training.adapting.adapt import adapt
    from dgen_mmpose.training.train import train

__version__ = "0.2.0"
__all__ = ["adapt", "export", "predict", "suggest", "test", "train"]

_MODULES = {
    "adapt": "training.adapting.adapt",
    "export": "inference.export",
    "predict": "inference.predict",
    "suggest": "inference.suggesting.suggest",
    "test": "inference.testing",
    "train": "training.train",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _register_plugin(library: object) -> None:
    import_module(f"{__name__}.plugin.registration")


def _import_mmpose(library: object) -> None:
    import_module("mmpose")


def _import_mmpose_unless_under_way(library: object) -> None:
    if "mmcv" not in sys.modules:  # which imports MMEngine before it is itself ready for MMPose
        import_module("mmpose")


register_post_import_hook(_register_plugin, "mmpose")
# MMDetection needs the same remedies, and so does MMEngine's runner, before either would import MMPose.
register_post_import_hook(_import_mmpose, "mmdet")
register_post_import_hook(_import_mmpose if "mmengine" in sys.modules else _import_mmpose_unless_under_way, "mmengine")
