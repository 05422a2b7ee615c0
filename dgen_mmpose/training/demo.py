"""The whole job on drawn animals, offline."""

from pathlib import Path

from dgen_mmpose.core.console import Console
from dgen_mmpose.devices import Device
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.inference.testing import test
from dgen_mmpose.labels.drawn import SPECIES, draw_dataset
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.plugin.config_files import CONFIGS, load_config, set_fold
from dgen_mmpose.training.runner import run_training, save_settings

HELD_OUT = "antelope"
PER_SPECIES = 120


def run_demo(out: Path, device: Device, console: Console) -> Scores:
    """Leaves the labels in `data`, the model in `run`, and its predictions on the held-out species in `pictures`."""
    device.announce(console)
    console.say(f"The animals are drawn, not photographed: {PER_SPECIES} cartoons each of {', '.join(SPECIES)}.")
    draw_dataset(out / "data", PER_SPECIES)
    config = load_config(CONFIGS / "demo.py")
    set_fold(config, data_root=str(out.absolute() / "data"), target=HELD_OUT)
    console.say(f"Training both stages with no {HELD_OUT} in sight.")
    save_settings(out / "run", config)
    run_training(config, device, console)
    console.say(Run(out / "run").concepts() or "")
    labels = read_labels(out / "data")
    return test(
        out / "run", labels, species=HELD_OUT, show_dir=out / "pictures", device=device.name, verbose=console.verbose
    )
