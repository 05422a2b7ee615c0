"""MMPose datasets of one role in one fold.

`MMPoseInferencer` chooses its default detector from this module's name.
"""

import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.dataset import force_full_init
from mmengine.logging import print_log
from mmpose.datasets.datasets import BaseCocoStyleDataset
from mmpose.registry import DATASETS

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.core.memory import paused_collector
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.pictures import measure_picture
from dgen_mmpose.plugin.datasets.sampler import Draw
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.folds import ROLES, Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton

Files = str | Sequence[str]

_SAMPLE_METAINFO = (
    "dataset_name",
    "upper_body_ids",
    "lower_body_ids",
    "flip_pairs",
    "flip_indices",
    "dataset_keypoint_weights",
    "skeleton_links",
)


@DATASETS.register_module()
class LeaveOneOutDataset(BaseCocoStyleDataset):
    """The training, validation or test animals of a fold, from labels in any supported format.

    `fold` is the fold, and `sources` names the species that it trains on.
    In test mode, `metainfo["truth"]` holds the labels that `SpeciesMetric` scores against.

    Args:
        ann_file: Label files or folders under `data_root`, whose own split is kept. Or, to say which
            are of which part, a dictionary with any of `train`, `val` and `test`.
        metainfo: The model's skeleton. The labels' keypoints are matched to it by name.
        role: `train`, `val` or `test`.
        images: The folder of pictures under `data_root`, if the labels do not lead to them.
        target, within, protocol, test_on, val_share, test_share, split_seed: See `Fold`.
        whole_frame: Each animal's box is its whole picture, as suits a fixed rig.
        **dataset: As for any MMPose dataset, such as `pipeline` and `test_mode`.
    """

    def __init__(
        self,
        ann_file: Files | Mapping[str, Files],
        metainfo: dict[str, Any],
        role: str = "train",
        data_root: str = "",
        images: str | None = None,
        target: str | None = None,
        within: Files | None = None,
        protocol: str = "generalise",
        test_on: str = "all",
        val_share: float = 0.1,
        test_share: float = 0.2,
        split_seed: int = 0,
        whole_frame: bool = False,
        **dataset: Any,
    ) -> None:
        if role not in ROLES:
            raise unknown_name("role", role, ROLES)
        if dataset.get("bbox_file") or dataset.get("data_mode", "topdown") != "topdown":
            raise UserError("Leave-one-out datasets are top-down, with the labelled boxes.")
        if isinstance(ann_file, Mapping) and not set(ann_file) <= set(ROLES):
            raise UserError(f"The keys of ann_file must be among {ROLES}, not {list(ann_file)}.")
        parts: Mapping[Any, Files] = ann_file if isinstance(ann_file, Mapping) else {None: ann_file}
        self.role, self.whole_frame = role, whole_frame
        self.fold = Fold(target or None, _listed(within or ()), protocol, test_on, val_share, test_share, split_seed)
        self.files = {part: [Path(data_root, name) for name in _listed(names)] for part, names in parts.items()}
        self.images = None if images is None else Path(data_root, images)
        dataset.setdefault("test_mode", role != "train")
        super().__init__(ann_file=None, metainfo=metainfo, data_root=data_root, serialize_data=False, **dataset)

    @classmethod
    def _load_metainfo(cls, metainfo: dict[str, Any]) -> dict[str, Any]:
        # A saved config sorts the keypoints' numbers as text (1, 10, 2). MMPose takes them in the order
        # given, and would then swap the wrong joints in a flip.
        tables = {
            key: dict(sorted(metainfo[key].items())) for key in ("keypoint_info", "skeleton_info") if key in metainfo
        }
        return super()._load_metainfo(dict(metainfo, **tables))

    @property
    def metainfo(self) -> dict[str, Any]:
        metainfo = super().metainfo
        if self.test_mode and self._fully_initialized:
            metainfo["truth"] = Labels(self._skeleton, [], self._unlabelled).only(self.data_list)
        return metainfo

    @paused_collector()
    def load_data_list(self) -> list[Instance]:
        self._skeleton = Skeleton.from_dataset_meta(self._metainfo)
        self._metainfo["sigmas"] = np.array(self._skeleton.sigmas, np.float32)
        labels = Labels(self._skeleton, [], [])
        for split, files in self.files.items():
            part = self._read(files, split)
            labels.instances.extend(part.instances)
            labels.unlabelled.extend(part.unlabelled)
        roles = self.fold.divide(labels)
        animals = roles[self.role]
        if not animals:
            raise UserError(f"No animal is left for the role {self.role!r} in {self.fold}.")
        self._frames = {a.image: (0, 0, *measure_picture(a.image)[:2]) for a in animals} if self.whole_frame else {}
        self._unlabelled = labels.unlabelled
        self._picture_ids = {image: i for i, image in enumerate(dict.fromkeys(a.image for a in animals))}
        self._species_ids = {name: i for i, name in enumerate(sorted({a.species for a in animals}), start=1)}
        self.sources = sorted({animal.species for animal in roles["train"]})
        print_log(
            f"{self.role}: {len(animals)} animals ({self._describe(animals)}): {', '.join(self._species_ids)}",
            "current",
        )
        return animals

    @force_full_init
    def get_data_info(self, idx: int) -> dict[str, Any]:
        animal: Instance = self.data_list[idx]
        keypoints = animal.keypoints[None].astype(np.float32)
        return dict(
            {key: self._metainfo[key] for key in _SAMPLE_METAINFO},
            id=int(idx) % len(self),
            sample_idx=int(idx) % len(self),
            img_id=self._picture_ids[animal.image],
            img_path=animal.image,
            category_id=self._species_ids[animal.species],
            species=animal.species,
            family=animal.family,
            bbox=np.array([self._frames.get(animal.image, animal.corners)], np.float32),
            bbox_score=np.ones(1, np.float32),
            area=np.array(animal.area, np.float32),
            keypoints=keypoints[..., :2].copy(),
            keypoints_visible=keypoints[..., 2].clip(max=1),
        )

    def __getitem__(self, idx: int) -> dict[str, Any]:
        if isinstance(idx, Draw):
            # MMPose's transforms draw from NumPy's global state. An animal's index varies by fold; its points do not.
            np.random.seed([zlib.crc32(self.data_list[idx].point_bytes()), *idx.seed])
        return super().__getitem__(idx)

    def picture_digests(self) -> set[str]:
        return set(map(file_digest, {animal.image for animal in self.data_list}))

    def _read(self, files: list[Path], split: str | None) -> Labels:
        labels = read_labels(files, images=self.images, pictures="find")
        labels = labels.for_training(self._skeleton) if self.role == "train" else labels.for_scoring(self._skeleton)
        for note in labels.notes:
            print_log(note, "current")
        if split is not None:
            for animal in labels.instances:
                animal.origin = animal.origin._replace(split=split)
        return labels

    def _describe(self, animals: list[Instance]) -> str:
        if self.role != "test":
            return "sources only" if self.fold.protocol == "generalise" else self.fold.protocol
        if self.fold.tests_whole_target:
            return f"every picture of {self.fold.target}"
        if self.fold.target is None:
            return "the test labels" if animals[0].origin.split == "test" else "no target, so the validation pictures"
        return f"the test split of {self.fold.target}"


@DATASETS.register_module()
class AP10KLeaveOneOutDataset(LeaveOneOutDataset):
    """AP-10K as published. Its three `split`s divide the same pictures, so only one is ever read."""

    def __init__(self, split: int = 1, images: str = "data", **dataset: Any) -> None:
        if split not in (1, 2, 3):
            raise UserError(f"AP-10K has the splits 1, 2 and 3, not {split!r}.")
        files = {role: f"annotations/ap10k-{role}-split{split}.json" for role in ROLES}
        super().__init__(ann_file=files, images=images, **dataset)


def _listed(names: Files) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
