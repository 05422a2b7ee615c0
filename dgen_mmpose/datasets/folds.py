"""Which animals train, validate and test, so that nothing of the target reaches training."""

import hashlib
import heapq
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from dgen_mmpose.errors import UserError, unknown_name
from dgen_mmpose.labels import Instance, Labels
from dgen_mmpose.labels.names import group_key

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
    """

    target: str | None = None
    within: Sequence[str] = ()
    protocol: str = "generalise"
    test_on: str = "all"
    val_share: float = 0.1
    test_share: float = 0.2
    seed: int = 0

    def __post_init__(self) -> None:
        if self.protocol not in PROTOCOLS:
            raise unknown_name("protocol", self.protocol, PROTOCOLS)
        if self.test_on not in ("all", "split"):
            raise unknown_name("test_on", self.test_on, ("all", "split"))
        if self.protocol != "generalise" and self.target is None:
            raise UserError(f"The protocol {self.protocol!r} needs a target.")
        if not (0 <= self.val_share < 1 and 0 < self.test_share < 1):
            raise UserError("val_share and test_share must lie between 0 and 1.")

    @property
    def tests_whole_target(self) -> bool:
        return self.target is not None and self.protocol == "generalise" and self.test_on == "all"

    def divide(self, parts: Mapping[str, Labels]) -> dict[str, list[Instance]]:
        """The animals of each role, given the parts that the labels come in: any of `train`, `val` and `test`."""
        everyone = [animal for labels in parts.values() for animal in (*labels.instances, *labels.unlabelled)]
        within = self.within
        if self.target is not None and OWN_FAMILY in within:
            within = list({animal.family for animal in filter(member_of([self.target], everyone), everyone)})
        in_pool = member_of(within, everyone) if within else lambda _: True
        pool = {part: list(filter(in_pool, labels.instances)) for part, labels in parts.items()}
        pooled = [animal for animals in pool.values() for animal in animals]
        is_target = member_of([self.target], pooled) if self.target is not None else lambda _: False
        # A picture is one unit with its near-duplicates, and an unlabelled animal marks it like any other.
        target_units = {animal.unit for animal in everyone if is_target(animal)}

        if self.tests_whole_target:
            test = list(filter(is_target, pooled))
        elif "test" in pool:
            test = [animal for animal in pool["test"] if self.target is None or is_target(animal)]
        else:
            test = self._draw(list(filter(is_target, pooled)), self.test_share, "test")
        barred = {animal.unit for animal in test} | (target_units if self.protocol == "generalise" else set())

        def usable(animals: list[Instance]) -> list[Instance]:
            return [a for a in animals if a.unit not in barred and (self.protocol != "oracle" or is_target(a))]

        train = usable(pool.get("train", []))
        val = usable(pool["val"]) if "val" in pool else self._draw(train, self.val_share, "val")
        barred.update(animal.unit for animal in val)
        return dict(train=usable(train), val=val, test=test if self.target is not None or "test" in pool else val)

    def _draw(self, animals: list[Instance], share: float, purpose: str) -> list[Instance]:
        """Every animal in a seeded share of each species' pictures.

        Pictures are ranked by a hash of their name, so neither the order of the file nor the place
        of the data on disk changes the draw.
        """
        ranks: dict[str, dict[str, bytes]] = defaultdict(dict)
        for species, image, unit in {(animal.species, animal.image, animal.unit) for animal in animals}:
            name = image.rpartition(os.sep)[2]  # pathlib would take longer than all else here
            rank = hashlib.blake2b(f"{self.seed} {purpose} {name}".encode(), digest_size=8).digest()
            units = ranks[species]
            if unit not in units or rank < units[unit]:
                units[unit] = rank
        drawn: set[str] = set()
        for units in ranks.values():
            count = min(max(round(share * len(units)), share > 0), len(units) - 1)
            drawn.update(unit for _, unit in heapq.nsmallest(count, zip(units.values(), units, strict=True)))
        return [animal for animal in animals if animal.unit in drawn]


def member_of(names: Iterable[str], animals: Sequence[Instance]) -> Callable[[Instance], bool]:
    """A test for belonging to any of the named species or families, which `animals` must include."""
    kinds = {(animal.species, animal.family) for animal in animals}
    members = set()
    for name in names:
        matches = {kind for kind in kinds if group_key(name) in map(group_key, kind)}
        if not matches:
            raise unknown_name("species or family", name, {part for kind in kinds for part in kind})
        members |= {species for species, _ in matches}
    return lambda animal: animal.species in members
