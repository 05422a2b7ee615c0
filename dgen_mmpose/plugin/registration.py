"""Imported as soon as MMPose is: mends MMPose, and registers every part with it."""

from importlib import import_module

from dgen_mmpose.plugin import compat

_REGISTERING_MODULES = {
    "models": ("codec", "head", "neck", "preprocessor", "pretrained", "resnet", "student", "vit"),
    "plugin.datasets": ("animal", "sampler", "transforms"),
    "plugin.engine": ("checkpoints", "fold_guard", "hardware", "losses", "schedule", "split"),
    "plugin.baselines": ("domains", "fish", "gradsur", "mixstyle", "swad"),
    "plugin": ("metric",),
}

compat.apply()
for _package, _modules in _REGISTERING_MODULES.items():
    for _module in _modules:
        import_module(f"dgen_mmpose.{_package}.{_module}")
