"""One file for a whole school, read into classes. It needs no database."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from classrooms.models.classroom import GRADES
from classrooms.names import Name, match_key
from classrooms.rosters import reading
from classrooms.rosters.roster import Place, Roster, SeveralClasses, keeping, leaving_out, one_of_each, only
from classrooms.spreadsheets import Unreadable

MAX_STUDENTS, MAX_CLASSES, MAX_TEACHERS = 10_000, 500, 20
LONGEST_CLASS_NAME = 80


@dataclass(slots=True)
class ListedClass:
    name: str
    teachers: list[str] = field(default_factory=list)  # email addresses; the first owns a new class
    entries: list[tuple[Name, Place]] = field(default_factory=list)

    @property
    def grade(self) -> int | None:
        grades = {place.grade for _name, place in self.entries} - {None}
        return grade if len(grades) == 1 and (grade := grades.pop()) in GRADES else None


def everyone_in_file(data: bytes, filename: str = "", *, encoding: str = "") -> Roster:
    try:
        roster = reading.everyone_in_file(data, filename, encoding=encoding, max_rows=MAX_STUDENTS, every_sheet=True)
    except reading.ColumnsUnclear:
        roster = Roster()
    if not roster.classes:
        raise Unreadable(
            _("This file doesn't say who is in which class. Use a zip of the whole export, or a spreadsheet with "
              "columns headed First name, Last name, Student ID, Class and Teacher email.")
        )  # fmt: skip
    return roster


def for_a_school(roster: Roster, classes: Collection[str] = (), kept: Collection[int] = ()) -> Roster:
    """With each student once, in one class."""
    roster = only(keeping(roster, kept), classes)
    classless = [entry for entry in roster.entries if not entry[1].class_name]
    roster = leaving_out(roster.holding(e for e in roster.entries if e[1].class_name), classless, _("in no class"))
    # Without a class they can't be kept.
    roster = replace(roster, spare=[entry for entry in roster.spare if entry[1].class_name])
    roster = one_of_each(_one_class_each(roster))
    if len(roster.names) > MAX_STUDENTS:
        raise Unreadable(_("This file has more than %(most)s students.") % {"most": f"{MAX_STUDENTS:,}"})
    if len(roster.classes) > MAX_CLASSES:
        raise Unreadable(_("This file has more than %(most)d classes.") % {"most": MAX_CLASSES})
    return roster


def classes_in(roster: Roster) -> dict[str, ListedClass]:
    """In the file's order, by the `match_key` of their names."""
    found: dict[str, ListedClass] = {}
    for name, place in roster.entries:
        found.setdefault(match_key(place.class_name), ListedClass(place.class_name)).entries.append((name, place))
    # A teacher may have a row of their own.
    for _name, place in roster.entries + roster.spare:
        if listed := found.get(match_key(place.class_name)):
            listed.teachers += [_checked(each, place) for each in place.teachers if each not in listed.teachers]
            _refuse_if_too_large(listed, place)
    return found


def _one_class_each(roster: Roster) -> Roster:
    """A child in a homeroom and in other classes is in the homeroom. Otherwise somebody must choose."""
    places: dict[object, list[Place]] = defaultdict(list)

    def child(name: Name, place: Place) -> object:
        return (match_key(name.school_id), match_key(name.whole)) if name.school_id else place.row

    for name, place in roster.entries:
        places[child(name, place)].append(place)
    kept: set[Place] = set()
    for name, place in roster.entries:
        all_theirs = places.pop(child(name, place), [])
        theirs = [each for each in all_theirs if each.is_homeroom] or all_theirs
        if len(rooms := list({match_key(each.class_name): each.class_name for each in theirs}.values())) > 1:
            problem = _("%(name)s is in both %(one)s and %(other)s, and a child can be in only one class here.")
            raise SeveralClasses(problem % {"name": name.whole, "one": rooms[0], "other": rooms[1]}, roster)
        kept.update(theirs)
    return roster.holding(entry for entry in roster.entries if entry[1] in kept)


def _checked(address: str, place: Place) -> str:
    try:
        validate_email(address if len(address) <= 254 else "")
    except ValidationError:
        problem = _("Row %(row)d: “%(address)s” isn't an email address.")
        raise Unreadable(problem % {"row": place.row, "address": address[:80]}) from None
    return address


def _refuse_if_too_large(listed: ListedClass, place: Place) -> None:
    if len(listed.name) > LONGEST_CLASS_NAME:
        problem = _("Row %(row)d: a class's name can have at most %(most)d letters.")
        raise Unreadable(problem % {"row": place.row, "most": LONGEST_CLASS_NAME})
    if len(listed.teachers) > MAX_TEACHERS:
        problem = _("%(name)s has more than %(most)d teachers. Is that column the teachers' addresses?")
        raise Unreadable(problem % {"name": listed.name, "most": MAX_TEACHERS})
