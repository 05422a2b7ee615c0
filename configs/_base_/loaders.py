"""The three loaders of a fold. A recipe adds their pipelines, and a data set its files and skeleton."""

_base_ = ["runtime.py"]

import os

# On two cores, a worker would only take time from the model.
__cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
__workers = min(8, __cores // 2) if __cores > 2 else 0

train_dataloader = dict(
    batch_size=64,
    num_workers=__workers,
    persistent_workers=__workers > 0,
    collate_fn=dict(type="default_collate"),
    sampler=dict(type="SeededSampler", shuffle=True),
    dataset=dict(type="LeaveOneOutDataset", role="train"),
)
val_dataloader, test_dataloader = (
    dict(
        batch_size=32,
        num_workers=__workers,
        sampler=dict(type="DefaultSampler", shuffle=False, round_up=False),
        dataset=dict(type="LeaveOneOutDataset", role=role),
    )
    for role in ("val", "test")
)
