"""Sessions made from another: the same again, the next activity, and the other group's turn."""

import secrets
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import days, student_session
from classrooms.models import Student, Teacher
from games import catalogue
from games.catalogue import Options
from games.lessons import controls, grouping, participants, planning
from games.lessons.locking import locked
from games.models import Assignment
from games.rules.refusal import Refusal


def repeat(*, assignment: Assignment, key: str = "") -> Assignment:
    """The same for the same children. Practice opens now, and is due as many days later as it was before."""
    with locked(assignment) as now:
        stem = f"repeat-{assignment.pk}-"
        earlier = assignment.classroom.assignments.filter(key__startswith=stem)
        if not key and (unstarted := earlier.filter(status=Assignment.Status.READY).first()):
            return unstarted
        due_at, zone = None, assignment.classroom.zone
        if assignment.due_at:
            first_day = timezone.localdate(assignment.opens_at or assignment.created_at, zone)
            span = abs(timezone.localdate(assignment.due_at, zone) - first_day)
            due_at = days.last_moment(timezone.localdate(now, zone) + span, zone)
        made = _copy(
            assignment,
            key=key or f"{stem}{secrets.token_hex(8)}",
            students=participants.chosen(assignment),
            takes_turns=assignment.takes_turns,
            due_at=due_at,
        )
        with locked(made):
            if made.status == Assignment.Status.READY and (group := participants.later_group(assignment)):
                participants.choose(made, participants.chosen(assignment), among=group)
            if made.status == Assignment.Status.READY and made.seating == Assignment.Seating.HAND:
                made.table_options = assignment.table_options
                participants.set_tables(made, dict(assignment.participants.values_list("student", "table")))
        return made


@transaction.atomic
def next_activity(
    *,
    assignment: Assignment,
    game: str,
    options: Options | None = None,
    table_size: int | None = None,
    teacher: Teacher | None = None,
    **changes: Any,
) -> Assignment:
    """Ends the lesson and starts another game with the same tables, split or joined if it seats another number.

    `changes` may hold `ends_at`, `patience` and `computer_strength`. A lesson has one next activity.
    """
    with locked(assignment) as now:
        if made := _made_before(assignment, "next"):
            return made
        if not assignment.is_live or assignment.started_at is None:
            raise Refusal("not-under-way", gettext_noop("That is for a live lesson that has started."))
        is_same_game = game == assignment.game
        is_time_left = assignment.ends_at is not None and assignment.ends_at > now
        made = _copy(
            assignment,
            **({"ends_at": assignment.ends_at if is_time_left else None} | changes),
            key=f"next-{assignment.pk}",
            title="",
            game=game,
            options=options,
            table_size=table_size or (assignment.table_size if is_same_game else None),
            students=[each.student for each in participants.playing(assignment)],
            teacher=teacher,
        )
        kept = _tables_to_keep(assignment)
        with locked(made):
            participants.carry_over(assignment, made)
            allowed = catalogue.kit(game).rules.sizes
            if made.table_size == assignment.table_size and all(len(group) <= allowed[-1] for group in kept.values()):
                if made.table_size > 1:
                    grouping.give_company(list(kept.values()), allowed)
                participants.set_tables(made, {child: number for number, group in kept.items() for child in group})
                made.table_options = assignment.table_options if is_same_game else {}
            else:
                planning.keep_tables(made, list(kept.values()))
    controls.end(assignment=assignment)
    controls.start(assignment=made)
    return made


@transaction.atomic
def swap_groups(*, assignment: Assignment) -> Assignment:
    """Ends the lesson, signs its children out of the devices, and gives a lobby for those who waited."""
    with locked(assignment):
        if made := _made_before(assignment, "swap"):
            return made
        participants.add_newcomers(assignment)
        in_class = Student.objects.in_class(assignment.classroom_id)
        waiting = list(in_class.filter(participations__assignment=assignment, participations__is_waiting=True))
        if not waiting or assignment.started_at is None:
            raise Refusal("nobody-waiting", gettext_noop("Nobody is waiting for a turn after this lesson."))
        played = [each.student for each in participants.playing(assignment)]
        by_hand = assignment.seating == Assignment.Seating.HAND
        seating = Assignment.Seating.RANDOM if by_hand else assignment.seating
        made = _copy(assignment, key=f"swap-{assignment.pk}", students=waiting, seating=seating)
        with locked(made):
            # With more children than devices still, there will be a third turn.
            made.takes_turns = len(waiting) > len(played)
    controls.end(assignment=assignment)
    for student in played:
        if student.is_signed_in:
            student_session.sign_out(student=student)
    return made


def following(assignment: Assignment) -> Assignment | None:
    """The one lesson that took over from this: its next activity, or the other group's turn."""
    return assignment.classroom.assignments.filter(key__in=[f"next-{assignment.pk}", f"swap-{assignment.pk}"]).first()


def _made_before(assignment: Assignment, how: str) -> Assignment | None:
    """So that a second press gives the same lesson."""
    made = following(assignment)
    if made and made.key != f"{how}-{assignment.pk}":
        raise Refusal("taken-over", gettext_noop("Another lesson has already taken over from this one."))
    return made


def _tables_to_keep(assignment: Assignment) -> dict[int, list[int]]:
    """Without the children who have signed out, unless most have, as at a break. A sleeping tablet keeps its seat."""
    kept = participants.tables(assignment)
    here = {each.student_id for each in participants.playing(assignment) if each.table and each.student.is_signed_in}
    if 2 * len(here) < sum(map(len, kept.values())):
        return kept
    return {number: left for number, group in kept.items() if (left := [each for each in group if each in here])}


def _copy(assignment: Assignment, **changes: Any) -> Assignment:
    settings = {name: getattr(assignment, name) for name in planning.SETTINGS}
    return planning.create(classroom=assignment.classroom, **(settings | changes))
