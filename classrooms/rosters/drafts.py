"""An import between its pages. It travels in the page, signed, so that the server keeps no file."""

from collections import Counter
from dataclasses import astuple, dataclass, field, replace
from typing import Any

from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext as _

from classrooms import jobs
from classrooms.names import Name
from classrooms.rosters.reconciling import NEW, SKIP, Answer, Answers
from classrooms.rosters.roster import EVERY_CLASS, Place, Roster, in_encoding, swapped
from classrooms.spreadsheets import ENCODINGS

QUICK_BYTES = 5000  # about 300 children


@dataclass(frozen=True, slots=True)
class Draft:
    roster: Roster
    classes: list[str] = field(default_factory=list)  # those chosen, of the file's
    kept: list[int] = field(default_factory=list)
    rows: dict[int, Answer] = field(default_factory=dict)
    remove: list[int] = field(default_factory=list)
    previewed: str = ""
    is_new_year: bool | None = None
    time_zone: str = ""

    @property
    def answers(self) -> Answers:
        return Answers(rows=self.rows, remove=self.remove, is_strict=True, previewed=self.previewed)

    def forgetting_matches(self) -> "Draft":
        return replace(self, rows={row: answer for row, answer in self.rows.items() if answer == SKIP}, remove=[])

    def without_clashes(self) -> "Draft":
        """Without the answers that give one student to two rows. If none do, the fault is another, so without any."""
        given: Counter[Answer] = Counter(answer for answer in self.rows.values() if isinstance(answer, int))
        rows = {row: answer for row, answer in self.rows.items() if given[answer] < 2}
        return replace(self, rows={} if rows == self.rows else rows)

    def pack(self) -> str:
        roster, rest = self.roster, [self.classes, self.kept, list(self.rows.items()), self.remove]
        lists = [[(astuple(name), astuple(place)) for name, place in each] for each in (roster.entries, roster.spare)]
        plain = [*lists, roster.left_out, roster.encoding, *rest, self.previewed, self.is_new_year, self.time_zone]
        return signing.dumps(plain, salt="draft", compress=True)


def unpack(packed: str) -> Draft:
    """Raises BadSignature."""
    if len(packed) > QUICK_BYTES:
        jobs.set_aside(_("Working through the list"))
    entries, spare, left_out, encoding, classes, kept, rows, *rest = signing.loads(packed, salt="draft")
    roster = Roster(left_out=[tuple(each) for each in left_out], spare=_entries(spare), encoding=encoding)
    return Draft(roster.holding(_entries(entries)), classes, kept, dict(rows), *rest)


def answered(draft: Draft, sent: QueryDict) -> Draft:
    """With what a page of the import has sent. Raises Unreadable if an encoding doesn't fit."""
    rows = dict(draft.rows)
    for name in sent:
        if name.startswith("who-") and (row := _number(name[4:])) and (answer := _answer(sent[name])):
            rows[row] = answer
    if (row := _number(sent.get("match_row"))) and (answer := _answer(sent.get("match_to"))):
        rows = {other: said for other, said in rows.items() if said != answer or said in (NEW, SKIP)} | {row: answer}
    shown = set(_numbers(sent.get("removable", "").split()))
    remove = [pk for pk in draft.remove if pk not in shown] + _numbers(sent.getlist("remove"))
    draft = replace(draft, rows=rows, remove=remove, kept=draft.kept + _numbers(sent.getlist("keep")))
    if "keep_all" in sent:
        draft = replace(draft, kept=[place.row for _name, place in draft.roster.spare])
    if "choosing" in sent:
        names = list(draft.roster.classes)
        chosen = [names[at - 1] for at in _numbers(sent.getlist("classes")) if at <= len(names)]
        draft = replace(draft, classes=[EVERY_CLASS] if "every_class" in sent else chosen)
    if "year" in sent:
        draft = replace(draft, is_new_year=sent["year"] == "new")
    if "swap" in sent:
        draft = replace(draft.forgetting_matches(), roster=swapped(draft.roster))
    if draft.roster.encoding and (encoding := sent.get("encoding", "")) in ENCODINGS:
        roster = in_encoding(draft.roster, encoding)
        renamed = dict(zip(draft.roster.classes, roster.classes, strict=False))
        draft = replace(draft.forgetting_matches(), roster=roster, classes=[renamed.get(c, c) for c in draft.classes])
    return draft


def _entries(plain: list[Any]) -> list[tuple[Name, Place]]:
    return [(Name(*name), Place(row, room, tuple(teachers), *rest)) for name, (row, room, teachers, *rest) in plain]


def _number(text: object) -> int:
    """0 for anything but a positive number."""
    return int(text) if isinstance(text, str) and text.isascii() and text.isdigit() and len(text) < 19 else 0


def _numbers(texts: list[str]) -> list[int]:
    return [number for number in map(_number, texts) if number]


def _answer(text: object) -> Answer:
    return str(text) if text in (NEW, SKIP) else _number(text)
