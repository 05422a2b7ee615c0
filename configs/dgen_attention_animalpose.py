"""D-Gen on Animal-Pose, with one species held out (the paper's Table 3)."""

_base_ = ["_base_/paper.py", "mmpose::_base_/datasets/animalpose.py"]

import os
from urllib.parse import quote

__fold = dict(
    target=os.environ.get("DGEN_TARGET") or "cat",
    data_root=os.environ.get("DGEN_DATA_ROOT") or "data/animalpose",
    metainfo=_base_.pop("dataset_info"),
)
# Labels converted to COCO are preferred to the original file, since they may mark near-duplicate pictures.
__fold["ann_file"] = "labels.json" if os.access(__fold["data_root"] + "/labels.json", os.F_OK) else "keypoints.json"
train_dataloader = val_dataloader = test_dataloader = dict(dataset=__fold)
model = dict(backbone=dict(num_joints=20), head=dict(out_channels=20))
work_dir = "work_dirs/{{fileBasenameNoExtension}}/" + quote(__fold["target"].casefold(), safe=" ")
