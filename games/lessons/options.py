"""A game's options, checked by the game's own form wherever they came from."""

from typing import Any

from django.utils.translation import gettext_noop

from classrooms.models import Teacher
from games.catalogue import Kit, Options
from games.rules.refusal import Refusal


def checked(kit: Kit, options: Options, size: int, teacher: Teacher | None) -> dict[str, Any]:
    """The full set to store. Those left out take their usual value."""
    cleaned = _cleaned(kit, options, size, teacher)
    if unknown := sorted(set(options) - set(cleaned)):
        problem = gettext_noop("%(game)s has no option “%(name)s”.")
        raise Refusal("bad-option", problem, game=kit.title, name=unknown[0], field="options")
    return cleaned


def checked_for_table(kit: Kit, options: Options, own: Options, size: int, teacher: Teacher | None) -> dict[str, Any]:
    """What one table has that differs from the session's `options`."""
    options = kit.full_options(options)
    cleaned = _cleaned(kit, options | dict(own), size, teacher)
    differences = {name: value for name, value in cleaned.items() if options.get(name) != value}
    for name in own:
        if name not in cleaned or (name in differences.keys() & kit.form.base_fields.keys() - {*kit.form.table_fields}):
            problem = gettext_noop("“%(name)s” can't be set for one table.")
            raise Refusal("bad-option", problem, name=name, field="options")
    return differences


def _cleaned(kit: Kit, options: Options, size: int, teacher: Teacher | None) -> dict[str, Any]:
    full = kit.full_options(options)
    form = kit.form(full, initial=full, teacher=teacher)
    for name, errors in form.errors.items():
        label = form.fields[name].label if name in form.fields else kit.title
        raise Refusal("bad-option", gettext_noop("%(name)s: %(why)s"), name=label, why=errors[0], field="options")
    cleaned = form.options()
    kit.settings(kit.full_options(cleaned), size)
    return cleaned
