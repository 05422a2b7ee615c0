from types import SimpleNamespace

import pytest
import torch
from mmengine.config import Config
from mmengine.optim import OptimWrapper
from mmpose.registry import HOOKS, PARAM_SCHEDULERS

from dgen_mmpose.plugin.config_files import CONFIGS


@pytest.mark.parametrize(
    "name, epochs, changes",
    [
        ("dgen_attention_ap10k", 210, {0: 5e-4, 60: 5e-5, 170: 5e-6, 200: 5e-7}),
        ("dgen_attention_ap10k", 21, {0: 5e-4, 6: 5e-5, 17: 5e-6, 20: 5e-7}),
        ("dgen_geometric_ap10k", 210, {0: 5e-4, 170: 5e-5, 200: 5e-6}),
        ("erm_ap10k", 210, {0: 5e-4, 170: 5e-5, 200: 5e-6}),
    ],
)
def test_the_papers_learning_rates_scale_with_the_epochs(name, epochs, changes):
    config = Config.fromfile(CONFIGS / f"{name}.py")
    wrapper = OptimWrapper(torch.optim.SGD([torch.zeros(1)], lr=config.optim_wrapper.optimizer.lr))
    steps = PARAM_SCHEDULERS.build(dict(config.param_scheduler[1], optimizer=wrapper, end=epochs))
    hook, model = HOOKS.build(config.default_hooks.split), SimpleNamespace(backbone=SimpleNamespace(is_split=True))
    for epoch in range(epochs):
        hook.before_train_epoch(SimpleNamespace(epoch=epoch, max_epochs=epochs, optim_wrapper=wrapper, model=model))
        assert wrapper.get_lr()["lr"] == [pytest.approx(changes[max(start for start in changes if start <= epoch)])]
        wrapper.step()
        steps.step()
