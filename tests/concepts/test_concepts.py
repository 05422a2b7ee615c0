import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mmengine.config import Config

from dgen_mmpose import concepts
from dgen_mmpose.concepts import close_concepts
from dgen_mmpose.concepts.report import Decomposition
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.config_files import CONFIGS


@pytest.mark.parametrize(
    "data, expected",
    [
        ("ap10k", "00002111111222222"),
        ("animalpose", "00000021112211221122"),
        ("animalkingdom", "00000001111111222222222"),
        ("horse10", "0011111111111222222222"),
    ],
)
def test_heuristic_concepts_of_the_known_skeletons(data, expected):
    points = Config.fromfile(CONFIGS / f"dgen_attention_{data}.py").train_dataloader.dataset.metainfo.keypoint_info
    assert "".join(map(str, concepts.heuristic_concepts([point.name for point in points.values()]))) == expected


def test_heuristic_concepts_do_not_guess():
    with pytest.raises(UserError, match="Joystick1"):
        concepts.heuristic_concepts(["Hand", "Joystick1"])


def test_explicit_groups_match_names_in_any_spelling():
    assert concepts.explicit_concepts(["L_Eye", "Nose", "R_Eye"], [["nose"], ["right_eye", "left eye"]]).tolist() == [
        1,
        0,
        1,
    ]


@pytest.mark.parametrize(
    "groups, message",
    [([["eye", "nose", "eye"]], "twice"), ([["eye"]], "'nose'.* no group"), ([["eye", "noze"]], "Did you mean 'nose'")],
)
def test_explicit_groups_hold_each_joint_once(groups, message):
    with pytest.raises(UserError, match=message):
        concepts.explicit_concepts(["eye", "nose"], groups)


def test_geometric_concepts_find_planted_clusters_at_any_scale():
    rng = np.random.default_rng(0)
    planted = np.array([0, 1, 2, 2, 1, 0, 0, 1, 2])
    sizes = 10 ** rng.uniform(0, 3, 60)
    points = (np.array([[0, 0], [1, 0], [0.5, 1]])[planted] + rng.normal(0, 0.1, (60, 9, 2))) * sizes[:, None, None]
    labelled = rng.random((60, 9)) > 0.4
    found = concepts.geometric_concepts(points * labelled[..., None], labelled, sizes, k=3, seed=0)
    assert np.array_equal(found[:, None] == found, planted[:, None] == planted)


@settings(derandomize=True, max_examples=30)
@given(st.integers(1, 17), st.integers(0, 1000))
def test_random_concepts_are_seeded_and_even(k, seed):
    table = concepts.random_concepts(17, k, seed)
    assert np.array_equal(table, concepts.random_concepts(17, k, seed))
    assert np.ptp(np.bincount(table, minlength=k)) <= 1


def test_the_vote_is_by_majority():
    table, purity = concepts.voted_concepts(np.array([[1, 3, 0], [0, 1, 9], [0, 0, 0]]))
    assert table.tolist() == [1, 2, 2]
    np.testing.assert_array_equal(purity, [0.75, 0.9, np.nan])


def test_a_collapsed_vote_is_not_passed_off_as_k_concepts(tmp_path):
    found = Decomposition("attention", 3, ["a", "$b^"], np.array([1, 1]), np.array([0.5, np.nan]))
    assert "gave 1 concept, not the 3 asked for" in found.describe()
    found.save(tmp_path, np.array([[[0, 0], [1, 1]]]), np.ones((1, 2), bool), [(0, 1)])
    record = json.loads((tmp_path / "concepts.json").read_text())
    assert (record["concepts"], record["purity"]) == ({"1": ["a", "$b^"]}, {"a": 0.5})


def planted_parts(seed):
    """Joints 0 to 3 stay together, and so do 4 to 6, a little less. The other five roam."""
    rng = np.random.default_rng(seed)
    places = rng.uniform(0, 1, (80, 12, 2))
    places[:, :4] = places[:, :1] + rng.uniform(0, 0.15, (80, 4, 2))
    places[:, 4:7] = places[:, 4:5] + 1 + rng.uniform(0, 0.2, (80, 3, 2))
    sides, labelled = rng.uniform(50, 900, 80), rng.random((80, 12)) > 0.2
    return np.where(labelled[..., None], places * sides[:, None, None], 0), labelled, sides


@pytest.mark.parametrize("seed", range(3))
def test_joints_that_stay_together_get_windows_in_any_order(seed):
    points, labelled, sides = planted_parts(seed)
    order, expected = np.random.default_rng(seed).permutation(12), np.array([0] * 4 + [1] * 3 + [-1] * 5)
    found = close_concepts(points[:, order], labelled[:, order], sides, np.full(12, 0.07), 3)
    np.testing.assert_array_equal(found, expected[order])


def test_the_window_goes_to_the_joints_that_need_precision_and_the_others_get_none():
    sigmas = np.array([0.1] * 4 + [0.02] * 3 + [0.1] * 5)
    assert close_concepts(*planted_parts(0), sigmas, 3).tolist() == [-1] * 4 + [0] * 3 + [-1] * 5


@pytest.mark.parametrize("joints", [slice(7, 12), slice(0, 2), slice(0, 1)])
def test_joints_that_roam_or_are_too_few_get_no_window(joints):
    points, labelled, sides = planted_parts(0)
    assert set(close_concepts(points[:, joints], labelled[:, joints], sides, np.ones(12)[joints], 3)) == {-1}
