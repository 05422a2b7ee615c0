"""Picks a few animals that stand for many."""

from collections import defaultdict
from itertools import chain, zip_longest

from dgen_mmpose.poses.animals import Instance


def choose_animals(instances: list[Instance], most: int) -> list[Instance]:
    """An equal share for each species, spread evenly over its animals."""
    by_species = defaultdict(list)
    for animal in instances:
        by_species[animal.species].append(animal)
    share = 1
    while share < most and sum(min(share, len(animals)) for animals in by_species.values()) < most:
        share += 1
    spread = [
        [animals[i * len(animals) // count] for i in range(count)]
        for animals in by_species.values()
        if (count := min(share, len(animals)))
    ]
    return [animal for animal in chain.from_iterable(zip_longest(*spread)) if animal][:most]
