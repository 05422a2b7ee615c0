import numpy as np
import pytest

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference.suggesting import choose_frames
from dgen_mmpose.inference.suggesting.sampling import spread


@pytest.mark.parametrize("seed", range(10))
def test_each_kind_of_hard_frame_is_chosen_once_and_no_easy_one(seed):
    rng = np.random.default_rng(seed)
    kinds = rng.permutation(np.repeat(range(6), [30, 10, 5, 5, 75, 75]))
    features = 10 * np.eye(6)[kinds] + rng.normal(0, 0.05, (200, 6))
    # The least sure frames are all of one kind.
    confidence = np.array([0.1, 0.3, 0.4, 0.5, 0.9, 0.9])[kinds] + rng.normal(0, 0.01, 200)
    assert sorted(kinds[choose_frames(features, confidence, 4)]) == [0, 1, 2, 3]


def test_a_freak_does_not_take_the_place_of_many():
    features = np.r_[np.zeros(20), np.full(20, 5), 30, np.zeros(123)][:, None]
    rows = choose_frames(features, np.r_[np.full(40, 0.3), 0, np.ones(123)], 2)
    assert features[rows, 0].tolist() == [0, 5]


@pytest.mark.parametrize("lacking, expected", [(0, 0), (1, 1), (50, 2), (97, 5), (100, 8)])
def test_frames_that_lack_an_animal_get_a_share_however_sure_the_rest_of_them_is(lacking, expected):
    missing = np.arange(100) < lacking
    rows = choose_frames(np.random.default_rng(0).random((100, 3)), np.where(missing, 1, 0.5), 8, missing)
    assert (len(rows), missing[rows].sum()) == (8, expected)


@pytest.mark.parametrize("seed", range(30))
def test_as_many_distinct_rows_as_were_asked_for_or_exist(seed):
    rng = np.random.default_rng(seed)
    total, count = rng.integers(0, 25, 2)
    rows = choose_frames(rng.integers(2, size=(total, 2)), rng.integers(2, size=total), count, rng.random(total) < 0.3)
    assert rows == sorted(set(rows) & set(range(total))) and len(rows) == min(total, count)


@pytest.mark.parametrize(
    "arguments",
    [([1, 2], [1, 1], 1), ([[1]], [1, 1], 1), ([[np.nan]], [1], 1), ([[1]], [1], -1), ([[1]], [1], 1, [1, 1])],
)
def test_arrays_that_do_not_fit_are_refused(arguments):
    with pytest.raises(UserError):
        choose_frames(*arguments)


def test_candidates_are_spread_over_any_length():
    rng = np.random.default_rng(0)
    assert [number // 10**7 for number in spread(10**9, 100, rng)] == list(range(100))
    assert spread(3, 100, rng) == [0, 1, 2] and spread(3, 0, rng) == []
