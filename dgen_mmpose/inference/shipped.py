"""The model that comes with the package. It is unpacked once into an ordinary run folder, in the user's cache.

Its file holds only the layers that were trained, with the run's config and record. The trunk is fetched by name.
"""

import json
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from dgen_mmpose.core.console import quietly
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import Location, file_digest
from dgen_mmpose.core.outputs import remove_abandoned, replacing, write_whole

QUADRUPED = "quadruped"
FILE = Path(__file__).with_name(f"{QUADRUPED}.safetensors")


def model_folder(model: Location) -> Path:
    """The folder that a user means. One of their own with the shipped model's name comes first."""
    folder = Path(model).expanduser()
    return shipped_run() if folder == Path(QUADRUPED) and not folder.is_dir() else folder


def is_shipped(folder: Path) -> bool:
    return folder == _cached_folder()


def shipped_run() -> Path:
    folder = _cached_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not ((folder / "config.py").exists() and any(folder.glob("epoch_*.pth"))):
            _unpack(folder)
    return folder


def _cached_folder() -> Path:
    """Named by the file's bytes, so that another release's model has another."""
    return user_cache_path("dgen-mmpose") / "models" / f"{QUADRUPED}-{file_digest(FILE)}"


def _unpack(folder: Path) -> None:
    import torch
    from mmengine.registry import DefaultScope
    from mmpose.registry import MODELS
    from safetensors import safe_open

    from dgen_mmpose.inference.runs import Run
    from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
    from dgen_mmpose.plugin.plain_data import plain_checkpoint

    with safe_open(FILE, "pt") as file:
        stored, trained = file.metadata(), {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
    write_whole(folder / "config.py", stored["config"].encode())
    run = Run(folder)
    with DefaultScope.overwrite_default_scope("mmpose"), torch.random.fork_rng(devices=[]), quietly():
        model = MODELS.build(run.vetted(run.config.model))
        try:
            model.backbone.init_weights()
        except UserError as error:
            cause = str(error).splitlines()[0]
            raise UserError(f"{cause}\nThe model {QUADRUPED} needs the network once, for its trunk.") from None
    model.load_state_dict(model.state_dict() | trained)
    skeleton = LeaveOneOutDataset._load_metainfo(run.config.test_dataloader.dataset.metainfo.to_dict())
    meta = dict(dataset_meta=skeleton, dgen=json.loads(stored["record"]))
    checkpoint = folder / f"epoch_{run.config.train_cfg.max_epochs}.pth"
    remove_abandoned(checkpoint)
    with replacing(checkpoint) as partial:
        torch.save(plain_checkpoint(dict(state_dict=model.state_dict(), meta=meta)), partial)
