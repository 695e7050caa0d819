"""A game's options as JSON. Its own form says what they are, for reading them and for the schema."""

from typing import Any

from django import forms
from django.utils.choices import flatten_choices
from django.utils.translation import gettext as _

from classrooms.api.fields import check_type
from classrooms.api.problems import Problem
from classrooms.models import Teacher
from games.catalogue import Kit, Options

_SCHEMA_TYPES = {bool: "boolean", int: "integer", str: "string", list: "array"}


def shown(kit: Kit, options: Options) -> dict[str, Any]:
    """Without what a session keeps for itself, such as its copy of a deck."""
    return {name: value for name, value in options.items() if name in kit.form.base_fields}


def read(kit: Kit, sent: Options, *, over: Options, teacher: Teacher) -> dict[str, Any]:
    """The full set for the services: `sent` over the stored options, and those over the usual ones."""
    fields = kit.form.base_fields
    for name, value in sent.items():
        if name not in fields:
            why = _("%(game)s has no such option. It has: %(all)s.") % {"game": kit.title, "all": ", ".join(fields)}
            raise Problem("unknown-field", why, field=f"options.{name}")
        if value is not None or not _may_be_null(fields[name]):
            check_type(f"options.{name}", value, _type_of(fields[name]))
        for place, each in enumerate(value if isinstance(value, list) else ()):
            check_type(f"options.{name}.{place}", each, str)
    stored = kit.full_options(over)
    form = kit.form(stored | dict(sent), initial=stored, teacher=teacher)
    for name, errors in form.errors.items():
        raise Problem("bad-option", str(errors[0]), field=f"options.{name}" if name in fields else "options")
    return form.options()


def schema(kit: Kit) -> dict[str, Any]:
    properties = {name: _property(field) for name, field in kit.form.base_fields.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _type_of(field: forms.Field) -> type:
    if isinstance(field, forms.BooleanField):
        return bool
    if isinstance(field, forms.MultipleChoiceField):
        return list
    return int if isinstance(field, forms.IntegerField) or isinstance(field.initial, int) else str


def _may_be_null(field: forms.Field) -> bool:
    return not field.required and field.initial is None


def _property(field: Any) -> dict[str, Any]:
    kind = _SCHEMA_TYPES[_type_of(field)]
    choices: list[tuple[Any, Any]] = list(flatten_choices(getattr(field, "choices", ())))
    allowed = [value for value, _label in choices] or None
    described = {
        "type": [kind, "null"] if _may_be_null(field) else kind,
        "description": f"{field.label}. {field.help_text}".strip(),
        "enum": None if kind == "array" else allowed,
        "items": {"type": "string", "enum": allowed} if kind == "array" else None,
        "minimum": getattr(field, "min_value", None),
        "maximum": getattr(field, "max_value", None),
        "default": field.initial,
    }
    return {name: value for name, value in described.items() if value is not None}
