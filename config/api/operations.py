"""How each endpoint is described: its docstring, who may call it, and the errors that it can give."""

import re
from http import HTTPStatus
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse

from classrooms.api.fields import Input
from classrooms.api.permissions import IsStudent, IsTeacher

SECURITY_SCHEMES = {
    "TeacherToken": {"type": "http", "scheme": "bearer", "description": "From Account → API tokens."},
    "StudentToken": {"type": "http", "scheme": "bearer", "description": "From signing a student in."},
}
_SCHEME_OF = {IsTeacher: "TeacherToken", IsStudent: "StudentToken"}

_ERRORS = {
    "400": "What was sent is wrong. `field` says where.",
    "401": "No token, or one that has ended.",
    "403": "The token may not do this.",
    "404": "It doesn't exist, or isn't yours.",
    "409": "It can't be done as things stand.",
    "429": "Too many requests. See `Retry-After`.",
    "default": "Any other error, such as 413, 415 or 503.",
}


class Operation(AutoSchema):
    view: Any

    def get_summary(self) -> str:
        return super().get_description().partition("\n\n")[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return " ".join(super().get_description().partition("\n\n")[2].split())

    def get_operation_id(self) -> str:
        """Such as "sessions_add_time"."""
        endpoints = re.sub(r"(?<!^)(?=[A-Z])", "_", type(self.view).__name__).lower()
        return f"{endpoints}_{self.view.action}"

    def get_tags(self) -> list[str]:
        return [self.view.tag]

    def get_auth(self) -> list[Any]:
        return [{_SCHEME_OF[each]: []} for each in self.view.permission_classes if each in _SCHEME_OF]

    def get_filter_backends(self) -> list[Any]:
        return []

    def _is_list_view(self, serializer: Any = None) -> bool:
        """A list is what says `many=True`, whatever its address looks like."""
        return bool(getattr(serializer, "many", False))

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        closed = {"additionalProperties": False} if isinstance(serializer, Input) else {}
        return super()._map_basic_serializer(serializer, direction) | closed

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        # DRF imports this module while it loads its own views, which the errors need.
        from config.api.errors import Error

        errors = {
            status: self._get_response_for_code(OpenApiResponse(Error, meaning), status)
            for status, meaning in _ERRORS.items()
            if status != "409" or self.method != "GET"
        }
        done = super()._get_response_bodies(direction).items()
        return {status: each | {"description": HTTPStatus(int(status)).phrase} for status, each in done} | errors
