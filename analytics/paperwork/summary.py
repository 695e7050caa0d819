"""The diagnosis as plain text: what to do next, then each child."""

import textwrap
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.paperwork.marking import Marked, groups
from analytics.paperwork.reading import Line

WIDTH = 100
EXAMPLES = 6


def summary(marked: Sequence[Marked]) -> Iterator[str]:
    counts = {
        "students": len(marked),
        "answers": sum(len(child.lines) for child in marked),
        "right": sum(child.right for child in marked),
    }
    yield _("Students: %(students)d. Answers: %(answers)d. Right: %(right)d.") % counts
    if lost := [child.student for child in marked if child.is_lost]:
        yield ""
        yield _wrapped(_("Sit with these children first: %(students)s") % {"students": ", ".join(lost)})
    for group in groups(marked):
        yield ""
        yield _wrapped(f"{group.words}: {', '.join(group.students)}")
        for pattern in group.patterns:
            yield _wrapped(_("Reteach: %(how)s") % {"how": _(pattern.reteach)}, "  ")
    for child in marked:
        yield ""
        yield from _child(child)


def _child(child: Marked) -> Iterator[str]:
    counts = {"right": child.right, "answers": len(child.lines), "blank": child.blank}
    said = [ngettext("%(right)d of %(answers)d right", "%(right)d of %(answers)d right", child.right)]
    if child.blank:
        said.append(ngettext("%(blank)d left blank", "%(blank)d left blank", child.blank))
    yield f"{child.student}: {', '.join(each % counts for each in said)}"
    parts = [(each.words, each.lines) for each in child.named]
    parts += [(_("Looks like: %(pattern)s") % {"pattern": each.words}, each.lines) for each in child.suspected]
    parts += [(_("Not enough evidence yet"), child.unproven), (_("Unexplained"), child.unexplained)]
    for words, lines in parts:
        if lines:
            yield _wrapped(f"{words}: {_examples(lines)}", "  ")


def _examples(lines: Sequence[Line]) -> str:
    shown = ", ".join(f"{line.problem.rstrip('=?_ ')} = {line.answer}" for line in lines[:EXAMPLES])
    if len(lines) <= EXAMPLES:
        return shown
    return _("%(examples)s and %(count)d more") % {"examples": shown, "count": len(lines) - EXAMPLES}


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
