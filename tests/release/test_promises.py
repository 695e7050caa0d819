"""Whatever a release offered is still there. Additions pass."""

import inspect
import pkgutil
from pathlib import Path

import pytest

from tests import serving
from tests.release import offered

PROMISES = {line for path in Path(__file__).parent.glob("*.txt") for line in path.read_text("utf-8").splitlines()}


def promised(*kinds):
    found = {line for line in PROMISES if line.partition(" ")[0] in kinds}
    assert found
    return found


@pytest.mark.parametrize(
    ("kinds", "today"),
    [
        (["route"], offered.routes),
        (["command"], offered.commands),
        (["pattern", "skill", "move", "event"], offered.ids),
        (["api"], offered.api),
    ],
    ids=["routes", "commands", "ids", "api"],
)
def test_nothing_has_gone(kinds, today, monkeypatch):
    monkeypatch.chdir(serving.PROJECT)
    gone = sorted(promised(*kinds) - today())
    assert not gone, "\n".join(gone)


def test_every_function_and_class_can_be_called_as_it_could():
    faults = [
        f"{line}: {fault}" for line in sorted(promised("code")) if (fault := fault_in(line.removeprefix("code ")))
    ]
    assert not faults, "\n".join(faults)


def fault_in(promise):
    name, has_arguments, arguments = promise.removesuffix(")").partition("(")
    try:
        thing = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return None if is_a_field(name) else "gone"
    return fault_in_call(thing, arguments) if has_arguments else None


def is_a_field(name):
    """A property may have become a field of its dataclass."""
    owner, _, member = name.rpartition(".")
    try:
        return ":" in owner and member in pkgutil.resolve_name(owner).__dataclass_fields__
    except (ImportError, AttributeError):
        return False


def fault_in_call(thing, arguments):
    signature = inspect.signature(thing)
    words = arguments.split(", ") if arguments else []
    in_order = [each.rstrip("=") for each in words[: words.index("*") if "*" in words else None]]
    try:
        signature.bind(**{each: None for each in words if each[-1] not in "*="})
        signature.bind(**{each.rstrip("="): None for each in words if each != "*"})
        bound = signature.bind_partial(*in_order).arguments
    except TypeError as error:
        return str(error)
    return None if all(bound.get(each) == each for each in in_order) else "its arguments are in another order"


@pytest.mark.parametrize(
    ("today", "is_kept"),
    [
        (lambda seat, card=0, *, now=None: 0, True),
        (lambda seat, card=0, more=1, *, now=None, chance=None: 0, True),
        (lambda seat=0, card=0, now=None: 0, True),
        (lambda seat, card, *, now=None: 0, False),
        (lambda seat, card=0, *, now=None, chance: 0, False),
        (lambda seat, place=0, *, now=None: 0, False),
        (lambda seat, more=1, card=0, *, now=None: 0, False),
        (lambda seat, *, card=0, now=None: 0, False),
    ],
)
def test_the_check_tells_an_addition_from_a_break(today, is_kept):
    assert (fault_in_call(today, "seat, card=, *, now=") is None) == is_kept


@pytest.mark.parametrize(
    "name", ["js/table/main.js", "js/fraction-input.js", "js/vendor/idiomorph.js", "css/table.css"]
)
def test_the_tables_files_are_the_games_own_and_keep_their_addresses(client, name):
    sent = b"".join(client.get(f"/static/{name}").streaming_content)
    assert sent == (serving.PROJECT / "games" / "static" / name).read_bytes()
