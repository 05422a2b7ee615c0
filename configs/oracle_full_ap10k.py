"""The full oracle: one path, trained on the sources and the target, and scored on the target's test split."""

_base_ = ["erm_ap10k.py"]

train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(protocol="oracle-full"))
work_dir = _base_.work_dir.replace("erm_ap10k", "{{fileBasenameNoExtension}}")
