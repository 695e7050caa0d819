"""JSON that both databases can store and every client can read back, checked once for all endpoints."""

import json
import re
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.parsers import BaseParser

from classrooms.api.problems import Problem

LARGEST_NUMBER = 2**53 - 1
DEEPEST = 12

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class StorableJsonParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, context: Mapping[str, Any] | None = None) -> Any:
        try:
            sent = json.loads(stream.read())
        except (ValueError, RecursionError) as error:
            raise Problem("not-json", _("The body isn't JSON: %(why)s") % {"why": error}, status=400) from None
        if not isinstance(sent, dict):
            raise Problem("wrong-type", _("The body must be a JSON object."), status=400)
        _check(sent, ())
        return sent


def _check(value: object, path: tuple[object, ...]) -> None:
    if why := _fault(value, path):
        raise Problem("invalid", why, field=".".join(map(str, path)), status=400)
    if isinstance(value, dict | list):
        for place, inner in value.items() if isinstance(value, dict) else enumerate(value):
            _check(place, path)
            _check(inner, (*path, place))


def _fault(value: object, path: tuple[object, ...]) -> str:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        return _("Text can't hold a NUL or half of a surrogate pair.")
    if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:  # NaN fails every comparison
        return _("That number is too large.")
    return _("This is nested too deeply.") if len(path) > DEEPEST else ""
