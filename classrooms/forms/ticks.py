from functools import cached_property
from typing import Any

from django import forms


class _Boxes(forms.CheckboxSelectMultiple):
    def format_value(self, value: Any) -> Any:
        return set(super().format_value(value) or ())


class TicksField(forms.TypedMultipleChoiceField):
    """Gives the ticked ids as a set. Django's own field searches the whole class for each tick."""

    def __init__(self, *, attrs: dict[str, str] | None = None, **options: Any) -> None:
        super().__init__(coerce=int, widget=_Boxes(attrs), **options)

    def clean(self, value: Any) -> set[int]:
        return set(super().clean(value))

    def valid_value(self, value: Any) -> bool:
        return str(value) in self._offered

    @cached_property
    def _offered(self) -> set[str]:
        choices: Any = self.choices
        return {str(key) for key, _label in choices}
