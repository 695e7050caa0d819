"""The live board's tables. Most change between two refreshes, so it is their small parts that are remembered.

The parts are joined here, since a template's loop would cost several times as much as finding them.
"""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from django import template
from django.utils.safestring import SafeString

from classrooms.fixed_language import FixedLanguage, language_of
from games.lessons.board import Board, Seat, TableCard

register = template.Library()

# A school's worth of names, each with its usual badges.
MOST_REMEMBERED = 6000

_INDENT = re.compile(r"\n[ \n]+")


@register.simple_tag(takes_context=True)
def table_cards(context: template.Context, board: Board, hide_names: bool) -> SafeString:
    cards = _Cards(context, board, hide_names)
    return SafeString("".join([cards.draw(each) for each in board.tables]))


class _Cards:
    def __init__(self, context: template.Context, board: Board, hide_names: bool) -> None:
        self.session, self.kit, self.has_levels = board.summary.assignment.pk, board.summary.kit, board.has_levels
        self.hide_names, self.language = hide_names, language_of(context)
        self.part = partial(_part, context.template, self.language)

    def draw(self, table: TableCard) -> str:
        classes = "panel needs-teacher" if table.needs_teacher else "panel"
        people = self._nameless(table) if self.hide_names else self._seats(table)
        inside = self._head(table) + people + self._foot(table)
        return f'<li class="{classes}" id="table-{table.number}">\n{inside}</li>\n'

    def _head(self, table: TableCard) -> str:
        """In pieces that are alike from table to table, so that a new round seldom draws any."""
        at, rounds = table.standing.round, table.standing.rounds
        standing = self.part(
            "standing",
            is_open=table.is_open,
            is_finishing=table.is_finishing,
            progress=_progress(self.kit.progress, at, rounds, self.language),
            minutes_left=table.minutes_left,
        )
        head = f'<div class="row spread">\n{self.part("title", number=table.number)}{standing}</div>\n'
        if rounds:
            head += self.part("bar", rounds=rounds, done=at - 1 if table.is_open else rounds)
        if table.quiet_minutes:
            head += self.part("quiet", number=table.number, minutes=table.quiet_minutes)
        return head

    def _nameless(self, table: TableCard) -> str:
        return self.part("nameless", awaited=table.awaited, offline=table.offline, needs_teacher=table.needs_teacher)

    def _seats(self, table: TableCard) -> str:
        return f'<ul class="seats">\n{"".join(map(self._seat, table.seats))}</ul>\n'

    def _seat(self, seat: Seat) -> str:
        if seat.student is None:
            return self.part("seat", child=None)
        return self.part(
            "seat",
            session=self.session,
            child=seat.student.id,
            name=seat.student.display_name,
            is_awaited=seat.is_awaited,
            is_slow=seat.is_slow,
            is_offline=seat.is_offline,
            has_stand_in=seat.has_stand_in,
            timed_out=seat.timed_out,
            wrong_in_a_row=seat.wrong_in_a_row,
        )

    def _foot(self, table: TableCard) -> str:
        return self.part(
            "foot",
            session=self.session,
            number=table.number,
            match_id=table.match_id,
            is_open=table.is_open,
            own_options=() if self.hide_names else tuple(table.own_options),
            hide_names=self.hide_names,
            has_levels=self.has_levels,
        )


@lru_cache(MOST_REMEMBERED)
def _part(page: template.Template, language: str | None, name: str, /, **values: Hashable) -> str:
    """As with `{% remember %}`, the template sees only these values."""
    found = page.engine.get_template(f"games/lessons/card/{name}.html")
    return _INDENT.sub("\n", found.render(FixedLanguage(values, language)))


@lru_cache(maxsize=256)
def _progress(in_words: Callable[[int, int | None], str], number: int, most: int | None, _language: str | None) -> str:
    return in_words(number, most)
