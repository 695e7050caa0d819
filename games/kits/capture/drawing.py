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
    letters = [list(square.sections) for square in board]
    for square, section in sections:
        letters[square][section] = FREE
    return tuple(Square("".join(each)) for each in letters)


def picture(marked: Marked) -> SafeString:
    return _picture(marked, get_language())


def buttons(marked: Marked, index: int) -> SafeString:
    """A square whose sections can be pressed."""
    return _buttons(marked, index, get_language())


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
    sections = []
    for section, (holder, classes) in enumerate(zip(square.holders, _section_classes(marked), strict=True)):
        label = _("Section %(number)s of %(parts)s") % {"number": section + 1, "parts": square.parts}
        if holder is None:
            sections.append((index, section, classes, label, "aria-pressed", "false"))
        else:
            sections.append((index, section, classes, f"{label}, {COLOURS[holder]}", "aria-disabled", "true"))
    return format_html(
        '<div id="square-{}" class="{}" role="group" aria-label="{}" data-parts="{}">{}{}</div>',
        index,
        _square_class(marked),
        _("Square %(number)s, %(facts)s") % {"number": index + 1, "facts": describe(square)},
        square.parts,
        format_html_join(
            "", '<button id="section-{}-{}" class="{}" aria-label="{}" {}="{}" tabindex="-1"></button>', sections
        ),
        _seal(square),
    )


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
