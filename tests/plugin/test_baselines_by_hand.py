from collections import Counter
from types import SimpleNamespace

import pytest
import torch
from mmengine.model import BaseModel
from mmengine.optim import OptimWrapper

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.baselines.domains import DomainBatchSampler
from dgen_mmpose.plugin.baselines.fish import FishHook
from dgen_mmpose.plugin.baselines.gradsur import GradSurHook, surgery
from dgen_mmpose.plugin.baselines.mixstyle import mix_styles
from dgen_mmpose.plugin.baselines.swad import Valley
from dgen_mmpose.plugin.datasets.sampler import SeededSampler


class Point(BaseModel):
    """Weights at the origin, whose loss is half their squared distance from the input."""

    def __init__(self):
        super().__init__()
        self.weights, self.idle = torch.nn.Parameter(torch.zeros(2)), torch.nn.Parameter(torch.ones(1))

    def forward(self, inputs, mode):
        return dict(loss=(self.weights - inputs[0]).square().sum() / 2)


def step(hook, rate, *inputs):
    model = Point()
    wrapper = OptimWrapper(torch.optim.SGD(model.parameters(), rate))
    hook.step(model, [dict(inputs=torch.tensor([point], dtype=torch.float)) for point in inputs], wrapper)
    assert model.idle.item() == 1
    return model.weights.tolist()


def test_gradsur_sums_the_projected_gradients():
    # The gradients (1, 0) and (-1, 1) conflict, and become (0.5, 0.5) and (0, 1).
    assert step(GradSurHook(), 1, (-1, 0), (1, -1)) == [-0.5, -1.5]
    assert step(GradSurHook(), 1, (-1, 0), (-1, -1)) == [-2, -1]


@pytest.mark.parametrize("seed", range(5))
def test_surgery_equals_the_literal_projections(seed):
    gradients = torch.randn(5, 4, generator=torch.Generator().manual_seed(seed))
    torch.manual_seed(seed)
    expected = gradients.clone()
    for i, own in enumerate(expected):
        for j in torch.randperm(5).tolist():
            if j != i and own @ gradients[j] < 0:
                own -= (own @ gradients[j]) / gradients[j].square().sum() * gradients[j]
    torch.manual_seed(seed)
    torch.testing.assert_close(surgery(gradients), expected.sum(dim=0))


def test_fish_keeps_a_share_of_its_steps_through_the_domains():
    # Half way to (4, 0) is (2, 0), and from there half way to (0, 8) is (1, 4). It keeps 0.2 / 2 of that.
    assert step(FishHook(meta_lr=0.2), 0.5, (4, 0), (0, 8)) == pytest.approx([0.1, 0.4])


@pytest.mark.parametrize("shape", [(2, 1, 1, 3), (2, 3, 1)], ids=["maps", "tokens"])
def test_mixstyle_blends_the_mean_and_deviation_and_passes_no_gradient_through_them(shape):
    features = torch.tensor([[-1.0, 0, 1], [7, 10, 13]]).view(shape).requires_grad_()
    mixed = mix_styles(features, torch.tensor([0.5, 1.0]), torch.tensor([1, 0]))
    # Means 0 and 10, deviations 1 and 3: the first sample gets 5 and 2.
    torch.testing.assert_close(mixed.view(2, 3), torch.tensor([[3.0, 5, 7], [7, 10, 13]]))
    torch.testing.assert_close(torch.autograd.grad(mixed.sum(), features)[0].view(2, 3)[:, 0], torch.tensor([2.0, 1]))


@pytest.mark.parametrize(
    "losses, kept",
    [
        ([9, 5, 2, 2.2, 2.4, 2.5, 2.1], range(2, 7)),
        ([9, 2, 2, 2, 3, 3, 2.5, 3, 3, 3, 3, 3, 3, 1, 1], range(1, 7)),
        ([9, 8, 7, 6], [3]),
        ([4], [0]),
    ],
    ids=["to the end", "a brief rise, then a lasting one", "still falling", "one segment"],
)
def test_swad_averages_the_steps_in_the_valley(losses, kept):
    valley = Valley()
    for i, loss in enumerate(losses):
        valley.add((i + 1, torch.tensor([(i + 1) * 10.0 * i])), loss)  # i + 1 steps at the weight 10 i
    assert valley.mean().item() == pytest.approx(sum((i + 1) * 10 * i for i in kept) / sum(i + 1 for i in kept))


class Animals(list):
    def get_data_info(self, index):
        return dict(species=self[index])


def batches(animals, size, epoch=0, **options):
    sampler = SeededSampler(Animals(animals), seed=0)
    sampler.set_epoch(epoch)
    batcher = DomainBatchSampler(sampler, size, "species", **options)
    return SimpleNamespace(all=list(batcher), slices=batcher.slices(), length=len(batcher))


@pytest.mark.parametrize("size, domains, parts", [(8, None, [2, 3, 3]), (4, None, [2, 2]), (6, 2, [3, 3])])
def test_each_part_of_a_batch_is_one_domain(size, domains, parts):
    animals = "a" * 40 + "b" * 7 + "c"
    made = batches(animals, size, domains=domains)
    assert made.length == len(made.all) == 48 // size
    for batch in made.all:
        kinds = [Counter(animals[i] for i in batch[part]) for part in made.slices]
        assert [max(kind.values()) for kind in kinds] == parts and len(sum(kinds, Counter())) == len(parts)
    assert made.all == batches(animals, size, domains=domains).all != batches(animals, size, 1, domains=domains).all


def test_one_domain_is_refused():
    with pytest.raises(UserError, match="dgen domains"):
        batches("aaaa", 4)
