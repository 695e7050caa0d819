"""What the checkout offers, a line for each promise. At a release: python -m tests.release.offered > VERSION.txt

Never change the list of a version that has been released.
"""

import argparse
import inspect
import os
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

import yaml

APPS = ("config", "analytics", "games", "classrooms")


def routes():
    from django.urls import get_resolver

    def walk(patterns, prefix=""):
        for each in patterns:
            route = prefix + str(each.pattern)
            if hasattr(each, "url_patterns"):
                yield from walk(each.url_patterns, route)
            else:
                yield "route /" + re.sub(r"<(?:(\w+):)?\w+>", lambda found: f"<{found[1] or 'str'}>", route)

    return set(walk(get_resolver().url_patterns))


def commands():
    from django.core.management import BaseCommand, get_commands, load_command_class

    usual = {flag for action in BaseCommand().create_parser("", "")._actions for flag in action.option_strings}
    found = set()
    for name, app in get_commands().items():
        if app in APPS:
            actions = load_command_class(app, name).create_parser("", name)._actions
            found |= {f"command {name} {flag}" for each in actions for flag in set(each.option_strings) - usual}
            found |= {f"command {name} {each.dest.upper()}" for each in actions if not each.option_strings}
            needed = [each for each in actions if each.required and each.nargs != argparse.ZERO_OR_MORE]
            found.add(f"command {name} needs [{' '.join(each.dest for each in needed)}]")
    return found


def ids():
    from analytics.diagnosis.patterns import PATTERNS
    from analytics.diagnosis.skills import SKILLS
    from games import catalogue
    from games.rules.codec import kind_of

    found = {f"pattern {each}" for each in PATTERNS} | {f"skill {each}" for each in SKILLS}
    for slug, kit in catalogue.kits().items():
        rules = kit.rules
        found |= {f"move {slug} {kind_of(each)}" for each in (*rules.seat_moves, *rules.teacher_moves)}
        found |= {f"event {slug} {kind_of(each)}" for each in rules.event_types}
    return found


def api():
    """From the committed schema, which another test holds to the code."""
    schema = yaml.load(Path("docs/openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    components = schema["components"]["schemas"]

    def facts(place, shape):
        if reference := shape.get("$ref", "").rpartition("/")[2]:
            is_choice = "enum" in components[reference]
            yield from facts(place, components[reference]) if is_choice else [f"{place}: {reference}"]
        kinds = shape.get("type", [])
        yield from (f"{place}: {kind}" for kind in ([kinds] if isinstance(kinds, str) else kinds))
        yield from (f"{place} = {value}" for value in shape.get("enum", []))
        for name, field in shape.get("properties", {}).items():
            yield from facts(f"{place}.{name}", field)
        if isinstance(shape.get("items"), dict):
            yield from facts(f"{place}[]", shape["items"])
        for each in (*shape.get("oneOf", []), *shape.get("anyOf", []), *shape.get("allOf", [])):
            yield from facts(place, each)
        if shape.get("additionalProperties") is False:
            yield f"{place} needs [{' '.join(sorted(shape.get('required', [])))}]"

    found = {fact for name, shape in components.items() if "enum" not in shape for fact in facts(name, shape)}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            name = f"{method.upper()} {path}"
            found |= {f"{name} is {operation['operationId']}"}
            found |= {f"{name} ?{each['name']}" for each in operation.get("parameters", []) if each["in"] == "query"}
            bodies = {status: each for status, each in operation["responses"].items() if status.startswith("2")}
            for part, body in {"takes": operation.get("requestBody", {}), **bodies}.items():
                for content in body.get("content", {}).values():
                    found |= set(facts(f"{name} {part}", content["schema"]))
    return {f"api {each}" for each in found}


def code():
    """Each public function and class, and each class's own public members, with their arguments."""
    found = set()
    for path in (path for app in APPS for path in Path(app).rglob("*.py") if "migrations" not in path.parts):
        module = import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        for name, thing in vars(module).items():
            is_own = getattr(thing, "__module__", None) == module.__name__ or name in getattr(module, "__all__", ())
            if name.startswith("_") or not is_own or not (inspect.isclass(thing) or _is_function(thing)):
                continue
            found.add(f"code {module.__name__}:{name}{_arguments(thing)}")
            for member in _members(thing) if inspect.isclass(thing) and thing.__module__ == module.__name__ else ():
                value = getattr(thing, member)
                found.add(f"code {module.__name__}:{name}.{member}{_arguments(value) if _is_function(value) else ''}")
    return found


def _is_function(thing):
    return inspect.isroutine(thing) and callable(thing) and inspect.isfunction(inspect.unwrap(_unbound(thing)))


def _unbound(thing):
    return getattr(thing, "__func__", thing)


def _members(shape):
    kinds = (property, cached_property, classmethod, staticmethod)
    names = [name for name, value in vars(shape).items() if inspect.isfunction(value) or isinstance(value, kinds)]
    names += list(getattr(shape, "__members__", ()))
    names += [each.name for each in getattr(getattr(shape, "_meta", None), "local_fields", ())]
    return [name for name in names if not name.startswith("_")]


def _arguments(thing):
    """Such as "(table, *, now=)". A class that is made as its library makes it has none of ours."""
    if inspect.isclass(thing) and not {"__init__", "_fields"} & vars(thing).keys():
        return ""
    words = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append(each.name + ("" if each.default is each.empty else "="))
    return f"({', '.join(words)})"


if __name__ == "__main__":
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print("\n".join(sorted(routes() | commands() | ids() | api() | code())))
