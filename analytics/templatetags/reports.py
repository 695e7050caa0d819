"""`{% load reports %}`: the words, links and pictures that report pages share."""

from collections.abc import Collection
from datetime import datetime
from fractions import Fraction

from django import template
from django.template.defaultfilters import date
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from analytics.aggregation import answers
from analytics.diagnosis.observation import Observation, Shown
from analytics.diagnosis.patterns import Pattern
from analytics.diagnosis.practice import Problem
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Place
from analytics.reports.classroom import Group
from analytics.reports.profile import LEVEL_NAMES
from analytics.reteaching import Drill
from games import catalogue
from games.models import Assignment, Match
from games.templatetags.cards import card
from games.templatetags.fractions import stack_fractions, stacked

register = template.Library()


@register.filter
def words(text: str) -> SafeString:
    """Text from the diagnosis, translated, with its fractions stacked."""
    return stack_fractions(gettext(text))


@register.filter
def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


@register.filter
def moment(place: Place) -> datetime:
    return timezone.localtime(answers.moment(place))


@register.filter
def session_name(session: Assignment) -> str:
    return " · ".join(filter(None, (session_day_and_game(session), session.shown_title)))


@register.filter
def session_day_and_game(session: Assignment) -> str:
    """Without the title, which is its own teachers' note."""
    day = date(timezone.localtime(session.started_at or session.created_at), "BRIEF_WEEKDAY_TIME_FORMAT")
    return f"{day} · {catalogue.kit(session.game).title}"


@register.filter
def replay_url(place: Place, own_classes: Collection[int] | None) -> str:
    """Empty for a game that the teacher may not open."""
    if place.classroom not in (own_classes or ()):
        return ""
    return reverse("games:replay", args=[place.match], query={"event": place.event})


@register.simple_tag(takes_context=True)
def round_or_question(context: template.RequestContext, place: Place) -> str:
    """A place doesn't know its game, so a page asks once for each class which matches were lists of questions."""
    known = vars(context.request).setdefault("matches_of_questions", {})
    if place.classroom not in known:
        with_rounds = [slug for slug, kit in catalogue.kits().items() if kit.table_size > 1]
        matches = Match.objects.filter(assignment__classroom=place.classroom).exclude(game__in=with_rounds)
        known[place.classroom] = set(matches.values_list("pk", flat=True))
    words = gettext("Question %(number)s") if place.match in known[place.classroom] else gettext("Round %(number)s")
    return words % {"number": place.round}


@register.filter
def level_name(level: Level) -> str:
    return str(LEVEL_NAMES[level])


@register.filter
def drill(group: Group) -> Drill | None:
    return group.patterns[0].drill


@register.filter
def has_short_check(pattern: Pattern) -> bool:
    return pattern.rule is not None


@register.filter
def without_practice(group: Group, still_to_play: Collection[tuple[str, int]]) -> list[int]:
    """The ids of the members who have no session for it waiting."""
    ids = (member.student.pk for member in group.in_class)
    return [each for each in ids if (group.patterns[0].id, each) not in still_to_play]


@register.filter
def question(problem: Problem) -> SafeString:
    return stack_fractions(gettext(problem.question) % problem.numbers)


@register.filter
def is_drawn(seen: Observation) -> bool:
    """It was asked on a number line or a board, and not with cards."""
    return bool(seen.question and (seen.question.parts or seen.question.squares))


@register.filter
def faces(cards: tuple[Shown, ...]) -> list[object]:
    return [each.face for each in cards]


@register.simple_tag
def shown_card(shown: Shown) -> SafeString:
    """A running total, such as 17/60 or 0, is on no card, and gets a plain one."""
    try:
        return card(shown.face, shown.representation)
    except ValueError:
        return format_html('<span class="plain-card">{}</span>', stacked(shown.face))


@register.filter
def total(seen: Observation) -> Fraction:
    return sum((each.face.value for each in seen.cards), Fraction(0))
