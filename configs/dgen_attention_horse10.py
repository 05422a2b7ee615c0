"""D-Gen on Horse-10, scored by PCK@0.3 on the horses it was trained on and on the others."""

_base_ = ["_base_/paper.py", "mmpose::_base_/datasets/horse10.py"]

import os
from urllib.parse import quote

# Each horse counts as a species. The published split already holds 20 of them out, so no target is needed.
__fold = dict(
    target=os.environ.get("DGEN_TARGET") or None,
    data_root=os.environ.get("DGEN_DATA_ROOT") or "data/horse10",
    ann_file={part: f"annotations/horse10-{part}-split1.json" for part in ("train", "test")},
    metainfo=_base_.pop("dataset_info"),
)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=__fold)
val_evaluator = test_evaluator = dict(pck=0.3, pck_between=("Nose", "Eye"))
default_hooks = dict(checkpoint=dict(save_best="PCK"))
model = dict(backbone=dict(num_joints=22), head=dict(out_channels=22))
work_dir = "work_dirs/{{fileBasenameNoExtension}}/" + quote((__fold["target"] or "split1").casefold(), safe=" ")
