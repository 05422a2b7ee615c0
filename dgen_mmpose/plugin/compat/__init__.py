"""Remedies for MMPose 1.3.2 on a current stack: the only place that patches anything."""

from dgen_mmpose.plugin.compat import (
    checkpoints,
    coco_tools,
    config_text,
    cpu_distributed,
    drawing,
    mmcv_ops,
    module_loaders,
    saving,
)


def apply() -> None:
    """A remedy for a fault that only some environments have leaves the others alone."""
    # The first two make `mmpose.models` and `mmpose.datasets` importable.
    for remedy in (mmcv_ops, coco_tools, module_loaders, checkpoints, config_text, cpu_distributed, drawing, saving):
        remedy.apply()
