"""How alike two names are, and finding the like ones without comparing every pair."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum
from functools import cached_property

from classrooms.names import PARTICLES, Name, loose_key, match_key

# A word that more children than this share says nothing of who is who.
CROWD = 40


class Likeness(IntEnum):
    NONE = 0
    FAINT = 1  # Ben Carter and Ben Jones, or Benjamin Carter
    CLOSE = 2  # Ben Carter and Ben Carter-Jones, or Ben, or Bén Carter
    SAME = 3


@dataclass(frozen=True)
class Spelling:
    """A name, taken apart once."""

    name: Name

    @cached_property
    def exact(self) -> str:
        return match_key(self.name.whole)

    @cached_property
    def given(self) -> tuple[str, ...]:
        return _words(self.name.given)

    @cached_property
    def family(self) -> tuple[str, ...]:
        return _words(self.name.family)

    @cached_property
    def wholes(self) -> frozenset[str]:
        """Without accents or punctuation, either way round, and with "ü" as "ue"."""
        given, family = self.name.given, self.name.family
        spelt_out = re.sub("[äöü]", lambda found: found[0] + "e", self.exact)
        return frozenset({loose_key(given, family), loose_key(family, given), loose_key(spelt_out)} - {""})

    @cached_property
    def keys(self) -> set[tuple[str, ...]]:
        """Two names that are at all alike share one of these."""
        first = self.given[0] if self.given else ""
        return {
            *(("whole", whole) for whole in self.wholes),
            *(("word", word) for word in (first, *self.family)),
            *(("pair", first, word) for word in self.family),
        }


def likeness(one: Spelling, other: Spelling) -> Likeness:
    if one.exact == other.exact:
        return Likeness.SAME
    if one.wholes & other.wholes or _is_shortened(one, other) or _is_shortened(other, one):
        return Likeness.CLOSE
    if not (one.given and other.given) or re.search(r"\d", one.exact + other.exact):
        return Likeness.NONE  # "Student 1" isn't "Student 2"
    first, second = one.given[0], other.given[0]
    is_near = first[:3] == second[:3] or SequenceMatcher(None, first, second).ratio() >= 0.75
    is_faint = first == second or (is_near and set(one.family) & set(other.family))
    return Likeness.FAINT if is_faint else Likeness.NONE


def shares_a_part(one: Spelling, other: Spelling) -> bool:
    """Whether the given name or the family name has stayed. A family name that both lack doesn't count."""
    has_family = bool(one.family) and "".join(one.family) == "".join(other.family)
    return has_family or "".join(one.given) == "".join(other.given)


class Index:
    def __init__(self, names: Iterable[tuple[int, Spelling]]) -> None:
        self.holders: dict[tuple[str, ...], list[tuple[int, Spelling]]] = defaultdict(list)
        for owner, spelling in names:
            for key in spelling.keys:
                self.holders[key].append((owner, spelling))

    def near(self, spelling: Spelling) -> set[tuple[int, Spelling]]:
        groups = ((key, self.holders.get(key, [])) for key in spelling.keys)
        return {each for key, group in groups if key[0] == "whole" or len(group) <= CROWD for each in group[:CROWD]}


def _words(text: str) -> tuple[str, ...]:
    words = re.split(r"[\s‐‑–-]+", text)
    telling = [word for word in words if word not in PARTICLES] or words
    return tuple(filter(None, map(loose_key, telling)))


def _is_shortened(short: Spelling, full: Spelling) -> bool:
    """Words have been left out, or the family name cut to its initial."""
    if not short.given or short.given[:1] != full.given[:1]:
        return False
    initials = {word[0] for word in full.family if word.isalpha()}
    return {*short.given, *short.family} <= {*full.given, *full.family, *initials}
