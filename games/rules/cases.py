"""Reading a case for `judge`, which somebody has typed by hand."""

from collections.abc import Mapping
from typing import Any, TypeVar

from games.rules import codec
from games.rules.refusal import Refusal, gettext_noop

Case = TypeVar("Case")


def read_case(shape: type[Case], data: Mapping[str, Any], examples: Mapping[str, str]) -> Case:
    """A refusal names the field, and shows one of `examples` if its value is missing or of the wrong kind."""
    try:
        return codec.decode(shape, dict(data))
    except Refusal as refusal:
        field = str(refusal.details["field"])
        if refusal.code == "missing":
            message = gettext_noop("“%(field)s” is missing. It should look like %(example)s.")
        elif refusal.code == "unreadable":
            message = gettext_noop("“%(field)s” holds the wrong kind of value. It should look like %(example)s.")
        else:
            raise bad_case(field, refusal.explain()) from refusal
        raise Refusal(refusal.code, message, field=field, example=examples[field]) from refusal


def bad_case(field: str, reason: str) -> Refusal:
    return Refusal("bad-case", gettext_noop("“%(field)s”: %(reason)s"), field=field, reason=reason)
