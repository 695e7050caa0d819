"""Short cuts for frozen values, of which a move copies a dozen and asks the same things for every seat."""

import dataclasses
from collections.abc import Callable
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

Value = TypeVar("Value")
Result = TypeVar("Result")

if TYPE_CHECKING:
    # The type checker holds its arguments to the class's fields.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """As `dataclasses.replace`, several times faster."""
        return _copier(type(value))(value, **changes)


def remembering_the_last(work_out: Callable[[Value], Result]) -> Callable[[Value], Result]:
    """Asked again about the very same object, it gives the same result. Hashing a state would cost too much."""
    last: tuple[object, Any] = (object(), None)

    @wraps(work_out)
    def ask(value: Value) -> Result:
        nonlocal last
        # One pair, read once, so that no thread gets the result for another's value.
        known = last
        if known[0] is not value:
            known = last = (value, work_out(value))
        result: Result = known[1]
        return result

    return ask


@cache
def _copier(shape: Any) -> Callable[..., Any]:
    """Written out for each class, as `dataclasses` writes `__init__`.

    A frozen class can only be filled through a call for each field. So the copy starts as a plain object with the same
    slots, and takes its class last.
    """
    names = [field.name for field in dataclasses.fields(shape)]
    is_only_slots = shape.__bases__ == (object,) and list(getattr(shape, "__slots__", ())) == names
    if not is_only_slots or hasattr(shape, "__post_init__"):
        return dataclasses.replace
    lines = [
        f"def replace(_old, /, {', '.join(f'{name}=_SAME' for name in names)}):",
        "    _new = _Plain()",
        *(f"    _new.{name} = _old.{name} if {name} is _SAME else {name}" for name in names),
        "    _new.__class__ = _shape",
        "    return _new",
    ]
    scope: dict[str, Any] = {"_SAME": object(), "_Plain": type("Plain", (), {"__slots__": names}), "_shape": shape}
    exec("\n".join(lines), scope)
    return cast(Callable[..., Any], scope["replace"])
