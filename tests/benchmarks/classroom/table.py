"""Games through the real rules, with each child's rung carried on by the real observer and record. No database."""

from dataclasses import dataclass, field
from functools import cache

from analytics.diagnosis.record import Entry, Place, Record
from analytics.observers import observers
from analytics.readiness import from_record
from games import catalogue
from games.rules.frax import events
from games.rules.frax.game import FRAX
from games.rules.frax.moves import Welcome
from games.rules.game import Begin, Role, Strength

PRESETS = [(level, size) for level in ("easy", "medium", "hard") for size in (2, 3, 4)]


@dataclass
class Seat:
    """A simulated child, or a computer player's strength, with all that has happened to them."""

    player: object
    is_observed: bool = True  # or else, to save time, only their rung is carried on
    record: Record = field(default_factory=Record)
    games: list = field(default_factory=list)  # of lists of (step, is_right)
    wins: float = 0  # a tie is shared
    wins_or_ties: int = 0


@cache
def settings_of(level, size, **options):
    kit = catalogue.kit("frax")
    return kit.settings(kit.full_options({"rules": "classroom", "deck": level, **options}), size)


def play(level, seats, chance, **options):
    """One game. Gives its last state and its events."""
    state, happened = FRAX.start(settings_of(level, len(seats), **options), len(seats)), []

    def make(actor, move, seat=None):
        nonlocal state
        for event in FRAX.decide(state, actor, move, chance):
            if seat and seat.is_observed:
                for seen in observers()["frax"].observe(state, event):
                    seat.record.add(Entry(Place(event=seat.record.answers), seen))
            if isinstance(event, events.StepAnswered):
                step = state.answer(event.seat).step
                seat.games[-1].append((step, step.question.is_right(event.answer)))
            happened.append(event)
            state = FRAX.evolve(state, event)

    for at, seat in enumerate(seats):
        seat.games.append([])
        if not isinstance(seat.player, Strength):
            make(Role.CLOCK, Welcome(at, from_record(seat.record)))
    make(Role.CLOCK, Begin())
    while waiting := state.waiting:
        at, seat = waiting[0], seats[waiting[0]]
        if isinstance(seat.player, Strength):
            make(at, FRAX.bot(FRAX.view(state, at), seat.player, chance))
        elif hasattr(seat.player, "move"):
            make(at, seat.player.move(FRAX.view(state, at), chance), seat)
        else:
            make(at, seat.player(state, at, chance), seat)
    for seat, player in zip(seats, state.players, strict=True):
        if player.fit and not seat.is_observed:
            seat.record.height = player.fit.height
    winners = FRAX.view(state, None).winners
    for at in winners:
        seats[at].wins += 1 / len(winners)
        seats[at].wins_or_ties += 1
    return state, happened


def share_won(level, players, games, chance, *, run=5, with_ties=False, **options):
    """By the first player. The same children play `run` games together, starting with no record."""
    won = 0
    for _ in range(games // run):
        seats = [Seat(each, is_observed=False) for each in players]
        for _ in range(run):
            play(level, seats, chance, **options)
        won += seats[0].wins_or_ties if with_ties else seats[0].wins
    return won / (games // run * run)


def share_right(games):
    marks = [is_right for game in games for _, is_right in game]
    return sum(marks) / len(marks)
