"""The Classroom rules: the fitted step, BONUS cards, help, and computer players who claim."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from games.rules.decks.built_in import deck_for
from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frax import events, moves
from games.rules.frax.forget import forget
from games.rules.frax.game import FRAX
from games.rules.game import Role, Strength
from games.rules.questions import Answer, Question, QuestionKind
from games.rules.readiness import Readiness
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests.games.rules.frax.table import Table

CLASSROOM = {"is_classroom": True, "bonus_value": Fraction(1, 2)}
SCORE, FAIL = moves.Call(moves.Word.SCORE), moves.Call(moves.Word.FAIL)


@pytest.fixture
def no_luck(monkeypatch):
    monkeypatch.setattr("games.rules.frax.awarding.chance_of_luck", lambda deck: 0)


def showing(goal, *cards, **readiness):
    table = Table.showing(goal, *cards, **CLASSROOM)
    table.play(Role.CLOCK, moves.Welcome(0, Readiness(**readiness)))
    return table


def asked(*cards, goal="2", **readiness):
    table = showing(goal, *cards, **readiness)
    table.play(0, SCORE)
    return table.own(0).question


def game(level="medium", size=3, seed=1, rounds=40, settings=None, **readiness):
    table = Table(size, deck_for(level, size), seed=seed, rounds=rounds, **CLASSROOM, **settings or {})
    table.play(Role.CLOCK, moves.Welcome(0, Readiness(**readiness)))
    return table


def right(question):
    return question.right_answer


def wrong(question):
    return "0" if question.choices else "99/7"


def across(question):
    if question.kind != "sum":
        return right(question)
    return f"{sum(each.top for each in question.numbers)}/{sum(each.bottom for each in question.numbers)}"


def play_round(table, answer=right):
    """Seat 0 is a child who calls rightly, among gentle computer players. Gives their view of the question."""
    number, seen = table.state.round, None
    while table.state.round == number and table.state.waiting:
        seat = table.state.waiting[0]
        view = FRAX.view(table.state, seat)
        if seat or view.own.task in ("play", "next"):
            table.play(seat, FRAX.bot(view, Strength.GENTLE, table.chance))
        elif view.own.question:
            seen = view.own
            table.play(0, Answer(answer(seen.question)))
        elif view.own.task == "call":
            table.play(0, SCORE if table.state.scores else FAIL)
        else:
            table.play(0, FRAX.moves(table.state, 0)[0])
    return seen


def finish_round(table):
    while table.state.stage == "answer":
        table.play(table.state.waiting[-1], moves.Pass())
    return table.own(0)


@pytest.mark.parametrize(
    ("rung", "question"),
    [
        (1, Question(QuestionKind.PLACE, ("11/6",), parts=6, wholes=2)),
        (2, Question(QuestionKind.SUM, ("8/6", "3/6"))),
        (3, Question(QuestionKind.SUM, ("8/6", "1/2"))),
        (4, Question(QuestionKind.SUM, ("4/3", "1/2"))),
    ],
)
def test_one_deal_gives_each_rung_its_own_question(rung, question):
    assert asked("1/2", "2/3", "1/6", "3/6", rung=rung) == question


def test_the_top_rung_asks_for_the_whole_total_or_its_distance_from_the_goal():
    table, questions = showing("2", "1/2", "2/3", "1/6", "3/6", rung=5), set()
    for _ in range(20):
        questions.add(FRAX.decide(table.state, 0, SCORE, table.chance)[-1].step.question)
    assert questions == {
        Question(QuestionKind.SUM, ("1/2", "2/3", "1/6", "3/6")),
        Question(QuestionKind.DIFFERENCE, ("2", "1 5/6")),
    }


def test_parts_too_fine_for_a_line_leave_the_lowest_rung_with_its_own_card():
    assert asked("3/5", "2/3", "1/4", rung=1) == Question(QuestionKind.PLACE, ("3/5",), parts=5, wholes=2)


def test_a_deck_of_one_denominator_never_shows_another():
    table = game("starter", 4)
    bottoms = {each.bottom for _ in range(30) for each in play_round(table).question.numbers if each.has_bar}
    assert bottoms == {4}


@pytest.mark.parametrize("size", [2, 5, 8])
@pytest.mark.parametrize("turn_based", [False, True])
def test_every_sum_is_the_whole_proof(size, turn_based):
    table = game("hard" if size < 5 else "medium", size, settings={"turn_based": turn_based}, rung=2)
    sums = [play_round(table).question for _ in range(12)]
    totals = [event.total for event in table.seen(events.RoundJudged)]
    pairs = [(question.amount, total) for question, total in zip(sums, totals, strict=True) if question.kind == "sum"]
    assert len(pairs) >= 5
    assert all(amount == total for amount, total in pairs)


@pytest.mark.parametrize(("rung", "given"), [(2, ("2/4", "3/4")), (3, ("1/2", "3/4"))])
def test_a_big_table_whose_piles_are_too_fine_asks_for_two_of_its_cards(rung, given):
    question = asked("3/4", "1/2", "2/3", "4/5", "5/6", "2/5", rung=rung)
    assert question.given == given


@pytest.mark.parametrize("highest", [2, 3, 4])
def test_no_sum_at_a_big_hard_table_is_written_finer_than_twelfths(highest):
    table = game("hard", 8, rung=highest, highest_rung=highest)
    sums = [question for _ in range(9) if (question := play_round(table).question).kind == "sum"]
    assert len(sums) >= 5
    assert max(each.bottom for question in sums for each in question.numbers) <= 12


@pytest.mark.parametrize(
    ("cards", "rung", "given"),
    [
        (("3/4", "2/3", "4/5"), 2, ("8/12", "9/12")),
        (("3/4", "1/2", "2/3", "4/5"), 3, ("1/2", "3/4")),
        (("5/6", "4/5"), 2, ("5/6",)),
    ],
)
def test_a_low_rung_at_a_small_table_is_never_finer_than_twelfths(cards, rung, given):
    assert asked(*cards, rung=rung).given == given


@pytest.mark.parametrize(("highest", "given"), [(None, ("7/6", "2/5")), (3, ("1/3", "4/6"))])
def test_a_pattern_of_calls_that_has_shown_gets_the_whole_total_where_it_would_show_again(highest, given):
    cards = ("2/5", "1/3", "4/6", "1/6")  # they make 47/30
    doubted = {"rung": 3, "highest_rung": highest, "glimpsed": ("improper-is-small",)}
    assert asked(*cards, goal="1 1/2", **doubted).given == given
    assert asked(*cards, goal="2", **doubted) == asked(*cards, goal="1 1/2", rung=3)


@pytest.mark.parametrize(
    ("call", "answer", "doubted"), [(FAIL, "4/4", True), (FAIL, "5/4", False), (SCORE, "1", False)]
)
def test_a_wrong_call_with_a_right_total_raises_a_doubt(call, answer, doubted):
    table = showing("1", "1/4", "3/4", rung=2)
    table.play(0, call)
    table.play(0, Answer(answer))
    finish_round(table)
    assert ("equal-fails" in table.state.players[0].fit.doubted) is doubted


def test_about_one_round_in_three_reads_a_picture():
    table = game("hard", 4)
    assert 8 <= Counter(play_round(table).question.kind for _ in range(30))["picture"] <= 10


def test_a_teachers_highest_rung_is_never_passed_and_bars_stay_on():
    table = game(highest_rung=2, has_bars=True, rung=4, suspected=("numerators-not-converted",))
    seen = [play_round(table) for _ in range(16)]
    assert all(own.bars and len({each.bottom for each in own.question.numbers}) == 1 for own in seen)


def test_bars_are_always_on_under_the_other_rules_too_and_nothing_else_is_told():
    table = Table(2)
    assert table.play(Role.CLOCK, moves.Welcome(1, Readiness(rung=3))) == []
    table.play(Role.CLOCK, moves.Welcome(0, Readiness(has_bars=True)))
    assert (table.own(0).bars, table.own(1).bars) == (True, False)


@pytest.mark.parametrize("known", ["suspected", "glimpsed"])
def test_a_suspected_pattern_gets_a_sum_that_would_show_it(known):
    plain = asked("1/2", "1/4", rung=2)
    telling = asked("1/2", "1/4", rung=2, **{known: ("numerators-not-converted",)})
    assert (plain.given, telling.given) == (("1/4", "2/4"), ("1/4", "1/2"))


def test_help_comes_after_two_misses_is_about_the_childs_mistake_and_goes_after_two_right():
    table = game("easy", rung=3)
    first, second = play_round(table, across), play_round(table, across)
    helped = [play_round(table), play_round(table)]
    after = play_round(table)
    assert [own.bars for own in (first, second, *helped, after)] == [False, False, True, True, False]
    assert [own.example and own.example.pattern for own in (second, *helped, after)] == [
        None,
        *["add-across"] * 2,
        None,
    ]
    assert (first.question.kind, helped[0].question.kind) == ("sum", "place")
    assert [event.helped for event in table.seen(events.StepAnswered)] == [False, False, True, True, False]


def test_not_sure_is_a_miss_and_running_out_of_time_is_not():
    def bars_after_two(*made):
        table = game("easy", 2)
        for _ in range(2):
            table.until("answer")
            for move in made:
                table.play(0, move)
            finish_round(table)
            table.until("play")
        return table.own(0).bars

    assert (bars_after_two(SCORE, moves.NotSure()), bars_after_two(SCORE, moves.Pass())) == (True, False)


def test_not_being_sure_of_the_call_still_leads_to_the_question(no_luck):
    table = showing("1", "1/4", "1/4")
    table.play(0, moves.NotSure())
    table.play(0, Answer("1/2"))
    assert finish_round(table).review.awards == ("answer",)


@pytest.mark.parametrize(
    ("goal", "card", "answer", "bonus"),
    [
        ("2", "1/4", "7/4", 1),
        ("2", "1/4", "1 6/8", 1),
        ("2", "1/4", "7/0", 0),
        ("1 1/2", "2/4", "8/4", 3),  # the round fails, and three halves would have fitted
        ("1 1/2", "2/4", "1/2", 2),
        ("1 1/4", "2/4", "8/4", 1),
    ],
)
def test_bonus_cards_are_for_a_right_answer_and_for_a_fair_share_in_a_failed_round(no_luck, goal, card, answer, bonus):
    table = showing(goal, card, "3/4", "3/4", rung=2)
    table.play(0, SCORE)
    table.play(0, Answer(answer))
    own = finish_round(table)
    assert (own.record.bonus, own.score) == (bonus, Fraction(bonus, 2) + (Fraction(1, 4) if goal == "2" else 0))


def test_every_fourth_call_with_a_right_answer_wins_a_card():
    table = game("easy")
    for answer in (right, right, wrong, right, right, right):
        play_round(table, answer)
    assert ["calls" in event.awards[0] for event in table.seen(events.RoundJudged)] == [False] * 4 + [True, False]


def test_a_lucky_draw_comes_only_with_a_right_answer():
    table = game("easy")
    for number in range(40):
        play_round(table, wrong if number % 4 == 3 else right)
    lucky = [event.awards[0] for event in table.seen(events.RoundJudged) if "lucky" in event.awards[0]]
    assert 2 <= len(lucky) <= 12
    assert all("answer" in awards for awards in lucky)


def test_the_rung_above_is_tried_every_fifth_round_however_often_it_is_missed():
    def like_only(question):
        return right(question) if len({each.bottom for each in question.numbers}) == 1 else wrong(question)

    table = game("easy", 4, height=8)
    tried = [len({each.bottom for each in play_round(table, like_only).question.numbers}) > 1 for _ in range(15)]
    assert tried == [False, False, False, False, True] * 3


def test_an_answer_that_answers_nothing_is_refused_and_the_question_stays():
    table = showing("2", "1/4", "1/4", rung=1)
    table.play(0, SCORE)
    for junk in ("", "1/2", "99", "-1"):
        with pytest.raises(Refusal):
            table.play(0, Answer(junk))
    assert table.own(0).question.kind == "place"


def test_computer_players_claim_rightly_by_their_strength():
    def share_right(strength):
        table = showing("1", "1/2", "1/4")
        claims = [FRAX.bot(FRAX.view(table.state, 1), strength, table.chance) for _ in range(400)]
        return sum(claim.total.value == Fraction(3, 4) for claim in claims) / 400

    gentle, steady, sharp = map(share_right, (Strength.GENTLE, Strength.STEADY, Strength.SHARP))
    assert 0.45 < gentle < steady < sharp < 0.95


def test_a_stand_in_wins_a_child_nothing(no_luck):
    table = showing("1/2", "1/4", "3/4")
    for seat in (0, 1):
        table.play(seat, moves.MakeClaim(moves.Word.FAIL, Written(4, 4)))
    assert table.bonus == [0, 1]
    assert [each and each.bonus for each in FRAX.view(table.state, None).computers] == [None, 1]


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
@pytest.mark.parametrize("pick", [min, max])
def test_a_hand_never_fills_up_with_one_value(level, pick):
    table = game(level, 4, rounds=12)
    while table.state.stage != "over":
        for seat in range(4):
            values = [card.value for card in table.own(seat).hand]
            assert max(Counter(values).values()) <= 3
            assert level in ("medium", "hard") or len(set(values)) == 3
            table.play(seat, moves.PlayCard(values.index(pick(values))))
        finish_round(table)
        table.until("play")


def test_a_deck_with_too_few_kinds_of_card_still_deals_and_loses_none():
    deck = Deck.of(2, [(Card.of("1/4"), 9), (Card.of("1/2"), 1), (Card.of("3/4"), 1)], [(Written.whole_number(1), 1)])
    piles = Table(2, deck, **CLASSROOM).until("over").state.piles
    assert min(*piles.draw, *piles.discards, *piles.scored) >= 0
    assert sum((*piles.draw, *piles.discards, *piles.scored)) == 1


def test_an_opponent_shows_its_mistake_after_the_childs_own_answer_and_catching_it_wins_a_card():
    table = game("easy", 2, settings={"mistakes": ("", "add-across")})
    play_round(table)
    table.until("answer")
    assert table.own(0).working is None
    table.play(0, SCORE)
    table.play(0, Answer(wrong(table.own(0).question)))
    working = table.own(0).working
    assert (working.seat, working.answer) == (1, across(working.question))

    def awards(verdict):
        state = FRAX.after(table.state, FRAX.decide(table.state, 0, moves.Check(verdict), table.chance))
        claim = moves.MakeClaim(moves.Word.SCORE, Written.lowest(state.total))
        won = FRAX.decide(state, 1, claim, table.chance)[-1].awards
        return "check" in won[0], "answer" in won[1]

    assert (awards(False), awards(True)) == ((True, False), (False, False))


def test_an_opponent_is_sometimes_right():
    table = game("easy", 2, settings={"mistakes": ("", "add-across")})
    for _ in range(40):
        play_round(table)
    shown = [event.working for event in table.seen(events.WorkingShown)]
    assert len(shown) == 20
    assert 5 <= sum(each.answer == across(each.question) for each in shown) <= 16


def test_a_newcomer_gets_their_own_question_and_nothing_of_the_last_childs():
    table = game("easy", rung=3)
    for answer in (right, across, across):
        play_round(table, answer)
    table.until("answer").play(0, SCORE)
    assert table.own(0).example
    table.state = forget(table.state, 0)
    table.play(Role.CLOCK, moves.Welcome(0, Readiness(rung=2)))
    own = table.own(0)
    assert (own.task, own.call, own.question, own.bars, own.record.bonus) == ("call", None, None, False, 0)
    table.play(0, SCORE)
    assert (table.own(0).question.kind, table.own(0).example) == ("sum", None)


@pytest.mark.parametrize(("won", "cards"), [(0, 3), (Fraction(1, 2), 4), (Fraction(3, 4), 5)])
def test_bonus_cards_make_up_for_a_new_seat_that_has_won_less(won, cards):
    table = game("easy")
    table.play(Role.CLOCK, moves.BringWinnings(0, 3, won))
    assert table.own(0).record.bonus == cards
    with pytest.raises(Refusal):
        table.play(0, moves.BringWinnings(0, 9, won))


@pytest.mark.parametrize("is_classroom", [False, True])
def test_saying_score_every_time_is_not_good_calls(is_classroom):
    def feats(call):
        table = Table(4, deck_for("medium", 4), is_classroom=is_classroom)
        while table.until("answer").state.stage != "over":
            table.play(0, call(table.state))
            table.until("result")
        return table.own(0).feats

    always, honest = feats(lambda state: SCORE), feats(lambda state: SCORE if state.scores else FAIL)
    assert always.calls >= 3
    assert (always.has_good_calls, honest.has_good_calls) == (False, True)


@pytest.mark.parametrize(("pick", "advice"), [(min, "play-bigger"), (max, "leave-room")])
def test_advice_fits_what_the_table_did(pick, advice):
    def choose(options):
        hand = table.own(table.state.waiting[0]).hand
        is_card = isinstance(options[0], moves.PlayCard)
        return pick(options, key=lambda move: hand[move.card].value) if is_card else options[0]

    table = Table(4, deck_for("easy", 4), **CLASSROOM)
    view = FRAX.view(table.until("over", choose).state, 0)
    assert view.advice == advice
    assert FRAX.view(replace(table.state, target=Fraction(0)), 0).advice is None
