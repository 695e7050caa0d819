"""One lesson of a plan: reading it, changing it, teaching it and printing it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms.access import TeacherRequest, teacher_required
from classrooms.address import class_address
from games import units
from games.rules.refusal import Refusal
from games.units import on_paper, teaching
from games.units.forms import GameForm, WordsForm
from games.units.schedule import Step
from games.views.lessons.access import session_or_404
from games.views.units.access import entry_or_404, posted_number, telling_refusals


@require_GET
@teacher_required
def read(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    entry = entry_or_404(request, lesson_id)
    return render(request, "games/units/lesson.html", {"classroom": entry.row.plan.classroom, "entry": entry})


@require_http_methods(["GET", "POST"])
@teacher_required
def edit(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    """The page asks for itself with `preview` when another game is chosen, for that game's options."""
    entry = entry_or_404(request, lesson_id)
    words = WordsForm(request.POST or None, entry)
    game = None if entry.step else GameForm(request.POST or None, entry, request.teacher)
    if "preview" not in request.POST and words.is_valid() and (game is None or game.is_valid()):
        try:
            changes = words.cleaned_data | (game.arguments() if game else {})
            units.edit(lesson=entry.row, teacher=request.teacher, **changes)
            if game is None and "game" in request.POST:
                late = _("Your words are saved. The lesson has begun, so its game and exit ticket stay as they were.")
                messages.warning(request, late)
            return redirect("games:planned-lesson", lesson_id)
        except Refusal as refusal:
            words.add_error(None, refusal.explain(_))
    context = {"classroom": entry.row.plan.classroom, "entry": entry, "words": words, "form": game}
    return render(request, "games/units/edit.html", context)


@require_POST
@teacher_required
def arrange(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    """Each button names the outcome, so that a second press changes nothing more."""
    row = entry_or_404(request, lesson_id).row
    with telling_refusals(request):
        if "repeat" in request.POST:
            number = units.entry_of(units.repeat(lesson=row)).number
            messages.success(request, _("It is in the plan again, as lesson %(number)d.") % {"number": number})
        elif "skip" in request.POST:
            units.skip(lesson=row, is_skipped=request.POST["skip"] == "1")
        else:
            units.move(lesson=row, place=posted_number(request, "place"))
    place = "" if len(messages.get_messages(request)) else f"lesson-{row.pk}"
    return redirect(reverse("games:plan", args=[row.plan.classroom_id], fragment=place or None))


@require_POST
@teacher_required
def step(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    entry = entry_or_404(request, lesson_id)
    with telling_refusals(request):
        if "put-back" in request.POST:
            units.put_back(lesson=entry.row)
        else:
            return redirect(page_of(units.go_to(lesson=entry.row, step=request.POST.get("step", ""))))
    return redirect("games:today", entry.row.plan.classroom_id)


@require_http_methods(["GET", "POST"])
@teacher_required
def projector(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    """The opening while the lesson is at it, and otherwise the questions for the discussion."""
    entry = entry_or_404(request, lesson_id)
    if request.method == "POST":
        with telling_refusals(request):
            units.show_slide(lesson=entry.row, slide=posted_number(request, "slide"))
        return redirect("games:projector", lesson_id)
    context = {
        "classroom": entry.row.plan.classroom,
        "entry": entry,
        "address": class_address(request),
        "back": page_of(entry),
    }
    return render(request, "games/units/projector.html", context)


@require_GET
@teacher_required
def paper(request: TeacherRequest, lesson_id: int) -> HttpResponse:
    entry = entry_or_404(request, lesson_id)
    context = {"classroom": entry.row.plan.classroom, "sheets": [on_paper.for_lesson(entry)]}
    return render(request, "games/units/paper.html", context)


@require_GET
@teacher_required
def session_on_paper(request: TeacherRequest, assignment_id: int) -> HttpResponse:
    session = session_or_404(request, assignment_id)
    context = {"classroom": session.classroom, "sheets": [on_paper.for_session(session)]}
    return render(request, "games/units/paper.html", context)


def page_of(entry: units.Entry) -> str:
    """Where the teacher stands at this step."""
    if entry.step == Step.OPENING:
        return reverse("games:projector", args=[entry.row.pk])
    if entry.is_under_way and (sessions := teaching.sessions_of(entry.row)):
        return reverse("games:lesson", args=[sessions[-1].pk])
    return reverse("games:today", args=[entry.row.plan.classroom_id])
