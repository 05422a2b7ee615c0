"""The paper's recipe: ResNet-50, split by the attention decomposition. Any data set."""

_base_ = ["estimator.py"]

codec = dict(type="MSRAHeatmap", input_size=(256, 256), heatmap_size=(64, 64), sigma=2)

model = dict(
    backbone=dict(
        type="SplitResNet",
        depth=50,
        num_concepts=3,
        split_blocks=2,
        init_cfg=dict(type="Pretrained", checkpoint="hf://timm/resnet50.tv_in1k"),
    ),
    neck=dict(in_channels=2048, num_concepts=3, attention=True),
    head=dict(in_channels=256, num_concepts=3, decoder=codec),
    test_cfg=dict(flip_test=False, shift_heatmap=True),
)

# Every point of the schedule is a share of max_epochs, so changing that alone rescales it.
train_cfg = dict(max_epochs=210, val_interval=10)
default_hooks = dict(
    split=dict(
        type="ConceptSplitHook", method="attention", at=60 / 210, lr_factor=0.1, vote="cosine", positions="predicted"
    )
)
optim_wrapper = dict(constructor="TunedOptimWrapperConstructor", optimizer=dict(type="Adam", lr=5e-4))
param_scheduler = [
    dict(type="RelativeWarmupLR", share=3.5 / 210, start_factor=0.001, by_epoch=False),
    dict(type="RelativeStepLR", shares=[170 / 210, 200 / 210], gamma=0.1),
]
auto_scale_lr = dict(base_batch_size=64)

__window = dict(type="GetBBoxCenterScale", padding=1.25)
__jitter = dict(type="RandomBoxJitter", degrees=30, scale=(0.75, 1.5), shift=40 / 256)
__crop = dict(type="SmoothCrop", input_size=codec["input_size"], use_udp=False)
train_dataloader = dict(
    dataset=dict(pipeline=[__window, __jitter, dict(__crop, mirror=0.5, cache_gib=4), dict(type="PackCrop")])
)
val_dataloader = test_dataloader = dict(
    dataset=dict(pipeline=[dict(type="LoadPicture"), __window, __crop, dict(type="PackPoseInputs")])
)
