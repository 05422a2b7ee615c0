"""What the model of every recipe shares. A recipe adds the backbone, the widths and the codec."""

_base_ = ["loaders.py"]

model = dict(
    type="TopdownPoseEstimator",
    data_preprocessor=dict(
        type="CropPreprocessor", mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375], bgr_to_rgb=True
    ),
    neck=dict(type="ConceptAttentionNeck"),
    head=dict(type="ConceptMergeHead", loss=dict(type="KeypointMSELoss", use_target_weight=True)),
    test_cfg=dict(flip_mode="heatmap"),
)
