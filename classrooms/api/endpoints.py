"""What every group of endpoints starts from."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, cast

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer, ListSerializer, Serializer
from rest_framework.viewsets import GenericViewSet

from classrooms.api.fields import Input
from classrooms.api.permissions import IsStudent
from classrooms.api.problems import Problem
from classrooms.models import Classroom, Student, Teacher

Method = Callable[..., Any]


class Endpoints(GenericViewSet):
    tag: str  # its heading in the reference
    # Reading it would let the reader act as a student, so a read-only token may not.
    gives_secrets = False
    # If any are named, only these may call it.
    roles: Sequence[str] = ()
    lookup_url_kwarg = "id"
    lookup_value_converter = "int"

    def page_of(self, rows: QuerySet[Any] | Sequence[Any]) -> list[Any]:
        return list(self.paginate_queryset(cast(Any, rows)) or ())


class TeacherEndpoints(Endpoints):
    @property
    def teacher(self) -> Teacher:
        return cast(Teacher, self.request.user)

    def classroom(self, class_id: int) -> Classroom:
        is_report = self.tag == "reports" and self.request.method == "GET"
        reach = Classroom.objects.readable_by if is_report else Classroom.objects.taught_by
        return get_object_or_404(reach(self.teacher), pk=class_id)

    def classroom_named(self, class_id: int) -> Classroom:
        """By the body's `class_id`."""
        if found := Classroom.objects.taught_by(self.teacher).filter(pk=class_id).first():
            return found
        raise Problem("no-such-class", _("You teach no class with that id."), field="class_id")


class StudentEndpoints(Endpoints):
    tag = "me"
    permission_classes = [IsStudent]

    @property
    def student(self) -> Student:
        return cast(Student, self.request.user)


def operation(
    *,
    gives: type[Serializer] | BaseSerializer | None,
    takes: type[Input] | None = None,
    query: type[Input] | None = None,
    status: int = 200,
) -> Callable[[Method], Method]:
    """States a method's shapes once, for the schema and for the request, so that the two can't disagree.

    The method gets the checked body as `sent` and the checked query as `asked`. It returns what `gives` is made from:
    for `gives=Shape(many=True)`, what came of `page_of`.
    """

    def decorate(method: Method) -> Method:
        @wraps(method)
        def view(self: Endpoints, request: Request, **arguments: Any) -> Response:
            asked = _checked(query or Input, request.query_params)
            if query:
                arguments["asked"] = asked
            if takes:
                arguments["sent"] = _checked(takes, request.data, partial=request.method == "PATCH")
            elif request.method != "GET":
                _checked(Input, request.data)
            result = method(self, **arguments)
            if isinstance(gives, ListSerializer):
                return self.get_paginated_response(type(cast(Any, gives.child))(result, many=True).data)
            return Response(cast(Any, gives)(result).data, status) if gives else Response(status=204)

        responses = {status if gives else 204: gives}
        return extend_schema(request=takes, parameters=[query] if query else None, responses=responses)(view)

    return decorate


def route(method: str, path: str | None = None, *, detail: bool = True, **options: Any) -> Callable[[Method], Method]:
    """A further endpoint under one item, or under the list. Its address is the method's name, with dashes."""

    def decorate(view: Method) -> Method:
        url_path = path or view.__name__.replace("_", "-")
        # `action` would overwrite the schema that `operation` left there.
        return action([cast(Any, method)], detail, url_path, **cast(Any, view).kwargs, **options)(view)

    return decorate


def _checked(shape: type[Input], data: Any, *, partial: bool = False) -> dict[str, Any]:
    serializer = shape(data=data, partial=partial)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
