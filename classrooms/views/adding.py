"""Adding one child by hand, who may be on record already."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classrooms import students
from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.forms.classes import StudentForm
from classrooms.models import Classroom, Student
from classrooms.names import Name, match_key
from classrooms.rosters import importing
from classrooms.rosters.reconciling import NEW, Answers
from classrooms.rosters.roster import Roster


@teacher_required
def add(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, form = class_or_404(request, classroom_id), StudentForm(request.POST or None)
    context = {"classroom": classroom, "form": form, "seen": "0"}
    if form.is_valid():
        try:
            students.refuse_if_closed(classroom)
            here, key = set(Student.objects.in_class(classroom)), match_key(form.name.whole)
            namesakes = {each for each in here if match_key(each.given, each.family) == key}
            plan = importing.plan(classroom=classroom, roster=Roster([form.name]), teacher=request.teacher)
            alike = [each for each in _alike(plan, here) if each not in namesakes]
            known = next((each for each in [*alike, *namesakes] if str(each.pk) == request.POST.get("same_as")), None)
            if known and known in plan.choices:
                return _bring_in(request, classroom, known, form.name)
            # The teacher confirms what they were shown, so a second press of either button adds nobody.
            seen = f"{len(namesakes)}{'+' * bool(alike)}"
            if request.POST.get("namesakes", "0") == seen:
                [added] = students.add_students(classroom=classroom, names=[form.name])
                messages.success(request, _("Added. Here is how they sign in."))
                return redirect("classrooms:student", added.pk)
            shown = [(each, each in here, each in plan.choices) for each in alike]
            context |= {"namesakes": len(namesakes), "alike": shown, "seen": seen}
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "classrooms/student/add.html", context)


def _alike(plan: importing.Plan, here: set[Student]) -> list[Student]:
    """A classmate's id is refused as taken, so its holder isn't asked about."""
    [change] = plan.changes
    found = [change.student] if change.student else []
    if change.question and change.question.proposal != NEW:
        found = list(change.question.candidates)
    school_id = change.listed and match_key(change.listed.school_id)
    return [each for each in found if not (school_id and each in here and match_key(each.school_id) == school_id)]


def _bring_in(request: TeacherRequest, classroom: Classroom, student: Student, name: Name) -> HttpResponse:
    answers = Answers(rows={1: student.pk})
    importing.carry_out(classroom=classroom, roster=Roster([name]), teacher=request.teacher, answers=answers)
    messages.success(request, _("They are in this class, with their history."))
    return redirect("classrooms:student", student.pk)
