import pytest
import torch

from dgen_mmpose.models.attention import Attended, ConceptAttention, project


def literal(attention, features):
    """Eq. 1 and 2, as printed."""
    z = features.flatten(2).transpose(1, 2)
    query, key, value = attention.query(z), attention.key(attention.embeddings), attention.value(attention.embeddings)
    weights = torch.softmax(query @ key.T / z.shape[-1] ** 0.5, dim=-1)
    return (z + attention.merge(attention.dropout(weights) @ value)).transpose(1, 2).reshape(features.shape)


class FixedDropout(torch.nn.Module):
    def __init__(self, mask):
        super().__init__()
        self.mask = mask

    def forward(self, weights):
        return weights * (self.mask if weights.shape == self.mask.shape else self.mask.transpose(1, 2))


@pytest.mark.parametrize("k", [1, 3, 17])
@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
def test_folded_attention_equals_the_literal_formula_in_values_and_gradients(k, layout):
    torch.manual_seed(k)
    attention = ConceptAttention(12, k).double()
    attention.dropout = FixedDropout((torch.rand(2, 35, k) > 0.3) / 0.7)
    features = torch.randn(2, 12, 5, 7, dtype=torch.double).contiguous(memory_format=layout).requires_grad_()
    upstream, inputs = torch.randn_like(features), [features, *attention.parameters()]

    folded, expected = attention(features), literal(attention, features)

    torch.testing.assert_close(folded, expected)
    torch.testing.assert_close(*(torch.autograd.grad(out, inputs, upstream) for out in (folded, expected)))


def test_the_heads_convolution_folds_in_with_the_same_values_and_gradients():
    torch.manual_seed(0)
    attention, layer = ConceptAttention(12, 3).double(), torch.nn.Conv2d(12, 5, 1).double()
    attention.dropout = FixedDropout((torch.rand(2, 35, 3) > 0.3) / 0.7)
    features, rows = torch.randn(2, 12, 5, 7, dtype=torch.double, requires_grad=True), torch.tensor([4, 1])
    upstream, inputs = torch.randn(2, 2, 5, 7), [features, *attention.parameters(), *layer.parameters()]

    folded = project(Attended(features, attention), layer, rows)
    expected = layer(literal(attention, features))[:, rows].float()

    torch.testing.assert_close(folded, expected)
    torch.testing.assert_close(*(torch.autograd.grad(out, inputs, upstream) for out in (folded, expected)))


def test_dropout_acts_only_in_training():
    torch.manual_seed(0)
    attention, features = ConceptAttention(8, 3), torch.randn(1, 8, 16, 16)
    assert not torch.equal(attention(features), attention(features))
    attention.eval()
    assert torch.equal(attention(features), attention(features))
