from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.refusal import Refusal
from games.rules.written import Written


@pytest.mark.parametrize("text", ["2/4", "1 2/4", "7/4", "3", "4/1", "0/5"])
def test_a_number_keeps_the_form_it_was_written_in(text):
    assert str(Written.parse(text)) == text


@pytest.mark.parametrize(
    ("text", "amount", "is_worth"),
    [("1 2/4", "3/2", True), ("3", "3", True), ("0/5", "0", True), ("2/4", "3/2", False), ("0/0", "0", False)],
)
def test_a_number_is_worth_an_amount_in_any_form(text, amount, is_worth):
    assert Written.as_typed(text).is_worth(Fraction(amount)) is is_worth


def test_equal_values_in_other_forms_are_other_answers():
    assert Written.parse("1 2/4") != Written.parse("3/2")
    assert Written.parse(" 1  2 / 4 ").value == Written.parse("3/2").value


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not-a-fraction"),
        ("/4", "not-a-fraction"),
        ("1 2", "not-a-fraction"),
        ("-1/2", "not-a-fraction"),
        ("1e9", "not-a-fraction"),
        ("3/0", "zero-bottom"),
        ("1/1234567", "too-many-digits"),
        ("9" * 5000, "too-many-digits"),
    ],
)
def test_what_is_no_fraction_is_refused_with_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        Written.parse(text)
    assert refused.value.code == code


@given(st.integers(0, 999), st.integers(1, 999))
def test_every_form_of_a_value_reads_back_as_that_value(top, bottom):
    value = Fraction(top, bottom)
    for form in (Written.mixed(value), Written.lowest(value), Written.mixed(value).improper):
        assert Written.parse(str(form)).value == value
