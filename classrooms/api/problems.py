"""An error as the API gives it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from rest_framework.exceptions import APIException


class Problem(APIException):
    """With a field it is a 400: what was sent is wrong. Without, a 409: it can't be done as things stand."""

    def __init__(self, code: str, detail: str, *, field: str = "", status: int | None = None) -> None:
        super().__init__(detail, code)
        self.code, self.field = code, field
        self.status_code = status or (400 if field else 409)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """The services that pages share don't know what the API calls their arguments."""
    try:
        yield
    except ValidationError as error:
        raise Problem("invalid", error.messages[0], field=field) from None
