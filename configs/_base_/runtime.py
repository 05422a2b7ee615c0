_base_ = ["mmpose::_base_/default_runtime.py"]

custom_imports = dict(imports=["dgen_mmpose"])

default_hooks = dict(
    runtime_info=dict(type="DeferredLossHook"),
    # The best checkpoint is chosen on source species, never on the held-out one.
    checkpoint=dict(type="SafeCheckpointHook", max_keep_ckpts=3, save_best="AP", rule="greater"),
    hardware=dict(type="HardwareHook"),
    fold_guard=dict(type="FoldGuardHook"),
    epoch_seed=dict(type="EpochSeedHook"),
)
model_wrapper_cfg = dict(type="PortableDDP")
randomness = dict(seed=0)

# MMPoseInferencer reads these two.
dataset_type = "LeaveOneOutDataset"
data_mode = "topdown"

val_evaluator = dict(type="SpeciesMetric")
test_evaluator = dict(type="SpeciesMetric")
