"""`{% load units %}`: a number talk's pictures, and a lesson's steps around its sessions."""

from typing import Any

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Assignment, PlannedLesson
from games.questions import words
from games.rules.questions import Question, QuestionKind
from games.templatetags.fractions import stack_fractions
from games.templatetags.questions import answer_words
from games.units import UNITS, teaching, tomorrow
from games.units.content import Talk

register = template.Library()


@register.filter
def sentence(text: str) -> SafeString:
    """A unit's own words, translated, with their fractions stacked."""
    return stack_fractions(gettext(text))


@register.filter
def key_to(question: Question) -> SafeString:
    """The right answer, as a teacher marks by it."""
    if question.kind is QuestionKind.COMPARE:
        return stack_fractions(f" {words.SIGNS[question.right_answer]} ".join(question.given))
    return answer_words(question, question.right_answer)


@register.inclusion_tag("games/units/talk.html")
def talk(shown: Talk, is_answer_shown: bool = True) -> dict[str, Any]:
    question = shown.question
    wholes = max(-(-each.improper.top // each.bottom) for each in question.numbers)
    return {"talk": shown, "question": question, "is_answer_shown": is_answer_shown, "wholes": wholes}


@register.inclusion_tag("games/units/talk.html")
def present_talk(lesson: PlannedLesson) -> dict[str, Any]:
    number, is_answer_shown = divmod(lesson.slide, 2)
    return talk(UNITS[lesson.plan.unit].lesson(lesson.lesson).opening[number], bool(is_answer_shown))


@register.inclusion_tag("games/units/around_session.html", takes_context=True)
def around_session(context: template.Context, session: Assignment) -> dict[str, Any]:
    """Over a session's page: the lesson or the groups that it is part of."""
    return {
        "entry": teaching.lesson_with(session),
        "is_a_group": session.key.startswith(tomorrow.KEY),
        "session": session,
        "csrf_token": context.get("csrf_token"),
    }
