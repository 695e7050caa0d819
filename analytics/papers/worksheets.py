"""An uploaded worksheet, matched to a class and saved to its children's records."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from analytics.papers import saving
from analytics.papers.cells import read_written
from analytics.paperwork import reading
from analytics.paperwork.notation import read_question
from classrooms import locks
from classrooms.models import Classroom, Student
from classrooms.names import Name, match_key
from classrooms.rosters.likeness import Likeness, Spelling, likeness
from games.lessons import papers
from games.models import Paper
from games.rules import codec
from games.rules.questions import Question
from games.rules.refusal import Refusal

MOST_CHILDREN = 200


@dataclass(frozen=True, slots=True)
class Proposal:
    """Whom a name in the file is taken for."""

    name: str
    answers: int
    student: Student | None
    is_sure: bool


def propose(*, sheet: reading.Paper, classroom: Classroom) -> list[Proposal]:
    """Nobody is proposed for a name that could be two children, nor twice."""
    counts = Counter(line.student for line in sheet.lines)
    if len(counts) > MOST_CHILDREN:
        problem = gettext_noop("This file has more than %(most)s children. Save one class at a time.")
        raise Refusal("too-many-children", problem, most=MOST_CHILDREN)
    children = Student.objects.in_class(classroom).prefetch_related("earlier_names")
    if len(children) > MOST_CHILDREN:
        # Each name is compared with every child, and gets a list of them all.
        problem = gettext_noop("A file can be saved to a class of at most %(most)s children.")
        raise Refusal("too-many-children", problem, most=MOST_CHILDREN)
    spellings = {each: _spellings(each) for each in children}
    best = {name: _likeliest(name, sheet.names[name], spellings) for name in counts}
    claims = Counter(best.values())
    taken = {student for student, is_sure in best.values() if is_sure}
    proposals = []
    for name, (student, is_sure) in best.items():
        is_free = claims[student, is_sure] == 1 and (is_sure or student not in taken)
        proposals.append(Proposal(name, counts[name], student if is_free else None, is_sure and is_free))
    return proposals


def saved_before(*, sheet: reading.Paper, classroom: Classroom) -> Paper | None:
    return classroom.papers.filter(key=_key(sheet)).exclude(assignment=None).first()


def save(
    *,
    sheet: reading.Paper,
    classroom: Classroom,
    matches: Mapping[str, Student],
    title: str = "",
    done_on: date | None = None,
) -> Paper:
    """`matches` is by name in the file. Saving a file again replaces what it saved, so nothing counts twice."""
    if not matches:
        raise Refusal("nobody", gettext_noop("Choose a student for at least one name."), field="matches")
    if twice := [each for each, times in Counter(matches.values()).items() if times > 1]:
        problem = gettext_noop("%(name)s is chosen for two names in the file. Choose one of them.")
        raise Refusal("chosen-twice", problem, name=twice[0].full_name, field="matches")
    questions, answers = _numbered(sheet.lines)
    written: dict[Student, papers.Answers] = {each: answers[name] for name, each in matches.items()}
    saving.set_aside_if_long({each.pk: own for each, own in written.items()}, _("Saving the answers"))
    key = _key(sheet)
    blank = Paper(classroom=classroom, stored_questions=[codec.encode(each) for each in questions])
    earlier = saved_before(sheet=sheet, classroom=classroom)
    rehearsal = papers.rehearse(paper=earlier or blank, answers=written, done_on=done_on)
    with transaction.atomic():
        locks.roster(classroom)
        paper = papers.create(classroom=classroom, questions=questions, title=title, key=key)
        nothing: dict[Student, papers.Answers] = {
            each: {} for each in Student.objects.filter(pk__in=papers.answers_to(paper))
        }
        changed = saving.record(paper=paper, answers=nothing | written, done_on=done_on, rehearsal=rehearsal)
    saving.bring_level(paper, changed)
    return paper


def _spellings(student: Student) -> list[Spelling]:
    earlier = (Name(each.given, each.family) for each in student.earlier_names.all())
    return [Spelling(each) for each in (Name(student.given, student.family), *earlier)]


def _likeliest(label: str, name: Name, spellings: Mapping[Student, Sequence[Spelling]]) -> tuple[Student | None, bool]:
    written = Spelling(Name(name.given, name.family))
    alike = {each: max(likeness(written, known) for known in own) for each, own in spellings.items()}
    ids = {match_key(each) for each in (name.school_id, label)} - {""}
    if by_id := [each for each in spellings if match_key(each.school_id) in ids]:
        # An id beside another child's name may be a row's number.
        is_only_an_id = match_key(label) == match_key(by_id[0].school_id)
        if is_only_an_id or alike[by_id[0]] >= Likeness.CLOSE:
            return by_id[0], not is_only_an_id or len(label) > 3
    closest = max(alike.values(), default=Likeness.NONE)
    found = [each for each, how in alike.items() if how == closest]
    if closest < Likeness.CLOSE or len(found) > 1:
        return None, False
    # "Sam" is exactly one child's name, and could be Sam Ruiz's too.
    return found[0], closest is Likeness.SAME and (bool(name.family) or Likeness.CLOSE not in alike.values())


def _numbered(lines: Sequence[reading.Line]) -> tuple[list[Question], dict[str, dict[int, str]]]:
    """Questions in the order in which they first appear. One that a child did twice is there twice."""
    numbers: dict[tuple[Question, int], int] = {}
    times: Counter[tuple[str, Question]] = Counter()
    answers: dict[str, dict[int, str]] = defaultdict(dict)
    for line in lines:
        question = read_question(line.problem)
        times[line.student, question] += 1
        number = numbers.setdefault((question, times[line.student, question]), len(numbers) + 1)
        answers[line.student][number] = read_written(question, line.answer)
    return [question for question, _time in numbers], answers


def _key(sheet: reading.Paper) -> str:
    return hashlib.sha256(
        repr([(each.student, each.problem, each.answer) for each in sheet.lines]).encode()
    ).hexdigest()
