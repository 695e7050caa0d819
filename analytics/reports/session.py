"""One session: who took part, and the rounds that were hardest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from analytics.diagnosis.observation import Kind, Observation, Outcome
from analytics.diagnosis.record import Entry, Place
from analytics.models import LeftOut
from analytics.reports.classroom import Group, groups_of
from analytics.reports.harder_decks import HarderDeck, harder_decks
from analytics.reports.period import Period, enrolments_in, in_register_order, is_behind
from analytics.reports.profile import Profile
from analytics.reports.student import Story, stories
from games import lessons
from games.models import Assignment

HARDEST = 6


@dataclass(frozen=True, slots=True)
class Part:
    """One child's part in the session. The profile is of this session alone."""

    progress: lessons.Progress
    profile: Profile
    is_left_out: bool


@dataclass(frozen=True, slots=True)
class HardRound:
    """It names nobody, so that it can go on the projector."""

    place: Place
    question: Observation  # the round's call, a move that could have been better, or a wrong answer
    children: int
    stumped: int  # how many of them were wrong or not sure
    wrong_answers: tuple[Observation, ...]  # each once, the commonest first

    @property
    def key(self) -> str:
        return f"{self.place.match}-{self.place.event}"


@dataclass(frozen=True, slots=True)
class SessionReport:
    parts: tuple[Part, ...]
    groups: tuple[Group, ...]
    hardest: tuple[HardRound, ...]
    is_behind: bool
    harder_decks: tuple[HarderDeck, ...] = ()

    @property
    def took_part(self) -> int:
        return sum(part.progress.took_part for part in self.parts)


def session_report(*, assignment: Assignment) -> SessionReport:
    classroom = assignment.classroom
    behind = is_behind(classroom)
    progress = lessons.progress_in(assignment)
    enrolments = in_register_order(enrolments_in(classroom).filter(student__in=[each.student.pk for each in progress]))
    told = {each.profile.student.pk: each for each in stories(classroom, enrolments, Period(assignment))}
    left_out = set(LeftOut.objects.filter(assignment=assignment).values_list("student", flat=True))
    return SessionReport(
        parts=tuple(
            Part(each, told[each.student.pk].profile, each.student.pk in left_out)
            for each in progress
            if each.student.pk in told
        ),
        groups=groups_of(each.profile for each in told.values()),
        hardest=_hard_rounds(told.values())[:HARDEST],
        is_behind=behind,
        harder_decks=harder_decks(assignment, told.values()),
    )


def hard_rounds(*, assignment: Assignment) -> tuple[HardRound, ...]:
    """Every round in which someone was wrong or not sure, the hardest first."""
    enrolments = in_register_order(enrolments_in(assignment.classroom))
    return _hard_rounds(stories(assignment.classroom, enrolments, Period(assignment)))


def _hard_rounds(told: Iterable[Story]) -> tuple[HardRound, ...]:
    rounds: dict[tuple[int, ...], list[tuple[int, Entry]]] = defaultdict(list)
    for story in told:
        for entry in story.counted:
            # Where players take turns, each has a question of their own.
            turn = entry.observation.turn
            key = (entry.place.match, entry.place.round, turn.seat if turn else -1)
            rounds[key].append((story.profile.student.pk, entry))
    hard = [found for answers in rounds.values() if (found := _round(answers))]
    hard.sort(key=lambda each: (-each.stumped, each.children, -_cost(each), each.place))
    return tuple(hard)


def _round(answers: Sequence[tuple[int, Entry]]) -> HardRound | None:
    entries = sorted((entry for _, entry in answers), key=lambda entry: entry.place)
    missed = [entry for entry in entries if entry.observation.outcome is not Outcome.RIGHT]
    if not missed:
        return None
    calls = [entry for entry in entries if entry.observation.kind is Kind.CALL]
    bettered = [entry for entry in missed if entry.observation.turn and entry.observation.turn.better_sections]
    question = (calls or bettered or missed)[0]
    wrong = [entry.observation for entry in missed if entry.observation.is_wrong]
    wrong.sort(key=lambda seen: not seen.matches)  # a misconception is more worth discussing than a slip
    times = Counter(map(_gist, wrong))
    each_once = {_gist(seen): seen for seen in wrong}
    return HardRound(
        place=missed[0].place,
        question=question.observation,
        children=len({student for student, _ in answers}),
        stumped=len({student for student, entry in answers if entry.observation.outcome is not Outcome.RIGHT}),
        wrong_answers=tuple(each_once[gist] for gist, _ in times.most_common()),
    )


def _gist(seen: Observation) -> tuple[object, ...]:
    return seen.kind, seen.cards, seen.answer, seen.turn


def _cost(hard: HardRound) -> float:
    return sum(1 + float(seen.avoidable_waste) for seen in hard.wrong_answers)
