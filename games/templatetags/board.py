"""Fraction Capture's board, squares and dice as pictures. A page that uses them links games/capture-board.css.

A board is the rules' own, or its text ("AA. BBB."). `sections` are the (square, section) places of a move that is
drawn on top of it, in the colour of `seat`.
"""

from collections.abc import Iterable, Sequence

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.kits.capture import drawing
from games.kits.capture.words import COLOURS
from games.rules.capture.board import Board, Colouring, Square, counts, read_board
from games.rules.written import Written
from games.templatetags.fractions import stacked

register = template.Library()

Places = Iterable[Sequence[int]]


@register.simple_tag
def board(
    squares: Board | str, sections: Places = (), seat: int = 0, waste: bool = False, refused: bool = False
) -> SafeString:
    """The whole board, as wide as its container. With `waste`, the move's wasted sections are crossed."""
    marked = drawing.mark(_board(squares), _colouring(sections), seat, waste=waste, refused=refused)
    return format_html(
        '<div class="board-grid rows-{}" role="group" aria-label="{}">{}</div>',
        -(-len(marked) // 5),
        _("Board"),
        format_html_join("", "{}", ((drawing.picture(each),) for each in marked)),
    )


@register.simple_tag
def colouring(squares: Board | str, sections: Places, seat: int = 0, waste: bool = True) -> SafeString:
    """Only the squares that a move touched, each over the fraction that it was given."""
    places = _colouring(sections)
    marked = drawing.mark(_board(squares), places, seat, waste=waste)
    terms = (
        (drawing.picture(marked[index]), stacked(Written(count, marked[index].square.parts)))
        for index, count in sorted(counts(places).items())
    )
    return format_html('<span class="board-terms">{}</span>', format_html_join("", "<span>{}{}</span>", terms))


@register.simple_tag
def square(letters: Square | str) -> SafeString:
    return drawing.picture(drawing.Marked(Square.parse(str(letters))))


@register.simple_tag
def die(face: int) -> SafeString:
    return format_html(
        '<span class="die face-{0}" role="img" aria-label="{0}">{1}</span>', face, SafeString("<i></i>" * face)
    )


@register.simple_tag
def dice(first: int | Sequence[int], second: int = 0) -> SafeString:
    """A pair, or two numbers."""
    faces = (first, second) if isinstance(first, int) else first
    return format_html('<span class="dice">{} {}</span>', *map(die, faces))


@register.simple_tag
def emblem(seat: int) -> SafeString:
    """The badge of a seat's colour."""
    return format_html('<span class="board-seal ink-{}" role="img" aria-label="{}"></span>', seat, COLOURS[seat])


def _board(squares: Board | str) -> Board:
    return read_board(squares) if isinstance(squares, str) else squares


def _colouring(sections: Places) -> Colouring:
    return tuple((square, section) for square, section in sections or ())
