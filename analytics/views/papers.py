"""A class's papers: printing one, typing its answers into a grid, and saving an uploaded worksheet."""

import secrets
from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_POST

from analytics.papers import cells, saving, worksheets
from analytics.papers.forms import CheckUpForm, DayForm, MatchesForm
from analytics.paperwork.forms import PaperForm
from classrooms import students as roster
from classrooms.access import TeacherRequest, class_or_404, teacher_required
from classrooms.models import Student
from games.lessons import papers
from games.models import Paper
from games.rules.paper import Wrote
from games.rules.refusal import Refusal


@teacher_required
def listing(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = class_or_404(request, classroom_id)
    grade = min(max(classroom.grade or 4, papers.GRADES[0]), papers.GRADES[-1])
    form = CheckUpForm(request.POST or None, initial={"grade": grade, "key": secrets.token_hex(16)})
    form.word_for(classroom)
    if form.is_valid():
        try:
            return redirect(
                "analytics:paper", classroom.pk, papers.create_check_up(classroom=classroom, **form.cleaned_data).pk
            )
        except Refusal as refusal:
            form.add_error(None, refusal.explain(_))
    context = {"classroom": classroom, "form": form, "papers": papers.listed(classroom.papers.order_by("-pk"))}
    return render(request, "analytics/papers/list.html", context)


@teacher_required
def grid(request: TeacherRequest, classroom_id: int, paper_id: int) -> HttpResponse:
    paper = _paper_or_404(request, classroom_id, paper_id)
    form = DayForm(request.POST or None, initial={"done_on": paper.done_on or timezone.localdate()})
    if form.is_valid():
        try:
            saving.save(paper=paper, answers={}, done_on=form.cleaned_data["done_on"])
            messages.success(request, _("The day is saved."))
            return redirect("analytics:paper", classroom_id, paper_id)
        except Refusal as refusal:
            form.add_error("done_on", refusal.explain(_))
    saved = papers.answers_to(paper)
    context = {
        "classroom": paper.classroom,
        "paper": paper,
        "form": form,
        "columns": _columns(paper),
        "rows": [{"student": each, **_row(paper, saved.get(each.pk, {}))} for each in roster.register(paper.classroom)],
    }
    return render(request, "analytics/papers/grid.html", context)


@require_POST
@teacher_required
def save_row(request: TeacherRequest, classroom_id: int, paper_id: int, student_id: int) -> HttpResponse:
    """A cell that can't be read is reported, and keeps what was saved for it. The rest are saved."""
    paper = _paper_or_404(request, classroom_id, paper_id)
    student = get_object_or_404(Student.objects.in_class(classroom_id), pk=student_id)
    typed = request.POST.getlist("answer")
    if len(typed) != len(paper.questions):
        return JsonResponse({"detail": _("The page is out of date. Load it again.")}, status=400)
    answers, faults = papers.answers_to(paper).get(student.pk, {}), {}
    for number, (question, text) in enumerate(zip(paper.questions, typed, strict=True), 1):
        try:
            if text.strip():
                answers[number] = cells.read_cell(question, text)
            else:
                answers.pop(number, None)
        except Refusal as refusal:
            faults[number - 1] = refusal.explain(_)
    try:
        saving.save(paper=paper, answers={student: answers})
    except Refusal as refusal:
        return JsonResponse({"detail": refusal.explain(_)}, status=409)
    return JsonResponse(_row(paper, answers) | {"faults": faults})


@require_GET
@teacher_required
def printout(request: TeacherRequest, classroom_id: int, paper_id: int) -> HttpResponse:
    paper = _paper_or_404(request, classroom_id, paper_id)
    copies = request.GET.get("copies", "")
    named = roster.register(paper.classroom) if copies == "named" else []
    context = {
        "classroom": paper.classroom,
        "paper": paper,
        "columns": _columns(paper),
        "copies": copies,
        "students": named or (None,),
    }
    return render(request, "analytics/papers/print.html", context)


@require_GET
@teacher_required
def report(request: TeacherRequest, classroom_id: int, paper_id: int) -> HttpResponse:
    """Its session is made by the first answer, after the grid was drawn."""
    paper = _paper_or_404(request, classroom_id, paper_id)
    if paper.assignment_id:
        return redirect("analytics:session-report", paper.assignment_id)
    messages.info(request, _("Type at least one child's answers first."))
    return redirect("analytics:paper", classroom_id, paper_id)


@require_POST
@teacher_required
def remove(request: TeacherRequest, classroom_id: int, paper_id: int) -> HttpResponse:
    saving.remove(paper=_paper_or_404(request, classroom_id, paper_id))
    messages.success(request, _("The paper is removed, and its answers no longer count in any report."))
    return redirect("analytics:papers", classroom_id)


@require_POST
@teacher_required
def save_worksheet(request: TeacherRequest) -> HttpResponse:
    """The preview of who is who, and then the saving."""
    number = request.POST.get("classroom", "")
    if not (number.isascii() and number.isdigit() and len(number) < 19):
        raise Http404
    classroom, upload = class_or_404(request, int(number)), PaperForm(request.POST, request.FILES)
    if not (upload.is_valid() and (sheet := upload.paper) and sheet.lines):
        return render(request, "analytics/paperwork/upload.html", {"form": upload, "paper": upload.paper})
    try:
        proposals = worksheets.propose(sheet=sheet, classroom=classroom)
    except Refusal as refusal:
        messages.error(request, refusal.explain(_))
        return redirect("analytics:diagnose")
    earlier = worksheets.saved_before(sheet=sheet, classroom=classroom)
    initial = {
        "title": earlier.title if earlier else PurePath(upload.cleaned_data["file_name"]).stem[:120],
        "done_on": earlier.done_on if earlier else timezone.localdate(),
    }
    sent = request.POST if "done_on" in request.POST else None
    form = MatchesForm(sent, proposals=proposals, students=roster.register(classroom), initial=initial)
    if form.is_valid():
        try:
            named = {name: form.cleaned_data[name] for name in initial}
            paper = worksheets.save(sheet=sheet, classroom=classroom, matches=form.matches, **named)
        except Refusal as refusal:
            form.add_error(None, refusal.explain(_))
        else:
            count = len(form.matches)
            said = ngettext("Saved to %(count)d child's record.", "Saved to %(count)d children's records.", count)
            messages.success(request, said % {"count": count})
            return redirect("analytics:paper", classroom.pk, paper.pk)
    context = {"classroom": classroom, "upload": upload, "form": form, "earlier": earlier}
    return render(request, "analytics/papers/matches.html", context)


def _paper_or_404(request: TeacherRequest, classroom_id: int, paper_id: int) -> Paper:
    return get_object_or_404(class_or_404(request, classroom_id).papers, pk=paper_id)


def _columns(paper: Paper) -> list[dict[str, Any]]:
    return [
        {"question": each, "key": cells.as_typed(each, each.right_answer), "how": cells.what_to_type(each)}
        for each in paper.questions
    ]


def _row(paper: Paper, answers: papers.Answers) -> dict[str, Any]:
    row = []
    for number, question in enumerate(paper.questions, 1):
        wrote = Wrote(number, question, answers[number]) if number in answers else None
        mark = "" if not (wrote and wrote.is_answered) else "right" if wrote.is_right else "wrong"
        row.append({"text": cells.as_typed(question, wrote.answer) if wrote else "", "mark": mark})
    score = {"right": sum(each["mark"] == "right" for each in row), "answers": len(answers)}
    return {"cells": row, "score": _("%(right)d of %(answers)d") % score if answers else ""}
