"""What a unit is made of. Its words are marked for translation here, and translated where they are shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _
from games.rules.standards import STANDARDS, Standard, standards_for, standards_of_grade
from games.rules.written import Written

CHECK_UP = "check-up"

_NUMBER = r"([\d/ ]+)"
_PAIRS = {"+": QuestionKind.SUM, "-": QuestionKind.DIFFERENCE, "or": QuestionKind.COMPARE}


def problem(text: str) -> Question:
    """From a teacher's shorthand: "3/4 + 1/2", "2/3 or 3/5", "3/4 = ?/8", "5/4 on 0-2", "1/2 + 2/3 in 1", "7/4 as
    mixed", "1 3/4 as improper", and for a picture "3/5" or "5 dots, 3 filled"."""
    if found := re.fullmatch(rf"{_NUMBER} \+ {_NUMBER} in {_NUMBER}", text):
        return Question(QuestionKind.ESTIMATE, (found[1], found[2]), goal=Written.parse(found[3]))
    if found := re.fullmatch(rf"{_NUMBER} (\+|-|or) {_NUMBER}", text):
        return Question(_PAIRS[found[2]], (found[1], found[3]))
    if found := re.fullmatch(rf"{_NUMBER} = \?/(\d+)", text):
        return Question(QuestionKind.RENAME, (found[1],), bottom=int(found[2]))
    if found := re.fullmatch(r"(\d+/(\d+)) on 0-(\d)", text):
        return Question(QuestionKind.PLACE, (found[1],), parts=int(found[2]), wholes=int(found[3]))
    if found := re.fullmatch(rf"{_NUMBER} as (mixed|improper)", text):
        return Question(QuestionKind(found[2]), (found[1],))
    return Question(QuestionKind.PICTURE, (text,))


@dataclass(frozen=True, slots=True)
class Talk:
    """One picture of a number talk, or a story on paper."""

    shorthand: str
    ask: str
    answer: str = ""  # shown after the class has talked

    @property
    def question(self) -> Question:
        return problem(self.shorthand)


@dataclass(frozen=True, slots=True)
class Activity:
    game: str
    options: Mapping[str, Any] = field(default_factory=dict)
    table_size: int | None = None  # None is the game's usual one


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    slug: str  # stored in teachers' plans, so it never changes
    title: str
    aim: str
    activity: Activity
    skills: tuple[str, ...] = ()  # of its exit ticket
    ceiling: int = 0  # how many of each skill's sorts of question have been taught by now. 0 is all.
    opening: tuple[Talk, ...] = ()
    discussion: tuple[str, ...] = ()
    paper: str = ""  # problems in shorthand, with semicolons between
    story: Talk | None = None
    also: tuple[str, ...] = ()  # codes of standards that it teaches and no skill measures

    @property
    def is_check_up(self) -> bool:
        return not self.opening

    @property
    def problems(self) -> tuple[Question, ...]:
        return tuple(problem(each) for each in self.paper.split("; ") if each)


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    slug: str
    grade: int
    title: str
    lessons: tuple[Lesson, ...]

    def lesson(self, slug: str) -> Lesson:
        return next(each for each in self.lessons if each.slug == slug)

    def standards(self, curriculum: str, skills: tuple[str, ...], also: tuple[str, ...] = ()) -> list[Standard]:
        served = {each for skill in skills for each in standards_for(skill, curriculum, self.grade)}
        return [each for each in STANDARDS[curriculum] if each in served or each.code in also]

    def taught(self, curriculum: str) -> list[Standard]:
        skills = tuple(skill for each in self.lessons for skill in each.skills)
        return self.standards(curriculum, skills, tuple(code for each in self.lessons for code in each.also))

    def left_out(self, curriculum: str) -> list[Standard]:
        taught = self.taught(curriculum)
        return [each for each in standards_of_grade(curriculum, self.grade) if each not in taught]


def between_check_ups(grade: int, *lessons: Lesson) -> tuple[Lesson, ...]:
    activity = Activity(CHECK_UP, {"grade": grade})
    first = _("Find out where each child is starting from. Tell them that it has no timer and no score.")
    last = _("Ask the same skills again, with other numbers, to see what has changed.")
    return (
        Lesson(slug="first-check-up", title=_("First check-up"), aim=first, activity=activity),
        *lessons,
        Lesson(slug="last-check-up", title=_("Last check-up"), aim=last, activity=activity),
    )
