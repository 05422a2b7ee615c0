import pytest
import torch
from mmengine.config import Config
from mmengine.device import get_device
from mmengine.optim import build_optim_wrapper
from mmengine.runner import Runner
from torch.utils.data._utils.pin_memory import pin_memory

from dgen_mmpose.plugin.engine import hardware


@pytest.mark.parametrize(
    "native, precision, dtype",
    [(True, "auto", torch.bfloat16), (False, "auto", torch.float32), (True, "fp32", torch.float32)],
)
def test_bf16_is_used_only_where_it_is_native(monkeypatch, native, precision, dtype):
    monkeypatch.setattr(hardware, "has_native_bf16", lambda: native)
    model = torch.nn.Linear(2, 2).to(get_device())
    config = dict(constructor="TunedOptimWrapperConstructor", precision=precision, optimizer=dict(type="Adam", lr=1))
    wrapper = build_optim_wrapper(model, config)
    with wrapper.optim_context(model):
        assert model(torch.ones(2, device=get_device())).dtype == dtype
    assert wrapper.optimizer.defaults["fused"]


@pytest.mark.parametrize("channels, stride", [(8, (1, 1)), (16, (2, 3))])
def test_narrow_strided_convolutions_avoid_the_kernel_that_corrupts_memory(channels, stride):
    layer, features = torch.nn.Conv2d(channels, 4, 1, stride=(2, 3)), torch.randn(15, channels, 25, 24)
    expected = layer(features)
    for _ in range(2):
        hardware.tune_layout(layer)
    assert layer.stride == stride
    torch.testing.assert_close(layer(features), expected)


def test_fp32_reaches_training_the_vote_and_validation(stock_tool, tiny_config, tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "has_native_bf16", lambda: True)
    seen = set()
    with torch.nn.modules.module.register_module_forward_hook(lambda *call: seen.add(getattr(call[2], "dtype", None))):
        options = ["optim_wrapper.precision=fp32", "train_cfg.max_epochs=2"]
        stock_tool("train", tiny_config, "--work-dir", tmp_path, "--cfg-options", *options)
    assert seen == {torch.float32, None}


def test_a_run_resumes_on_other_hardware(stock_tool, tiny_config, trained, tmp_path, monkeypatch):
    native = hardware.has_native_bf16()
    monkeypatch.setattr(hardware, "has_native_bf16", lambda: not native)
    options = ["--no-validate", "--resume", trained / "epoch_3.pth", "--cfg-options", "optim_wrapper.precision=fp32"]
    stock_tool("train", tiny_config, "--work-dir", tmp_path, *options)
    moved, stayed = (torch.load(folder / "epoch_4.pth") for folder in (tmp_path, trained))
    weights = moved["state_dict"]["backbone.conv1.weight"]
    assert weights.stride() != stayed["state_dict"]["backbone.conv1.weight"].stride()
    assert moved["optimizer"]["state"][0]["exp_avg"].stride() == weights.stride()


@pytest.fixture
def stage_2_runner(trained, tmp_path):
    config = Config.fromfile(trained / "tiny.py")
    runner = Runner.from_cfg(Config(dict(config, work_dir=str(tmp_path), visualizer=None, default_hooks={})))
    runner.load_checkpoint(str(trained / "epoch_4.pth"))
    return runner


def test_a_training_step_copies_nothing_to_numpy(stage_2_runner, monkeypatch):
    batch = next(iter(stage_2_runner.train_dataloader))
    wrapper = stage_2_runner.build_optim_wrapper(stage_2_runner.optim_wrapper)
    for name in ("numpy", "tolist", "cpu"):
        monkeypatch.setattr(torch.Tensor, name, lambda *_, name=name: pytest.fail(f"the step called {name}"))
    assert stage_2_runner.model.train_step(batch, wrapper)["loss_branches"] > 0


@pytest.mark.cuda
def test_cuda_gives_the_heatmaps_of_the_cpu(stage_2_runner):
    model, crops = stage_2_runner.model.eval(), torch.randn(2, 3, 96, 96)
    on_gpu = model(crops.cuda(), None).cpu()
    torch.testing.assert_close(on_gpu, model.cpu()(crops, None), atol=1e-2, rtol=1e-2)


@pytest.mark.cuda
def test_a_step_never_waits_for_the_gpu(stage_2_runner):
    runner = stage_2_runner
    wrapper = runner.build_optim_wrapper(runner.optim_wrapper)
    batch = pin_memory(next(iter(runner.train_dataloader)))
    torch.cuda.set_sync_debug_mode("error")
    try:
        losses = runner.model.train_step(batch, wrapper)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert losses["loss_branches"].is_cuda


@pytest.mark.cuda
@pytest.mark.parametrize("flags", [[], ["--amp"]])
def test_cuda_resumes_across_the_stage_boundary(stock_tool, tiny_config, tmp_path, flags):
    stock_tool("train", tiny_config, "--work-dir", tmp_path, "--no-validate", *flags)
    (tmp_path / "epoch_4.pth").unlink()
    stock_tool(
        "train", tiny_config, "--work-dir", tmp_path, "--no-validate", "--resume", tmp_path / "epoch_1.pth", *flags
    )
    weights = torch.load(tmp_path / "epoch_4.pth")["state_dict"]
    assert weights["backbone.concepts"].min() >= 0 and all(value.isfinite().all() for value in weights.values())
    assert all("Training on cuda" in path.read_text() for path in tmp_path.glob("*/*.log"))
