from dataclasses import FrozenInstanceError, dataclass

import pytest

from games.rules.frozen import replace


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    value: str | None = "first"
    hand: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class NamedSeat(Seat):
    name: str = ""


@dataclass(frozen=True)
class Unslotted:
    number: int
    name: str


@dataclass(frozen=True, slots=True)
class Checked:
    number: int

    def __post_init__(self):
        if self.number < 0:
            raise ValueError(self.number)


def test_a_copy_has_the_changes_and_the_original_has_not():
    seat = Seat(1, "mine", (2, 3))
    copy = replace(seat, value=None, number=0)
    assert (copy, hash(copy), seat) == (Seat(0, None, (2, 3)), hash(Seat(0, None, (2, 3))), Seat(1, "mine", (2, 3)))
    assert copy.hand is seat.hand


def test_a_copy_is_frozen():
    with pytest.raises(FrozenInstanceError):
        replace(Seat(1), number=2).number = 3


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="colour"):
        replace(Seat(1), colour="red")


def test_any_other_dataclass_is_copied_too():
    assert replace(NamedSeat(1, name="Ada"), number=2) == NamedSeat(2, name="Ada")
    assert replace(Unslotted(1, "Ada"), number=2) == Unslotted(2, "Ada")


def test_a_class_that_checks_its_fields_checks_a_copy():
    with pytest.raises(ValueError, match="-1"):
        replace(Checked(1), number=-1)
