"""D-Gen on AP-10K with heuristic concepts: split from the start, with no attention."""

_base_ = ["dgen_attention_ap10k.py"]

model = dict(neck=dict(attention=False))
default_hooks = dict(split=dict(method="heuristic", at=0, lr_factor=1))
work_dir = _base_.work_dir.replace("dgen_attention_ap10k", "{{fileBasenameNoExtension}}")
