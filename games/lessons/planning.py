"""Making a session, and changing it before it starts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import students as roster
from classrooms.models import Classroom, Student, Teacher
from games import catalogue, hooks, randomness
from games.catalogue import Options
from games.lessons import grouping, participants
from games.lessons import options as game_options
from games.lessons.locking import locked
from games.models import Assignment
from games.rules.game import Strength
from games.rules.refusal import Refusal

GAMES = range(1, 21)
PATIENCE = range(10, 601)
TABLE_NUMBERS = range(1, 1000)
# What a teacher chooses, besides who plays and when.
SETTINGS = (
    *("kind", "title", "game", "options", "table_size", "seating", "computer_strength", "patience", "games"),
    "shares_devices",
)
TIMES = ("opens_at", "due_at", "ends_at")


@transaction.atomic
def create(
    *,
    classroom: Classroom,
    game: str,
    kind: str = Assignment.Kind.LIVE,
    options: Options | None = None,
    students: Iterable[Student] | None = None,
    takes_turns: bool = False,
    shares_devices: bool = False,
    table_size: int | None = None,
    seating: str = Assignment.Seating.RANDOM,
    computer_strength: str = Strength.GENTLE,
    patience: int = 30,
    ends_at: datetime | None = None,
    opens_at: datetime | None = None,
    due_at: datetime | None = None,
    games: int = 1,
    title: str = "",
    teacher: Teacher | None = None,
    key: str = "",
    now: datetime | None = None,
) -> Assignment:
    """A session for `students`, or for the whole class. A lesson then waits for `start`; practice needs none.

    With `takes_turns` the rest of the class waits for a device: all but `students`, or all who aren't in at the start.
    With `shares_devices` two or three children may sign in on one device.
    `teacher` is whose saved decks `options` may name. A `key` that the class has used gives that session again.
    """
    roster.lock(classroom)
    if key and (made := classroom.assignments.filter(key=key).first()):
        return made
    _refuse_if_archived(classroom)
    assignment = Assignment(
        classroom=classroom,
        kind=kind,
        title=title[:120],
        game=game,
        options=options or {},
        table_size=_kit(game).table_size if table_size is None else table_size,
        seating=seating,
        computer_strength=str(computer_strength),
        patience=patience,
        takes_turns=takes_turns,
        shares_devices=shares_devices,
        ends_at=ends_at,
        opens_at=opens_at,
        due_at=due_at,
        games=games,
        key=key,
    )
    _check(assignment, teacher, now or timezone.now())
    assignment.save()
    with locked(assignment, now):
        participants.choose(assignment, students)
    return assignment


def edit(*, assignment: Assignment, teacher: Teacher | None = None, **changes: Any) -> None:
    """Changes any of what `create` takes, in a session that hasn't started."""
    if unknown := changes.keys() - {*SETTINGS, *TIMES, "students", "takes_turns"}:
        raise TypeError(f"A session has no {', '.join(sorted(unknown))}")
    with locked(assignment) as now:
        _refuse_if_started(assignment)
        students, group = changes.pop("students", participants.chosen(assignment)), participants.later_group(assignment)
        if changes.get("game", assignment.game) != assignment.game:
            usual_size = _kit(changes["game"]).table_size
            changes = {"options": {}, "table_size": usual_size, "table_options": {}} | changes
        for name, value in changes.items():
            setattr(assignment, name, value)
        _check(assignment, teacher, now)
        participants.choose(assignment, students, among=group)
        groups = list(participants.tables(assignment).values())
        if assignment.seating != Assignment.Seating.HAND:
            assignment.participants.update(table=None)
        elif any(len(group) > _kit(assignment.game).rules.sizes[-1] for group in groups):
            keep_tables(assignment, groups)


def cancel(*, assignment: Assignment) -> None:
    with locked(assignment) as now:
        if assignment.status != Assignment.Status.CANCELLED:
            _refuse_if_started(assignment)
            assignment.status, assignment.ended_at = Assignment.Status.CANCELLED, now
            # So that whatever made it can make it again.
            assignment.key = ""
            participants.refresh_homes(assignment)


def set_due(*, assignment: Assignment, due_at: datetime | None) -> None:
    """Gives practice another due date, even after it has begun. Practice that has closed opens again."""
    with locked(assignment) as now:
        if assignment.is_live or assignment.status == Assignment.Status.CANCELLED:
            raise Refusal("not-open", gettext_noop("Only practice that wasn't cancelled has a due date to change."))
        _refuse_if_archived(assignment.classroom)
        assignment.due_at = due_at
        _check_times(assignment, now)
        assignment.status = Assignment.Status.RUNNING if assignment.started_at else Assignment.Status.READY
        assignment.ended_at = None
        participants.refresh_homes(assignment)


def arrange(*, assignment: Assignment, tables: Mapping[int, int | None]) -> None:
    """Seats a lesson by hand: a table number for each student id. Those with none sit wherever there is room."""
    with locked(assignment):
        _refuse_if_started(assignment)
        participants.add_newcomers(assignment)
        if not assignment.is_live:
            raise Refusal("not-live", gettext_noop("In practice each child has a table of their own."))
        if not set(tables) <= {each.student_id for each in participants.playing(assignment)}:
            raise Refusal("not-in-session", gettext_noop("One of those children isn't in this session."))
        numbers = Counter(number for number in tables.values() if number is not None)
        most = _kit(assignment.game).rules.sizes[-1]
        for number, children in numbers.items():
            check_within("table", number, TABLE_NUMBERS)
            if children > most:
                problem = gettext_noop("Table %(number)s has too many children. This game seats %(most)s at most.")
                raise Refusal("table-size", problem, number=number, most=most)
        assignment.seating = Assignment.Seating.HAND
        participants.set_tables(assignment, tables)


def propose(
    assignment: Assignment, children: list[int], seating: str, chance: Random | None = None, *, late: int = 0
) -> list[list[int]]:
    """Tables for these student ids, with room if possible for as many more as are `late`."""
    chance = chance or randomness.source()
    sizes = grouping.table_sizes(len(children), assignment.table_size, _kit(assignment.game).rules.sizes, late=late)
    if seating not in (Assignment.Seating.SIMILAR, Assignment.Seating.MIXED):
        return grouping.at_random(children, sizes, chance)
    by_mastery = grouping.similar if seating == Assignment.Seating.SIMILAR else grouping.mixed
    return by_mastery(children, sizes, hooks.mastery(children, assignment.game), chance)


def keep_tables(assignment: Assignment, groups: list[list[int]]) -> None:
    """Seats the same neighbours at this session's size of table."""
    fitted = grouping.refitted(groups, assignment.table_size, _kit(assignment.game).rules.sizes)
    participants.set_tables(assignment, {child: place for place, group in enumerate(fitted, 1) for child in group})


def expected_minutes(*, game: str, options: Options, table_size: int) -> int:
    """For one game."""
    kit = _kit(game)
    return kit.minutes(kit.full_options(options), table_size)


def check_within(field: str, number: int, allowed: range) -> None:
    if number not in allowed:
        problem = gettext_noop("Choose a number from %(least)s to %(most)s.")
        raise Refusal("out-of-range", problem, least=allowed[0], most=allowed[-1], field=field)


def unused_by(kind: str) -> dict[str, Any]:
    """The settings that only the other kind of session has, with the value that each keeps in this kind."""
    if kind == Assignment.Kind.LIVE:
        return {"opens_at": None, "due_at": None, "games": 1}
    devices = {"takes_turns": False, "shares_devices": False}
    return {"ends_at": None, **devices, "seating": Assignment.Seating.RANDOM, "table_options": {}}


def _kit(game: str) -> catalogue.Kit:
    if game not in catalogue.kits():
        raise Refusal("no-such-game", gettext_noop("There is no game called “%(game)s”."), game=game, field="game")
    return catalogue.kit(game)


def _refuse_if_archived(classroom: Classroom) -> None:
    if classroom.archived_at:
        raise Refusal("archived", gettext_noop("This class is archived. Reopen it to set a session."))


def _refuse_if_started(assignment: Assignment) -> None:
    if assignment.status == Assignment.Status.CANCELLED:
        raise Refusal("cancelled", gettext_noop("This session was cancelled."))
    if assignment.status != Assignment.Status.READY:
        raise Refusal("started", gettext_noop("This session has already started."))


def _check(assignment: Assignment, teacher: Teacher | None, now: datetime) -> None:
    kit = _kit(assignment.game)
    choices = {"kind": Assignment.Kind.values, "seating": Assignment.Seating.values, "computer_strength": [*Strength]}
    for field, allowed in choices.items():
        if getattr(assignment, field) not in allowed:
            raise Refusal("bad-choice", gettext_noop("Choose one of: %(all)s."), all=", ".join(allowed), field=field)
    check_within("table_size", assignment.table_size, kit.rules.sizes)
    check_within("patience", assignment.patience, PATIENCE)
    check_within("games", assignment.games, GAMES)
    assignment.options = game_options.checked(kit, assignment.options, assignment.table_size, teacher)
    for name, usual in unused_by(assignment.kind).items():
        setattr(assignment, name, usual)
    _check_times(assignment, now)


def _check_times(assignment: Assignment, now: datetime) -> None:
    if assignment.ends_at and assignment.ends_at <= now:
        raise Refusal("in-the-past", gettext_noop("That time has already passed."), field="ends_at")
    if assignment.due_at and assignment.due_at <= now:
        raise Refusal("in-the-past", gettext_noop("That day has already passed."), field="due_at")
    if assignment.due_at and assignment.opens_at and assignment.due_at <= assignment.opens_at:
        raise Refusal("due-too-soon", gettext_noop("Practice can't be due before it opens."), field="due_at")
