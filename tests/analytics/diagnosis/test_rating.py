from random import Random

import pytest

from analytics.diagnosis.observation import Evidence
from analytics.diagnosis.rating import Level, Rating
from tests.benchmarks import mastery


def rated(answers, rating=None, skill="add-like", is_helped=False, **features):
    """`answers` is "1" for each right one and "0" for each wrong one."""
    rating = rating or Rating()
    for answer in answers:
        rating.learn(Evidence(skill, answer == "1", **features), is_helped)
    return rating


def level(*args, **kwargs):
    return rated(*args, **kwargs).of("add-like").level


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("", Level.UNKNOWN),
        ("111", Level.UNKNOWN),
        ("000", Level.UNKNOWN),
        ("11111111", Level.SECURE),
        ("110110110110", Level.GETTING_THERE),
        ("01000100", Level.NEEDS_HELP),
    ],
)
def test_levels(answers, expected):
    assert level(answers) is expected


def test_a_level_can_fall_and_rise_after_any_history():
    assert level("1" * 300 + "0" * 5) is Level.GETTING_THERE
    assert level("1" * 300 + "0" * 16) is Level.NEEDS_HELP
    assert level("0" * 300 + "1" * 30) is Level.SECURE


def test_hard_problems_earn_more_and_cost_less():
    for answers in ("1111", "0000"):
        assert rated(answers, difficulty=1).of("add-like").chance > rated(answers, difficulty=-1).of("add-like").chance


def test_helped_answers_count_for_less():
    assert level("111111", is_helped=True) is Level.UNKNOWN
    assert 0 < rated("1111", is_helped=True).overall < rated("1111").overall


def test_always_saying_the_word_that_is_right_five_times_in_six_is_never_secure():
    rating = Rating()
    for _ in range(50):
        assert level("11111", rating, guess=0.83) is not Level.SECURE
        assert level("0", rating, guess=0.5) is not Level.SECURE


def test_tossing_a_coin_is_seldom_better_than_needing_help():
    chance = Random(1)
    levels = [level(chance.choices("01", k=24), guess=0.5) for _ in range(200)]
    assert levels.count(Level.NEEDS_HELP) > 150
    assert levels.count(Level.SECURE) <= 2
    assert level("1" * 24, guess=0.5) is Level.SECURE


def test_other_skills_inform_a_prediction_but_give_no_level():
    strong = rated("1" * 30, skill="compare")
    assert strong.predict("add-like", 0) > 0.7
    assert level("", strong) is Level.UNKNOWN
    assert level("0000", strong) is Level.NEEDS_HELP


def test_play_at_other_skills_leaves_a_level_alone():
    assert rated("0" * 50, rated("1" * 8), skill="compare").of("add-like").level is Level.SECURE


def simulated_rows(students, chance):
    difficulties = Random(0)
    items = [(str(item), str(item % 4), difficulties.gauss(0, 1)) for item in range(60)]
    return [
        mastery.Row(str(student), item, skill, chance.random() < 1 / (1 + 2.718 ** (difficulty - ability)))
        for student, ability in enumerate(chance.gauss(0, 1) for _ in range(students))
        for item, skill, difficulty in chance.sample(items, 40)
    ]


def test_the_benchmark_prints_one_probability_a_row_and_predicts_simulated_students(tmp_path, capsys):
    chance = Random(1)
    files = {tmp_path / "train.tsv": simulated_rows(100, chance), tmp_path / "test.tsv": simulated_rows(50, chance)}
    for path, rows in files.items():
        lines = [f"{row.student}\t{row.item}\t0\t{row.is_right:d}\t{row.skill}\n" for row in rows]
        path.write_text("user_id\titem_id\ttimestamp\tcorrect\tskill_id\n" + "".join(lines))
    mastery.main([str(path) for path in files])
    made = [float(line) for line in capsys.readouterr().out.splitlines()]
    assert all(0 < each < 1 for each in made)
    assert mastery.auc(made, [row.is_right for row in rows]) > 0.72


def test_the_benchmark_never_sees_an_answer_before_predicting_it():
    rows = simulated_rows(3, Random(1))
    flipped = rows[:50] + [row._replace(is_right=not row.is_right) for row in rows[50:]]
    first, second = mastery.predictions([], rows), mastery.predictions([], flipped)
    assert first[:51] == second[:51]
    assert first[51] != second[51]


def test_auc_counts_ties_as_half():
    assert mastery.auc([0.1, 0.4, 0.4, 0.9], [False, False, True, True]) == 3.5 / 4
