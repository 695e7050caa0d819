"""Opening a table, and changing who sits at it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random

from django.db import transaction
from django.utils.translation import gettext_noop

from classrooms.models import Student
from games import catalogue, characters, signals
from games.catalogue import Options
from games.characters import Character
from games.models import Assignment, Event, Match, Occupancy
from games.play.aids import bring_aids
from games.play.change import Change, changing
from games.play.clock import Clock, Sitting
from games.play.readiness import tell_readiness
from games.play.table import Sitter, Table, read_sitters
from games.play.winnings import bring_winnings
from games.rules import formats
from games.rules.frozen import replace
from games.rules.game import Begin, Role, Strength
from games.rules.refusal import Refusal


@transaction.atomic
def open_table(
    *,
    assignment: Assignment,
    number: int,
    players: Sequence[Student | Strength | Character],
    game: str | None = None,
    options: Options | None = None,
    now: datetime | None = None,
    chance: Random | None = None,
) -> Match:
    """Deals a new game, and turns its students' screens to it. Raises Refusal if it can't be played.

    `game` and `options` are the session's, unless they are given.
    """
    kit, size = catalogue.kit(game or assignment.game), len(players)
    if size not in kit.rules.sizes:
        raise Refusal("table-size", gettext_noop("This game can't be played by %(size)s."), size=size)
    if options is None:
        options = assignment.options | assignment.table_options.get(str(number), {})
    settings = kit.settings(kit.full_options(options), size)
    match = Match(assignment=assignment, table=number, game=kit.slug, size=size, settings=formats.snapshot(settings))
    match.started_at = now or match.started_at
    match.save()
    hide_seat(student_ids=[player.pk for player in players if isinstance(player, Student)])
    occupancies: list[Occupancy] = []
    for seat, player in enumerate(players):
        occupancies.append(_occupancy(match, seat, player, map(Sitter.of, occupancies)))
    Occupancy.objects.bulk_create(occupancies)
    clock = Clock(patience=assignment.patience, missed=(0,) * size, sittings=(Sitting(),) * size)
    clock = replace(clock, is_shared=assignment.shares_devices and not assignment.is_trial)
    table = Table(match, kit.rules, kit.rules.start(settings, size), clock, tuple(map(Sitter.of, occupancies)))
    change = Change(table, now=now, chance=chance)
    tell_readiness(change, range(size))
    change.play(Role.CLOCK, Begin(), Event.By.CLOCK)
    bring_aids(change, range(size))
    if minutes := table.standing.minutes:
        table.clock = replace(table.clock, ends_at=change.now + 60 * minutes)
    if assignment.status == Assignment.Status.PAUSED:
        table.clock = replace(table.clock, paused_at=change.now)
    change.save()
    return match


def take_seat(*, match_id: int, student: Student, instead_of: int | None = None) -> bool:
    """Takes over from a computer player, or from the student with that id. False if there is none, or no game."""
    with changing(match_id) as change:
        table = change.table
        if table.is_open and table.seat_of(student.pk) is not None:
            return show_seat(match_id=match_id, student_id=student.pk)
        seat = next((each.seat for each in table.sitters if each.student_id == instead_of), None)
        if seat is None or not table.is_open:
            return False
        hide_seat(student_ids=[student.pk])
        _hand_over(change, seat, student)
        return True


def vacate_seat(*, match_id: int, student_id: int, strength: Strength = Strength.GENTLE) -> None:
    """The child leaves for good, and a computer player has the seat from here on."""
    with changing(match_id) as change:
        seat = change.table.seat_of(student_id)
        hide_seat(student_ids=[student_id], match_id=match_id)
        if seat is not None and change.table.is_open:
            _hand_over(change, seat, strength)


def put_in_stand_in(*, match_id: int, student_id: int) -> None:
    """The seat stays the child's, and the computer plays it until they come back."""
    with changing(match_id) as change:
        seat = change.table.seat_of(student_id)
        if seat is not None and change.table.is_open:
            change.table.clock = change.table.clock.with_stand_in(seat, True)


def come_back(*, match_id: int, student_id: int) -> None:
    with changing(match_id) as change:
        seat = change.table.seat_of(student_id)
        if seat is not None and seat in change.table.clock.stand_ins:
            _welcome(change, seat)


@transaction.atomic
def show_seat(*, match_id: int, student_id: int) -> bool:
    """Turns the child's screen to a seat that is still theirs."""
    seat = Occupancy.objects.filter(match_id=match_id, student_id=student_id, last_event=None)
    if not seat.exists():
        return False
    hide_seat(student_ids=[student_id])
    seat.update(is_shown=True)
    return True


def hide_seat(*, student_ids: Iterable[int], match_id: int | None = None) -> None:
    """Turns the children's screens from any table, or only from this one, to their home page. They keep their seats."""
    student_ids = list(student_ids)
    shown = Occupancy.objects.filter(student__in=student_ids, is_shown=True)
    (shown if match_id is None else shown.filter(match=match_id)).update(is_shown=False)
    _tell(student_ids)


def _occupancy(match: Match, seat: int, player: Student | Strength | Character, others: Iterable[Sitter]) -> Occupancy:
    first = match.last_event + 1
    if isinstance(player, Student):
        return Occupancy(match=match, seat=seat, student=player, first_event=first, is_shown=True)
    if isinstance(player, Character):
        strength, robot = player.strength, player
    else:
        strength, robot = player, characters.cast(seat, player, [each.robot.id for each in others if each.robot])
    return Occupancy(match=match, seat=seat, computer=strength.value, character=robot.id, first_event=first)


def _hand_over(change: Change, seat: int, player: Student | Strength) -> None:
    match = change.table.match
    Occupancy.objects.filter(match=match, seat=seat, last_event=None).update(last_event=match.last_event)
    _occupancy(match, seat, player, change.table.sitters).save()
    change.table.sitters = read_sitters(match.pk)
    change.forget(seat)
    tell_readiness(change, [seat])
    bring_aids(change, [seat])
    bring_winnings(change, seat)
    _welcome(change, seat)


def _welcome(change: Change, seat: int) -> None:
    table = change.table
    clock = table.clock.with_stand_in(seat, False).with_missed(seat, 0)
    # Whoever has just sat down gets the phase's full time, and so does a table that had been left empty.
    if seat in table.waiting or not table.children:
        now = clock.paused_at or change.now
        clock = replace(clock, phase_at=now, offered_help=())
    table.clock = replace(clock, answered_at=clock.paused_at or change.now)


def _tell(student_ids: list[int]) -> None:
    transaction.on_commit(lambda: signals.students_moved.send_robust(Occupancy, student_ids=student_ids))
