"""Mistakes in Fraction Capture. Most show only in a whole turn, which `analytics.diagnosis.colourings` judges."""

from games.rules import skills
from games.rules.capture.board import Square
from games.rules.patterns.pattern import AnswerKind, BoardTask, Drill, Pattern
from games.rules.questions import CANT_MOVE, Question, QuestionKind
from games.rules.refusal import gettext_noop as _
from games.rules.skills.demand import fits_as_written


def _counts_sections(question: Question) -> list[str]:
    if question.kind is not QuestionKind.COLOUR:
        return []
    top = question.numbers[0].top
    counted = [each for each in question.choices if each != CANT_MOVE and sum(map(int, each.split())) == top]
    # Square by square, from the first.
    return sorted(counted, key=lambda each: [-int(count) for count in each.split()])


def _misses_equivalents(question: Question) -> list[str]:
    is_hidden = question.kind is QuestionKind.COLOUR and not fits_as_written(question.numbers[0], question.squares)
    return [CANT_MOVE] if is_hidden else []


def _board(squares: str) -> tuple[Square, ...]:
    return tuple(map(Square, squares.split()))


def _colourings(*tasks: tuple[str, str]) -> tuple[Question, ...]:
    return tuple(Question(QuestionKind.COLOUR, (fraction,), squares=_board(board)) for fraction, board in tasks)


def _captures(*squares: str) -> tuple[BoardTask, ...]:
    words = _("Colour the fewest sections that capture this square. What fraction is that?")
    return tuple(BoardTask(words, f"{Square(each).to_capture}/{len(each)}", _board(each)) for each in squares)


def _still_open(*boards: str) -> tuple[BoardTask, ...]:
    words = _("You have the stripes. Ring the square that you can still capture.")
    places = (_("the first"), _("the second"), _("the third"))
    return tuple(BoardTask(words, places[[*map(_can_win, each)].index(True)], each) for each in map(_board, boards))


def _can_win(square: Square) -> bool:
    return not square.is_decided and square.claimed[0] + square.free >= square.to_capture


_CAPTURE = Drill("capture", _("Fraction Capture"), {"board": "standard", "running_total": False})
# The short board soon runs out of a roll's own sections. Even so, few rolls need another name.
_CROWDED = Drill("capture", _("Fraction Capture on the short board"), {"board": "short"}, games=4)

FAMILY = (
    Pattern(
        "overfills",
        (AnswerKind.PLACEMENT,),
        skills.HALF,
        _("Colours more than a capture needs"),
        _("5/6 coloured where 4/6 captures"),
        _(
            "Draw a square in sixths and colour one section at a time, asking “could anyone still beat me?”. Stop at "
            "four. Do the same for thirds, quarters and fifths, and list the stopping points. Where else could the "
            "spare sections have gone?"
        ),
        _("Stop just past half, and use the rest on another square."),
        drill=_CAPTURE,
        practice=_captures("...", ".....", "....", "......"),
    ),
    Pattern(
        "colours-decided-squares",
        (AnswerKind.PLACEMENT,),
        skills.HALF,
        _("Colours squares that are already decided"),
        _("colouring the last quarter of a square that someone holds 3/4 of"),
        _(
            "Draw three squares in quarters: one where a rival has 3/4, one split half and half, and one where a rival "
            "has 1/4. For each, ask “if I got every free section, would I have more than half?”. Cross out the ones "
            "where the answer is no. A square that they have captured needs no more colour either."
        ),
        _("Before you colour, check that the square can still be won."),
        drill=_CAPTURE,
        practice=_still_open("BB. B..", "BB... BBB.", "AAA. AABB. BBBB..", "BBBB. ABBC.. AB.."),
    ),
    Pattern(
        "half-is-enough",
        (AnswerKind.PLACEMENT,),
        skills.HALF,
        _("Stops at exactly half"),
        _("3/2 coloured as three half squares"),
        _(
            "Colour 2/4 of a square and let a child colour the rest. Who has more? Half is only a tie. Write half of "
            "each square, 1/2, 2/4 and 3/6, and have them write the fraction that wins beside each."
        ),
        _("Half is a tie. Go one section past it."),
        drill=_CAPTURE,
        practice=_captures("..", "....", "......", "B....."),
    ),
    Pattern(
        "counts-sections",
        (AnswerKind.COLOURING,),
        skills.EQUIVALENTS,
        _("Counts sections, whatever their size"),
        _("three sixths coloured for 3/5"),
        _(
            "Offer three halves of a biscuit or three sixths. Both are three pieces, so why does it matter? Read 3/5 "
            "as “three of the fifths”, and have them point to a square cut into fifths before they colour."
        ),
        _("Read the bottom number first. It tells you which pieces to use."),
        rule=_counts_sections,
        drill=_CAPTURE,
        practice=_colourings(
            ("2/3", "..... ..."), ("3/5", "...... ....."), ("1/2", "... ...."), ("2/3", ".... ......")
        ),
    ),
    Pattern(
        "picks-the-smaller",
        (AnswerKind.CHOICE,),
        skills.IMPROPER,
        _("Picks the proper fraction when the improper one wins more"),
        _("2/5 chosen over 5/2"),
        _(
            "Roll a 2 and a 5, and shade both fractions side by side: two fifths, and five halves. Many children "
            "think that the top must be the smaller number, so say that both are allowed. Roll again and have them "
            "predict which covers more."
        ),
        _("Try the bigger number on top. It gives you more to colour."),
        drill=_CAPTURE,
        practice=tuple(
            Question(QuestionKind.COMPARE, pair)
            for pair in (("2/3", "3/2"), ("5/2", "2/5"), ("4/3", "3/4"), ("5/6", "6/5"))
        ),
    ),
    Pattern(
        "misses-equivalents",
        (AnswerKind.STUCK,),
        skills.EQUIVALENTS,
        _("Misses a move that needs an equivalent fraction"),
        _("“I can't move” with 1/2, when two quarters are free"),
        _(
            "Draw squares in halves, quarters and sixths, and cross out the halves. Ask them to colour 1/2 anyway. "
            "Collect the ways: 2/4, 3/6, and 1/3 + 1/6. Before “I can't move”, they say two other names for their "
            "fraction."
        ),
        _("Stuck? Find another name for your fraction."),
        rule=_misses_equivalents,
        drill=_CROWDED,
        practice=_colourings(("1/2", "...."), ("1/3", "......"), ("4/6", "..."), ("1/2", "BB. BBBBB.")),
    ),
    Pattern(
        "whole-number-roll",
        (AnswerKind.CHOICE,),
        skills.IMPROPER,
        _("Doesn't see that a fraction is a whole number"),
        _("6/3 chosen as a fraction to colour"),
        _(
            "Deal six paper thirds onto plates, three to a plate. Nothing is left over, so 6/3 is 2. Try 4/2 and 5/2. "
            "A fraction is a whole number when its top is in the times table of its bottom."
        ),
        _("Check whether the pieces make wholes with none left over."),
        drill=_CAPTURE,
        practice=tuple(Question(QuestionKind.MIXED, (each,)) for each in ("4/2", "6/3", "5/2", "6/2")),
    ),
)
