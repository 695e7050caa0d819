"""`{% load learn %}`: for the pages under /learn/, and the offer of a guided first round."""

import re

from django import template
from django.template.loader_tags import BlockNode
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from classrooms.models import Student
from games.learn import introductions, topics
from games.models import Match
from games.templatetags.fractions import stack_fractions

register = template.Library()

_TAG = re.compile(r"(<[^>]*>)")

register.simple_tag(introductions.offers, name="first_round_offers")


@register.simple_tag
def is_first_game(student: Student, match: Match) -> bool:
    return match.game not in introductions.known_games(student, besides=match)


@register.simple_tag(takes_context=True)
def page_to_read(context: template.Context, slug: str) -> SafeString:
    """A topic's title and lesson, without the page around them."""
    topic = topics.topics()[slug]
    assert context.template is not None
    blocks = context.template.engine.get_template(topic.template).nodelist.get_nodes_by_type(BlockNode)
    lesson = next(each for each in blocks if isinstance(each, BlockNode) and each.name == "lesson")
    return format_html("<h2>{}</h2>{}", topic.title, stack_text(lesson.nodelist.render(context)))


@register.filter
def stack_text(html: SafeString) -> SafeString:
    """Stacks every 3/4 between the tags of rendered HTML, so that a lesson can be written as plain sentences."""
    pieces = _TAG.split(html)
    return mark_safe("".join(each if each.startswith("<") else stack_fractions(SafeString(each)) for each in pieces))
