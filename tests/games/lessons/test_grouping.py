from hypothesis import given
from hypothesis import strategies as st

from games.lessons import grouping

FRAX_SIZES = range(2, 9)


def test_every_class_from_6_to_40_sits_at_tables_of_3_or_4():
    for children in range(6, 41):
        sizes = grouping.table_sizes(children, 4, FRAX_SIZES)
        assert (sum(sizes), set(sizes) - {3, 4}) == (children, set())


@given(st.lists(st.integers(1, 8), min_size=2, max_size=8), st.integers(2, 3))
def test_refitted_tables_lose_nobody_and_leave_nobody_alone_while_there_is_room(sizes, size):
    groups = [[10 * table + seat for seat in range(count)] for table, count in enumerate(sizes)]
    fitted = grouping.refitted(groups, size, range(2, 4))
    assert sorted(child for group in fitted for child in group) == [child for group in groups for child in group]
    lengths = sorted(map(len, fitted))
    assert lengths[-1] <= 3
    assert lengths[0] > 1 or set(lengths[1:]) == {3}
