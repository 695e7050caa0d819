from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from games.rules.amounts import added


@given(st.lists(st.tuples(st.integers(-99, 99), st.integers(1, 60)), max_size=6))
def test_adding_tops_over_bottoms_gives_what_fractions_do(terms):
    assert added(terms) == sum(Fraction(*each) for each in terms)


def test_equal_totals_are_one_object():
    assert added([(1, 2), (1, 4)]) is added([(6, 8)])
