"""A simulated child at FRAX, who sees only their own view."""

from dataclasses import replace
from random import Random

from analytics.simulation import arithmetic, questions
from analytics.simulation.child import Child
from games.rules.frax import guide, moves
from games.rules.frax.state import State, Task
from games.rules.frax.view import Own, View, view
from games.rules.questions import Answer, Question, QuestionKind
from games.rules.written import Written

PLAYS_A_FAIR_SHARE = 0.5


def next_move(child: Child, state: State, seat: int, chance: Random) -> object:
    seen = view(state, seat)
    own = seen.own
    assert own is not None
    cards = tuple(card for card in seen.cards if card)
    match own.task:
        case Task.PLAY:
            return moves.PlayCard(_card(seen, own, chance))
        case Task.CALL if chance.random() < child.unsure:
            return moves.NotSure()
        case Task.CALL:
            # The call comes before any writing, so only a faulty rule, and no slip of the pen, changes its total.
            total = _total(Child(child.patterns, child.uses, slips=0), seen, chance)
            scores = arithmetic.is_within(child, total, seen.goal, chance)
            return moves.Call(moves.Word.SCORE if scores else moves.Word.FAIL)
        case Task.TOTAL:
            return moves.GiveTotal(_total(child, seen, chance))
        case Task.JOIN:
            return _join(child, own, chance)
        case Task.QUESTION if own.question:
            move = questions.reply(child, _as_read(child, own.question, chance), chance)
            if isinstance(move, Answer) and own.question.kind is QuestionKind.SUM:
                return Answer(str(_as_written(child, Written.as_typed(move.answer))))
            return move
        case Task.CHECK if own.working:
            theirs = Written.as_typed(questions.answer(child, own.working.question, chance))
            return moves.Check(theirs.has_value and theirs.value == Written.parse(own.working.answer).value)
        case Task.GUIDE if own.guide:
            return moves.CountParts(guide.parts_in(own.guide.card, cards))
    return moves.Next()


def _card(seen: View, own: Own, chance: Random) -> int:
    places = sorted(range(len(own.hand)), key=lambda place: own.hand[place].value)
    if chance.random() > PLAYS_A_FAIR_SHARE:
        return chance.choice(places)
    within = [place for place in places if own.hand[place].value <= seen.goal.value / len(seen.cards)]
    return within[-1] if within else places[0]


def _as_read(child: Child, question: Question, chance: Random) -> Question:
    """A sum of pictures is of what the child takes them for."""
    if question.kind is not QuestionKind.SUM:
        return question
    misreader = Child(child.patterns, child.uses, slips=0)
    pairs = zip(question.cards, question.given, strict=True)
    read = (str(arithmetic.read(misreader, card.face, chance)) if card else text for card, text in pairs)
    return replace(question, given=tuple(read))


def _total(child: Child, seen: View, chance: Random) -> Written:
    cards = [card for card in seen.cards if card]
    misreader = Child(child.patterns, child.uses, slips=0)
    read = {card: arithmetic.read(misreader, card.face, chance) if card.is_picture else card.face for card in cards}
    return _as_written(child, arithmetic.add(child, [read[card] for card in cards], chance))


def _join(child: Child, own: Own, chance: Random) -> object:
    for pile in own.piles:
        if pile.value is None:
            return moves.ReadPicture(pile.number, arithmetic.read(child, pile.cards[0].face, chance))
    first, second = own.piles[:2]
    total = arithmetic.add(child, [pile.value for pile in (first, second) if pile.value], chance)
    return moves.Join(first.number, second.number, _as_written(child, total) if len(own.piles) == 2 else total)


def _as_written(child: Child, total: Written) -> Written:
    """A child who compares fraction with fraction takes the wholes out first."""
    whole, top = divmod(total.top, total.bottom)
    if whole and top and {"bigger-numbers-win", "gap-thinking"} & set(child.patterns.split()):
        return Written(top, total.bottom, whole)
    return total
