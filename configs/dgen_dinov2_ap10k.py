"""D-Gen on a DINOv2 trunk, on AP-10K, with one species or family held out from all the others."""

_base_ = ["_base_/dinov2_split.py", "mmpose::_base_/datasets/ap10k.py"]

import os
from urllib.parse import quote

__fold = dict(
    target=os.environ.get("DGEN_TARGET") or "antelope",
    data_root=os.environ.get("DGEN_DATA_ROOT") or "data/ap10k",
    metainfo=_base_.pop("dataset_info"),
    type="AP10KLeaveOneOutDataset",
    split=1,
)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=__fold)
model = dict(backbone=dict(num_joints=17), head=dict(out_channels=17))
work_dir = "work_dirs/{{fileBasenameNoExtension}}/" + quote(__fold["target"].casefold(), safe=" ")
