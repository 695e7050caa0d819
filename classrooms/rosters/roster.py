"""A list that has been read, and the choices that a person can still make about it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from classrooms.names import Name, match_key, tidy
from classrooms.spreadsheets import ENCODINGS, Unreadable

EVERY_CLASS = "*"


@dataclass(frozen=True, slots=True)
class Place:
    """Where a name stands in its file, and what the file says beside it."""

    row: int
    class_name: str = ""
    teachers: tuple[str, ...] = ()  # email addresses
    grade: int | None = None
    is_homeroom: bool = False


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[Name] = field(default_factory=list)
    # Row numbers, each with the reason, so that nobody is dropped without a word.
    left_out: list[tuple[int, str]] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # one for each name, if it came from a file
    spare: list[tuple[Name, Place]] = field(default_factory=list)  # the rows left out that could be kept
    encoding: str = ""  # as `Sheet.encoding`

    @property
    def entries(self) -> list[tuple[Name, Place]]:
        places = self.places or [Place(number) for number in range(1, len(self.names) + 1)]
        return list(zip(self.names, places, strict=True))

    @property
    def classes(self) -> dict[str, int]:
        """How many names each class has, under its first spelling."""
        spellings: dict[str, str] = {}
        named = (place.class_name for place in self.places if place.class_name)
        return dict(Counter(spellings.setdefault(match_key(name), name) for name in named))

    def add(self, name: Name, place: Place) -> None:
        self.names.append(name)
        self.places.append(place)

    def holding(self, entries: Iterable[tuple[Name, Place]]) -> "Roster":
        entries = list(entries)
        return replace(self, names=[name for name, _place in entries], places=[place for _name, place in entries])


class SeveralClasses(Unreadable):
    """Someone must say which of `roster.classes` are meant."""

    def __init__(self, problem: str, roster: Roster) -> None:
        super().__init__(problem)
        self.roster = roster


class RolesUnclear(Unreadable):
    """Everyone is in `roster.spare`, and someone must say which of them are students."""

    def __init__(self, roster: Roster) -> None:
        super().__init__(
            _("This file lists teachers and parents too, and their roles are in another file. Use the whole zip.")
        )
        self.roster = roster


def for_one_class(roster: Roster, classes: Collection[str] = (), kept: Collection[int] = ()) -> Roster:
    """With only those classes, and with the rows in `kept` though they were left out."""
    roster = keeping(roster, kept)
    if not roster.names:
        raise RolesUnclear(roster)
    if not classes and len(roster.classes) > 1:
        raise SeveralClasses(_("This list holds several classes: %(names)s.") % {"names": _listed(roster)}, roster)
    return one_of_each(only(roster, classes, kept))


def only(roster: Roster, classes: Collection[str], kept: Collection[int] = ()) -> Roster:
    if not classes or EVERY_CLASS in classes:
        return roster
    wanted, held = {match_key(name) for name in classes}, {match_key(name) for name in roster.classes}
    if missing := [name for name in classes if match_key(name) not in held]:
        problem = _("This list has no class called “%(name)s”. It has: %(names)s.")
        raise Unreadable(problem % {"name": missing[0][:80], "names": _listed(roster) or "–"})
    chosen, classless, kept = [], [], set(kept)
    for name, place in roster.entries:
        if match_key(place.class_name) in wanted or (place.row in kept and not place.class_name):
            chosen.append((name, place))
        elif not place.class_name:
            classless.append((name, place))
    return leaving_out(roster.holding(chosen), classless, _("in no class"))


def leaving_out(roster: Roster, entries: list[tuple[Name, Place]], reason: str) -> Roster:
    left_out = sorted(roster.left_out + [(place.row, reason) for _name, place in entries])
    return replace(roster, left_out=left_out, spare=roster.spare + entries)


def keeping(roster: Roster, rows: Collection[int]) -> Roster:
    """With rows that were left out put back."""
    rows = set(rows)
    if missing := rows - {place.row for _name, place in roster.spare + roster.entries}:
        raise Unreadable(_("Row %(row)d holds no name that could be kept.") % {"row": min(missing)})
    kept = [entry for entry in roster.spare if entry[1].row in rows]
    return replace(
        roster.holding(sorted(roster.entries + kept, key=lambda entry: entry[1].row)),
        left_out=[each for each in roster.left_out if each[0] not in rows],
        spare=[entry for entry in roster.spare if entry[1].row not in rows],
    )


def one_of_each(roster: Roster, *, in_each_class: bool = False) -> Roster:
    """Rows with one id are one student. They must then have one name."""
    first: dict[tuple[str, str], tuple[Name, Place]] = {}
    kept, repeats = [], []
    for name, place in roster.entries:
        key = (match_key(name.school_id), match_key(place.class_name) if in_each_class else "")
        if not name.school_id or key not in first:
            first[key] = name, place
            kept.append((name, place))
        elif match_key(first[key][0].whole) != match_key(name.whole):
            problem = _("Rows %(one)d and %(other)d give the id %(id)s to different students. Correct one of them.")
            raise Unreadable(problem % {"one": first[key][1].row, "other": place.row, "id": name.school_id})
        elif first[key][1].row != place.row:
            repeats.append((place.row, _("the same student as row %(row)d") % {"row": first[key][1].row}))
    return replace(roster.holding(kept), left_out=sorted(roster.left_out + repeats))


def swapped(roster: Roster) -> Roster:
    return _renamed(roster, lambda name: Name(name.family, name.given, name.school_id) if name.family else name)


def in_encoding(roster: Roster, encoding: str) -> Roster:
    """The names as they are if the file was in another encoding. The file itself is no longer at hand."""

    def again(text: str) -> str:
        return tidy(text.encode(roster.encoding).decode(encoding))

    try:
        read = _renamed(roster, lambda name: Name(again(name.given), again(name.family), again(name.school_id)))
        places = [replace(place, class_name=again(place.class_name)) for place in roster.places]
    except UnicodeError:
        raise Unreadable(_("This file isn't in %(encoding)s.") % {"encoding": ENCODINGS[encoding]}) from None
    return replace(read, places=places, encoding=encoding)


def _renamed(roster: Roster, change: Callable[[Name], Name]) -> Roster:
    spare = [(change(name), place) for name, place in roster.spare]
    return replace(roster, names=[change(name) for name in roster.names], spare=spare)


def _listed(roster: Roster) -> str:
    names = list(roster.classes)
    return ", ".join(name[:80] for name in names[:30]) + (", …" if len(names) > 30 else "")
