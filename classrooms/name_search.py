"""Finding names in running text, whatever their case, accents and apostrophes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from classrooms.names import PARTICLES, SUFFIX, Name, in_order

SHORTEST_ID = 4  # a shorter one is more likely a number in a sum
# What may stand between the words of one name. A full stop only follows an initial or "St".
_JOINT = re.compile(r"\.?[\s'’‘`´\-‐‑–_]*")
_COMMA = re.compile(r"\s*[,，،]\s*")
_THAI_LAO_BURMESE_KHMER = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")

Key = tuple[str, ...]


class Span(NamedTuple):
    start: int
    end: int
    is_sure: bool


class _Word(NamedTuple):
    start: int
    end: int
    key: str


class _Whose(Enum):
    THEIRS = auto()
    PERHAPS = auto()
    ANOTHERS = auto()


class NameSearch:
    def __init__(self, names: Sequence[Name], *, others: Iterable[Name]) -> None:
        self.known = {key: _Whose.PERHAPS for name in names for key in _parts(name) if key}
        self.known |= {key: _Whose.THEIRS for name in names if name.family for key in _in_full(name)}
        for key in {key for name in others for key in _in_full(name)}:
            # What both are called may mean either.
            self.known[key] = _Whose.PERHAPS if key in self.known else _Whose.ANOTHERS
        self.longest = max(map(len, self.known), default=0)

    def spans(self, text: str) -> Iterator[Span]:
        """The longest name wins, so "Ben Carter" isn't found inside a classmate's "Ben Carter-Jones"."""
        words, at = _words(text), 0
        while at < len(words):
            key, size = self._longest_name(text, words[at : at + self.longest])
            first, last = words[at], words[at + size - 1]
            if self.known.get(key, _Whose.ANOTHERS) is not _Whose.ANOTHERS:
                # "I gave Tom little help" is not about Tom Little, nor "Ben Carter-Smith" about Ben Carter.
                is_alike = text[first.start].islower() == text[last.start].islower()
                goes_on = re.search(r"\w-$", text[: first.start][-2:]) or re.match(r"-\w", text[last.end :])
                yield Span(first.start, last.end, self.known[key] is _Whose.THEIRS and is_alike and not goes_on)
            at += size

    def _longest_name(self, text: str, words: Sequence[_Word]) -> tuple[Key, int]:
        key: Key = ()
        found = (key, 1)
        for size, word in enumerate(words, 1):
            if size > 1:
                before = words[size - 2]
                gap = text[before.end : word.start]
                if _COMMA.fullmatch(gap):
                    key += (",",)
                elif not _JOINT.fullmatch(gap) or "\n" in gap or ("." in gap and len(before.key) > 2):
                    break
            key += (word.key,)
            if key in self.known:
                found = (key, size)
        return found


def _in_full(name: Name) -> Iterator[Key]:
    for given in _spellings(name.given):
        if not name.family:
            yield given
        for family in _spellings(name.family):
            yield from ((*given, *family), (*family, *given), (*family, ",", *given))


def _parts(name: Name) -> Iterator[Key]:
    for part in (name.given, name.family):
        yield from _spellings(part)
    for place, word in enumerate(f"{name.given} {name.family}".split()):
        if place == 0 or not (word in PARTICLES or SUFFIX.fullmatch(word) or len(word.rstrip(".")) < 2):
            for piece in (word, *(piece for piece in word.split("-") if len(piece) > 2)):
                yield from _spellings(piece)
    if len(name.school_id) >= SHORTEST_ID:
        yield from _spellings(name.school_id)


def _spellings(text: str) -> set[Key]:
    """O'Neill is also typed ONeill."""
    return {tuple(word.key for word in _words(each)) for each in (text, re.sub("['’]", "", text))} - {()}


def _words(text: str) -> list[_Word]:
    """Runs of letters, marks and digits. In a script that is written without spaces, each letter is a word."""
    words, at = [], 0
    for kind, run in groupby(text, _kind_of):
        letters = "".join(run)
        if kind == "spaced":
            words.append(_Word(at, at + len(letters), in_order(letters)))
        elif kind == "unspaced":
            words += [_Word(place, place + 1, in_order(letter)) for place, letter in enumerate(letters, at)]
        at += len(letters)
    return words


def _kind_of(letter: str) -> str:
    if unicodedata.category(letter)[0] not in "LMN":
        return ""
    is_unspaced = unicodedata.east_asian_width(letter) == "W" or _THAI_LAO_BURMESE_KHMER.match(letter)
    return "unspaced" if is_unspaced else "spaced"
