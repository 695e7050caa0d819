"""A teacher stepping through a game, move by move."""

from bisect import bisect_right

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from classrooms.access import TeacherRequest, class_or_404, reader_required
from classrooms.models import Classroom
from games import catalogue, history
from games.models import Event, Match
from games.play.table import Sitter
from games.rules.game import DeviceTaken, SeatChanged


@reader_required
def replay(request: TeacherRequest, match_id: int) -> HttpResponse:
    readable = Match.objects.filter(assignment__classroom__in=Classroom.objects.readable_by(request.teacher))
    match = get_object_or_404(readable.select_related("assignment"), pk=match_id)
    classroom = class_or_404(request, match.assignment.classroom_id)
    steps = list(history.replay(match))
    kit = catalogue.kit(match.game)
    own = [each for each in steps if not isinstance(each.event, SeatChanged | DeviceTaken)]
    shown = [each for each in own if not kit.is_routine(each)] or own
    numbers = [each.record.number for each in shown]
    asked = request.GET.get("event", str(numbers[0]))
    if not (asked.isascii() and asked.isdigit() and len(asked) < 10 and 1 <= int(asked) <= len(steps)):
        raise Http404(_("This game has no such move."))
    # A change of seat shows only in the names.
    step = next((each for each in own if each.record.number >= int(asked)), own[-1])
    number = step.record.number

    occupancies = list(match.occupancies.select_related("student"))
    sitters = [history.occupant(occupancies, seat, number) for seat in range(match.size)]
    names = tuple(Sitter.of(each).name if each else "" for each in sitters)
    mistakes = [each.record.number for each in shown if kit.is_mistake(each)]
    round_starts: dict[int, int] = {}
    for each in shown:
        round_starts.setdefault(kit.rules.standing(each.after).round, each.record.number)
    context = {
        "classroom": classroom,
        "match": match,
        "kit": kit,
        "game_template": kit.template("replay"),
        "step": step,
        "kind": step.record.kind,
        "names": names,
        "place": max(1, bisect_right(numbers, number)),
        "count": len(numbers),
        "previous": max((each for each in numbers if each < number), default=0),
        "next": min((each for each in numbers if each > number), default=0),
        "has_mistakes": bool(mistakes),
        "is_mistake": number in mistakes,
        "next_mistake": min((each for each in mistakes if each > number), default=0),
        "round": kit.rules.standing(step.after).round,
        "round_starts": [(each, first) for each, first in round_starts.items() if each],
        "is_not_childs": step.record.seat is not None and step.record.by in (Event.By.STAND_IN, Event.By.CLOCK),
    }
    return render(request, "games/table/replay.html", context)
