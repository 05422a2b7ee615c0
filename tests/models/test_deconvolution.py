import torch

from dgen_mmpose.models.deconvolution import Deconvolution
from dgen_mmpose.models.neck import ConceptAttentionNeck


def test_the_matrix_product_equals_torchs_deconvolution_in_values_and_gradients():
    torch.manual_seed(0)
    layer, features = Deconvolution(1024, 3).double(), torch.randn(2, 1024, 3, 5).double().requires_grad_()
    ours, stock = layer(features), torch.conv_transpose2d(features, layer.weight, stride=2, padding=1)
    upstream, inputs = torch.randn_like(stock), [features, layer.weight]
    assert type(ours.grad_fn) is not type(stock.grad_fn)
    torch.testing.assert_close(ours, stock)
    torch.testing.assert_close(*(torch.autograd.grad(out, inputs, upstream) for out in (ours, stock)))


def test_it_starts_from_the_stock_heads_small_weights():
    neck = ConceptAttentionNeck(64)
    neck.init_weights()
    assert 0.0009 < neck.baseline.deconv_layers[0].weight.std() < 0.0011
