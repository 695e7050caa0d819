"""What the API's bodies and queries are made of."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from classrooms.api.parsing import LARGEST_NUMBER

# Far from the ends of the calendar, where time zones overflow.
YEARS = range(1970, 3000)

_TYPE_NAMES = {
    bool: _("true or false"),
    int: _("a whole number"),
    str: _("a string"),
    dict: _("an object"),
    list: _("a list"),
}
_JSON_TYPES = {
    serializers.BooleanField: bool,
    serializers.IntegerField: int,
    serializers.CharField: str,
    serializers.DateTimeField: str,
}


class Id(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=1, max_value=LARGEST_NUMBER, **kwargs)


class Moment(serializers.DateTimeField):
    def to_representation(self, value: datetime) -> str:
        return value.astimezone(UTC).isoformat(timespec="seconds")

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise serializers.ValidationError(_("Give the time with its offset, as in 2030-05-17T15:00:00+01:00."))
        _check_year(value.year)
        return value.astimezone(UTC)


class Day(serializers.DateField):
    def to_internal_value(self, value: Any) -> Any:
        day = super().to_internal_value(value)
        _check_year(day.year)
        return day


class Language(serializers.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__([code for code, _name in settings.LANGUAGES], allow_blank=True, **kwargs)


@extend_schema_field({"$ref": "#/components/schemas/Fraction"})
class FractionText(serializers.CharField):
    pass


class Input(serializers.Serializer):
    def to_internal_value(self, data: Any) -> Any:
        """Refuses what DRF would drop or convert: a misspelt field, an empty filter, a value of the wrong type."""
        for name in data if isinstance(data, Mapping) else ():
            if name not in self.fields:
                known = _("There is no such field here. There are: %(all)s.") % {"all": ", ".join(self.fields) or "–"}
                raise serializers.ValidationError({name: [known]}, "unknown-field")
            if not isinstance(data, QueryDict):
                _check_field(self.fields[name], name, data[name])
            elif len(data.getlist(name)) > 1 or not str(data[name]).strip():
                raise serializers.ValidationError({name: [_("Give this one value, or leave it out.")]}, "not-one-value")
        return super().to_internal_value(data)


def check_type(name: str, value: object, wanted: type) -> None:
    if type(value) is not wanted:
        why = _("This must be %(type)s.") % {"type": _TYPE_NAMES[wanted]}
        raise serializers.ValidationError({name: [why]}, "wrong-type")


def _check_field(field: serializers.Field, name: str, value: object) -> None:
    if isinstance(field, serializers.ListField) and isinstance(value, list):
        for place, each in enumerate(value):
            _check_field(field.child, f"{name}.{place}", each)
    for kind, wanted in _JSON_TYPES.items():
        if isinstance(field, kind) and value is not None:
            check_type(name, value, wanted)


def _check_year(year: int) -> None:
    if year not in YEARS:
        raise serializers.ValidationError(_("Check the year."))
