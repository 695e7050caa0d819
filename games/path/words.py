"""What the path says to a child: their next goal, and how a game went."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import PathGame
from games.path import moving
from games.path.journey import Journey
from games.path.stages import BY_ID, Stage, place_of


def goal(journey: Journey) -> str:
    stage = journey.stage
    if stage.is_duel and stage.land not in journey.beaten:
        return _("Win the game, with 2 stars, to earn a medal.")
    if not journey.is_at_end:
        return _("Win 2 stars to move on.")
    if journey.stars[stage] < moving.MOST_STARS:
        return _("Win all 3 stars.")
    return _("You have every star and every medal!")


@dataclass(frozen=True)
class Result:
    """A scored game, beside how the journey stood before it."""

    game: PathGame
    before: Journey

    @property
    def stage(self) -> Stage:
        return BY_ID[self.game.stage]

    @property
    def is_passed(self) -> bool:
        return moving.is_passed(self.stage, self.game.stars, self.game.is_win)

    @property
    def has_beaten(self) -> bool:
        return self.stage.is_duel and self.is_passed

    @property
    def has_new_medal(self) -> bool:
        return self.has_beaten and self.stage.land not in self.before.beaten

    @property
    def heading(self) -> str:
        if self.has_beaten:
            return _("You beat %(name)s!") % {"name": self.stage.land.host.name}
        return (_("That was a tricky one."), _("One star!"), _("Two stars!"), _("Three stars!"))[self.game.stars]

    @property
    def bests(self) -> list[str]:
        """A first game has nothing to beat."""
        if not (self.before.scored and self.game.stars):
            return []
        game, found = self.game, []
        if game.right_in_a_row > self.before.most_in_a_row:
            found.append(
                ngettext(
                    "New best: %(count)s right in a row", "New best: %(count)s right in a row", game.right_in_a_row
                )
                % {"count": game.right_in_a_row}
            )
        if game.right > self.before.most_right:
            found.append(
                ngettext("New best: %(count)s right in one game", "New best: %(count)s right in one game", game.right)
                % {"count": game.right}
            )
        return found

    @property
    def what_next(self) -> str:
        steps = place_of(self.game.next_stage) - self.stage.place
        if self.has_new_medal:
            return _("%(name)s's medal is yours.") % {"name": self.stage.land.host.short_name}
        if self.stage.place < self.before.here:
            return _("Your best stars are kept.")
        if steps > 1:
            return _("You jump ahead!")
        if steps == 1:
            return _("On you go!")
        if steps < 0:
            return _("Let's warm up on an earlier stage.")
        if self.game.stars >= moving.STARS_TO_MOVE_ON:
            return _("Good maths! Now win the game for the medal.")
        if self.stage.is_duel and self.game.is_win:
            return _("You won the game. The medal needs 2 stars too.")
        return _("Have another go. Two stars move you on.")


def result(journey: Journey, match_id: int | None = None) -> Result | None:
    """Of that game, or of the latest."""
    game = next((each for each in reversed(journey.scored) if match_id in (None, each.pk)), None)
    return Result(game, journey.before(game)) if game else None
