import json
from pathlib import Path

import pytest

from games.rules.capture.judge import judge
from games.rules.refusal import Refusal

CASES = Path(__file__).parents[2] / "cases" / "capture.jsonl"
CASE = {
    "board": [{"parts": 4, "claimed": [0, 1]}, {"parts": 2, "claimed": [1, 0]}],
    "seat": 0,
    "roll": [4, 2],
    "fraction": "2/4",
    "move": [[0, 2]],
}


def test_every_case_gets_its_verdict():
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    expected = [case.pop("expect") for case in cases]
    assert list(map(judge, cases)) == expected


@pytest.mark.parametrize(
    "change",
    [
        {"fraction": "1/2"},
        {"fraction": "4/2", "move": [[0, 3], [1, 1]]},
        {"move": [[1, 2]]},
        {"move": [[1, 10**30]]},
        {"move": []},
        {"fraction": None, "move": None},
        {"fraction": None},
    ],
)
def test_a_move_against_the_rules_is_illegal(change):
    assert judge(CASE | change) == {"legal": False, "can_move": True, "best_captures": 1}


def test_a_square_may_be_named_twice():
    assert judge(CASE | {"move": [[0, 1], [1, 0], [0, 1]]}) == judge(CASE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": []}, "board"),
        ({"board": "AB."}, "board"),
        ({"board": [{"parts": 0, "claimed": [0, 0]}]}, "parts"),
        ({"board": [{"parts": 2}]}, "claimed"),
        ({"board": [{"parts": 2, "claimed": [2, 1]}]}, "claimed"),
        ({"board": [{"parts": 2, "claimed": [-1, 1]}]}, "claimed"),
        ({"board": [{"parts": 2, "claimed": [0, 0]}, {"parts": 2, "claimed": [0, 0, 0]}]}, "Square 1"),
        ({"seat": 2}, "seat"),
        ({"seat": True}, "seat"),
        ({"roll": [0, 2]}, "roll"),
        ({"roll": [2]}, "“roll” holds the wrong kind of value. It should look like [5, 6]."),
        ({"roll": [2, 2]}, "double"),
        ({"fraction": "2/0"}, "“fraction”: The bottom"),
        ({"fraction": 0.5}, "fraction"),
        ({"move": [[-1, 1]]}, "square -1"),
        ({"move": [[0, -2]]}, "negative"),
        ({"move": [0, 2]}, "move"),
    ],
)
def test_a_malformed_case_is_refused_with_its_cause(change, cause):
    with pytest.raises(Refusal) as refused:
        judge(CASE | change)
    assert cause in refused.value.explain()
