"""Whatever goes wrong becomes one shape: a code, a detail, and the field if one is at fault."""

from typing import Any

from django.core import exceptions as django
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from classrooms.api.problems import Problem
from config.web import gone
from games.api.refusals import problem_of
from games.rules.refusal import Refusal

LONGEST_ECHO = 400


class Error(serializers.Serializer):
    code = serializers.CharField(help_text="Stable, for programs.")
    detail = serializers.CharField(help_text="For people.")
    field = serializers.CharField(required=False, help_text="What is at fault, such as `students.3.given`.")


def answer(error: Exception, context: dict[str, Any]) -> Response | None:
    """None leaves a fault of our own, or of the database, to Django."""
    if (problem := _problem(error)) is None:
        return None
    # DRF's own handler knows the headers: WWW-Authenticate and Retry-After.
    response = exception_handler(error if isinstance(error, exceptions.APIException) else problem, context)
    assert response is not None
    body = {"code": problem.code.replace("_", "-"), "detail": str(problem.detail), "field": problem.field}
    response.data = {name: _printable(text) for name, text in body.items() if text}
    return response


def _problem(error: Exception) -> Problem | None:
    match error:
        case Problem():
            return error
        case Refusal():
            return problem_of(error)
        case exceptions.ValidationError():
            return _first_fault(error.detail)
        case exceptions.APIException():
            return Problem(str(error.get_codes()), str(error.detail), status=error.status_code)
        case django.ValidationError():
            return Problem("refused", error.messages[0])
        case django.PermissionDenied():
            return Problem("permission-denied", str(error), status=403)
        case Http404():
            return Problem("not-found", _("There is no such thing, or it isn't yours."), status=404)
        case _ if gone.is_the_cause(error):
            return Problem(gone.CODE, str(gone.DETAIL), status=404)
        case django.SuspiciousOperation():
            return Problem("too-large", _("The request has too many parts."), status=400)
    return None


def _first_fault(detail: Any, *path: object) -> Problem:
    if isinstance(detail, exceptions.ErrorDetail):
        field = ".".join(str(each) for each in path if each != api_settings.NON_FIELD_ERRORS_KEY)
        return Problem(detail.code or "invalid", str(detail), field=field, status=400)
    place, inner = next(each for each in (detail.items() if isinstance(detail, dict) else enumerate(detail)) if each[1])
    is_a_fields_own = isinstance(detail, list) and isinstance(inner, str)
    return _first_fault(inner, *path) if is_a_fields_own else _first_fault(inner, *path, place)


def _printable(text: str) -> str:
    """A message may quote what was sent."""
    return text[:LONGEST_ECHO].encode(errors="replace").decode()
