import pytest

from games.rules.check_up.printed import printed_form


@pytest.mark.parametrize(
    ("grade", "kinds"),
    [
        (3, {"picture", "place", "rename", "compare"}),
        (4, {"picture", "place", "rename", "compare", "mixed", "improper", "sum", "difference"}),
        (5, {"picture", "place", "rename", "compare", "sum", "difference", "estimate"}),
    ],
)
def test_a_printed_form_is_fixed_by_its_seed_and_another_seed_gives_its_twin(grade, kinds):
    form, twin = printed_form(grade), printed_form(grade, seed=1)
    assert form == printed_form(grade, seed=0)
    assert 20 <= len(set(form)) == len(form) <= 30
    assert {each.kind for each in form} == kinds
    assert [each.kind for each in form] == [each.kind for each in twin]
    assert sum(first == second for first, second in zip(form, twin, strict=True)) < len(form) / 4
