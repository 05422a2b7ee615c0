"""Each command's start-up: its whole time on the least input that it takes."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import inputs

_DGEN = "import sys, dgen_mmpose.cli as cli; sys.exit(cli.main())"
_STOCK = """import sys, dgen_mmpose
from mmengine.device import get_device
from mmpose.apis import inference_topdown, init_model
inference_topdown(init_model(sys.argv[1], device=get_device()), sys.argv[2])"""


def start(folder: Path, name: str) -> Callable[[], float]:
    """The peer of each is a script that loads stock MMPose's model and predicts one picture."""
    labels, picture, out = folder / "two.json", folder / "small0.jpg", ("--out", folder / f"start {name}")
    coco = json.loads(inputs.pictures(folder).read_bytes())
    labels.write_text(json.dumps(coco | dict(annotations=coco["annotations"][:2])))
    offline = ("--recipe", "paper", "--epochs", 1, "--cfg-options", "model.backbone.init_cfg=None")
    if name == "stock":
        inputs.stock_config(labels).dump(folder / "stock.py")
    commands: dict[str, Callable[[], tuple[object, ...]]] = dict(
        stock=lambda: (_STOCK, folder / "stock.py", picture),
        help=lambda: (_DGEN, "--help"),
        check=lambda: (_DGEN, "check", labels),
        train=lambda: (_DGEN, "train", labels, *out, *offline),
        test=lambda: (_DGEN, "test", inputs.run(folder, "paper"), labels),
        predict=lambda: (_DGEN, "predict", inputs.run(folder, "paper"), picture, "--boxes", labels, *out),
        predict_export=lambda: (_DGEN, "predict", inputs.run(folder, "int8"), picture, "--boxes", labels, *out),
        study=lambda: (_DGEN, "study", labels, *out, "--dry-run"),
    )
    command = [sys.executable, "-c", *map(str, commands[name]())]

    def turn() -> float:
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=sys.stdout, stderr=sys.stdout)
        return time.perf_counter() - started

    return turn
