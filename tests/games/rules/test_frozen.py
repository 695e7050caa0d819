from dataclasses import FrozenInstanceError, dataclass

import pytest

from games.rules.frozen import remembering_the_last, replace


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


def test_only_the_very_same_value_asked_last_is_not_worked_out_again():
    worked_out = []

    @remembering_the_last
    def next_number(seat):
        worked_out.append(seat.number)
        return seat.number + 1

    first, second = Seat(1), Seat(2)
    assert [next_number(each) for each in (first, first, second, first, Seat(1))] == [2, 2, 3, 2, 2]
    assert worked_out == [1, 2, 1, 1]
