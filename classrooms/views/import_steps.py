"""What the pages of a class's import and of a school's have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from classrooms.models import Classroom, Student
from classrooms.names import Name, in_order
from classrooms.rosters import undoing
from classrooms.rosters.drafts import Draft
from classrooms.rosters.reconciling import Change
from classrooms.rosters.roster import Roster, in_encoding
from classrooms.spreadsheets import ENCODINGS, Unreadable

# Of each kind on one page, so that the page stays quick to load. Further questions follow on the next.
MOST_SHOWN = 300


def preview_context(draft: Draft, roster: Roster, plan: Any) -> dict[str, Any]:
    """`plan` is a class's or a school's."""
    changes: list[Change] = plan.changes
    asked = sorted((each for each in changes if each.question or each.answer), key=lambda each: not each.is_open)
    spare = {place.row: name for name, place in roster.spare}
    return {
        "draft": draft.pack(),
        "plan": plan,
        "counts": Counter(change.outcome.label for change in changes).items(),
        "asked": [(each, _options(each)) for each in sorted(asked[:MOST_SHOWN], key=lambda each: each.row)],
        "more_questions": sum(each.is_open for each in asked[MOST_SHOWN:]),
        "can_confirm": plan.changes_something or plan.unlisted or any(each.is_open for each in changes),
        "has_ids": any(change.name.school_id for change in changes),
        "unlisted": plan.unlisted[:MOST_SHOWN],
        "removed": {each.pk for each in plan.removed},
        "left_out": [(row, reason, spare.get(row)) for row, reason in roster.left_out[:MOST_SHOWN]],
        "more_left_out": max(len(roster.left_out) - MOST_SHOWN, 0),
        "can_keep": bool(spare),
        "choices": by_name(plan.choices),
        "encoding": ENCODINGS.get(roster.encoding),
        "other_encodings": _other_encodings(roster),
    }


def by_name(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda student: in_order(student.full_name))


def undo(request: HttpRequest, classroom: Classroom | None) -> None:
    number = request.POST.get("import", "")
    try:
        import_id = int(number) if number.isascii() and number.isdigit() and len(number) < 19 else 0
        messages.success(request, undoing.summary(undoing.undo(classroom=classroom, import_id=import_id)))
    except ValidationError as error:
        messages.error(request, error.messages[0])


def out_of_date() -> str:
    return _("That preview is out of date. Add the list again.")


def still_to_answer() -> str:
    return _("Nothing is saved yet. Say who these are, then confirm.")


def _options(change: Change) -> list[tuple[Student, bool]]:
    students = [*(change.question.candidates if change.question else ()), *filter(None, [change.student])]
    return [(student, student.pk == _chosen(change)) for student in dict.fromkeys(students)]


def _chosen(change: Change) -> object:
    return change.answer or (change.question and change.question.proposal)


def _other_encodings(roster: Roster) -> list[tuple[str, str, str]]:
    """Each with some names as they would then be spelt."""
    accented: Sequence[Name] = [name for name in roster.names if not name.whole.isascii()][:3]
    offered = []
    for key, label in ENCODINGS.items() if roster.encoding and accented else ():
        with suppress(Unreadable):
            names = in_encoding(Roster(list(accented), encoding=roster.encoding), key).names
            if names != accented:
                offered.append((key, str(label), ", ".join(name.whole for name in names)))
    return offered
