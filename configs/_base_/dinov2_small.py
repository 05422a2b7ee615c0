"""The recipe dinov2 at a tenth of the cost: DINOv2-S at 168 px, with two trained blocks. Any data set."""

_base_ = ["dinov2.py"]

codec = dict(input_size=(168, 168), heatmap_size=(48, 48), sigma=1.5, blur_kernel_size=11)
model = dict(
    backbone=dict(
        model_name="vit_small_patch14_dinov2",
        input_size=codec["input_size"],
        depth=12,
        init_cfg=dict(checkpoint="hf://timm/vit_small_patch14_dinov2.lvd142m"),
    ),
    neck=dict(in_channels=384),
    head=dict(decoder=codec),
    test_cfg=dict(int8_flip_test=True),
)
train_cfg = dict(max_epochs=5)

for __loader in (_base_.train_dataloader, _base_.val_dataloader, _base_.test_dataloader):
    for __step in __loader.dataset.pipeline:
        if __step.type == "SmoothCrop":
            __step.input_size = codec["input_size"]
