"""Rows set against the children on record, and settled by a person's answers. Classes and schools share this."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from classrooms.models import EarlierName, Student
from classrooms.names import Name, match_key
from classrooms.rosters.likeness import Spelling
from classrooms.rosters.matching import Doubt, Known, Listed, Match, id_key, match
from classrooms.rosters.roster import Place
from classrooms.students import checked, name_of

NEW, SKIP = "new", "skip"
Answer = int | str  # a student's id, NEW or SKIP
MOST_ROWS_NAMED = 40


class Outcome(models.TextChoices):
    NEW = "new", _("New")
    SAME = "same", _("Already here")
    UPDATED = "updated", _("Updated")
    RETURNS = "returns", _("Joins with their history")
    ELSEWHERE = "elsewhere", _("Stays in the class they moved to")
    UNCLEAR = "unclear", _("Needs an answer")
    SKIPPED = "skipped", pgettext_lazy("rows of a file", "Left out")


@dataclass(frozen=True, slots=True)
class Answers:
    """What the person has said."""

    rows: Mapping[int, Answer] = field(default_factory=dict)
    # These ids stay with the children who have them, whatever the names now are.
    confirmed_ids: Collection[str] = ()
    takes_proposals: bool = False
    # Otherwise a row that only looks like a student is added as new.
    is_strict: bool = False
    remove: Collection[int] = ()  # students who aren't listed
    removes_all: bool = False
    # The fingerprint of the preview that was answered.
    previewed: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    doubt: Doubt
    candidates: tuple[Student, ...]
    holder: Student | None = None
    proposal: Answer | None = None

    @property
    def reason(self) -> str:
        if self.holder:
            told = {"id": self.holder.school_id, "name": self.holder.full_name}
            return gettext("Until now, the id %(id)s has belonged to %(name)s.") % told
        reasons = {
            Doubt.ID: gettext("%(name)s has another id."),
            Doubt.LIKE: gettext("This may be %(name)s."),
            Doubt.NAMESAKES: gettext("Several students have this name."),
            Doubt.TAKEN: gettext("%(name)s has been matched to another row."),
        }
        return reasons[self.doubt] % {"name": self.candidates[0].full_name}


@dataclass(frozen=True, slots=True)
class Change:
    outcome: Outcome
    name: Name  # as it will be stored
    student: Student | None = None
    row: int = 0
    question: Question | None = None
    answer: Answer | None = None
    listed: Name | None = None  # as the row has it

    @property
    def changes_something(self) -> bool:
        return self.outcome in {Outcome.NEW, Outcome.UPDATED, Outcome.RETURNS}

    @property
    def is_renamed(self) -> bool:
        return self.student is not None and match_key(name_of(self.student).whole) != match_key(self.name.whole)

    @property
    def is_open(self) -> bool:
        return self.question is not None and self.answer is None

    @property
    def likely_student(self) -> int | None:
        """Who this is, or else who is proposed."""
        proposal = self.question.proposal if self.question and self.is_open else None
        return self.student.pk if self.student else proposal if isinstance(proposal, int) else None


class Unanswered(ValidationError):
    """Names the rows that someone must answer for."""

    def __init__(self, changes: Sequence[Change]) -> None:
        rows = [
            gettext("Row %(row)d, %(name)s: %(reason)s")
            % {"row": each.row, "name": each.name.whole, "reason": each.question.reason}
            for each in changes[:MOST_ROWS_NAMED]
            if each.question
        ]
        if more := changes[MOST_ROWS_NAMED:]:
            rows.append(gettext("Also rows %(rows)s.") % {"rows": ", ".join(str(each.row) for each in more)})
        super().__init__(" ".join([gettext("Nothing was imported, since it isn't clear who is who."), *rows]))


class OutOfDate(ValidationError):
    pass


def refuse_if_unclear(changes: Sequence[Change], answers: Answers, fingerprint: str) -> None:
    if answers.previewed not in ("", fingerprint):
        raise OutOfDate(_("The students have changed since that preview. Check the list again."))
    if unclear := [change for change in changes if change.outcome == Outcome.UNCLEAR]:
        raise Unanswered(unclear)


def on_record(students: Mapping[Student, str | None], *, unrelated: Collection[Student] = ()) -> list[Known]:
    """From each child to the group in which their name alone is trusted."""
    earlier = defaultdict(list)
    for each in EarlierName.objects.filter(student__in=list(students)):
        earlier[each.student_id].append(Spelling(name_of(each)))
    return [
        Known(each.pk, Spelling(name_of(each)), tuple(earlier[each.pk]), group, shares_ids=each not in unrelated)
        for each, group in students.items()
    ]


def fingerprint(facts: Iterable[object]) -> str:
    """Tells whether anything has changed between a preview and its confirmation."""
    return salted_hmac("import", repr(list(facts)), algorithm="sha256").hexdigest()[:16]


def reconcile(
    entries: Sequence[tuple[Name, Place]], known: Sequence[Known], students: Mapping[int, Student], answers: Answers
) -> list[Change]:
    """A change for each entry, as if every matched child were in the right class already."""
    names, rows = [checked(name) for name, _place in entries], [place.row for _name, place in entries]
    ids = Counter(match_key(name.school_id) for name in names if name.school_id)
    if twice := next((name.school_id for name in names if ids[match_key(name.school_id)] > 1), None):
        raise ValidationError(_("The list gives the id %(id)s to two students.") % {"id": twice})
    groups = [match_key(place.class_name) for _name, place in entries]
    found = dict(zip(rows, match([*map(Listed, map(Spelling, names), groups)], known), strict=True))
    said = _said(found, dict(zip(rows, names, strict=True)), students, answers)
    taken = {answer for answer in said.values() if isinstance(answer, int)}
    changes = []
    for row, name in zip(rows, names, strict=True):
        each = found[row] if row in said else _among_the_rest(found[row], taken)
        change = Change(Outcome.NEW, name, None, row, _question(each, students), said.get(row), name)
        changes.append(_settled(change, each, students, ids, is_strict=answers.is_strict))
    return changes


def giving_up_ids(staying: Iterable[Student], changes: Sequence[Change]) -> list[Student]:
    """Those who aren't listed, and whose id the list gives to someone else."""
    staying_out = (Outcome.SKIPPED, Outcome.ELSEWHERE)
    given = {match_key(each.name.school_id) for each in changes if each.outcome not in staying_out}
    return [student for student in staying if student.school_id and match_key(student.school_id) in given]


def _said(
    found: Mapping[int, Match], names: Mapping[int, Name], students: Mapping[int, Student], answers: Answers
) -> dict[int, Answer]:
    said: dict[int, Answer] = {}
    answered = set(answers.rows.values())
    for row, answer in answers.rows.items():
        if row not in found:
            raise ValidationError(_("The list has no student in row %(row)d.") % {"row": row})
        if answer not in (NEW, SKIP) and answer not in students:
            raise ValidationError(_("Row %(row)d is matched to a student who can't be found.") % {"row": row})
        # Sent again, "a new child" finds the child whom it made. A preview's fingerprint tells that by itself.
        made = None if answers.previewed or found[row].doubt else students.get(found[row].key or 0)
        if not (answer == NEW and made and name_of(made) == names[row] and made.pk not in answered):
            said[row] = answer
    confirmed = {match_key(each) for each in answers.confirmed_ids}
    for row, each in found.items():
        if each.holder and match_key(names[row].school_id) in confirmed:
            said.setdefault(row, each.holder)
    first: dict[Answer, int] = {}
    for row, answer in sorted(said.items()):
        if isinstance(answer, int) and first.setdefault(answer, row) != row:
            told = {"one": first[answer], "other": row, "name": students[answer].full_name}
            raise ValidationError(_("Rows %(one)d and %(other)d can't both be %(name)s.") % told)
    for row, each in found.items() if answers.takes_proposals else ():
        if (proposal := _proposal(each)) and proposal not in first:
            said.setdefault(row, proposal)
    return said


def _among_the_rest(found: Match, taken: Collection[int]) -> Match:
    """An unanswered row, once answers have taken some of the children."""
    if found.key in taken and found.key:
        return Match(doubt=Doubt.TAKEN, candidates=(found.key,))
    left = tuple(key for key in found.candidates if key not in taken)
    if found.doubt and not left:
        return Match()
    holder, proposal = (None if key in taken else key for key in (found.holder, found.proposal))
    return replace(found, candidates=left, holder=holder, proposal=proposal)


def _proposal(found: Match) -> Answer | None:
    return found.proposal or (NEW if found.is_likely_new else None)


def _question(found: Match, students: Mapping[int, Student]) -> Question | None:
    candidates = tuple(students[key] for key in found.candidates)
    holder = students.get(found.holder or 0)
    return Question(found.doubt, candidates, holder, _proposal(found)) if found.doubt else None


def _settled(
    change: Change, found: Match, students: Mapping[int, Student], listed_ids: Collection[str], *, is_strict: bool
) -> Change:
    if change.is_open and (is_strict or found.doubt in (Doubt.ID, Doubt.TAKEN)):
        return replace(change, outcome=Outcome.UNCLEAR)
    who = change.answer or found.key
    if not isinstance(who, int):
        return replace(change, outcome=Outcome.SKIPPED) if who == SKIP else change
    old, new = name_of(students[who]), change.name
    # A list in capitals, or of given names only, mustn't undo what the teacher has put right.
    spelling = old if match_key(new.whole) in {match_key(old.whole), match_key(old.given)} else new
    has_lost_zeros = id_key(Spelling(old)) == id_key(Spelling(new)) and len(old.school_id) >= len(new.school_id)
    is_anothers = match_key(old.school_id) in listed_ids and match_key(old.school_id) != match_key(new.school_id)
    school_id = old.school_id if (has_lost_zeros or not new.school_id) and not is_anothers else new.school_id
    name = Name(spelling.given, spelling.family, school_id)
    return replace(change, outcome=Outcome.SAME if name == old else Outcome.UPDATED, name=name, student=students[who])
