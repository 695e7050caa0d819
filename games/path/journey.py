"""How far a child has come, worked out from their path games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import F

from games import hooks
from games.models import PathGame
from games.path import moving
from games.path.stages import BY_ID, END, LANDS, STAGES, Land, Stage, place_of

# This many games in a row with too few stars are worth telling the teacher.
HARD_GOING = 3


@dataclass(frozen=True)
class Journey:
    games: Sequence[PathGame]  # in the order in which they ended, and then those that haven't
    start: int  # by the record, for a child with no games

    @cached_property
    def scored(self) -> list[PathGame]:
        """Without those that were stopped before their end."""
        return [each for each in self.games if each.asked]

    @cached_property
    def here(self) -> int:
        """The place of the child's stage."""
        latest = self.scored or self.games
        return place_of(latest[-1].next_stage) if latest else self.start

    @cached_property
    def furthest(self) -> int:
        """What has once been open stays open."""
        return max([self.here, *(place_of(id) for each in self.games for id in (each.stage, each.next_stage))])

    @cached_property
    def stars(self) -> dict[Stage, int]:
        """The most at each stage."""
        best = dict.fromkeys(STAGES, 0)
        for each in self.scored:
            best[BY_ID[each.stage]] = max(best[BY_ID[each.stage]], each.stars)
        return best

    @cached_property
    def beaten(self) -> list[Land]:
        passed = {each.stage for each in self.scored if moving.is_passed(BY_ID[each.stage], each.stars, each.is_win)}
        return [land for land in LANDS if land.duel.id in passed]

    @property
    def robots_beaten(self) -> list[str]:
        return [land.host.id for land in self.beaten]

    @property
    def is_at_end(self) -> bool:
        return self.here == END

    @property
    def stage(self) -> Stage:
        """What to play next. At the end of the path, that is whatever is still to be won."""
        if not self.is_at_end:
            return STAGES[self.here]
        unbeaten = [land.duel for land in LANDS if land not in self.beaten]
        unfinished = [each for each in reversed(STAGES) if self.stars[each] < moving.MOST_STARS]
        return (*unbeaten, *unfinished, STAGES[-1])[0]

    @property
    def games_played(self) -> int:
        return len(self.scored)

    @property
    def all_stars(self) -> int:
        return sum(self.stars.values())

    @property
    def most_right(self) -> int:
        return max((each.right for each in self.scored), default=0)

    @property
    def most_in_a_row(self) -> int:
        return max((each.right_in_a_row for each in self.scored), default=0)

    @property
    def is_hard_going(self) -> bool:
        latest = self.scored[-HARD_GOING:]
        return len(latest) == HARD_GOING and all(each.stars < moving.STARS_TO_MOVE_ON for each in latest)

    def is_open(self, stage: Stage) -> bool:
        return stage.place <= self.furthest

    def unfinished(self, stage: Stage) -> PathGame | None:
        return next((each for each in self.games if each.stage == stage.id and each.scored_at is None), None)

    def before(self, game: PathGame) -> "Journey":
        """As it stood just before a game that has been scored."""
        stage, left_at = BY_ID[game.stage], place_of(game.next_stage)
        # A first game moves a child up one stage at most, so one who is further on had started there.
        had_started_beyond = left_at > stage.place + moving.is_passed(stage, game.stars, game.is_win)
        return Journey(self.games[: self.games.index(game)], start=left_at if had_started_beyond else stage.place)


def journeys(student_ids: Sequence[int]) -> dict[int, Journey]:
    """In two queries, however many children."""
    games = defaultdict(list)
    for each in PathGame.objects.filter(student__in=student_ids).order_by(F("scored_at").asc(nulls_last=True), "pk"):
        games[each.student_id].append(each)
    levels = hooks.levels(student_ids)
    return {each: Journey(games[each], moving.starting_place(levels.get(each, {}))) for each in student_ids}
