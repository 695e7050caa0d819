"""The paper version of a lesson or of any session, for children who have no device."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.utils.functional import Promise, lazy

from games import catalogue, grades
from games.learn import topics
from games.models import Assignment
from games.rules.check_up.blueprint import TICKET_SKILLS, steps_for
from games.rules.check_up.choosing import SHORT
from games.rules.check_up.printed import printed_form
from games.rules.patterns import PATTERNS
from games.rules.questions import Question
from games.rules.skills import SKILLS
from games.units.content import CHECK_UP, Activity, Talk
from games.units.schedule import Entry
from games.units.teaching import lesson_with

PROBLEMS = 10
USUAL_GRADE = 4


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str | Promise  # lazy, since the sheet and its key may be in two languages
    game: str
    problems: Sequence[Question]
    story: Talk | None = None
    ticket: Sequence[Question] = ()


def for_lesson(entry: Entry) -> Sheet:
    ready = entry.ready
    if ready.is_check_up:
        # The first and last check-ups have other numbers.
        problems = _for_activity(entry.activity, entry.unit.grade, seed=int(ready is entry.unit.lessons[-1]))
    else:
        problems = ready.problems
    ticket = _drawn(entry.skills, entry.unit.grade, SHORT, ready.slug, besides=problems, ceiling=entry.ceiling)
    return Sheet(lazy(lambda: entry.title, str)(), entry.activity.game, problems, ready.story, ticket)


def for_session(session: Assignment) -> Sheet:
    if entry := lesson_with(session):
        return for_lesson(entry)
    problems = _for_activity(Activity(session.game, session.options), session.classroom.grade or USUAL_GRADE, 0)
    return Sheet(catalogue.kit(session.game).title, session.game, problems)


def _for_activity(activity: Activity, grade: int, seed: int) -> Sequence[Question]:
    options = catalogue.kit(activity.game).full_options(activity.options)
    if page := options.get("page"):
        return topics.topics()[page].questions
    if activity.game != CHECK_UP:
        level = grades.level_of(activity.game, options)
        if not (level and level.skills):
            # Such as a teacher's own deck. The class's grade then says what to ask.
            level = grades.usual_level("frax", grade)
        return _drawn(level.skills, level.grade, PROBLEMS, seed) if level else ()
    if pattern := options["pattern"]:
        return [each for each in PATTERNS[pattern].practice if isinstance(each, Question)]
    if options["skills"]:
        return _drawn(options["skills"], options["grade"], SHORT, seed, ceiling=options["ceiling"])
    return printed_form(options["grade"], seed)


def _drawn(
    skills: Sequence[str], grade: int, how_many: int, seed: object, besides: Sequence[Question] = (), ceiling: int = 0
) -> list[Question]:
    """From the exit tickets' questions. The skills take turns, and each gets harder."""
    steps = [cycle(steps_for(SKILLS[each], grade, ceiling)) for each in skills if each in TICKET_SKILLS]
    chance, drawn = Random(f"{skills} {seed}"), list[Question]()
    for pools in islice(cycle(steps), max(how_many, len(steps))):
        if fresh := [each for each in next(pools).questions if each not in (*drawn, *besides)]:
            drawn.append(chance.choice(fresh))
    return drawn
