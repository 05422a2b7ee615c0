auto_scale_lr = dict(base_batch_size=64)
backend_args = dict(backend="local")
codec = dict(
    heatmap_size=(
        64,
        64,
    ),
    input_size=(
        256,
        256,
    ),
    sigma=2,
    type="MSRAHeatmap",
)
custom_hooks = [
    dict(_scope_="mmpose", type="SyncBuffersHook"),
]
custom_imports = dict(
    imports=[
        "dgen_mmpose",
    ]
)
data_mode = "topdown"
dataset_type = "LeaveOneOutDataset"
default_hooks = dict(
    badcase=dict(
        _scope_="mmpose", badcase_thr=5, enable=False, metric_type="loss", out_dir="badcase", type="BadCaseAnalysisHook"
    ),
    checkpoint=dict(
        _scope_="mmpose", interval=25, max_keep_ckpts=2, rule="greater", save_best=None, type="SafeCheckpointHook"
    ),
    epoch_seed=dict(type="EpochSeedHook"),
    fold_guard=dict(type="FoldGuardHook"),
    hardware=dict(type="HardwareHook"),
    logger=dict(_scope_="mmpose", interval=50, type="LoggerHook"),
    param_scheduler=dict(_scope_="mmpose", type="ParamSchedulerHook"),
    runtime_info=dict(type="DeferredLossHook"),
    sampler_seed=dict(_scope_="mmpose", type="DistSamplerSeedHook"),
    split=dict(
        at=0.6, lr_factor=0.1, method="heuristic", positions="predicted", type="ConceptSplitHook", vote="cosine"
    ),
    timer=dict(_scope_="mmpose", type="IterTimerHook"),
    visualization=dict(_scope_="mmpose", enable=False, type="PoseVisualizationHook"),
)
default_scope = "mmpose"
dgen = dict(
    format=2,
    labels="d154bf6786c1da41",
    request=dict(
        cfg_options=dict(
            {
                "default_hooks.split.at": 0.6,
                "default_hooks.split.method": "heuristic",
                "model.backbone.base_channels": 8,
                "model.backbone.depth": 18,
                "model.backbone.dilations": (
                    1,
                    1,
                    1,
                ),
                "model.backbone.init_cfg": None,
                "model.backbone.num_stages": 3,
                "model.backbone.split_blocks": 1,
                "model.backbone.stem_channels": 8,
                "model.backbone.strides": (
                    1,
                    2,
                    2,
                ),
                "model.head.decoder.heatmap_size": (
                    16,
                    16,
                ),
                "model.head.decoder.input_size": (
                    64,
                    64,
                ),
                "model.head.decoder.sigma": 1,
                "model.head.in_channels": 16,
                "model.neck.deconv_out_channels": (
                    16,
                    16,
                ),
                "model.neck.in_channels": 32,
                "optim_wrapper.optimizer.lr": 0.005,
                "optim_wrapper.precision": "fp32",
                "test_dataloader.dataset.pipeline.2.input_size": (
                    64,
                    64,
                ),
                "train_dataloader.batch_size": 8,
                "train_dataloader.dataset.pipeline.1.degrees": 5,
                "train_dataloader.dataset.pipeline.1.scale": (
                    0.9,
                    1.1,
                ),
                "train_dataloader.dataset.pipeline.1.shift": 0.02,
                "train_dataloader.dataset.pipeline.2.input_size": (
                    64,
                    64,
                ),
                "val_dataloader.dataset.pipeline.2.input_size": (
                    64,
                    64,
                ),
            }
        ),
        detector=None,
        epochs=100,
        from_run=None,
        hold_out=None,
        recipe="paper",
        seed=0,
    ),
    route=dict(animals=None, canvas=None, detector=None, keypoint_boxes=False, least_score=0.2),
)
env_cfg = dict(
    cudnn_benchmark=False, dist_cfg=dict(backend="nccl"), mp_cfg=dict(mp_start_method="fork", opencv_num_threads=0)
)
load_from = None
log_level = "INFO"
log_processor = dict(_scope_="mmpose", by_epoch=True, num_digits=6, type="LogProcessor", window_size=50)
model = dict(
    backbone=dict(
        base_channels=8,
        depth=18,
        dilations=(
            1,
            1,
            1,
        ),
        init_cfg=None,
        num_concepts=3,
        num_joints=17,
        num_stages=3,
        split_blocks=1,
        stem_channels=8,
        strides=(
            1,
            2,
            2,
        ),
        type="SplitResNet",
    ),
    data_preprocessor=dict(
        bgr_to_rgb=True,
        mean=[
            123.675,
            116.28,
            103.53,
        ],
        std=[
            58.395,
            57.12,
            57.375,
        ],
        type="CropPreprocessor",
    ),
    head=dict(
        decoder=dict(
            heatmap_size=(
                16,
                16,
            ),
            input_size=(
                64,
                64,
            ),
            sigma=1,
            type="MSRAHeatmap",
        ),
        in_channels=16,
        loss=dict(type="KeypointMSELoss", use_target_weight=True),
        num_concepts=3,
        out_channels=17,
        type="ConceptMergeHead",
    ),
    neck=dict(
        attention=True,
        deconv_out_channels=(
            16,
            16,
        ),
        in_channels=32,
        num_concepts=3,
        type="ConceptAttentionNeck",
    ),
    test_cfg=dict(flip_mode="heatmap", flip_test=False, shift_heatmap=True),
    type="TopdownPoseEstimator",
)
model_wrapper_cfg = dict(type="PortableDDP")
optim_wrapper = dict(
    constructor="TunedOptimWrapperConstructor", optimizer=dict(lr=0.005, type="Adam"), precision="fp32"
)
param_scheduler = [
    dict(by_epoch=False, share=0.016666666666666666, start_factor=0.001, type="RelativeWarmupLR"),
    dict(
        gamma=0.1,
        shares=[
            0.8095238095238095,
            0.9523809523809523,
        ],
        type="RelativeStepLR",
    ),
]
randomness = dict(seed=0)
resume = False
test_cfg = dict()
test_dataloader = dict(
    batch_size=32,
    dataset=dict(
        ann_file="labels.json",
        data_root="/tmp/tmp0j1v07n3/resnet",
        metainfo=dict(
            dataset_name="labels",
            joint_weights=[
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
            ],
            keypoint_info=dict(
                {
                    0: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=0,
                        name="left_eye",
                        swap="right_eye",
                    ),
                    1: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=1,
                        name="right_eye",
                        swap="left_eye",
                    ),
                    10: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=10,
                        name="right_front_paw",
                        swap="left_front_paw",
                    ),
                    11: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=11,
                        name="left_hip",
                        swap="right_hip",
                    ),
                    12: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=12,
                        name="left_knee",
                        swap="right_knee",
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        name="left_back_paw",
                        swap="right_back_paw",
                    ),
                    14: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=14,
                        name="right_hip",
                        swap="left_hip",
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        name="right_knee",
                        swap="left_knee",
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        name="right_back_paw",
                        swap="left_back_paw",
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        name="nose",
                        swap="",
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        name="neck",
                        swap="",
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        name="root_of_tail",
                        swap="",
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        name="left_shoulder",
                        swap="right_shoulder",
                    ),
                    6: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=6,
                        name="left_elbow",
                        swap="right_elbow",
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        name="left_front_paw",
                        swap="right_front_paw",
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        name="right_shoulder",
                        swap="left_shoulder",
                    ),
                    9: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=9,
                        name="right_elbow",
                        swap="left_elbow",
                    ),
                }
            ),
            sigmas=[
                0.025,
                0.025,
                0.026,
                0.035,
                0.035,
                0.079,
                0.072,
                0.062,
                0.079,
                0.072,
                0.062,
                0.107,
                0.087,
                0.089,
                0.107,
                0.087,
                0.089,
            ],
            skeleton_info=dict(
                {
                    0: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=0,
                        link=(
                            "left_eye",
                            "right_eye",
                        ),
                    ),
                    1: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=1,
                        link=(
                            "left_eye",
                            "nose",
                        ),
                    ),
                    10: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=10,
                        link=(
                            "left_elbow",
                            "left_front_paw",
                        ),
                    ),
                    11: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=11,
                        link=(
                            "right_shoulder",
                            "right_elbow",
                        ),
                    ),
                    12: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=12,
                        link=(
                            "right_elbow",
                            "right_front_paw",
                        ),
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        link=(
                            "left_hip",
                            "left_knee",
                        ),
                    ),
                    14: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=14,
                        link=(
                            "left_knee",
                            "left_back_paw",
                        ),
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        link=(
                            "right_hip",
                            "right_knee",
                        ),
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        link=(
                            "right_knee",
                            "right_back_paw",
                        ),
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        link=(
                            "right_eye",
                            "nose",
                        ),
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        link=(
                            "nose",
                            "neck",
                        ),
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        link=(
                            "neck",
                            "root_of_tail",
                        ),
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        link=(
                            "neck",
                            "left_shoulder",
                        ),
                    ),
                    6: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=6,
                        link=(
                            "neck",
                            "right_shoulder",
                        ),
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        link=(
                            "root_of_tail",
                            "left_hip",
                        ),
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        link=(
                            "root_of_tail",
                            "right_hip",
                        ),
                    ),
                    9: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=9,
                        link=(
                            "left_shoulder",
                            "left_elbow",
                        ),
                    ),
                }
            ),
        ),
        pipeline=[
            dict(type="LoadPicture"),
            dict(padding=1.25, type="GetBBoxCenterScale"),
            dict(
                input_size=(
                    64,
                    64,
                ),
                type="SmoothCrop",
                use_udp=False,
            ),
            dict(type="PackPoseInputs"),
        ],
        role="test",
        target=None,
        type="LeaveOneOutDataset",
        within=[],
    ),
    num_workers=0,
    sampler=dict(round_up=False, shuffle=False, type="DefaultSampler"),
)
test_evaluator = dict(type="SpeciesMetric")
train_cfg = dict(by_epoch=True, max_epochs=100, val_interval=25)
train_dataloader = dict(
    batch_size=8,
    collate_fn=dict(type="default_collate"),
    dataset=dict(
        ann_file="labels.json",
        data_root="/tmp/tmp0j1v07n3/resnet",
        metainfo=dict(
            dataset_name="labels",
            joint_weights=[
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
            ],
            keypoint_info=dict(
                {
                    0: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=0,
                        name="left_eye",
                        swap="right_eye",
                    ),
                    1: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=1,
                        name="right_eye",
                        swap="left_eye",
                    ),
                    10: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=10,
                        name="right_front_paw",
                        swap="left_front_paw",
                    ),
                    11: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=11,
                        name="left_hip",
                        swap="right_hip",
                    ),
                    12: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=12,
                        name="left_knee",
                        swap="right_knee",
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        name="left_back_paw",
                        swap="right_back_paw",
                    ),
                    14: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=14,
                        name="right_hip",
                        swap="left_hip",
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        name="right_knee",
                        swap="left_knee",
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        name="right_back_paw",
                        swap="left_back_paw",
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        name="nose",
                        swap="",
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        name="neck",
                        swap="",
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        name="root_of_tail",
                        swap="",
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        name="left_shoulder",
                        swap="right_shoulder",
                    ),
                    6: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=6,
                        name="left_elbow",
                        swap="right_elbow",
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        name="left_front_paw",
                        swap="right_front_paw",
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        name="right_shoulder",
                        swap="left_shoulder",
                    ),
                    9: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=9,
                        name="right_elbow",
                        swap="left_elbow",
                    ),
                }
            ),
            sigmas=[
                0.025,
                0.025,
                0.026,
                0.035,
                0.035,
                0.079,
                0.072,
                0.062,
                0.079,
                0.072,
                0.062,
                0.107,
                0.087,
                0.089,
                0.107,
                0.087,
                0.089,
            ],
            skeleton_info=dict(
                {
                    0: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=0,
                        link=(
                            "left_eye",
                            "right_eye",
                        ),
                    ),
                    1: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=1,
                        link=(
                            "left_eye",
                            "nose",
                        ),
                    ),
                    10: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=10,
                        link=(
                            "left_elbow",
                            "left_front_paw",
                        ),
                    ),
                    11: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=11,
                        link=(
                            "right_shoulder",
                            "right_elbow",
                        ),
                    ),
                    12: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=12,
                        link=(
                            "right_elbow",
                            "right_front_paw",
                        ),
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        link=(
                            "left_hip",
                            "left_knee",
                        ),
                    ),
                    14: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=14,
                        link=(
                            "left_knee",
                            "left_back_paw",
                        ),
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        link=(
                            "right_hip",
                            "right_knee",
                        ),
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        link=(
                            "right_knee",
                            "right_back_paw",
                        ),
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        link=(
                            "right_eye",
                            "nose",
                        ),
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        link=(
                            "nose",
                            "neck",
                        ),
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        link=(
                            "neck",
                            "root_of_tail",
                        ),
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        link=(
                            "neck",
                            "left_shoulder",
                        ),
                    ),
                    6: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=6,
                        link=(
                            "neck",
                            "right_shoulder",
                        ),
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        link=(
                            "root_of_tail",
                            "left_hip",
                        ),
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        link=(
                            "root_of_tail",
                            "right_hip",
                        ),
                    ),
                    9: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=9,
                        link=(
                            "left_shoulder",
                            "left_elbow",
                        ),
                    ),
                }
            ),
        ),
        pipeline=[
            dict(padding=1.25, type="GetBBoxCenterScale"),
            dict(
                degrees=5,
                scale=(
                    0.9,
                    1.1,
                ),
                shift=0.02,
                type="RandomBoxJitter",
            ),
            dict(
                cache_gib=4,
                input_size=(
                    64,
                    64,
                ),
                mirror=0.5,
                type="SmoothCrop",
                use_udp=False,
            ),
            dict(type="PackCrop"),
        ],
        role="train",
        target=None,
        type="LeaveOneOutDataset",
        within=[],
    ),
    num_workers=0,
    persistent_workers=False,
    sampler=dict(shuffle=True, type="SeededSampler"),
)
val_cfg = dict()
val_dataloader = dict(
    batch_size=32,
    dataset=dict(
        ann_file="labels.json",
        data_root="/tmp/tmp0j1v07n3/resnet",
        metainfo=dict(
            dataset_name="labels",
            joint_weights=[
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
                1.0,
            ],
            keypoint_info=dict(
                {
                    0: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=0,
                        name="left_eye",
                        swap="right_eye",
                    ),
                    1: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=1,
                        name="right_eye",
                        swap="left_eye",
                    ),
                    10: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=10,
                        name="right_front_paw",
                        swap="left_front_paw",
                    ),
                    11: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=11,
                        name="left_hip",
                        swap="right_hip",
                    ),
                    12: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=12,
                        name="left_knee",
                        swap="right_knee",
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        name="left_back_paw",
                        swap="right_back_paw",
                    ),
                    14: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=14,
                        name="right_hip",
                        swap="left_hip",
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        name="right_knee",
                        swap="left_knee",
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        name="right_back_paw",
                        swap="left_back_paw",
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        name="nose",
                        swap="",
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        name="neck",
                        swap="",
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        name="root_of_tail",
                        swap="",
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        name="left_shoulder",
                        swap="right_shoulder",
                    ),
                    6: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=6,
                        name="left_elbow",
                        swap="right_elbow",
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        name="left_front_paw",
                        swap="right_front_paw",
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        name="right_shoulder",
                        swap="left_shoulder",
                    ),
                    9: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=9,
                        name="right_elbow",
                        swap="left_elbow",
                    ),
                }
            ),
            sigmas=[
                0.025,
                0.025,
                0.026,
                0.035,
                0.035,
                0.079,
                0.072,
                0.062,
                0.079,
                0.072,
                0.062,
                0.107,
                0.087,
                0.089,
                0.107,
                0.087,
                0.089,
            ],
            skeleton_info=dict(
                {
                    0: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=0,
                        link=(
                            "left_eye",
                            "right_eye",
                        ),
                    ),
                    1: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=1,
                        link=(
                            "left_eye",
                            "nose",
                        ),
                    ),
                    10: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=10,
                        link=(
                            "left_elbow",
                            "left_front_paw",
                        ),
                    ),
                    11: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=11,
                        link=(
                            "right_shoulder",
                            "right_elbow",
                        ),
                    ),
                    12: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=12,
                        link=(
                            "right_elbow",
                            "right_front_paw",
                        ),
                    ),
                    13: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=13,
                        link=(
                            "left_hip",
                            "left_knee",
                        ),
                    ),
                    14: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=14,
                        link=(
                            "left_knee",
                            "left_back_paw",
                        ),
                    ),
                    15: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=15,
                        link=(
                            "right_hip",
                            "right_knee",
                        ),
                    ),
                    16: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=16,
                        link=(
                            "right_knee",
                            "right_back_paw",
                        ),
                    ),
                    2: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=2,
                        link=(
                            "right_eye",
                            "nose",
                        ),
                    ),
                    3: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=3,
                        link=(
                            "nose",
                            "neck",
                        ),
                    ),
                    4: dict(
                        color=[
                            51,
                            153,
                            255,
                        ],
                        id=4,
                        link=(
                            "neck",
                            "root_of_tail",
                        ),
                    ),
                    5: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=5,
                        link=(
                            "neck",
                            "left_shoulder",
                        ),
                    ),
                    6: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=6,
                        link=(
                            "neck",
                            "right_shoulder",
                        ),
                    ),
                    7: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=7,
                        link=(
                            "root_of_tail",
                            "left_hip",
                        ),
                    ),
                    8: dict(
                        color=[
                            255,
                            128,
                            0,
                        ],
                        id=8,
                        link=(
                            "root_of_tail",
                            "right_hip",
                        ),
                    ),
                    9: dict(
                        color=[
                            0,
                            200,
                            80,
                        ],
                        id=9,
                        link=(
                            "left_shoulder",
                            "left_elbow",
                        ),
                    ),
                }
            ),
        ),
        pipeline=[
            dict(type="LoadPicture"),
            dict(padding=1.25, type="GetBBoxCenterScale"),
            dict(
                input_size=(
                    64,
                    64,
                ),
                type="SmoothCrop",
                use_udp=False,
            ),
            dict(type="PackPoseInputs"),
        ],
        role="val",
        target=None,
        type="LeaveOneOutDataset",
        within=[],
    ),
    num_workers=0,
    sampler=dict(round_up=False, shuffle=False, type="DefaultSampler"),
)
val_evaluator = dict(type="SpeciesMetric")
vis_backends = [
    dict(_scope_="mmpose", type="LocalVisBackend"),
]
visualizer = dict(
    _scope_="mmpose",
    name="visualizer",
    type="PoseLocalVisualizer",
    vis_backends=[
        dict(type="LocalVisBackend"),
    ],
)
work_dir = "/tmp/tmp0j1v07n3/resnet"
