"""The default recipe, on DINOv2-S: path 0 sees the animal, and a branch looks closer at one part. Any data set."""

_base_ = ["dinov2.py"]

# The crop is twice as large as path 0 sees it, so that a window has detail to show.
codec = dict(input_size=(532, 532), heatmap_size=(76, 76), sigma=2, blur_kernel_size=11)
model = dict(
    backbone=dict(
        model_name="vit_small_patch14_dinov2",
        input_size=(266, 266),
        window_size=154,
        depth=12,
        frozen_blocks=10,
        split_blocks=2,
        num_concepts=1,
        init_cfg=dict(checkpoint="hf://timm/vit_small_patch14_dinov2.lvd142m"),
    ),
    neck=dict(in_channels=384, num_concepts=1),
    head=dict(num_concepts=1, side_weight=0.5, decoder=codec),
    test_cfg=dict(flip_test=False),
)
default_hooks = dict(split=dict(method="closeness", at=0.25))
# The less its blocks move, the better the trunk holds on a species that it never saw.
optim_wrapper = dict(paramwise_cfg=dict(backbone_lr_mult=0.03))

for __loader in (_base_.train_dataloader, _base_.val_dataloader, _base_.test_dataloader):
    for __step in __loader.dataset.pipeline:
        if __step.type == "SmoothCrop":
            __step.input_size = codec["input_size"]
