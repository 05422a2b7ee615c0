import os
import re
import runpy
import signal
import sys
from importlib.resources import files
from pathlib import Path
from unittest import mock

import av
import pytest
import torch

import dgen_mmpose.plugin  # noqa: F401  (its remedies must come before MMPose's imports)

ROOT = Path(__file__).parent.parent


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not torch.cuda.is_available():
        pytest.skip("needs a CUDA GPU")


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("DGEN_TEST_DATA"):
        pytest.skip("DGEN_TEST_DATA does not name a folder of real labelled data")
    return Path(os.environ["DGEN_TEST_DATA"]).resolve()


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    """Ten drawn animals of each species, in AP-10K's layout."""
    from dgen_mmpose.labels.drawn import draw_dataset

    root = tmp_path_factory.mktemp("drawn animals")
    draw_dataset(root, per_species=10)
    return root


@pytest.fixture(scope="session")
def tiny_config(tmp_path_factory):
    """A config file that trains both stages on `drawn` in seconds: two epochs each."""
    path = tmp_path_factory.mktemp("config") / "tiny.py"
    path.write_text(f"""_base_ = [{str(ROOT / "configs/demo.py")!r}]
model = dict(
    backbone=dict(stem_channels=8, base_channels=8),
    neck=dict(in_channels=32, deconv_out_channels=(8, 8, 8)),
    head=dict(in_channels=8),
)
train_cfg = dict(max_epochs=4, val_interval=2)
train_dataloader = dict(num_workers=0, persistent_workers=False)
val_dataloader = test_dataloader = dict(num_workers=0)
default_hooks = dict(split=dict(at=0.5), checkpoint=dict(interval=1, max_keep_ckpts=-1))
""")
    return path


@pytest.fixture(scope="session")
def stock_tool(drawn):
    """Runs MMPose's own, unmodified tools/train.py or tools/test.py."""

    def run(name, *arguments, target="antelope", data=drawn):
        from mmengine.logging import MessageHub, MMLogger
        from mmengine.visualization import Visualizer

        # These are kept by name, which is the same for two runs that start in the same second.
        for kind in (MessageHub, MMLogger, Visualizer):
            kind._instance_dict.clear()
        script = str(files("mmpose") / f".mim/tools/{name}.py")
        with (
            mock.patch("mmengine.config.config.FormatCode", lambda text, **_: (text, False)),  # saves a second a run
            mock.patch.object(sys, "argv", [script, *map(str, arguments)]),
            mock.patch.dict(os.environ, DGEN_TARGET=target, DGEN_DATA_ROOT=str(data)),
        ):
            runpy.run_path(script, run_name="__main__")

    return run


@pytest.fixture(scope="session")
def trained(stock_tool, tiny_config, tmp_path_factory):
    """The work folder of an unbroken run of `tiny_config`, with antelope held out."""
    folder = tmp_path_factory.mktemp("trained")
    stock_tool("train", tiny_config, "--work-dir", folder)
    return folder


@pytest.fixture(autouse=True)
def mmpose_scope():
    from mmengine.registry import init_default_scope

    init_default_scope("mmpose")


@pytest.fixture(scope="session")
def samples():
    """Stored runs (`resnet`, `vit`) and exports (`onnx`, `openvino`) that have learned the drawn animals."""
    return ROOT / "tests/samples/format-1"


@pytest.fixture(scope="session")
def dgen():
    from dgen_mmpose.cli import main

    return lambda *arguments: main([str(argument) for argument in arguments])


@pytest.fixture(scope="session")
def snippets():
    """The code blocks of a page, in one language."""
    return lambda page, language: re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A shell starts a background job with SIGINT ignored, and Python then leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture(scope="session")
def tiny():
    """The options of `train` for a network that trains in a second, offline."""
    backbone = dict(depth=18, stem_channels=4, base_channels=4, num_stages=2, strides=(1, 2), dilations=(1, 1))
    options = {f"model.backbone.{key}": value for key, value in dict(backbone, split_blocks=1, init_cfg=None).items()}
    options |= {"model.neck.in_channels": 8, "model.neck.deconv_out_channels": (4,), "model.head.in_channels": 4}
    options |= {"model.head.decoder.input_size": (32, 32), "model.head.decoder.heatmap_size": (8, 8)}
    for loader in ("train_dataloader", "val_dataloader", "test_dataloader"):
        options |= {f"{loader}.dataset.pipeline.2.input_size": (32, 32), f"{loader}.num_workers": 0}
    return dict(recipe="paper", epochs=2, cfg_options=options | {"train_dataloader.persistent_workers": False})


@pytest.fixture
def unformatted_configs(monkeypatch):
    monkeypatch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))  # saves a second a run


@pytest.fixture(scope="session")
def write_video():
    def write(path, frames, rotation=0, codec="libx264", **options):
        with av.open(str(path), "w", options=options) as container:
            stream = container.add_stream(codec, 10, dict(crf="10") if codec == "libx264" else {})
            stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
            stream.codec_context.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
            if rotation:
                stream.set_display_rotation(rotation)
            for frame in frames:
                container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="bgr24")))
            container.mux(stream.encode())
        return path

    return write


@pytest.fixture(scope="session")
def faults():
    """Small drawn and generated files, each of a kind that labs really have."""
    return ROOT / "tests/faults"
