"""One species held out, with only the rest of its family to learn from (the paper's Table 1)."""

_base_ = ["dgen_attention_ap10k.py"]

train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(within="own family"))
work_dir = _base_.work_dir.replace("dgen_attention_ap10k", "{{fileBasenameNoExtension}}")
