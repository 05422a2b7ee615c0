"""The three loaders of a fold. A recipe adds their pipelines, and a data set its files and skeleton."""

_base_ = ["runtime.py"]

import os

# On two cores, a worker would only take time from the model.
__cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
__workers = min(8, __cores // 2 // int(os.environ.get("LOCAL_WORLD_SIZE", 1))) if __cores > 2 else 0
# Several processes share the batch, so that the recipe is the same on any number of GPUs.
__processes = int(os.environ.get("WORLD_SIZE", 1))

train_dataloader = dict(
    batch_size=max(1, 64 // __processes),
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
