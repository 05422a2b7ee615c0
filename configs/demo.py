"""A small D-Gen that learns the drawn animals of `dgen demo` from scratch, on a CPU, in minutes."""

_base_ = ["dgen_attention_ap10k.py"]

codec = dict(type="MSRAHeatmap", input_size=(96, 96), heatmap_size=(48, 48), sigma=1.5)

model = dict(
    backbone=dict(
        depth=18,
        stem_channels=32,
        base_channels=32,
        num_stages=3,
        strides=(1, 2, 2),
        dilations=(1, 1, 1),
        split_blocks=1,
        init_cfg=None,
    ),
    neck=dict(in_channels=128, deconv_out_channels=(64, 32, 32)),
    head=dict(in_channels=32, decoder=codec),
)

train_cfg = dict(max_epochs=16)
default_hooks = dict(split=dict(at=0.75))
optim_wrapper = dict(optimizer=dict(lr=3e-3))
param_scheduler = [dict(type="RelativeWarmupLR", share=0.05, start_factor=0.01, by_epoch=False)]

__window = dict(type="GetBBoxCenterScale", padding=1.1)
__jitter = dict(type="RandomBoxJitter", degrees=10, scale=(0.9, 1.1), shift=0.04)
__crop = dict(type="SmoothCrop", input_size=codec["input_size"], use_udp=False)
train_dataloader = dict(
    batch_size=16,
    dataset=dict(pipeline=[__window, __jitter, dict(__crop, mirror=0.5, cache_gib=1), dict(type="PackCrop")]),
)
val_dataloader = test_dataloader = dict(
    dataset=dict(pipeline=[dict(type="LoadPicture"), __window, __crop, dict(type="PackPoseInputs")])
)
work_dir = _base_.work_dir.replace("dgen_attention_ap10k", "{{fileBasenameNoExtension}}")
