"""Horse-C (the paper's Table 10): a Horse-10 checkpoint, tested on corrupted pictures."""

_base_ = ["dgen_attention_horse10.py"]

import os

__corrupt = dict(
    type="CorruptPicture",
    corruption=os.environ.get("DGEN_CORRUPTION") or "gaussian_noise",
    severity=int(os.environ.get("DGEN_SEVERITY") or 3),
)
__load, *__crop = _base_.test_dataloader.dataset.pipeline
test_dataloader = dict(dataset=dict(pipeline=[__load, __corrupt, *__crop]))
work_dir = _base_.work_dir.replace("dgen_attention_horse10", "{{fileBasenameNoExtension}}")
