"""Who sits with whom. Functions over student ids."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil
from random import Random
from statistics import median

Group = list[int]
GOOD_COMPANY = 3


def table_sizes(children: int, size: int, allowed: range, *, late: int = 0) -> list[int]:
    """As few tables of at most `size` as will do, evenly filled. A child left over joins one, if the game has room.

    A table is added if those who are `late` would find too few seats, and every table is then still a good size.
    """
    count = ceil(children / size)
    if children + late > count * size and children // (count + 1) >= max(size - 1, GOOD_COMPANY):
        count += 1
    if size > 1 and count > 1 and children // count == 1 and ceil(children / (count - 1)) in allowed:
        count -= 1
    return [children // count + (place < children % count) for place in range(count)]


def at_random(children: Sequence[int], sizes: Sequence[int], chance: Random) -> list[Group]:
    return _cut(chance.sample(children, len(children)), sizes)


def similar(children: Sequence[int], sizes: Sequence[int], mastery: Mapping[int, float], chance: Random) -> list[Group]:
    groups = _cut(_ranked(children, mastery, chance), sizes)
    # Otherwise a table's number would tell the class who is strongest.
    return chance.sample(groups, len(groups))


def mixed(children: Sequence[int], sizes: Sequence[int], mastery: Mapping[int, float], chance: Random) -> list[Group]:
    """Dealt there and back, so that the tables come out about as strong as each other."""
    ranked = iter(_ranked(children, mastery, chance))
    groups: list[Group] = [[] for _size in sizes]
    for lap in range(max(sizes, default=0)):
        with_room = [group for group, size in zip(groups, sizes, strict=True) if lap < size]
        for group in with_room[:: -1 if lap % 2 else 1]:
            group.append(next(ranked))
    return [chance.sample(group, len(group)) for group in chance.sample(groups, len(groups))]


def refitted(groups: Sequence[Group], size: int, allowed: range) -> list[Group]:
    """The same neighbours at tables of another size: big tables split, and small ones join up."""
    fitted: list[Group] = []
    for group in groups:
        for part in _cut(group, table_sizes(len(group), size, allowed)):
            host = next((each for each in fitted if len(each) + len(part) <= size), None)
            if host is None:
                fitted.append(part)
            else:
                host.extend(part)
    if size > 1:
        give_company(fitted, allowed)
    return [group for group in fitted if group]


def give_company(groups: Sequence[Group], allowed: range) -> None:
    """Moves each child who is alone to the smallest other group with room, which leaves their own empty."""
    for group in groups:
        hosts = (each for each in groups if each and each is not group and len(each) + 1 in allowed)
        if len(group) == 1 and (host := min(hosts, key=len, default=None)):
            host.append(group.pop())


def _ranked(children: Sequence[int], mastery: Mapping[int, float], chance: Random) -> Group:
    """A child of whom nothing is known yet counts as middling, and ties fall at random."""
    middle = median(mastery.values()) if mastery else 0
    return sorted(chance.sample(children, len(children)), key=lambda child: mastery.get(child, middle))


def _cut(children: Sequence[int], sizes: Sequence[int]) -> list[Group]:
    queue = iter(children)
    return [list(islice(queue, size)) for size in sizes]
