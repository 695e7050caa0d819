"""What moves in FRAX and the warm-ups show about the child who made them."""

from dataclasses import replace
from random import Random

import pytest

from analytics.diagnosis.observation import Basis, Kind, Outcome
from analytics.observers import observers
from games import catalogue
from games.rules.decks.cards import Card
from games.rules.frax import moves
from games.rules.frax.game import FRAX
from games.rules.game import Role
from games.rules.warm_ups import steps
from games.rules.warm_ups.dollar import game as dollar
from games.rules.warm_ups.dollar.state import Settings as DollarSettings
from games.rules.warm_ups.match import game as match
from games.rules.warm_ups.match.state import Settings as MatchSettings
from games.rules.warm_ups.war import game as war
from games.rules.warm_ups.war.state import Larger
from games.rules.warm_ups.war.state import Settings as WarSettings
from games.rules.written import Written
from tests.games.rules.frax.table import Table
from tests.games.rules.warm_ups.tables import after, begun

SCORE, FAIL = moves.Call(moves.Word.SCORE), moves.Call(moves.Word.FAIL)


def observed(rules, state, *made, how="observe"):
    """The first seat makes each move."""
    seen = []
    for move in made:
        for event in rules.decide(state, 0, move, Random(0)):
            seen += getattr(observers()[rules.slug], how)(state, event)
            state = rules.evolve(state, event)
    return seen


def shown(seen):
    return [(each.kind, each.outcome, *each.matches) for each in seen]


def join(first, second, total):
    return moves.Join(first, second, Written.parse(total))


def test_every_game_has_an_observer():
    assert set(observers()) == set(catalogue.kits())


def test_a_total_in_one_go_is_one_sum_of_all_the_cards_and_a_call():
    state = Table.showing("1", "1/2", "2/3", "4/5", joining=False).state
    seen = observed(FRAX, state, SCORE, moves.GiveTotal(Written(7, 10)))
    assert shown(seen) == [(Kind.SUM, Outcome.WRONG, "add-across"), (Kind.CALL, Outcome.WRONG)]
    assert (len(seen[0].cards), seen[1].basis, seen[1].total) == (3, Basis.WRONG_TOTAL, "7/10")


def test_each_step_is_judged_on_the_childs_own_numbers_so_one_slip_is_one_wrong_answer():
    state = Table.showing("1", "1/2", "2/3", "4/5").state
    seen = observed(FRAX, state, FAIL, join(0, 1, "3/5"), join(0, 2, "7/5"))
    assert shown(seen) == [
        (Kind.SUM, Outcome.WRONG, "add-across"),
        (Kind.SUM, Outcome.RIGHT),
        (Kind.CALL, Outcome.RIGHT),
    ]


def test_a_misread_picture_is_not_held_against_the_adding():
    state = Table.showing("2", "3/5 dots", "1/2").state
    seen = observed(FRAX, state, SCORE, moves.ReadPicture(0, Written(3, 2)), join(0, 1, "4/2"))
    assert shown(seen)[:2] == [(Kind.PICTURE, Outcome.WRONG, "part-to-part"), (Kind.SUM, Outcome.RIGHT)]


def test_a_round_with_no_total_gives_a_bare_call():
    (seen,) = observed(FRAX, Table.showing("1", "3/4", "1/4", totals_every=2).state, FAIL)
    assert (seen.outcome, seen.basis, seen.chances) == (Outcome.WRONG, Basis.NO_TOTAL, ())


def test_not_sure_is_counted_once_and_keeps_a_call_already_made():
    state = Table.showing("1", "3/4", "1/4").state
    assert shown(observed(FRAX, state, moves.NotSure())) == [(Kind.SUM, Outcome.UNSURE)]
    seen = observed(FRAX, state, SCORE, moves.NotSure())
    assert shown(seen) == [(Kind.SUM, Outcome.UNSURE), (Kind.CALL, Outcome.RIGHT)]


def test_a_time_out_is_no_error_but_keeps_a_call_already_made():
    state = Table.showing("1", "3/4", "1/4").state
    assert observed(FRAX, state, moves.Pass(), how="observe_unfinished") == []
    (seen,) = observed(FRAX, state, SCORE, moves.Pass(), how="observe_unfinished")
    assert (seen.kind, seen.outcome, seen.basis) == (Kind.CALL, Outcome.RIGHT, Basis.NO_TOTAL)


def test_answers_given_with_fraction_bars_showing_are_marked():
    table = Table.showing("1", "3/4", "1/4")
    assert [each.is_helped for each in observed(FRAX, table.state, SCORE, join(0, 1, "1"))] == [False, False]
    table.play(Role.TEACHER, moves.ShowBars(0, True))
    assert [each.is_helped for each in observed(FRAX, table.state, SCORE, join(0, 1, "1"))] == [True, True]


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (war.Compare(Larger.FIRST), (Outcome.RIGHT,)),
        (war.Compare(Larger.SECOND), (Outcome.WRONG, "bigger-numbers-win")),
        (steps.NotSure(), (Outcome.UNSURE,)),
    ],
)
def test_war_shows_a_comparison(move, expected):
    state = replace(begun(war.WAR, WarSettings(battles=1)), pairs=((Card.of("1/3"), Card.of("1/5")),))
    assert shown(observed(war.WAR, state, move)) == [(Kind.COMPARISON, *expected)]


def at_match(*made):
    cards = (Card.of("1/2"), Card.of("2/4"), Card.of("3/5", "dots"), Card.of("3/5"))
    return observed(match.MATCH, replace(begun(match.MATCH, MatchSettings(pairs=2)), cards=cards), *made)


@pytest.mark.parametrize(
    ("second", "says_equal", "is_right"), [(1, True, True), (1, False, False), (3, True, False), (3, False, True)]
)
def test_match_shows_whether_a_pair_was_judged_rightly(second, says_equal, is_right):
    (seen,) = at_match(match.Pick(0), match.Pick(second), match.Judge(says_equal))
    assert (seen.is_wrong, seen.evidence[0].skill, seen.evidence[0].is_right) == (not is_right, "equivalents", is_right)


def test_match_marks_a_second_reading_as_helped_and_ignores_one_that_the_hint_gave_away():
    wrong = match.ReadPicture(Written(3, 2))
    seen = at_match(match.Pick(2), wrong, wrong, match.ReadPicture(Written(3, 5)))
    assert [(each.matches, each.is_helped) for each in seen] == [(("part-to-part",), False), (("part-to-part",), True)]


@pytest.mark.parametrize(("in_fractions", "skills"), [(True, ["estimate"]), (False, [])])
def test_divide_the_dollar_shows_a_bare_call_and_cents_are_no_fraction_skill(in_fractions, skills):
    rules = dollar.DIVIDE_THE_DOLLAR
    state = after(rules, begun(rules, DollarSettings(in_fractions=in_fractions)), *enumerate([dollar.Bid(50)] * 2))
    (seen,) = observed(rules, state, FAIL)
    assert (seen.outcome, seen.chances, [each.skill for each in seen.evidence]) == (Outcome.WRONG, (), skills)
