from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.labels import Instance, Labels, Skeleton
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.poses.folds import OWN_FAMILY, PROTOCOLS, Fold

FAMILIES = {"cat": "Felidae", "snow leopard": "Felidae", "dog": "Canidae", "fox": "Canidae"}


def animal(picture, species, group=None, split=None):
    return Instance(
        f"/data/{picture}.jpg",
        (0, 0, 9, 9),
        np.array([[1.0, 1, 2]]),
        81,
        species,
        FAMILIES[species],
        Origin(group, split),
    )


def labels(animals, unlabelled=()):
    return Labels(Skeleton.from_names(["nose"]), list(animals), list(unlabelled))


def herd(count=20, split=None):
    return [animal(f"{split or ''}{species}{i}", species, split=split) for species in FAMILIES for i in range(count)]


def kinds(animals):
    return {a.species for a in animals}


@pytest.mark.parametrize(
    "fold, sources, targets",
    [
        (Fold("Snow  LEOPARD"), {"cat", "dog", "fox"}, {"snow leopard"}),
        (Fold("felidae"), {"dog", "fox"}, {"cat", "snow leopard"}),
        (Fold("cat", within=["Felidae"]), {"snow leopard"}, {"cat"}),
        (Fold("dog", within=[OWN_FAMILY]), {"fox"}, {"dog"}),
        (Fold("cat", protocol="oracle"), {"cat"}, {"cat"}),
        (Fold("cat", protocol="oracle-full"), set(FAMILIES), {"cat"}),
        (Fold(), set(FAMILIES), set(FAMILIES)),
    ],
)
def test_who_plays_which_role(fold, sources, targets):
    roles = fold.divide(labels(herd()))
    assert (kinds(roles["train"]), kinds(roles["val"]), kinds(roles["test"])) == (sources, sources, targets)
    assert len(roles["val"]) == 2 * len(sources)


def test_a_picture_with_any_trace_of_the_target_is_kept_out():
    shared, beside_a_box, twin = animal("cat0", "dog"), animal("boxed", "dog"), animal("twin", "dog", group="g")
    everyone = labels([*herd(), shared, beside_a_box, twin, animal("c", "cat", group="g")], [animal("boxed", "cat")])
    roles = Fold("cat").divide(everyone)
    assert {shared, beside_a_box, twin}.isdisjoint(roles["train"] + roles["val"])
    assert len(roles["train"]) + len(roles["val"]) == 60


def test_published_parts_are_kept():
    parts = {part: labels(herd(5, part)) for part in ("train", "val", "test")}
    joined = labels([a for part in parts.values() for a in part.instances])
    whole, oracle, split = (Fold("cat", **o).divide(joined) for o in ({}, {"protocol": "oracle"}, {"test_on": "split"}))
    assert whole["train"] == parts["train"].instances[5:] and whole["val"] == parts["val"].instances[5:]
    assert whole["test"] == [a for part in parts.values() for a in part.instances[:5]]
    assert oracle["test"] == split["test"] == parts["test"].instances[:5]


def test_the_draw_depends_on_the_seed_but_not_on_order_or_place():
    def drawn(animals, seed=0):
        return {a.image.rsplit("/")[-1] for a in Fold("cat", split_seed=seed).divide(labels(animals))["val"]}

    moved = [replace(a, image="/elsewhere" + a.image) for a in reversed(herd())]
    assert drawn(herd()) == drawn(moved) != drawn(herd(), seed=1)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 25), st.sampled_from(list(FAMILIES)), st.sampled_from(["train", "val", "test"]))),
    st.sampled_from(PROTOCOLS),
    st.booleans(),
)
def test_no_picture_or_near_duplicate_is_ever_on_two_sides(records, protocol, published):
    animals = []
    for picture, species, part in [(0, "cat", "train"), *records]:
        group = f"group {picture // 2}" if picture < 10 else None
        animals.append(animal(picture, species, group, part if published else None))
    roles = Fold("cat", protocol=protocol).divide(labels(animals))
    train, val, test = ({a.unit for a in roles[role]} for role in ("train", "val", "test"))
    assert not (train & val or train & test or val & test)
    if protocol == "generalise":
        assert test == {a.unit for a in animals if a.species == "cat"}


@pytest.mark.parametrize(
    "options, message",
    [
        (dict(target="snow leopord"), "Did you mean 'snow leopard'"),
        (dict(target="dog", within=["Felidae"]), "Choose from: Felidae, cat, snow leopard"),
        (dict(protocol="oracle"), "needs a target"),
        (dict(target="cat", protocol="generalize"), "Did you mean 'generalise'"),
    ],
)
def test_mistakes_are_answered(options, message):
    with pytest.raises(UserError, match=message):
        Fold(**options).divide(labels(herd()))


def filmed(**lengths):
    return [
        replace(animal(f"{name}/{frame}", "fox"), origin=Origin(recording=name, frame=frame))
        for name, length in lengths.items()
        for frame in range(length)
    ]


def test_one_recording_is_validated_on_its_last_stretch():
    roles = Fold().divide(labels(reversed(filmed(a=50))))
    assert sorted(a.origin.frame for a in roles["val"]) == [45, 46, 47, 48, 49] and len(roles["train"]) == 45


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.integers(1, 30), min_size=2, max_size=12), st.integers(0, 9))
def test_several_recordings_are_validated_on_whole_ones(lengths, seed):
    everyone = filmed(**{f"r{i}": length for i, length in enumerate(lengths)})
    roles = Fold(split_seed=seed).divide(labels(everyone))
    train, val = ({a.origin.recording for a in roles[role]} for role in ("train", "val"))
    assert train and val and not train & val and len(roles["train"]) + len(roles["val"]) == len(everyone)
    assert len(roles["val"]) <= max(round(len(everyone) / 10), min(lengths))


def test_a_copy_of_a_given_test_or_validation_picture_is_not_trained_on():
    given = [animal("t", "fox", "g1", "test"), animal("v", "fox", "g2", "val")]
    copies, other = [animal("t2", "fox", "g1", "train"), animal("v2", "fox", "g2")], animal("o", "fox")
    assert Fold().divide(labels([*given, *copies, other])) == dict(train=[other], val=given[1:], test=given[:1])


def test_animals_that_are_given_to_training_are_not_drawn_for_validation():
    given = herd(3, split="train")
    roles = Fold(None, val_share=0.3).divide(labels([*herd(), *given]))
    assert roles["val"] and set(given) <= set(roles["train"])
