"""The small network that `dgen adapt` trains, which fits its sizes, turns and epochs to the footage."""

_base_ = ["calibrated.py"]

# A cell of the heatmap lies on every fourth pixel, from the first to the last.
codec = dict(type="FocusedUDPHeatmap", input_size=(125, 125), heatmap_size=(32, 32), sigma=1.5, blur_kernel_size=11)

model = dict(
    backbone=dict(
        type="StudentNet",
        blocks=(1, 1, 2),
        width=48,
        init_cfg=dict(type="Pretrained", checkpoint="hf://timm/resnet18.a1_in1k"),
    ),
    neck=dict(in_channels=48, deconv_out_channels=(), num_concepts=0, attention=False),
    head=dict(in_channels=48, num_concepts=0, side_weight=1, decoder=codec),
    test_cfg=dict(flip_test=False, shift_heatmap=False),
)

train_cfg = dict(max_epochs=40, val_interval=10)
optim_wrapper = dict(
    constructor="TunedOptimWrapperConstructor", optimizer=dict(type="AdamW", lr=2e-3, weight_decay=0.05)
)
param_scheduler = [
    dict(type="RelativeWarmupLR", share=0.05, start_factor=0.01, by_epoch=False),
    dict(type="CosineAnnealingLR", eta_min=0, by_epoch=False),
]
auto_scale_lr = dict(base_batch_size=8)

__window = dict(type="GetBBoxCenterScale", padding=1.15)
__jitter = dict(type="RandomBoxJitter", degrees=15, scale=(0.8, 1.25), shift=0.08)
__crop = dict(type="SmoothCrop", input_size=codec["input_size"])
train_dataloader = dict(
    batch_size=max(1, _base_.train_dataloader.batch_size // 8),
    dataset=dict(
        pipeline=[
            __window,
            __jitter,
            dict(__crop, mirror=0.5, stretch=0.08, cache_gib=2),
            dict(type="RandomLighting", strength=0.25),
            dict(type="PackCrop"),
        ]
    ),
)
val_dataloader = test_dataloader = dict(
    batch_size=8, dataset=dict(pipeline=[dict(type="LoadPicture"), __window, __crop, dict(type="PackPoseInputs")])
)
