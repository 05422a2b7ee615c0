"""Fits a loader to the machine, just before it starts."""

import logging
import os
import shutil
from pathlib import Path

from mmengine.device import get_device
from torch.utils.data import DataLoader

#: On Linux, workers hand their batches over in files here. Docker allows 64 MB, and a worker dies when it is full.
SHARED_MEMORY = Path("/dev/shm")


def tune_loader(loader: DataLoader, logger: logging.Logger) -> None:
    # Only pinned memory is copied while the GPU works. With no workers, the pinning would hold up the step instead.
    loader.pin_memory = loader.pin_memory or (get_device() == "cuda" and loader.num_workers > 0)
    if not loader.num_workers or not SHARED_MEMORY.is_dir() or loader._iterator is not None:
        return
    sample = loader.dataset[0]
    if not isinstance(sample, dict) or not hasattr(sample.get("inputs"), "nbytes"):
        return
    batch_bytes = sample["inputs"].nbytes * getattr(loader.batch_sampler, "batch_size", 1)
    # Half is left for the other loader, and for the labels.
    room = shutil.disk_usage(SHARED_MEMORY).free // 2 // int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    # Beside those that are made ahead, one batch is in use and the next is being fetched.
    workers = max(0, (room // batch_bytes - 2) // (loader.prefetch_factor or 2))
    if workers < loader.num_workers:
        logger.warning(
            f"{SHARED_MEMORY} has room for {workers} of the {loader.num_workers} workers that load pictures, "
            "which may be slower. In Docker, add --shm-size=2g."
        )
        loader.num_workers = workers
