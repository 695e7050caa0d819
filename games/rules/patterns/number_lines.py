"""Faulty ways of placing a fraction on a number line. An answer is a mark, counted from 0."""

from games.rules import skills
from games.rules.patterns.pattern import AnswerKind, Drill, Pattern
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import gettext_noop as _


def _counts_the_marks(question: Question) -> list[str]:
    return _on_the_line(question, int(question.right_answer) - 1) if question.kind is QuestionKind.PLACE else []


def _whole_line_is_one(question: Question) -> list[str]:
    if question.kind is not QuestionKind.PLACE:
        return []
    return _on_the_line(question, int(question.right_answer) * (question.wholes or 1))


def _on_the_line(question: Question, mark: int) -> list[str]:
    return [str(mark)] if str(mark) in question.choices else []


def _places(*places: tuple[str, int, int]) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.PLACE, (each,), parts=parts, wholes=wholes) for each, parts, wholes in places)


FAMILY = (
    Pattern(
        "counts-the-marks",
        (AnswerKind.NUMBER_LINE,),
        skills.NUMBER_LINE,
        _("Counts the mark at 0 as the first"),
        _("3/4 placed at the second mark after 0"),
        _(
            "Tape a line on the floor, marked in quarters, and stand a child on 0. How far have they walked? Count "
            "each step as it lands: one quarter, two quarters. A fraction counts the spaces, not the marks. On paper, "
            "have them draw a hop for each space and number the hops."
        ),
        _("Start at 0 and count the hops, not the marks."),
        rule=_counts_the_marks,
        drill=Drill("check-up", _("a short check"), {"pattern": "counts-the-marks"}, games=1),
        practice=_places(("1/4", 4, 1), ("2/3", 3, 1), ("5/6", 6, 1), ("5/4", 4, 2)),
    ),
    Pattern(
        "whole-line-is-one",
        (AnswerKind.NUMBER_LINE,),
        skills.NUMBER_LINE,
        _("Takes the whole line for one whole"),
        _("1/2 placed at 1, on a line to 2"),
        _(
            "Draw a line to 2 and ask for 1/2. If they point at 1, ask whether half a cake is a whole cake. Cover "
            "everything past 1 and ask again, then uncover it: did 1/2 move? Have them trace from 0 to 1 with a "
            "finger before they place any fraction."
        ),
        _("Find 1 first. One whole goes from 0 to 1."),
        rule=_whole_line_is_one,
        drill=Drill("check-up", _("a short check"), {"pattern": "whole-line-is-one"}, games=1),
        practice=_places(("1/2", 2, 2), ("3/4", 4, 2), ("1/3", 3, 3), ("2/5", 5, 2)),
    ),
)
