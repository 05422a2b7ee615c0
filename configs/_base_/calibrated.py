"""A model whose confidences are probabilities. docs/method.md says how the weights were fitted."""

_base_ = ["estimator.py"]

model = dict(head=dict(calibration=(3.6, -3.5, 0.5, -1.4, -0.9)), test_cfg=dict(cutoff=0.5))
