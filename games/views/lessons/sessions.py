"""A class's list of sessions, and the forms that make and change them."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.address import class_address, is_only_this_machine
from classrooms.models import Student
from games import catalogue, lessons
from games.lessons.forms import ActivityForm, SessionForm, initial_from
from games.lessons.summary import summaries
from games.models import Assignment
from games.rules.refusal import Refusal
from games.views.lessons.access import session_or_404

PAGE_LENGTH = 20


@require_GET
@teacher_required
def sessions(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    every = classroom.assignments.filter(is_trial=False)
    ended = every.filter(status=Assignment.Status.ENDED).order_by("-ended_at", "-pk")
    page = Paginator(ended, PAGE_LENGTH).get_page(request.GET.get("page"))
    found = summaries([*every.unfinished().order_by("kind", "-pk"), *page])
    context = {
        "classroom": classroom,
        "has_students": Student.objects.in_class(classroom).exists(),
        "current": [each for each in found if not each.assignment.is_over],
        "earlier": [each for each in found if each.assignment.is_over],
        "page": page,
        "now": timezone.now(),
    }
    return render(request, "games/lessons/sessions.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def new(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    """A link may fill in the form: `?game=frax&deck=hard&table_size=3&kind=practice&student=7`."""
    classroom = class_or_404(request, classroom_id)
    asked = request.GET.dict()
    initial: dict[str, Any] = {name: asked[name] for name in ("game", "kind") if name in asked}
    if kit := catalogue.kits().get(asked.get("game", "")):
        initial["options"] = kit.form.opening({name: asked[name] for name in kit.form.base_fields if name in asked})
        initial["table_size"] = next((each for each in kit.rules.sizes if str(each) == asked.get("table_size")), None)
    if students := request.GET.getlist("student"):
        initial |= {"who": "some", "students": students}
    form = SessionForm(request.POST or None, classroom=classroom, teacher=request.teacher, initial=initial)

    def save() -> Assignment:
        key = form.cleaned_data["key"]
        return lessons.create(classroom=classroom, teacher=request.teacher, key=key, **form.arguments())

    return _form_page(request, form, save, title=_("New session"))


@require_http_methods(["GET", "POST"])
@teacher_required
def edit(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    initial = initial_from(assignment)
    form = SessionForm(request.POST or None, classroom=assignment.classroom, teacher=request.teacher, initial=initial)

    def save() -> Assignment:
        lessons.edit(assignment=assignment, teacher=request.teacher, **form.arguments())
        return assignment

    return _form_page(request, form, save, title=_("Edit the session"), assignment=assignment)


@require_http_methods(["GET", "POST"])
@teacher_required
def next_activity(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    assignment = session_or_404(request, assignment_id)
    initial = initial_from(assignment)
    form = ActivityForm(request.POST or None, classroom=assignment.classroom, teacher=request.teacher, initial=initial)

    def save() -> Assignment:
        return lessons.next_activity(assignment=assignment, teacher=request.teacher, **form.arguments())

    return _form_page(request, form, save, title=_("Next activity"), assignment=assignment, is_next=True)


def _form_page(
    request: TeacherRequest, form: ActivityForm, save: Callable[[], Assignment], **context: Any
) -> HttpResponse:
    """The page asks for itself with `preview` as the teacher chooses, for the game's options and the minutes."""
    if "preview" not in request.POST and form.is_valid():
        try:
            saved = save()
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            is_by_hand = saved.seating == Assignment.Seating.HAND
            needs_tables = is_by_hand and not saved.started_at and not saved.participants.exclude(table=None).exists()
            return redirect("games:arrange" if needs_tables else "games:lesson", saved.pk)
    context |= {
        "form": form,
        "classroom": form.classroom,
        "now": timezone.now(),
        "is_laptop": not settings.PUBLIC_URL,
        "is_unreachable": is_only_this_machine(class_address(request)),
    }
    return render(request, "games/lessons/form.html", context)
