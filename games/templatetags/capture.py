"""What Fraction Capture's own pages need, beyond the pictures of `board`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.kits.capture import drawing, own_game
from games.kits.capture.bars import bars
from games.kits.capture.words import CUT_NAMES
from games.rules.capture.board import Board, Colouring, Outcome, outcome
from games.rules.capture.debrief import Moment
from games.rules.capture.dice import both_ways, fractions_of
from games.rules.capture.events import Coloured
from games.rules.capture.solver import best_play
from games.rules.capture.state import State, Turn
from games.rules.capture.view import pieces, scores
from games.rules.written import Written
from games.templatetags.fractions import stacked

register = template.Library()
register.filter(both_ways)
register.filter(fractions_of)
register.filter(scores)
register.simple_tag(bars)
register.simple_tag(best_play)
register.simple_tag(own_game.own_debrief)
register.filter(own_game.praises)


@register.filter
def at(by_seat: Sequence[Any], seat: int | None) -> Any:
    return "" if seat is None else by_seat[seat]


@register.filter
def turned_over(fraction: Written) -> Written:
    return Written(fraction.bottom, fraction.top)


@register.filter
def added(terms: Iterable[Written]) -> SafeString:
    return SafeString(" + ".join(map(stacked, terms)))


@register.simple_tag
def cut_names() -> list[str]:
    return [str(name) for name in CUT_NAMES.values()]


@register.simple_tag
def moment(before: State, event: Coloured) -> Moment:
    return Moment.of(before, event)


@register.simple_tag
def sum_of(board: Board, sections: Colouring) -> SafeString:
    return added(pieces(board, sections))


@register.simple_tag
def last_outcome(board: Board, last: Turn | None) -> Outcome | None:
    return _outcome(board, last.seat, last.sections) if last else None


# Every seat at a table is told of the same move.
@lru_cache(maxsize=8)
def _outcome(after: Board, seat: int, sections: Colouring) -> Outcome:
    return outcome(drawing.without(after, sections), seat, sections)


@register.simple_tag
def squares_in_play(board: Board, last: Turn | None, player: int | None = None) -> SafeString:
    """The board with the last move pinned: buttons for a player, pictures for anyone else."""
    sections, mover = (last.sections, last.seat) if last else ((), 0)
    return drawing.in_play(board, sections, mover, player is not None, get_language())
