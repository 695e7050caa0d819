"""Simulated children at the real check-up, with its real observer and record, and no database."""

from dataclasses import dataclass
from random import Random

from analytics.diagnosis.questions import observe_answer
from analytics.diagnosis.record import Entry, Place, Record
from analytics.observers.check_up import OBSERVER
from analytics.readiness import from_record
from analytics.reports.check_up import hits_on, verdict_of
from analytics.simulation.questions import reply
from games.rules.check_up.blueprint import BLUEPRINTS
from games.rules.check_up.game import CHECK_UP, Welcome
from games.rules.check_up.printed import printed_form
from games.rules.check_up.state import Settings, State
from games.rules.game import Begin, Role
from games.rules.patterns import PATTERNS, holders_answer
from games.rules.readiness import Readiness

SECONDS = 15
UNKNOWN = Readiness()


@dataclass
class Sitting:
    state: State | None
    seen: list

    def __post_init__(self):
        self.record = Record.of(Entry(Place(event=n), each, SECONDS) for n, each in enumerate(self.seen))
        self.named, self.suspected = ({p for each in tier for p in each.patterns} for tier in self.record.verdict())

    def level(self, skill):
        return self.record.rating.of(skill).level.value

    @property
    def questions(self):
        return [each.question for each in self.seen]

    def verdict(self, before=()):
        """Of a short check, after the child's earlier observations."""
        pattern, record = self.state.settings.pattern, Sitting(None, [*before, *self.seen])
        return verdict_of(hits_on(pattern, self.seen), pattern in self.named, pattern in record.named).value

    @property
    def not_reached(self):
        return {each.skill: each.because for each in self.state.not_reached}


def sit(child, seed=0, *, readiness=UNKNOWN, decide=CHECK_UP.decide, **settings):
    """`child` is a Child, or a function from a question and its number to a Child or to a move."""
    chance, state, seen = Random(seed), CHECK_UP.start(Settings(**settings), 1), []
    for move in (Welcome(0, readiness), Begin()):
        state = CHECK_UP.after(state, decide(state, Role.CLOCK, move, chance))
    while question := CHECK_UP.view(state, 0).own.question:
        for event in decide(state, 0, _move(child, question, len(seen) + 1, chance), chance):
            seen += OBSERVER.observe(state, event)
            state = CHECK_UP.evolve(state, event)
    return Sitting(state, seen)


def _move(child, question, number, chance):
    now = child(question, number) if callable(child) else child
    return now if isinstance(now, CHECK_UP.seat_moves) else reply(now, question, chance)


def answer_all(child, questions, seed=0):
    chance = Random(seed)
    moves = [_move(child, each, number, chance) for number, each in enumerate(questions, 1)]
    answers = [getattr(each, "answer", None) for each in moves]
    return Sitting(None, list(map(observe_answer, questions, answers)))


def suspicion(pattern):
    """Two hits in two chances, after a few right answers on another topic."""
    first, second = PATTERNS[pattern].practice[-2:]
    others = printed_form(4)[16:20]
    answers = {each: each.right_answer for each in others} | {
        each: holders_answer(pattern, each) for each in (first, second)
    }
    return [observe_answer(question, answer) for question, answer in answers.items()]


def readiness_after(seen):
    return from_record(Sitting(None, seen).record)


def sit_at_random(child, seed=0, *, grade):
    """The full 30 questions, each from any of the grade's pools."""
    chance = Random(f"questions {seed}")
    return answer_all(child, [chance.choice(chance.choice(BLUEPRINTS[grade].pools).questions) for _ in range(30)], seed)
