"""The paper's baseline on AP-10K: one path, with no attention."""

_base_ = ["dgen_attention_ap10k.py"]

model = dict(backbone=dict(num_concepts=0), neck=dict(num_concepts=0, attention=False), head=dict(num_concepts=0))
default_hooks = dict(split=dict(method=None))
work_dir = _base_.work_dir.replace("dgen_attention_ap10k", "{{fileBasenameNoExtension}}")
