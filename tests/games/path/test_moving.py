import pytest

from games.hooks import Mark
from games.path import moving
from games.path.stages import BY_ID, LANDS, STAGES, id_at


@pytest.mark.parametrize(
    ("levels", "stage"),
    [
        ({}, "picture-pairs"),
        ({"read-pictures": "not-enough-evidence"}, "picture-pairs"),
        ({"read-pictures": "secure"}, "find-the-twins"),
        ({"read-pictures": "secure", "number-line": "needs-help"}, "picture-pairs"),
        ({"add-like": "secure"}, "bigger-card"),
        ({"add-like": "getting-there"}, "share-a-dollar"),
        ({"add-like": "secure", "add-unlike": "getting-there"}, "halves-and-quarters"),
        # A need that is far ahead says nothing of what comes before it.
        ({"read-pictures": "secure", "add-unlike": "needs-help"}, "find-the-twins"),
        ({"equivalents": "needs-help", "add-unlike": "secure"}, "picture-pairs"),
        ({"read-pictures": "getting-there", "add-like": "secure", "compare": "secure"}, "past-one-whole"),
        ({"add-unlike": "secure", "estimate": "secure"}, "take-it-away"),
    ],
)
def test_a_child_starts_where_their_record_says(levels, stage):
    assert id_at(moving.starting_place(levels)) == stage


@pytest.mark.parametrize(
    ("right", "asked", "guess", "stars"),
    [
        *[(5, 5, 0, 3), (9, 10, 0, 3), (4, 5, 0, 2), (3, 5, 0, 1), (2, 5, 0, 1), (1, 5, 0, 0), (0, 0, 0, 0)],
        *[(8, 8, 0.5, 3), (7, 8, 0.5, 2), (6, 8, 0.5, 1), (5, 8, 0.5, 0), (4, 8, 0.5, 0)],
    ],
)
def test_stars_are_for_right_answers_beyond_guessing(right, asked, guess, stars):
    assert moving.stars_for([Mark(each < right, guess) for each in range(asked)]) == stars


def after(stage, stars, *, won=False, here=None, before=None, beaten=()):
    here = BY_ID[here or stage].place
    place = moving.place_after(
        stage=BY_ID[stage], stars=stars, is_win=won, here=here, stars_before=before, beaten=beaten
    )
    return id_at(place)


def test_two_stars_move_up_one_stays_and_none_moves_down():
    assert [after("twins-or-not", stars) for stars in (3, 2, 1, 0)] == [
        *("new-names", "new-names", "twins-or-not", "find-the-twins")
    ]


def test_a_win_without_the_maths_beats_nobody_and_nor_does_the_maths_without_a_win():
    assert after("beat-dot", 1, won=True) == after("beat-dot", 3) == "beat-dot"
    assert after("beat-dot", 2, won=True) == "share-a-dollar"
    assert after("beat-echo", 2, won=True) == "end"


def test_two_perfect_games_jump_a_stage_but_never_a_duel():
    assert after("twins-or-not", 3, before=3) == after("new-names", 3, before=3) == "beat-dot"
    assert after("beat-dot", 3, won=True, before=3) == "share-a-dollar"


def test_going_down_passes_over_a_duel_and_twice_goes_back_a_land():
    assert after("share-a-dollar", 0) == "new-names"
    assert after("same-size-pieces", 0, before=0) == "find-the-twins"
    assert after("picture-pairs", 0) == after("picture-pairs", 0, before=0) == "picture-pairs"


def test_a_robot_is_beaten_once():
    assert after("new-names", 2, beaten=[LANDS[1]]) == "share-a-dollar"


def test_a_stage_other_than_their_own_never_sets_a_child_back():
    assert after("picture-pairs", 0, here="new-names") == after("picture-pairs", 3, here="new-names") == "new-names"
    assert after("first-frax", 0, here="new-names") == "new-names"
    assert after("first-frax", 2, here="new-names") == "same-size-pieces"


def test_every_stage_has_its_own_id():
    assert len(BY_ID) == len(STAGES) == 32
