"""A model whose confidences are probabilities. docs/method.md says how the weights were fitted."""

_base_ = ["estimator.py"]

model = dict(head=dict(calibration=(3.2, -3.7, 0.4, -1.9, -0.6)), test_cfg=dict(cutoff=0.5))
