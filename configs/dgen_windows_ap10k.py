"""The paper's ResNet-50 on AP-10K, with windows in place of its attention."""

_base_ = ["dgen_attention_ap10k.py"]

# The crop is twice as large as path 0 sees it, so that a window has detail to show.
codec = dict(input_size=(512, 512))
model = dict(
    backbone=dict(input_size=(256, 256), window_size=160, num_concepts=1),
    neck=dict(num_concepts=1, attention=False),
    head=dict(num_concepts=1, decoder=codec),
)
default_hooks = dict(split=dict(method="closeness", lr_factor=1))

for __loader in (_base_.train_dataloader, _base_.val_dataloader, _base_.test_dataloader):
    for __step in __loader.dataset.pipeline:
        if __step.type == "SmoothCrop":
            __step.input_size = codec["input_size"]
work_dir = _base_.work_dir.replace("dgen_attention_ap10k", "{{fileBasenameNoExtension}}")
