"""A dataset's animals through another pipeline than its own, such as the training animals unaugmented."""

from collections.abc import Sequence
from typing import Any

from mmengine.dataset import Compose
from mmengine.dist import get_dist_info
from torch.utils.data import DataLoader, Dataset


class Crops(Dataset):
    def __init__(self, dataset: Any, pipeline: Sequence[dict[str, Any]]) -> None:
        self.dataset, self.pipeline = dataset, Compose(pipeline)

    def __getitem__(self, index: int) -> dict[str, Any]:
        return self.pipeline(self.dataset.get_data_info(index))


def loader_through(loader: DataLoader, pipeline: Sequence[dict[str, Any]], collate: Any) -> DataLoader:
    """This process's share of a loader's animals, in order."""
    rank, ranks = get_dist_info()
    return DataLoader(
        Crops(loader.dataset, pipeline),
        batch_size=loader.batch_size or 16,
        sampler=range(rank, len(loader.dataset), ranks),  # type: ignore[arg-type]
        num_workers=loader.num_workers,
        collate_fn=collate,
    )
