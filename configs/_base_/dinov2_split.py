"""D-Gen on DINOv2-B: the attention decomposition, split half way. Any data set."""

_base_ = ["dinov2.py"]

model = dict(backbone=dict(num_concepts=3), neck=dict(num_concepts=3, attention=True), head=dict(num_concepts=3))
default_hooks = dict(split=dict(method="attention"))
