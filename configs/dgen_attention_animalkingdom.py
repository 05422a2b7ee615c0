"""D-Gen on Animal Kingdom, with one class held out, scored by PCK@0.05 (the paper's Table 4)."""

_base_ = ["_base_/paper.py", "mmpose::_base_/datasets/ak.py"]

import os
from urllib.parse import quote

__classes = ("amphibian", "bird", "fish", "mammal", "reptile")
__fold = dict(
    target=os.environ.get("DGEN_TARGET") or "mammal",
    data_root=os.environ.get("DGEN_DATA_ROOT") or "data/ak",
    ann_file={part: [f"annotations/ak_P3_{name}/{part}.json" for name in __classes] for part in ("train", "test")},
    images="images",
    metainfo=_base_.pop("dataset_info"),
)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=__fold)
val_evaluator = test_evaluator = dict(pck=0.05)
default_hooks = dict(checkpoint=dict(save_best="PCK"))
model = dict(backbone=dict(num_joints=23), head=dict(out_channels=23))
work_dir = "work_dirs/{{fileBasenameNoExtension}}/" + quote(__fold["target"].casefold(), safe=" ")
