"""One path on DINOv2-B, of which one block is trained. Any data set."""

_base_ = ["calibrated.py"]

codec = dict(type="FocusedUDPHeatmap", input_size=(280, 280), heatmap_size=(80, 80), sigma=2.5, blur_kernel_size=17)
model = dict(
    backbone=dict(
        type="SplitViT",
        model_name="vit_base_patch14_dinov2",
        input_size=codec["input_size"],
        depth=11,  # the twelfth block placed joints no better
        frozen_blocks=10,
        split_blocks=1,
        num_concepts=0,
        cache_gib=3.5,
        init_cfg=dict(type="Pretrained", checkpoint="hf://timm/vit_base_patch14_dinov2.lvd142m"),
    ),
    neck=dict(in_channels=768, deconv_out_channels=(96, 96), num_concepts=0, attention=False),
    head=dict(in_channels=96, num_concepts=0, side_weight=1, decoder=codec),
    # An int8 export is for speed, and the flip test earns this model little.
    test_cfg=dict(flip_test=True, shift_heatmap=False, int8_flip_test=False),
)

train_cfg = dict(max_epochs=12, val_interval=4)
# Where a method is set, the split comes half way. The cosine schedule has already halved the rate by then.
default_hooks = dict(split=dict(type="ConceptSplitHook", method=None, at=0.5), checkpoint=dict(interval=2))
optim_wrapper = dict(
    constructor="TunedOptimWrapperConstructor",
    optimizer=dict(type="AdamW", lr=2e-3, weight_decay=0.05),
    paramwise_cfg=dict(backbone_lr_mult=0.1),
)
param_scheduler = [
    dict(type="RelativeWarmupLR", share=0.05, start_factor=0.01, by_epoch=False),
    dict(type="CosineAnnealingLR", eta_min=0, by_epoch=False),
]
auto_scale_lr = dict(base_batch_size=8)

__window = dict(type="GetBBoxCenterScale", padding=1.15)
__jitter = dict(type="RandomBoxJitter", degrees=30, scale=(0.8, 1.25), shift=0.06)
__crop = dict(type="SmoothCrop", input_size=codec["input_size"])
train_dataloader = dict(
    batch_size=max(1, _base_.train_dataloader.batch_size // 8),
    # Each animal comes back in the same six augmentations, so the frozen blocks run on it six times at most.
    sampler=dict(views=6),
    dataset=dict(
        val_share=0.05,
        pipeline=[__window, __jitter, dict(__crop, mirror=0.5, stretch=0.15, cache_gib=1), dict(type="PackCrop")],
    ),
)
val_dataloader = test_dataloader = dict(
    batch_size=8,
    dataset=dict(val_share=0.05, pipeline=[dict(type="LoadPicture"), __window, __crop, dict(type="PackPoseInputs")]),
)
