"""One of seven families held out from the other six (the paper's Table 2)."""

_base_ = ["dgen_attention_ap10k.py"]

import os
from urllib.parse import quote

__fold = dict(
    target=os.environ.get("DGEN_TARGET") or "Bovidae",
    within=["Bovidae", "Canidae", "Cercopithecidae", "Equidae", "Felidae", "Hominidae", "Ursidae"],
)
train_dataloader = val_dataloader = test_dataloader = dict(dataset=__fold)
work_dir = "work_dirs/{{fileBasenameNoExtension}}/" + quote(__fold["target"].casefold(), safe=" ")
