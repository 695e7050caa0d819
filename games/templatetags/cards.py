"""`{% load cards %}`, with games/cards.css. A picture is described ("5 dots, 3 filled"), never named."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import ceil, lcm

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, ngettext

from games.decks.drawing import bars, faces
from games.rules.decks.cards import Card, Representation
from games.rules.written import Written
from games.templatetags.fractions import stacked

register = template.Library()

Number = Card | Written | Fraction | int | str
# A list of numbers, or their text: "1/2 + 1/4".
Numbers = Iterable[Number] | str


@register.simple_tag
def card(shown: Card | Written | str, representation: str = "") -> SafeString:
    """`{% card some_card %}` or `{% card "3/5" "pizza" %}`."""
    if representation or isinstance(shown, Written):
        shown = Card.of(_written(shown), representation or Representation.NUMERAL)
    return _card(Card.parse(shown) if isinstance(shown, str) else shown, get_language())


@lru_cache(maxsize=1024)
def _card(shown: Card, language: str) -> SafeString:
    return _playing_card(faces.face(shown), described(shown))


@register.filter
def described(shown: Card) -> str:
    counts = {"all": shown.bottom, "some": shown.top}
    if shown.representation is Representation.DOTS:
        return ngettext("%(all)s dots, %(some)s filled", "%(all)s dots, %(some)s filled", shown.top) % counts
    if shown.representation is Representation.PIZZA:
        return (
            ngettext(
                "Pizza cut into %(all)s slices, %(some)s left",
                "Pizza cut into %(all)s slices, %(some)s left",
                shown.top,
            )
            % counts
        )
    return str(shown.face)


@register.simple_tag
def goal_card(goal: Number) -> SafeString:
    number = _written(goal)
    return _playing_card(faces.goal_face(number, escape(gettext("GOAL"))), gettext("Goal: %(goal)s") % {"goal": number})


@register.simple_tag
def bonus_card() -> SafeString:
    return _playing_card(faces.bonus_face(escape(gettext("BONUS"))), gettext("BONUS card"))


@register.simple_tag
def card_back() -> SafeString:
    return _playing_card(faces.back(), "")


@register.simple_tag
def bar(number: Number, parts: int = 0, wholes: int = 1) -> SafeString:
    """A fraction bar. `parts` cuts each whole more finely, and `wholes` puts several bars on one scale."""
    return _bar(_written(number), parts, wholes, get_language())


@lru_cache(maxsize=512)
def _bar(number: Written, parts: int, wholes: int, language: str) -> SafeString:
    parts = lcm(number.bottom, parts or 1)
    counts = {"all": parts, "some": int(number.value * parts)}
    whole = ngettext("Bar with %(all)s part in a whole", "Bar with %(all)s parts in a whole", parts)
    # Translators: parts of a bar, after "Bar with 4 parts in a whole".
    coloured = ngettext("%(some)s coloured", "%(some)s coloured", counts["some"])
    label = f"{whole % counts}, {coloured % counts}"
    return _svg("fraction-bar", bars.bar(number, parts, min(max(wholes, ceil(number.value)), bars.MOST_WHOLES)), label)


@register.simple_tag
def proof(numbers: Numbers, goal: Number | None = None) -> SafeString:
    """The cards as bars on a number line, stopping before, on or past the goal."""
    return _proof(_all_written(numbers), _written(goal) if goal else None, get_language())


# Every seat at a table is shown the same proof.
@lru_cache(maxsize=256)
def _proof(numbers: tuple[Written, ...], goal: Written | None, language: str) -> SafeString:
    total = sum((number.value for number in numbers), Fraction(0))
    if goal is None:
        label = gettext("On a number line, the bars reach %(total)s.")
    elif total < goal.value:
        label = gettext("On a number line, the bars reach %(total)s and stop before the goal, %(goal)s.")
    elif total == goal.value:
        label = gettext("On a number line, the bars stop exactly on the goal, %(goal)s.")
    else:
        label = gettext("On a number line, the bars reach %(total)s, past the goal, %(goal)s.")
    drawing = bars.proof(numbers, goal, escape(gettext("GOAL")))
    return _svg("number-line proof", drawing, label % {"total": Written.mixed(total), "goal": goal})


@register.simple_tag
def compare_bars(numbers: Numbers, other: Number) -> SafeString:
    """The numbers end to end above `other`, such as a child's answer."""
    addends, answer = _all_written(numbers), _written(other)
    total = sum((number.value for number in addends), Fraction(0))
    if answer.value < total:
        label = gettext("On a number line, %(other)s is shorter than %(sum)s.")
    elif answer.value == total:
        label = gettext("On a number line, %(other)s is as long as %(sum)s.")
    else:
        label = gettext("On a number line, %(other)s is longer than %(sum)s.")
    words = {"other": answer, "sum": " + ".join(map(str, addends))}
    return _svg("number-line", bars.comparison(addends, answer), label % words)


@register.simple_tag
def worked_sum(numbers: Numbers, keep_bottom: object = False) -> SafeString:
    """1/2 + 3/4 = 2/4 + 3/4 = 5/4 = 1 1/4, stacked, without any step that changes nothing."""
    return _worked_sum(_all_written(numbers), bool(keep_bottom))


@lru_cache(maxsize=256)
def _worked_sum(numbers: tuple[Written, ...], keep_bottom: bool) -> SafeString:
    common = lcm(*(number.bottom for number in numbers))
    alike = tuple(Written(int(number.value * common), common, has_bar=common > 1) for number in numbers)
    total = Written(sum(number.top for number in alike), common, has_bar=common > 1)
    # With like bottoms the wholes come out before the bottom changes: 6/4 = 1 2/4 = 1 1/2.
    whole, rest = divmod(total.top, common)
    kept = Written(rest, common, whole) if rest and numbers == alike else total
    last = kept if keep_bottom and rest else Written.mixed(total.value)
    steps = dict.fromkeys([numbers, alike, (total,), (kept,), (last,)])
    spans = (f"<span>{'= ' if at else ''}{' + '.join(map(stacked, step))}</span>" for at, step in enumerate(steps))
    return mark_safe(f'<span class="worked-sum">{" ".join(spans)}</span>')


def _written(number: Number) -> Written:
    if isinstance(number, Card):
        return number.face
    if isinstance(number, str):
        return Card.parse(number).face if "," in number else Written.parse(number)
    return number if isinstance(number, Written) else Written.mixed(Fraction(number))


def _all_written(numbers: Numbers) -> tuple[Written, ...]:
    return tuple(map(_written, numbers.split("+") if isinstance(numbers, str) else numbers))


def _playing_card(drawing: str, label: str) -> SafeString:
    return _svg("playing-card", drawing, label, ' viewBox="0 0 100 140"')


def _svg(name: str, drawing: str, label: str, box: str = "") -> SafeString:
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return mark_safe(f'<svg class="{name}" {role}{box}>{drawing}</svg>')
