"""Children's names: tidied, split, compared, and shortened for classmates."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

SUFFIX = re.compile(r"(?i:jr|jnr|sr|snr|junior|júnior|filho|neto)\.?|II|III|IV")
# Words that start a family name. Those that are also given names (Ben, Al, Van, Di) count only after the first word.
PARTICLES = frozenset({
    "abu", "af", "al", "ap", "av", "ben", "bin", "bint", "binte", "binti", "da", "dal", "dalla", "das", "de", "degli",
    "dei", "del", "dela", "della", "delos", "den", "der", "des", "di", "do", "dos", "du", "el", "ibn", "la", "las",
    "le", "lo", "los", "mac", "mc", "nic", "ní", "ó", "op", "saint", "san", "santa", "st", "st.", "te", "ten", "ter",
    "'t", "uí", "van", "vande", "vanden", "vander", "vom", "von", "zu", "zum", "zur",
    "بن", "بنت", "ابن", "أبو", "آل", "בן",
})  # fmt: skip
# Control characters, direction overrides and invisible spaces. The joiners that Persian and Indic names need stay.
UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
SAME_MARKS = str.maketrans("’‘`´ʼ‐‑–", "'''''---")
# Letters that Unicode doesn't count as a plain one with an accent.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʼ": None})


@dataclass(frozen=True, slots=True)
class Name:
    given: str
    family: str = ""
    school_id: str = ""

    @property
    def whole(self) -> str:
        return f"{self.given} {self.family}".strip()


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", text)).split())


def match_key(*parts: str) -> str:
    """Equal for names that differ only in case, spacing, the style of apostrophe, or how accents are encoded."""
    return "".join(unicodedata.normalize("NFKC", tidy("".join(parts)).translate(SAME_MARKS)).casefold().split())


def loose_key(*parts: str) -> str:
    """Equal also for names that differ in accents or punctuation, which may or may not be one child's."""
    return "".join(filter(str.isalnum, in_order("".join(parts)).translate(PLAIN_LETTERS)))


def in_order(text: str) -> str:
    """A key that sorts Émile among the Es, whatever the database would do."""
    if text.isascii():
        return text.lower()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    ).casefold()


def split_name(text: str) -> Name:
    """Reads "Family, Given", "Given Family" or a given name alone."""
    parts = [part.strip() for part in re.split("[,，،]", tidy(text)) if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    if len(parts) == 2 and suffixes and (" " not in parts[0] or len(suffixes[0]) > 3):
        suffixes = []  # "Silva, Junior" is a boy called Junior
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 1:
        return Name(" ".join(parts[1:]), " ".join([parts[0], *suffixes]))
    words = parts[0].split() if parts else []
    end = capitals_in_front(words)
    if len("".join(words[:end])) > 3:  # fewer may be initials, as in "JP Morgan"
        return Name(" ".join(words[end:]), " ".join(words[:end] + suffixes))
    if len(words) > 2 and SUFFIX.fullmatch(words[-1]):
        suffixes.insert(0, words.pop())
    start = _start_of_family(words)
    return Name(" ".join(words[:start]), " ".join(words[start:] + suffixes))


def split_family_first(text: str) -> Name:
    """For a column headed "LastFirst", which may leave out the comma."""
    words = tidy(text).split()
    if "," in text or len(words) < 2:
        return split_name(text)
    end = capitals_in_front(words) or next(
        place for place, word in enumerate(words, 1) if word.casefold() not in PARTICLES or place == len(words) - 1
    )
    return Name(" ".join(words[end:]), " ".join(words[:end]))


def capitals_in_front(words: Sequence[str]) -> int:
    """How many words the family name takes in "LE BRAZ Titouan" or "de la TOUR Anne". 0 if it isn't written so."""
    is_capitals = [
        re.sub(r"^(Ma?c|[dl]['’])", "", word).isupper() and "." not in word and len(word) > 1 for word in words
    ]
    end = max((place for place, is_so in enumerate(is_capitals, 1) if is_so), default=0)
    is_one_run = all(is_capitals[place] or words[place].lower() in {*PARTICLES, "y", "e", "-"} for place in range(end))
    is_followed = end < len(words) and words[end][0].isupper() and not SUFFIX.fullmatch(words[end])
    return end if is_one_run and is_followed and (is_capitals[0] or words[0].islower()) else 0


def _start_of_family(words: list[str]) -> int:
    # "Zoë LE GOFF", as French lists have it.
    capitals = [len(word) > 2 and word.isupper() and "." not in word for word in words]
    if len(words) > 2 and capitals[-1] and not words[0].isupper():
        return next(place for place in range(1, len(words)) if all(word.isupper() for word in words[place:]))
    for place in range(1, len(words) - 1):
        if words[place].casefold() in PARTICLES:
            return place
        if words[place] in {"y", "e", "i"} and place > 1:
            return place - 1
    return max(len(words) - 1, 1)


def short_names(names: Sequence[Name]) -> list[str]:
    """Each given name, with only as much of the family name as tells it from the others."""
    # For each given name, and each way that a family name beside it starts: the families that start so.
    families: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for name in names:
        starting, family = families[match_key(name.given)], match_key(name.family)
        shown = match_key(_without_particles(name.family))
        for end in range(len(shown) + 1):
            starting[shown[:end]].add(family)
    return [_short_name(name, families[match_key(name.given)]) for name in names]


def _short_name(name: Name, starting: dict[str, set[str]]) -> str:
    if len(starting[""]) == 1 or not name.family:
        return name.given
    family = _without_particles(name.family)
    # Classmates never get a longer family name whole. Where three letters won't do, the children are numbered.
    ends = [
        end
        for end in range(1, len(family) + 1)
        if family[end - 1] not in " '’-" and not _is_mark(family[end : end + 1])
    ]
    starts = [family[:end] for end in ends[:3]] or [family]
    start = next((each for each in starts if len(starting[match_key(each)]) <= 1), starts[0])
    return f"{name.given} {start}{'' if start == family else '.'}"


def _is_mark(letter: str) -> bool:
    return bool(letter) and unicodedata.category(letter).startswith("M")


def _without_particles(family: str) -> str:
    words = family.split()
    while len(words) > 1 and words[0] in PARTICLES:
        del words[0]
    return " ".join(words)
