"""The OpenAPI schema. `fraction-table spectacular --file docs/openapi.yaml` writes the committed copy."""

import json
import threading
from functools import cache
from typing import Any

from django.conf import settings
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator

from config.api import ROUTES
from config.api.operations import SECURITY_SCHEMES
from games.api import shapes

_generating = threading.Lock()


class Generator(SchemaGenerator):
    def __init__(self, *args: Any, urlconf: str | None = None, **kwargs: Any) -> None:
        super().__init__(*args, urlconf=urlconf or ROUTES, **kwargs)


def add_game_shapes(result: dict[str, Any], **_rest: Any) -> dict[str, Any]:
    own, games = result["components"]["schemas"], shapes.components()
    if clashes := own.keys() & games.keys():
        raise TypeError(f"A serializer and a game's shape are both called {clashes.pop()}")
    own |= games
    result["components"]["securitySchemes"] = SECURITY_SCHEMES
    return result


def as_json() -> bytes:
    with _generating, translation.override(settings.LANGUAGE_CODE):
        return _as_json()


@cache
def _as_json() -> bytes:
    return json.dumps(Generator().get_schema(public=True), ensure_ascii=False).encode()
