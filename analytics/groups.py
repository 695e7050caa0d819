"""Tomorrow's groups, from a lesson's answers and each child's record."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from analytics import path
from analytics.aggregation import answers
from analytics.diagnosis.observation import Observation, Outcome
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import TELLING
from analytics.models import Answer
from analytics.readiness import readiness_of
from games.hooks import GroupKind, Proposal, ProposedGroup
from games.models import Assignment
from games.rules.skills import SKILLS

FEWEST = 3  # answers, for the lesson alone to place a child
FEWEST_FOR_MORE, NEARLY_ALL, MOST = 4, 0.9, 0.8


class Marked(NamedTuple):
    skill: str
    seen: Observation
    is_ticket: bool

    @property
    def is_right(self) -> bool:
        return self.seen.outcome is Outcome.RIGHT


def propose(sessions: Sequence[Assignment], student_ids: Sequence[int], skills: Sequence[str]) -> Proposal | None:
    marked = _marked(sessions, student_ids, skills)
    if not marked:
        return None
    everything = [each for own in marked.values() for each in own]
    main = skills[0] if skills else Counter(each.skill for each in everything).most_common(1)[0][0]
    levels, readiness = path.levels(student_ids), readiness_of(student_ids)
    members: dict[GroupKind, list[int]] = {kind: [] for kind in GroupKind}
    shown: dict[int, set[str]] = {}
    scores = {}
    for child in student_ids:
        own = marked.get(child, [])
        named = readiness[child].named if child in readiness else ()
        shown[child] = {pattern for each in own for pattern in each.seen.matches if pattern in named}
        # A game fits its questions to the child, so an exit ticket says more, and it is the later news.
        counted = [each for each in own if each.is_ticket] or own
        scores[child] = (sum(each.is_right for each in counted), len(counted))
        members[_place(counted, levels.get(child, {}).get(main, ""), shown[child])].append(child)

    groups = []
    with_teacher = members[GroupKind.TEACHER]
    for pattern, holders in Counter(each for child in with_teacher for each in sorted(shown[child])).most_common(1):
        if holders > 1 or len(with_teacher) == 1:
            sharing = tuple(child for child in with_teacher if pattern in shown[child])
            members[GroupKind.TEACHER] = [child for child in with_teacher if child not in sharing]
            fitting = [each for child in sharing for each in marked[child] if pattern in each.seen.matches]
            groups.append(
                ProposedGroup(GroupKind.PATTERN, sharing, _skill_for(GroupKind.PATTERN, fitting) or main, pattern)
            )
    for kind in (GroupKind.TEACHER, GroupKind.PRACTICE, GroupKind.MORE):
        theirs = [each for child in members[kind] for each in marked.get(child, ())]
        groups.append(ProposedGroup(kind, tuple(members[kind]), _skill_for(kind, theirs) or main))
    return Proposal(tuple(groups), scores)


def rights_in_a_row(sessions: Sequence[Assignment]) -> dict[tuple[int, int], int]:
    """By session id and student id: how many of their latest answers were right."""
    runs: dict[tuple[int, int], int] = defaultdict(int)
    given = Answer.objects.filter(assignment__in=sessions, kind__in=[kind.value for kind in TELLING])
    in_order = given.order_by("at", "match", "event", "part")
    for session, student, outcome in in_order.values_list("assignment", "student", "outcome"):
        runs[session, student] = runs[session, student] + 1 if outcome == Outcome.RIGHT else 0
    return dict(runs)


def _marked(
    sessions: Sequence[Assignment], student_ids: Sequence[int], skills: Collection[str]
) -> dict[int, list[Marked]]:
    tickets = {each.pk for each in sessions if each.game == "check-up"}
    found = defaultdict(list)
    for child, entry in answers.entries(answers.counted().filter(assignment__in=sessions, student__in=student_ids)):
        seen = entry.observation
        tried = [each.skill for each in seen.evidence if not skills or each.skill in skills]
        if tried and seen.kind not in path.STRATEGY:
            found[child].append(Marked(tried[0], seen, entry.place.session in tickets))
    return dict(found)


def _place(counted: list[Marked], level: str, patterns: set[str]) -> GroupKind:
    if len(counted) < FEWEST:
        by_level = {Level.NEEDS_HELP.value: GroupKind.TEACHER, Level.SECURE.value: GroupKind.MORE}
        return GroupKind.TEACHER if patterns else by_level.get(level, GroupKind.PRACTICE)
    share, is_ticket = sum(each.is_right for each in counted) / len(counted), counted[0].is_ticket
    if share < 0.5 or any(patterns.intersection(each.seen.matches) for each in counted):
        return GroupKind.TEACHER
    if not is_ticket and level == Level.NEEDS_HELP and share < MOST:
        return GroupKind.TEACHER
    unhelped = sum(not each.seen.is_helped for each in counted)
    if share >= NEARLY_ALL and unhelped >= FEWEST_FOR_MORE:
        return GroupKind.MORE
    return GroupKind.MORE if level == Level.SECURE and share >= MOST else GroupKind.PRACTICE


def _skill_for(kind: GroupKind, theirs: list[Marked]) -> str:
    """The latest skill that those who are ready met. For the rest, the one most often missed, or the earlier of two."""
    if kind is GroupKind.MORE:
        return max((each.skill for each in theirs), key=list(SKILLS).index, default="")
    missed = Counter(each.skill for each in theirs if not each.is_right)
    return max((each for each in SKILLS if each in missed), key=missed.__getitem__, default="")
