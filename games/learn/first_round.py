"""A guided first round: the real rules and the real table against a robot, with nothing stored and no clock.

The page holds the game, signed, in the phase that it sends back with each move. So the round needs no sign-in, keeps
no table waiting and never reaches a report.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from django.core import signing
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from classrooms import avatars
from games import characters
from games.catalogue import Guided, Kit
from games.play.table import Sitter
from games.rules import codec
from games.rules.game import Actor, Begin, Role, Strength

CHILD, ROBOT = 0, 1
SIZE = 2


@dataclass(frozen=True)
class FirstRound:
    kit: Kit
    state: Any
    moves: int = 0
    is_done: bool = False
    has_passed_turn: bool = False  # done, with the child's own move still on the table

    @classmethod
    def begin(cls, kit: Kit) -> "FirstRound":
        settings = kit.settings(kit.full_options(_guided(kit).options), SIZE)
        return cls(kit, kit.rules.start(settings, SIZE))._after(Role.CLOCK, Begin())._after_robot()

    @classmethod
    def resume(cls, kit: Kit, phase: object) -> "FirstRound":
        """From the phase that a page sent. Raises signing.BadSignature if it isn't ours."""
        held = str(phase).rpartition(" ")[2].encode("ascii", "replace").decode()
        state, moves = _signer(kit).unsign_object(held)
        return cls(kit, codec.decode(kit.rules.state_type, state), moves)

    def play(self, move: object) -> "FirstRound":
        """The child's move as JSON, and the robot's replies. Raises Refusal.

        The round is done when the next one opens, or when the turn passes to the robot for good.
        """
        rules = self.kit.rules
        played = self._after(CHILD, codec.decode_move(rules.seat_moves, move))
        takes_turns = rules.pace(played.state).computer > 0 and CHILD not in rules.waiting(played.state)
        played = played if takes_turns else played._after_robot()
        standing = rules.standing(played.state)
        is_done = takes_turns or standing.round > 1 or standing.is_over
        return replace(played, is_done=is_done, has_passed_turn=takes_turns)

    def update(self, *, is_signed_in: bool) -> dict[str, Any]:
        """What a table's page expects from the server."""
        rules = self.kit.rules
        phase = rules.phase(self.state, CHILD)
        context = {
            "round": self,
            "is_signed_in": is_signed_in,
            "screen": {"phase": phase},
            "held": _signer(self.kit).sign_object([codec.encode(self.state), self.moves], compress=True),
            "game_template": self.kit.template("table"),
            "view": rules.view(self.state, CHILD),
            "seat": CHILD,
            "names": (_("You"), Sitter(ROBOT, None, None, Strength.GENTLE).name),
            "faces": (avatars.picture(None), characters.of_seat(ROBOT).picture),
        }
        html = render_to_string("games/learn/first_round_screen.html", context)
        return {"place": f"first-round.{self.kit.slug}", "version": self.moves, "html": html}

    def _chance(self) -> Random:
        return Random(_guided(self.kit).seed + self.moves)

    def _after(self, actor: Actor, move: Any) -> "FirstRound":
        rules = self.kit.rules
        state = rules.after(self.state, rules.decide(self.state, actor, move, self._chance()))
        return replace(self, state=state, moves=self.moves + 1)

    def _after_robot(self) -> "FirstRound":
        rules, played = self.kit.rules, self
        while ROBOT in rules.waiting(played.state):
            played = played._after(ROBOT, rules.bot(rules.view(played.state, ROBOT), Strength.GENTLE, played._chance()))
        return played


def _guided(kit: Kit) -> Guided:
    return kit.guided or Guided()


def _signer(kit: Kit) -> signing.Signer:
    return signing.Signer(salt=f"first-round.{kit.slug}")
