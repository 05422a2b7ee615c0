"""Remedies for MMPose 1.3.2 on a current stack: the only place that patches anything.

Importing this package applies them. Those for faults that only some environments have leave the others alone.
"""

from dgen_mmpose.compat import checkpoints, coco_tools, config_text, cpu_distributed, drawing, mmcv_ops, saving

# The first two make `mmpose.models` and `mmpose.datasets` importable.
mmcv_ops.apply()
coco_tools.apply()
checkpoints.apply()
config_text.apply()
cpu_distributed.apply()
drawing.apply()
saving.apply()
