"""Every sum and picture of the ready units, by arithmetic that shares nothing with the product's."""

import re
from fractions import Fraction

import pytest
from django.template import Context, Template

from games import catalogue
from games.lessons.options import checked
from games.rules.check_up.blueprint import TICKET_SKILLS
from games.rules.skills import SKILLS
from games.units import UNITS
from games.units.activities import FOR_GROUPS
from games.units.content import problem

LESSONS = [lesson for unit in UNITS.values() for lesson in unit.lessons if not lesson.is_check_up]
TALKS = [talk for lesson in LESSONS for talk in lesson.opening]
NUMBER = r"(?:\d+ \d+/\d+|\d+/\d+|\d+)"
SIDE = rf"{NUMBER}(?: [+−] {NUMBER})*"


def value(text):
    if counts := re.fullmatch(r"(\d+) \w+, (\d+) \w+", text):
        return Fraction(int(counts[2]), int(counts[1]))
    added, *taken = re.split(" [-−] ", text)
    return sum(map(Fraction, added.replace("+", "").split())) - sum(map(value, taken))


def amount(shorthand):
    return value(re.split(r" (?:=|on|as|in) ", shorthand)[0])


def numbers(text):
    return re.findall(NUMBER, text)


def claims(text):
    """Whether each =, < and > in a sentence holds."""
    for chain in re.findall(rf"{SIDE}(?: [=<>] {SIDE})+", text):
        parts = re.split(" ([=<>]) ", chain)
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            gap = value(left) - value(right)
            yield {"=": gap == 0, "<": gap < 0, ">": gap > 0}[sign]


def test_a_false_sum_would_be_noticed():
    assert list(claims("So 1/2 + 1/3 = 2/5, 1 1/4 − 1/2 = 3/4 and 1/3 > 1/2.")) == [False, True, False]


def test_every_sum_and_comparison_in_a_sentence_is_true():
    sentences = [text for talk in TALKS for text in (talk.ask, talk.answer)]
    for text in sentences + [text for each in LESSONS for text in (*each.discussion, each.story.ask)]:
        assert list(claims(text)) == [True] * len(re.findall(" [=<>] ", text)), text


def test_each_talks_answer_is_the_answer_to_its_picture():
    for talk in TALKS:
        if " or " in talk.shorthand:
            smaller, larger = sorted(talk.shorthand.split(" or "), key=value)
            assert f"{larger} > {smaller}" in talk.answer
        elif " in " in talk.shorthand:
            total, goal = map(value, talk.shorthand.split(" in "))
            assert talk.answer.startswith("They fit" if total <= goal else "They go past")
        else:
            assert amount(talk.shorthand) in map(value, numbers(talk.answer)), talk


def test_each_story_has_the_numbers_of_its_problem():
    for story in (each.story for each in LESSONS):
        told = numbers(story.ask)
        if (needed := re.findall(r"(?:\d+ )?\d+/\d+", story.shorthand)) != [each for each in told if "/" in each]:
            # It gives the counts, and the child makes the fraction.
            [fraction] = needed
            assert set(fraction.split("/")) <= {each.split("/")[-1] for each in told}, story


def test_every_key_is_right_and_every_point_is_on_its_line():
    shorthands = [each.shorthand for each in TALKS]
    shorthands += [text for each in LESSONS for text in (*each.paper.split("; "), each.story.shorthand)]
    for text in shorthands:
        key = problem(text).right_answer
        if " or " in text:
            first, second = map(value, text.split(" or "))
            assert key == ("first" if first > second else "second" if first < second else "equal"), text
        elif " in " in text:
            assert key == ("score" if amount(text) <= value(text.split(" in ")[1]) else "fail"), text
        elif " on " in text:
            assert key == text.split("/")[0]
            assert amount(text) <= int(text[-1])
        else:
            assert value(key) == amount(text) > 0, text
            assert "?" not in text or key.endswith(text.split("?")[1])


def test_each_picture_shows_its_numbers():
    """By what each drawing says of itself. `test_card_drawing` holds the drawings to their descriptions."""
    for talk in TALKS:
        html = Template("{% load units %}{% talk shown %}").render(Context({"shown": talk}))
        said, text = " ".join(re.findall('aria-label="(.*?)"', html)), talk.shorthand
        counts = [int(each) for each in re.findall(r"\d+", said)]
        if " on " in text:
            top, bottom, _zero, end = map(int, re.findall(r"\d+", text))
            assert counts == [0, end, bottom, top, 0], said
        elif " + " in text:
            assert value(numbers(said)[0]) == amount(text), said
        else:
            for each in re.split(" - | or ", re.split(" = | as ", text)[0]):
                bottom = int(each.split()[0] if "," in each else each.split("/")[1])
                assert {bottom, value(each) * bottom} <= set(counts), (text, said)


def test_every_lesson_has_all_its_parts():
    assert [unit.grade for unit in UNITS.values()] == [3, 4, 5]
    for unit in UNITS.values():
        assert 10 <= len({each.slug for each in unit.lessons}) == len(unit.lessons) <= 15
        for end in (unit.lessons[0], unit.lessons[-1]):
            assert (end.activity.game, end.activity.options) == ("check-up", {"grade": unit.grade})
    for each in LESSONS:
        assert (len(each.opening), len(each.discussion), len(each.problems)) == (2, 2, 6)
        assert set() < set(each.skills) <= set(TICKET_SKILLS)


def test_every_game_can_be_played_as_it_is_set():
    assert FOR_GROUPS.keys() == SKILLS.keys()
    for each in [lesson.activity for lesson in LESSONS] + [one for three in FOR_GROUPS.values() for one in three]:
        kit = catalogue.kit(each.game)
        options = checked(kit, each.options, each.table_size or kit.table_size, None)
        assert each.game != "frax" or options["rules"] == "classroom"


@pytest.mark.parametrize(
    ("unit", "curriculum", "left_out"),
    [
        ("grade-3", "common-core", ""),
        ("grade-4", "common-core", "4.NF.B.4 4.NF.C.5 4.NF.C.6 4.NF.C.7"),
        ("grade-5", "common-core", "5.NF.B.3 5.NF.B.4 5.NF.B.5 5.NF.B.6 5.NF.B.7"),
        ("grade-3", "england", "Y4.2 Y4.3 Y4.4 Y4.5 Y4.6"),
        ("grade-4", "england", "Y5.5 Y5.6 Y5.7"),
        ("grade-5", "england", "Y6.4 Y6.5 Y6.6"),
    ],
)
def test_a_unit_says_what_it_leaves_out(unit, curriculum, left_out):
    assert [each.code for each in UNITS[unit].left_out(curriculum)] == left_out.split()
