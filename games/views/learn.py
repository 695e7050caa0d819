"""The pages under /learn/, open to anyone."""

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classrooms import student_session
from classrooms.languages import follow_visitor
from classrooms.models import Student
from games import catalogue
from games.learn import introductions, topics
from games.learn.feedback import check
from games.learn.first_round import FirstRound
from games.live import presence
from games.rules.refusal import Refusal
from games.views.table import read_move


@require_GET
@follow_visitor
def index(request: HttpRequest) -> HttpResponse:
    context = {"refresher": topics.REFRESHER, "games": topics.games(), "student": _student(request)}
    return render(request, "games/learn/index.html", context)


@require_GET
@follow_visitor
def topic(request: HttpRequest, topic: str) -> HttpResponse:
    shown, in_order = _topic(topic), list(topics.topics().values())
    following = in_order[in_order.index(shown) + 1 :][:1]
    return render(request, shown.template, {"topic": shown, "following": following, "student": _student(request)})


@require_GET
@follow_visitor
def feedback(request: HttpRequest, topic: str) -> HttpResponse:
    questions = {str(number): each for number, each in enumerate(_topic(topic).questions, 1)}
    question = questions.get(request.GET.get("question", ""))
    if question is None:
        raise Http404
    try:
        context = {"question": question, "feedback": check(question, request.GET.get("answer", ""))}
    except Refusal as refusal:
        return render(request, "games/learn/feedback.html", {"refusal": refusal.explain(_)})
    return render(request, "games/learn/feedback.html", context)


@require_GET
@follow_visitor
def first_round(request: HttpRequest, topic: str) -> HttpResponse:
    kit, student = _kit(topic), _student(request)
    if student:
        introductions.introduce(student=student, game=kit.slug)
    update = FirstRound.begin(kit).update(is_signed_in=bool(student))
    context = {"kit": kit, "student": student, "html": mark_safe(update.pop("html")), "status": update}
    return render(request, "games/learn/first_round.html", context)


@require_POST
@follow_visitor
def first_round_move(request: HttpRequest, topic: str) -> HttpResponse:
    sent = read_move(request)
    try:
        before = FirstRound.resume(_kit(topic), sent.get("phase"))
        return JsonResponse(before.play(sent.get("move")).update(is_signed_in=bool(_student(request))))
    except BadSignature:
        return JsonResponse({"refused": "stale", "message": _("This round is out of date. Load the page again.")})
    except Refusal as refusal:
        return JsonResponse({"refused": refusal.code, "message": refusal.explain(_)})


@require_GET
def called(request: HttpRequest) -> HttpResponse:
    """Whether a child who is reading here has a live table to go to."""
    student = _student(request)
    if student:
        presence.saw(student.pk)
    is_called = bool(student and introductions.is_called(student))
    return JsonResponse({"is_called": is_called, "student": student and student.pk})


def _student(request: HttpRequest) -> Student | None:
    return student_session.student_for(request.COOKIES.get(student_session.COOKIE, ""))


def _topic(slug: str) -> topics.Topic:
    if found := topics.topics().get(slug):
        return found
    raise Http404


def _kit(slug: str) -> catalogue.Kit:
    if (found := catalogue.kits().get(slug)) and found.guided:
        return found
    raise Http404
