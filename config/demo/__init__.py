"""The sample class of `serve --demo`."""

from collections.abc import Callable


def add_sample_class(*, report: Callable[[str], object]) -> None:
    """Safe to call at every start. `report` is given lines of progress."""
