import cv2
import numpy as np
import pytest

from dgen_mmpose.core.console import Console
from dgen_mmpose.devices import Device
from dgen_mmpose.labels import Instance, Labels, Skeleton, read_labels
from dgen_mmpose.plugin.config_files import largest_rotation
from dgen_mmpose.poses.animals import Origin, box_around
from dgen_mmpose.training.finding import choose_route
from dgen_mmpose.training.recipes import Request, build_config
from dgen_mmpose.training.setting import Setting

#: A nose, a left and a right ear, and a tail, of an animal of length 1 that faces right.
ABOVE = np.array([0.5, 0.3 - 0.1j, 0.3 + 0.1j, -0.5])
SIDE_ON = np.array([0.5, 0.3 - 0.1j, 0.33 - 0.1j, -0.5])
RAISED_CAMERA = np.array([0.5, 0.3 + 0.4j, 0.3 + 0.5j, -0.5])


def filmed(folder, shape, length, counts=(1,), turn=0.0, roam=1.0):
    """Twenty frames of 640 x 480."""
    rng, animals = np.random.default_rng(0), []
    for frame in range(20):
        cv2.imwrite(picture := str(folder / f"{frame}.png"), np.zeros((480, 640), np.uint8))
        for _ in range(counts[frame % len(counts)]):
            place = 320 + 240j + roam * (rng.uniform(-250, 250) + 1j * rng.uniform(-170, 170))
            points = place + length * shape * np.exp(1j * rng.uniform(-turn, turn))
            keypoints = np.column_stack([points.real, points.imag, [2] * 4])
            left, top, right, bottom = box_around(keypoints[:, :2])
            box = (left, top, right - left, bottom - top)
            animals.append(Instance(picture, box, keypoints, length**2, origin=Origin(recording="a", frame=frame)))
    return Labels(Skeleton.from_names(["nose", "left ear", "right ear", "tail"]), animals, [])


def fitted(labels, **request):
    setting = Setting.of(labels)
    route = choose_route(labels, setting, None, Device(), Console())
    return route, build_config(labels, Request(**request), setting=setting, route=route)


@pytest.mark.parametrize(
    "shape, turn, degrees", [(ABOVE, np.pi, 180), (ABOVE, 0.2, 180), (SIDE_ON, 0.2, 30), (RAISED_CAMERA, 0.2, 30)]
)
def test_only_animals_seen_from_above_are_turned_by_any_angle(shape, turn, degrees, tmp_path):
    route, config = fitted(filmed(tmp_path, shape, 80, turn=turn))
    assert (route.detector, largest_rotation(config)) == ("finder", degrees)


def test_a_fixed_rig_is_seen_whole_in_its_own_shape_and_never_mirrored(tmp_path):
    route, config = fitted(filmed(tmp_path, SIDE_ON, 400, roam=0.05))
    width, height = config.model.backbone.input_size
    assert route.detector == "whole-frame" and width / height == pytest.approx(4 / 3, abs=0.06)
    assert not any(step.get("mirror") for step in config.train_dataloader.dataset.pipeline)
    assert not config.model.test_cfg.flip_test


@pytest.mark.parametrize("length", [140, 200])
def test_the_crop_has_the_pixels_that_the_camera_gave_the_animal(length, tmp_path):
    _, config = fitted(filmed(tmp_path, SIDE_ON, length))
    assert config.model.backbone.input_size[0] == pytest.approx(length * 1.2 * 1.15, abs=7)


@pytest.mark.parametrize("counts, animals", [((1,), 1), ((3,), 3), ((2, 2, 1), None)])
def test_the_number_of_animals_is_kept_only_if_every_frame_agrees(counts, animals, tmp_path):
    assert fitted(filmed(tmp_path, ABOVE, 60, counts))[0].animals == animals


def test_what_the_user_sets_is_not_fitted(tmp_path):
    options = {"train_dataloader.dataset.pipeline.1.degrees": 10}
    _, config = fitted(filmed(tmp_path, ABOVE, 80, turn=np.pi), epochs=3, cfg_options=options)
    assert (largest_rotation(config), config.train_cfg.max_epochs) == (10, 3)


@pytest.mark.parametrize(
    "path, footage, fixed_rig",
    [
        ("mirror_mouse/CollectedData.csv", True, True),
        ("deeplabcut/Reaching-Mackenzie-2018-08-30", True, True),
        ("tiger/labels.json", True, False),
        ("animalpose/labels.json", False, False),
        ("birds/labels.json", False, False),
    ],
)
def test_real_labels_are_told_apart(path, footage, fixed_rig, real_data):
    setting = Setting.of(read_labels(real_data / path, pictures="find"))
    assert (setting.footage, setting.fixed_rig, setting.from_above) == (footage, fixed_rig, False)
