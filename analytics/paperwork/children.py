"""Whose each row of a table of answers is."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from analytics.paperwork.headings import is_a_mark
from classrooms.names import Name, match_key, split_family_first, split_name
from classrooms.rosters import headings as roster
from classrooms.spreadsheets import Row
from games.rules.refusal import Refusal, gettext_noop

_ACCOUNT = re.compile(r"(student|pupil|your)?(e?mail(address)?|username|login)")
# A worksheet has sections and forms too, and a bare "ID" often counts the responses.
_NOT_THE_CHILDS = {"id", "section", "sectionname", "form", "division"}
_INITIAL = {"lastinitial", "lastnameinitial", "surnameinitial", "familyinitial", "initial"}
_NOBODY = re.compile(
    r"(the)?(correct|right|model|expected)?(answers?|solutions?)(key)?|key|correct|(overall|class)?(average|mean)"
    r"|totals?|(max|maximum)(points|score|marks)|pointspossible|outof|teacher"
)


@dataclass(frozen=True, slots=True)
class NameColumns:
    given: int | None = None
    family: tuple[int, ...] = ()  # a particle or a second surname may have a column of its own
    whole: int | None = None
    is_family_first: bool = False
    school_id: int | None = None
    # What tells two children of one name apart: an id, an account, a class.
    others: tuple[int, ...] = ()

    @property
    def read(self) -> list[int]:
        return [each for each in (self.whole, self.given, *self.family) if each is not None]

    def text(self, row: Row) -> str:
        parts = [" ".join(row.cell(each).text.split()) for each in self.read]
        return " ".join(each for each in parts if each.strip("-."))

    def name(self, row: Row) -> Name:
        school_id = row.cell(self.school_id).text
        if self.whole is None:
            family = " ".join(filter(None, (row.cell(each).text for each in self.family)))
            return Name(row.cell(self.given).text, family, school_id)
        name = (split_family_first if self.is_family_first else split_name)(row.cell(self.whole).text)
        return Name(name.given, name.family, school_id)


def name_columns(headings: Row, rows: Sequence[Row]) -> NameColumns | None:
    meanings = [_meaning(cell.text) for cell in headings.cells[:500]]

    def best(known: Collection[str]) -> int | None:
        """A form may have an account's name, which is empty or shared, beside the name that it asked for."""
        places = [at for at, meaning in enumerate(meanings) if meaning in known and meaning not in _NOT_THE_CHILDS]
        return max(places, key=lambda at: len({row.cell(at).text for row in rows[:500]} - {""}), default=None)

    given, family, whole = best(roster.GIVEN), best(roster.FAMILY), best(roster.WHOLE)
    if family is None and given is not None:
        family = best(_INITIAL)
    school_id, account = best(roster.SCHOOL_ID), best([each for each in meanings if _ACCOUNT.fullmatch(each)])
    others = tuple(each for each in (school_id, account, best(roster.CLASS), best(_INITIAL)) if each is not None)
    if whole is not None and (given is None) != (family is None):
        # "Name" beside "Surname" is the rest of the name, unless it has the surname in it already.
        part = family if given is None else given
        if all(match_key(row.cell(part).text) in match_key(row.cell(whole).text) for row in rows[:500]):
            given = family = None
        else:
            given, family = (whole, family) if given is None else (given, whole)
    if given is not None or family is not None:
        parts = (best(roster.PARTICLE), family, best(roster.SECOND_FAMILY))
        return NameColumns(given, tuple(each for each in parts if each is not None), None, False, school_id, others)
    counter = meanings.index("id") if "id" in meanings else None
    labels = [each for each in (whole, school_id, account, counter) if each is not None]
    if not labels:
        return None
    label = next((each for each in labels if any(row.cell(each).text for row in rows[:500])), labels[0])
    return NameColumns(None, (), label, meanings[label] in roster.FAMILY_FIRST, school_id, others)


def _meaning(text: str) -> str:
    if is_a_mark(text):
        return ""
    meaning = roster.meaning(text)
    # A second column of one name is numbered: "Name2".
    return meaning if meaning in roster.KNOWN else roster.meaning(text[:80].rstrip("0123456789"))


def is_nobody(text: str) -> bool:
    """A row for the key, or for totals."""
    return bool(_NOBODY.fullmatch(roster.heading(text)))


@dataclass(slots=True)
class _Child:
    label: str
    row: int
    known_by: dict[int, str]


@dataclass(slots=True)
class Children:
    """One child, however the name is spaced, capitalised or ended, under its first spelling."""

    columns: NameColumns
    # Where a row holds all of a child's answers, a second row of one name may be a second child.
    is_a_row_a_child: bool
    notes: list[str] = field(default_factory=list)
    has_doubt: bool = False
    _by_name: dict[str, list[_Child]] = field(default_factory=dict)

    def label(self, row: Row) -> str:
        name = self.columns.text(row)
        if not name:
            raise Refusal("no-student", gettext_noop("It has no student."))
        known_by = {at: text for at in self.columns.others if (text := row.cell(at).text.casefold())}
        # Word by word, since Ann A is not Anna.
        namesakes = self._by_name.setdefault(" ".join(map(match_key, name.split())).rstrip("."), [])
        alike = [each for each in namesakes if all(each.known_by.get(at, it) == it for at, it in known_by.items())]
        if alike and (not self.is_a_row_a_child or self._is_proved(alike[0], known_by)):
            alike[0].known_by |= known_by
            return alike[0].label
        label = f"{namesakes[0].label} ({len(namesakes) + 1})" if namesakes else name
        if namesakes:
            self.has_doubt |= bool(alike)
            words = _("Rows %(first)d and %(row)d have the same name. They are read as two children: see “%(label)s”.")
            self.notes.append(words % {"first": namesakes[0].row, "row": row.number, "label": label})
        namesakes.append(_Child(label, row.number, known_by))
        return label

    def _is_proved(self, child: _Child, known_by: dict[int, str]) -> bool:
        """By an id or an email address. A class is shared, and so is "anonymous"."""
        return any(at in child.known_by and (at == self.columns.school_id or "@" in it) for at, it in known_by.items())
