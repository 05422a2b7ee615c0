"""The oracle: one path, trained on the target alone and scored on its test split."""

_base_ = ["erm_ap10k.py"]

train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(protocol="oracle"))
work_dir = _base_.work_dir.replace("erm_ap10k", "{{fileBasenameNoExtension}}")
