import pytest

from dgen_mmpose.labels import DEFAULT_SIGMA, Skeleton
from dgen_mmpose.poses.names import keypoint_key, mirror_pairs


@pytest.mark.parametrize(
    "pair",
    [
        *("leftear rightear", "earL earR", "LF_paw RF_paw", "paw_HL paw_HR", "EarLeft1 EarRight1", "L_Eye right_eye"),
        *(
            "leye reye",
            "Lear Rear",
            "earl earr",
            "LEFTEAR RIGHTEAR",
            "l1 r1",
            "左耳 右耳",
            "frontleftpaw frontrightpaw",
        ),
    ],
)
def test_pairs(pair):
    left, right = pair.split()
    assert mirror_pairs([right, "nose", left]) == ((2, 0),)


@pytest.mark.parametrize("names", ["left_ear right_eye", "EarLeft1 EarRight2", "Nearknee Offknee", "lip rip", "A B"])
def test_not_pairs(names):
    assert mirror_pairs(names.split()) == ()


@pytest.mark.parametrize(
    "spellings",
    [
        ["L_F_Paw", "left_front_paw", "LF_paw", "leftForePaw", "paw front left", "leftfrontpaw"],
        ["R_B_Knee", "right_hind_knee", "RH knee"],
        ["Root of tail", "TailBase", "tail_base"],
        ["Ankle_Left ", "left ankle"],
    ],
)
def test_one_keypoint_in_many_spellings(spellings):
    assert len(set(map(keypoint_key, spellings))) == 1


def test_near_names_stay_apart_in_one_skeleton():
    names = ["left_ear", "left_ear_base", "right_ear", "right_ear_base", "p1_2", "p12", "B", "back", "कान", "कोन"]
    skeleton = Skeleton.from_names(names)
    assert skeleton.positions(names) == list(range(10))
    assert skeleton.pairs == ((0, 2), (1, 3))
    assert set(skeleton.sigmas) == {DEFAULT_SIGMA}


def test_join():
    first = Skeleton(("nose", "left_ear"), ((0, 1),), (), (0.01, DEFAULT_SIGMA))
    second = Skeleton(("R_Ear", "Nose", "L_Ear"), ((0, 1), (2, 1)), ((2, 0),), (0.03, 0.5, 0.02))
    assert first.join(second) == Skeleton(
        ("nose", "left_ear", "R_Ear"), ((0, 1), (2, 0)), ((1, 2),), (0.01, 0.02, 0.03)
    )
