"""Which animals train, validate and test, so that nothing of the target reaches training."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.draws import draw_share
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.names import group_key

ROLES = ("train", "val", "test")
PROTOCOLS = ("generalise", "oracle", "oracle-full")
#: In `within`: whichever family the target belongs to.
OWN_FAMILY = "own family"


@dataclass(frozen=True)
class Fold:
    """One leave-one-out split.

    Attributes:
        target: The species or family to hold out. None trains on all of them.
        within: Families or species that the pool is limited to, or `OWN_FAMILY`. Empty: all.
        protocol: `generalise` trains on the sources, `oracle` on the target, `oracle-full` on both.
        test_on: `all` of the target's pictures, or its test `split`, on which oracles are always scored.
        val_share: Of the training pictures, kept for validation where the labels come with no such part.
        test_share: Of the target's pictures, in its test split where the labels come with no such part.
        split_seed: Seeds those two draws.
    """

    target: str | None = None
    within: Sequence[str] = ()
    protocol: str = "generalise"
    test_on: str = "all"
    val_share: float = 0.1
    test_share: float = 0.2
    split_seed: int = 0

    def __post_init__(self) -> None:
        if self.protocol not in PROTOCOLS:
            raise unknown_name("protocol", self.protocol, PROTOCOLS)
        if self.test_on not in ("all", "split"):
            raise unknown_name("test_on", self.test_on, ("all", "split"))
        if self.protocol != "generalise" and self.target is None:
            raise UserError(f"The protocol {self.protocol!r} needs a target.")
        if not (0 <= self.val_share < 1 and 0 < self.test_share < 1):
            raise UserError("val_share and test_share must lie between 0 and 1.")

    @classmethod
    def of_dataset(cls, options: Mapping[str, Any]) -> "Fold":
        """From the options of a `LeaveOneOutDataset` in a config."""
        given = {own.name: options[own.name] for own in fields(cls) if options.get(own.name) not in (None, "")}
        within = given.pop("within", ())
        return cls(within=[within] if isinstance(within, str) else list(within), **given)

    @property
    def tests_whole_target(self) -> bool:
        return self.target is not None and self.protocol == "generalise" and self.test_on == "all"

    def divide(self, labels: Labels) -> dict[str, list[Instance]]:
        """The animals of each role. A split that the labels come with is kept."""
        everyone = [*labels.instances, *labels.unlabelled]
        pool = self._pool(labels.instances, everyone)
        parts = _given_parts(pool)
        is_target = member_of([] if self.target is None else [self.target], pool)

        if self.tests_whole_target:
            test = list(filter(is_target, pool))
        elif "test" in parts:
            test = [animal for animal in parts["test"] if self.target is None or is_target(animal)]
        else:
            test = draw_share(list(filter(is_target, pool)), self.test_share, self.split_seed, "test")
        barred = {animal.unit for animal in (*test, *parts.get("test", ()))}
        if self.protocol == "generalise" and self.target is not None:
            # A picture is one unit with its near-duplicates, and an unlabelled animal marks it like any other.
            barred.update(animal.unit for animal in everyone if is_target(animal))

        def usable(animals: list[Instance]) -> list[Instance]:
            allowed = [animal for animal in animals if animal.unit not in barred]
            return list(filter(is_target, allowed)) if self.protocol == "oracle" else allowed

        train = usable(parts.get("train", []))
        # What the labels give to training, such as corrected suggestions, is drawn only if there is nothing else.
        free = [animal for animal in train if animal.origin.split is None] or train
        val = usable(parts["val"]) if "val" in parts else draw_share(free, self.val_share, self.split_seed, "val")
        barred.update(animal.unit for animal in val)
        if self.target is None and "test" not in parts:
            test = val
        return dict(train=usable(train), val=val, test=test)

    def _pool(self, animals: list[Instance], everyone: list[Instance]) -> list[Instance]:
        within = self.within
        if self.target is not None and OWN_FAMILY in within:
            is_target = member_of([self.target], everyone)
            within = list({animal.family for animal in everyone if is_target(animal)})
        return list(filter(member_of(within, everyone), animals)) if within else animals


def member_of(names: Sequence[str], animals: Sequence[Instance]) -> Callable[[Instance], bool]:
    """A test for belonging to any of the named species or families, which `animals` must include."""
    kinds = {(animal.species, animal.family) for animal in animals} if names else set()
    members = set()
    for name in names:
        matches = {kind for kind in kinds if group_key(name) in map(group_key, kind)}
        if not matches:
            raise unknown_name("species or family", name, {part for kind in kinds for part in kind})
        members |= {species for species, _ in matches}
    return lambda animal: animal.species in members


def _given_parts(animals: list[Instance]) -> dict[str, list[Instance]]:
    parts: dict[str, list[Instance]] = {}
    for animal in animals:
        parts.setdefault(animal.origin.split or "train", []).append(animal)
    return parts
