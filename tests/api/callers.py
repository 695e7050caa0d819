"""Callers of the API. Every reply that any test gets is held to the committed schema."""

import json
import re
from functools import cache

import jsonschema
import yaml
from django.test import Client

from classrooms.api.tokens import create_token
from classrooms.models import Teacher
from tests import cast
from tests.serving import PROJECT

ROOT = "/api/v1"
COMMITTED = PROJECT / "docs" / "openapi.yaml"


@cache
def schema():
    return yaml.load(COMMITTED.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations():
    """By id: the method, the path after ROOT, and the description."""
    return {
        operation["operationId"]: (method, path.removeprefix(ROOT), operation)
        for path, methods in schema()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def validator(shape):
    return jsonschema.Draft202012Validator({"$ref": shape, "components": schema()["components"]})


@cache
def _responses(method, path):
    for each, template, operation in operations().values():
        if each == method and re.fullmatch(template.replace("{id}", r"[\w-]+"), path):
            return operation["responses"]
    return {"default": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}}}


def check_reply(method, path, reply):
    described = _responses(method, path.partition("?")[0])
    assert reply.status_code >= 400 or str(reply.status_code) in described, reply.status_code
    if content := (described.get(str(reply.status_code)) or described["default"]).get("content"):
        validator(content["application/json"]["schema"]["$ref"]).validate(reply.json())


@cache
def _client():
    """One for all, since each new one scans the static files. The API sets no cookies for it to carry over."""
    return Client(enforce_csrf_checks=True)


def token_for(person, *, can_write=True):
    if isinstance(person, Teacher):
        return create_token(teacher=person, name=f"Tool {person.auth_token_set.count()}", can_write=can_write)
    return cast.student_cookie(person)


class Caller:
    """`get`, `post` and the rest give the body of a reply that succeeded. `send` gives any reply."""

    def __init__(self, token=None, http=None):
        self.token, self.http = token, http
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def of(cls, person, **access):
        return cls(token_for(person, **access))

    def send(self, method, path, body=None, *, content_type="application/json"):
        content = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        if self.http:
            headers = self.headers | {"Content-Type": content_type}
            reply = self.http.request(method, ROOT + path, content=content, headers=headers)
        else:
            reply = _client().generic(method.upper(), ROOT + path, content, content_type, headers=self.headers)
        check_reply(method, path, reply)
        return reply

    def ok(self, method, path, body=None):
        reply = self.send(method, path, body)
        assert reply.status_code < 300, reply.content
        return reply.json() if reply.content else None

    def get(self, path):
        return self.ok("get", path)

    def post(self, path, **body):
        return self.ok("post", path, body)

    def patch(self, path, **body):
        return self.ok("patch", path, body)

    def ids(self, path):
        return [each["id"] for each in self.get(path)["results"]]

    def refusal(self, method, path, body=None, **options):
        reply = self.send(method, path, body, **options)
        assert reply.status_code >= 400, reply.content
        return reply.status_code, reply.json()["code"], reply.json().get("field")
