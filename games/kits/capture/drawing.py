"""Squares as HTML. Every view has up to twenty and few of them change, so each is drawn once and remembered."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.kits.capture.words import COLOURS, describe
from games.rules.capture.board import FREE, Board, Colouring, Square, coloured, effects


@dataclass(frozen=True, slots=True)
class Marked:
    """A square, with the sections that one move coloured."""

    square: Square
    fresh: tuple[int, ...] = ()
    wasted: tuple[int, ...] = ()
    is_newly_decided: bool = False
    # The square as it stayed, if the colouring was refused.
    unchanged: Square | None = None

    @property
    def standing(self) -> Square:
        return self.unchanged or self.square


def mark(board: Board, sections: Colouring, seat: int, *, waste: bool = False, refused: bool = False) -> list[Marked]:
    """`board` as it is after the move. A refused one shows its sections, and decides no square."""
    marked = []
    for index, (before, after) in enumerate(zip(board, coloured(board, seat, sections), strict=True)):
        fresh = tuple(section for square, section in sections if square == index)
        if refused or not fresh:
            marked.append(Marked(after, fresh, unchanged=before if fresh else None))
            continue
        effect = effects(before, seat)[len(fresh)]
        wasted = fresh[len(fresh) - effect.wasted :] if waste else ()
        marked.append(Marked(after, fresh, wasted, effect.captures or effect.blocks))
    return marked


def without(board: Board, sections: Colouring) -> Board:
    """The board as it was before a move."""
    squares = list(board)
    for square, section in sections:
        letters = squares[square].sections
        squares[square] = Square(letters[:section] + FREE + letters[section + 1 :])
    return tuple(squares)


def picture(marked: Marked) -> SafeString:
    return _picture(marked, get_language())


def buttons(marked: Marked, index: int) -> SafeString:
    """A square whose sections can be pressed."""
    return _buttons(marked, index, get_language())


# A table's seats are drawn one after another, and all are shown the same board.
@lru_cache(maxsize=8)
def in_play(board: Board, sections: Colouring, mover: int, has_buttons: bool, language: str) -> SafeString:
    """Every square, with the sections of the last move pinned."""
    marked = mark(without(board, sections), sections, mover)
    if has_buttons:
        return SafeString("".join(_buttons(each, index, language) for index, each in enumerate(marked)))
    return SafeString("".join(_picture(each, language) for each in marked))


@lru_cache(maxsize=4096)
def _picture(marked: Marked, language: str) -> SafeString:
    label = describe(marked.standing)
    fresh, wasted = len(marked.fresh), len(marked.wasted)
    if marked.unchanged:
        # Translators: sections of a square.
        tried = ngettext("%(count)s tried, and not played", "%(count)s tried, and not played", fresh)
        label += "; " + tried % {"count": fresh}
    elif fresh:
        # Translators: sections of a square.
        label += "; " + ngettext("%(count)s just coloured", "%(count)s just coloured", fresh) % {"count": fresh}
    if wasted:
        # Translators: sections of a square.
        label += ", " + ngettext("%(count)s not needed", "%(count)s not needed", wasted) % {"count": wasted}
    return format_html(
        '<span class="{}" role="img" aria-label="{}">{}{}</span>',
        _square_class(marked),
        label,
        format_html_join("", '<span class="{}"></span>', ((each,) for each in _section_classes(marked))),
        _seal(marked.standing),
    )


@lru_cache(maxsize=4096)
def _buttons(marked: Marked, index: int, language: str) -> SafeString:
    square = marked.square
    sections = "".join(
        f'<button id="section-{index}-{at}" class="{classes}" {_said(at, square.parts, holder, language)}></button>'
        for at, (holder, classes) in enumerate(zip(square.holders, _section_classes(marked), strict=True))
    )
    return format_html(
        '<div id="square-{}" class="{}" role="group" aria-label="{}" data-parts="{}">{}{}</div>',
        index,
        _square_class(marked),
        _("Square %(number)s, %(facts)s") % {"number": index + 1, "facts": describe(square)},
        square.parts,
        SafeString(sections),
        _seal(square),
    )


@lru_cache(maxsize=256)
def _said(section: int, parts: int, holder: int | None, language: str) -> SafeString:
    """The attributes of a section's button that a screen reader goes by."""
    label = _("Section %(number)s of %(parts)s") % {"number": section + 1, "parts": parts}
    if holder is None:
        return format_html('aria-label="{}" aria-pressed="false" tabindex="-1"', label)
    return format_html('aria-label="{}, {}" aria-disabled="true" tabindex="-1"', label, COLOURS[holder])


def _square_class(marked: Marked) -> str:
    square = marked.standing
    classes = f"board-square cut-{square.parts}"
    if square.captor is not None:
        classes += f" is-captured ink-{square.captor}"
    elif square.is_blocked:
        classes += " is-blocked"
    return classes + " is-touched" * bool(marked.fresh) + " is-newly-decided" * marked.is_newly_decided


def _section_classes(marked: Marked) -> list[str]:
    return [
        "board-section"
        + ("" if holder is None else f" is-held ink-{holder}")
        + " is-fresh" * (section in marked.fresh)
        + " is-wasted" * (section in marked.wasted)
        for section, holder in enumerate(marked.square.holders)
    ]


def _seal(square: Square) -> SafeString:
    return SafeString('<span class="board-seal"></span>' if square.is_decided else "")
