"""`{% load questions %}`: any question, to be answered or only shown. See `games.questions` for what a page links."""

from functools import reduce
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.questions import line, words
from games.rules.capture.board import Square
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.written import Written
from games.templatetags import cards
from games.templatetags.fractions import stack_fractions, stacked

register = template.Library()

_WITH_WHOLE_BOX = (QuestionKind.MIXED, QuestionKind.SUM, QuestionKind.DIFFERENCE)


@register.inclusion_tag("games/questions/form.html", takes_context=True)
def question(
    context: template.Context, asked: Question, prompt: str = "", bars: bool = False, not_sure: bool = True
) -> dict[str, Any]:
    """At a table: sends the moves `Answer` and `NotSure`. `bars` draws each number's length under it."""
    screen: Any = context.get("screen")
    return {
        "question": asked,
        "prompt": prompt,
        "bars": bars,
        "not_sure": not_sure,
        "offered_help": context.get("offered_help", False),
        # A new id at each phase, so that nothing of the last answer is left in the boxes.
        "phase": screen["phase"] if isinstance(screen, dict) else getattr(screen, "phase", ""),
    }


@register.inclusion_tag("games/questions/fields.html")
def question_fields(asked: Question, bars: bool = False) -> dict[str, Any]:
    """The drawing and the controls alone, for a form of the page's own. The form gets one field, `answer`."""
    return {"question": asked, "bars": bars, "has_whole_box": asked.kind in _WITH_WHOLE_BOX}


@register.inclusion_tag("games/questions/paper.html")
def paper_question(
    asked: Question, answer: str | None = "", letters: bool = True, bars: bool = False
) -> dict[str, Any]:
    """With room for a pencil, or with `answer` filled in: the right one for a key, or a child's.

    `letters` names a number line's marks, so that a teacher can type which was circled.
    """
    return {
        "question": asked,
        "prompt": words.paper_prompt(asked),
        "answer": answer or "",
        "sign": words.SIGNS.get(answer or "", ""),
        "letters": letters,
        "bars": bars,
        "has_whole_box": asked.kind in _WITH_WHOLE_BOX,
    }


@register.inclusion_tag("games/questions/shown.html")
def shown_question(asked: Question, answer: str | None = "") -> dict[str, Any]:
    """In the screen's words but with no controls, for a replay or a report."""
    return paper_question(asked, answer, letters=False) | {"prompt": words.prompt(asked)}


@register.filter
def prompt_words(asked: Question) -> SafeString:
    return stack_fractions(words.prompt(asked))


@register.filter
def in_a_line(asked: Question) -> SafeString:
    return stack_fractions(words.in_a_line(asked))


@register.filter
def said_aloud(asked: Question) -> str:
    """What a listener needs that the prompt doesn't say."""
    kinds = (QuestionKind.PLACE, QuestionKind.RENAME, QuestionKind.COLOUR)
    names = [cards.described(card) if card else text for card, text in zip(asked.cards, asked.given, strict=True)]
    if asked.kind in kinds or (asked.kind is QuestionKind.PICTURE and not asked.cards[0]):
        return ""
    if asked.kind is QuestionKind.DIFFERENCE:
        return _("%(first)s minus %(second)s.") % {"first": names[0], "second": names[-1]}
    if asked.kind is QuestionKind.COMPARE:
        return _("%(first)s or %(second)s.") % {"first": names[0], "second": names[-1]}
    total = reduce(lambda first, second: _("%(first)s plus %(second)s") % {"first": first, "second": second}, names)
    if asked.goal:
        return _("%(total)s. The goal is %(goal)s.") % {"total": total, "goal": asked.goal}
    return f"{total}."


@register.filter
def answer_words(asked: Question, answer: str) -> SafeString:
    """`{{ question|answer_words:"5" }}` is "5 marks after 0"."""
    return stack_fractions(words.answer_words(asked, answer)) if asked.choices else stacked(Written.as_typed(answer))


@register.simple_tag
def terms(asked: Question, bars: bool = False) -> list[SafeString]:
    """Each given number as the child sees it: a card, a stacked fraction, or for a plain picture a bar."""
    wholes = max(-(-each.improper.top // each.bottom) for each in asked.numbers) or 1
    drawn = []
    for card, number in zip(asked.cards, asked.numbers, strict=True):
        if asked.kind is QuestionKind.PICTURE and not card:
            drawn.append(format_html('<span class="question-term is-bar">{}</span>', cards.bar(number)))
            continue
        bar = cards.bar(number, wholes=wholes) if bars and asked.kind is not QuestionKind.PICTURE else ""
        face = cards.card(card) if card else stacked(number)
        drawn.append(SafeString(f'<span class="question-term{" has-bar" if bar else ""}">{face}{bar}</span>'))
    return drawn


@register.simple_tag
def marked_line(asked: Question, answer: str = "", letters: bool = False) -> SafeString:
    return number_line(asked.parts or 1, asked.wholes or 1, int(answer) if answer else None, letters)


@register.simple_tag
def number_line(parts: int, wholes: int, mark: int | None = None, letters: bool = False) -> SafeString:
    """`{% number_line 4 2 5 %}` runs from 0 to 2 in quarters, with a dot on the fifth mark after 0."""
    label = ngettext(
        "A number line from 0 to %(end)s, with %(parts)s step in each whole.",
        "A number line from 0 to %(end)s, with %(parts)s equal steps in each whole.",
        parts,
    )
    if mark is not None:
        label += " " + ngettext("A dot is %(mark)s step from 0.", "A dot is %(mark)s steps from 0.", mark)
    return format_html(
        '<svg class="marked-line" role="img" aria-label="{}">{}</svg>',
        label % {"end": wholes, "parts": parts, "mark": mark},
        mark_safe(line.marked_line(parts, wholes, mark, letters)),
    )


@register.simple_tag
def coloured_squares(asked: Question, answer: str = "") -> list[Square]:
    """The board with an answer's sections coloured in."""
    counts = map(int, answer.split()) if answer and answer != CANT_MOVE else [0] * len(asked.squares)
    return [square.with_more(0, count) for square, count in zip(asked.squares, counts, strict=True)]
