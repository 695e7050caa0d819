"""The groups that follow a lesson: as analytics proposes them, with the teacher's moves, and once they have started."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext, gettext_noop

from classrooms.models import Classroom, Student
from classrooms.students import register
from games import catalogue, hooks, lessons
from games.hooks import GroupKind
from games.lessons import tables
from games.lessons.locking import locked
from games.models import Assignment, GroupChoice, Participant
from games.rules.patterns import PATTERNS, Pattern
from games.rules.refusal import Refusal
from games.rules.skills import SKILLS, Skill
from games.units import teaching
from games.units.activities import FOR_GROUPS
from games.units.content import Activity
from games.units.planning import changing, refuse_if_teaching
from games.units.schedule import describe, schedule_of

# A group's session has the key "group-<the class's latest session before them>-<its kind>".
KEY = "group-"
SESSIONS_LOOKED_AT = 12
NAMES = {
    GroupKind.PATTERN: gettext_noop("With you: one mistake"),
    GroupKind.TEACHER: gettext_noop("With you"),
    GroupKind.PRACTICE: gettext_noop("Practising"),
    GroupKind.MORE: gettext_noop("Ready for more"),
}
CONTROLS: dict[str, Callable[..., None]] = {"pause": lessons.pause, "resume": lessons.resume, "end": lessons.end}
RUNGS = {GroupKind.PATTERN: 0, GroupKind.TEACHER: 0, GroupKind.PRACTICE: 1, GroupKind.MORE: 2}
_REASONS = {
    GroupKind.PATTERN: gettext_noop("Their reports name the same mistake, and it showed again: %(pattern)s."),
    GroupKind.TEACHER: gettext_noop("Under half right, or their report shows a difficulty. Work on: %(skill)s."),
    GroupKind.PRACTICE: gettext_noop("Partly right, or too few answers to say. Practise: %(skill)s."),
    GroupKind.MORE: gettext_noop("Nearly all right without help, or already secure. Go further with: %(skill)s."),
}


@dataclass(frozen=True, slots=True)
class Member:
    student: Student
    right: int
    asked: int
    proposed: GroupKind
    is_moved: bool  # by the teacher
    is_moved_up: bool  # since the class's last groups


@dataclass(frozen=True, slots=True)
class Group:
    kind: GroupKind
    skill: Skill
    pattern: Pattern | None
    members: list[Member]

    @property
    def name(self) -> str:
        return gettext(NAMES[self.kind])

    @property
    def reason(self) -> str:
        names = {"skill": gettext(self.skill.name), "pattern": gettext(self.pattern.name) if self.pattern else ""}
        return gettext(_REASONS[self.kind]) % names

    @property
    def activity(self) -> Activity:
        return FOR_GROUPS[self.skill.id][RUNGS[self.kind]]

    @property
    def activity_in_words(self) -> str:
        return describe(self.activity)


@dataclass(frozen=True, slots=True)
class Tomorrow:
    after: Assignment  # the lesson's last session
    groups: list[Group]  # some may be empty, for the teacher to move a child to


def tomorrow(classroom: Classroom) -> Tomorrow | None:
    """From the last lesson in which somebody answered, so a false start loses neither the groups nor the moves."""
    played = classroom.assignments.filter(kind=Assignment.Kind.LIVE, is_trial=False, game__in=catalogue.kits())
    latest = played.filter(status=Assignment.Status.ENDED).order_by("-ended_at", "-pk")[:SESSIONS_LOOKED_AT]
    return next(filter(None, (_following(classroom, each) for each in latest)), None)


def _following(classroom: Classroom, last: Assignment) -> Tomorrow | None:
    first = teaching.first_of(last)
    if entry := teaching.lesson_with(first):
        sessions = teaching.sessions_of(entry.row)
    else:
        sessions = list(sessions_beside(first).values()) or teaching.with_sequels(first)
    after, everyone = max(sessions, key=lambda each: each.pk), {each.pk: each for each in register(classroom)}
    skills = (entry.skills or entry.ready.skills) if entry else ()
    proposal = hooks.groups(sessions, list(everyone), skills)
    if not proposal:
        return None
    groups = {
        each.kind: Group(each.kind, SKILLS[each.skill], PATTERNS.get(each.pattern), []) for each in proposal.groups
    }
    proposed = {child: each.kind for each in proposal.groups for child in each.student_ids}
    chosen = dict(GroupChoice.objects.filter(after=after).values_list("student", "group"))
    places = Participant.objects.filter(assignment__in=latest_groups(classroom).values())
    before = {
        child: RUNGS[_kind_in(key)] for child, key in places.order_by("pk").values_list("student", "assignment__key")
    }
    for child, student in everyone.items():
        kind = GroupKind(chosen[child]) if chosen.get(child) in groups else proposed[child]
        right, asked = proposal.scores.get(child, (0, 0))
        is_moved_up = asked > 0 and RUNGS[kind] > before.get(child, RUNGS[kind])
        groups[kind].members.append(
            Member(student, right, asked, proposed[child], kind != proposed[child], is_moved_up)
        )
    return Tomorrow(after, list(groups.values()))


def move(*, classroom: Classroom, groups: Mapping[int, str]) -> Tomorrow:
    """`groups` gives a kind of group for some student ids."""
    with changing(classroom):
        found = _required(classroom)
        members = {each.student.pk: each for group in found.groups for each in group.members}
        kinds = [each.kind.value for each in found.groups]
        if not groups.keys() <= members.keys():
            raise Refusal("not-in-class", gettext_noop("One of those children isn't in this class."), field="student")
        if not set(groups.values()) <= set(kinds):
            raise Refusal("bad-choice", gettext_noop("Choose one of: %(all)s."), all=", ".join(kinds), field="group")
        GroupChoice.objects.filter(after=found.after, student__in=groups).delete()
        GroupChoice.objects.bulk_create(
            GroupChoice(after=found.after, student_id=child, group=kind)
            for child, kind in groups.items()
            if kind != members[child].proposed
        )
        return _required(classroom)


def start(*, classroom: Classroom, groups: Mapping[int, str] | None = None) -> dict[GroupKind, Assignment]:
    """A live session for each group that has children, after any last moves. Groups that are working carry on."""
    with changing(classroom):
        if any(each.is_under_way for each in latest_groups(classroom).values()):
            return latest_groups(classroom)
        refuse_if_teaching(schedule_of(classroom))
        found = move(classroom=classroom, groups=groups or {})
        latest = classroom.assignments.latest("pk")
        for group in found.groups:
            if group.members:
                _start(classroom, latest.pk, group.kind, group.activity, [each.student for each in group.members])
        return latest_groups(classroom)


def move_up(*, classroom: Classroom, student: Student, to: str) -> None:
    """While the groups are working: the child leaves their game for a seat in a higher group's."""
    with changing(classroom):
        session = latest_groups(classroom).get(GroupKind(to)) if to in NAMES else None
        if session is None or not session.is_under_way:
            raise Refusal("not-under-way", gettext_noop("That group isn't working now."), field="group")
        # The higher groups were started later, so a session refuses a child who is already above it.
        lessons.move(assignment=session, student=student)
        for lower in latest_groups(classroom).values():
            if lower.pk < session.pk and lower.is_under_way:
                with locked(lower):
                    tables.leave(lower, student)
                    tables.close_empty(lower)


def control(*, classroom: Classroom, action: str) -> None:
    """Pauses, resumes or ends every group that is working."""
    if action not in CONTROLS:
        raise Refusal("bad-choice", gettext_noop("Choose one of: %(all)s."), all=", ".join(CONTROLS), field="action")
    with changing(classroom):
        for session in latest_groups(classroom).values():
            if session.is_under_way:
                CONTROLS[action](assignment=session)


def latest_groups(classroom: Classroom) -> dict[GroupKind, Assignment]:
    """The sessions of the groups that were started last."""
    last = classroom.assignments.filter(key__startswith=KEY).order_by("pk").last()
    return sessions_beside(last) if last else {}


def sessions_beside(session: Assignment) -> dict[GroupKind, Assignment]:
    """Those of every group that was started with this one. None if it is no group's."""
    if not session.key.startswith(KEY):
        return {}
    together = session.classroom.assignments.filter(key__startswith=session.key.rpartition("-")[0] + "-")
    return {_kind_in(each.key): each for each in together.order_by("pk")}


def _start(classroom: Classroom, after: int, kind: GroupKind, activity: Activity, students: list[Student]) -> None:
    session = lessons.create(
        classroom=classroom,
        game=activity.game,
        options=activity.options,
        table_size=activity.table_size,
        students=students,
        key=f"{KEY}{after}-{kind}",
    )
    lessons.start(assignment=session)


def _kind_in(key: str) -> GroupKind:
    return GroupKind(key.rpartition("-")[2])


def _required(classroom: Classroom) -> Tomorrow:
    if found := tomorrow(classroom):
        return found
    raise Refusal("no-groups", gettext_noop("There are no groups yet. They are proposed when a lesson has ended."))
