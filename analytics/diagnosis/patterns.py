"""The error patterns, in a teacher's words. Their ids are public and stable."""

from dataclasses import dataclass

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Kind
from games.rules.refusal import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Pattern:
    id: str
    kinds: tuple[Kind, ...]  # the answers that it shows in
    skill: skills.Skill
    name: str
    example: str
    reteach: str  # about two minutes, with a board and paper
    next_step: str  # said to the child, and to a parent


_COMPARED = (Kind.CALL, Kind.COMPARISON)

_ALL = (
    Pattern(
        "add-across",
        (Kind.SUM,),
        skills.ADD_UNLIKE,
        _("Adds the tops and adds the bottoms"),
        _("2/3 + 3/5 = 5/8"),
        _(
            "Write 1/2 + 1/2 and let them add across to get 2/4. Put two paper halves together: is that two quarters? "
            "The bottom number names the piece, as “apples” does, so it is never added. Now lay 1/2 beside 1/4, fold "
            "the half into quarters, and count three quarters."
        ),
        _("Make the pieces the same size, then add only the top numbers."),
    ),
    Pattern(
        "numerators-not-converted",
        (Kind.SUM,),
        skills.ADD_UNLIKE,
        _("Finds a common bottom but leaves the tops"),
        _("2/3 + 3/5 = 5/15"),
        _(
            "Shade 2/3 of a strip and fold it into sixths. Ask whether the shading changed, and how many pieces are "
            "shaded now. Twice as many pieces means twice as many shaded: 4/6, not 2/6. Have them write each renamed "
            "fraction in full before they add."
        ),
        _("When you change the bottom number, change the top in the same way."),
    ),
    Pattern(
        "keep-larger-denominator",
        (Kind.SUM,),
        skills.ADD_UNLIKE,
        _("Adds the tops over the larger bottom"),
        _("3/5 + 1/2 = 4/5"),
        _(
            "Lay a half and a quarter end to end, with two quarters beneath. Why is the top row longer, when both "
            "have two pieces? Pieces can be counted together only when they are the same size. Trade the half for "
            "two quarters and count again."
        ),
        _("Trade big pieces for small ones before you count them."),
    ),
    Pattern(
        "convert-then-add-across",
        (Kind.SUM,),
        skills.ADD_UNLIKE,
        _("Converts, then adds the bottoms too"),
        _("1/2 + 1/4 = 3/8"),
        _(
            "Praise the converting, which is the hard part. Then write the sum in words: 2 quarters + 1 quarter = 3 "
            "what? Push the paper pieces together and ask whether any of them shrank into eighths. Have them say each "
            "sum in words before writing it."
        ),
        _("Once the bottom numbers match, keep that number and add the tops."),
    ),
    Pattern(
        "multiply",
        (Kind.SUM,),
        skills.ADD_UNLIKE,
        _("Multiplies instead of adding"),
        _("3/5 + 1/4 = 3/20"),
        _(
            "Mark 1/2 on a number line and ask which way adding 1/4 moves you. Now mark their answer, 1/8. Adding "
            "can't leave less than you began with. Have them ring the sign and say “more than…” before each sum."
        ),
        _("Check the sign. A total is bigger than each of its parts."),
    ),
    Pattern(
        "numerators-only",
        (Kind.SUM,),
        skills.ADD_LIKE,
        _("Adds the tops and gives a whole number"),
        _("3/5 + 1/4 = 4"),
        _(
            "Hand over one paper quarter and then two more. When they say “three”, ask “three what?” and show three "
            "whole sheets beside them. The top number counts pieces and the bottom says which pieces, so an answer "
            "needs both."
        ),
        _("Say what the pieces are called: three quarters, not just three."),
    ),
    Pattern(
        "part-to-part",
        (Kind.PICTURE,),
        skills.PICTURES,
        _("Reads filled against unfilled"),
        _("three of five dots read as 3/2"),
        _(
            "Stand five children up and have three raise a hand. Ask “how many in all?” first, and write it under the "
            "bar. Then ask how many have a hand up. With pictures, have them draw a ring round everything before "
            "they count anything."
        ),
        _("Count all the parts first. That is the bottom number."),
    ),
    Pattern(
        "counts-the-missing-part",
        (Kind.PICTURE,),
        skills.PICTURES,
        _("Reads the part that is gone"),
        _("three of five slices read as 2/5"),
        _(
            "Draw a pizza with three of five slices left. Write both fractions and label them “here” and “gone”. Both "
            "are true, and together they make the whole, but a card is worth what is here. Have them touch each slice "
            "that they could still eat."
        ),
        _("Count the parts that are there, not the gaps."),
    ),
    Pattern(
        "equal-fails",
        (Kind.CALL,),
        skills.COMPARING,
        _("Calls “fail” when the total equals the goal"),
        _("6/4 against a goal of 1 1/2, called “fail”"),
        _(
            "First ask what happens when the cards land exactly on the goal: it may be only the rule that is missing. "
            "Then count six quarters along a number line and mark 1 1/2 on it. One point has two names, and a glass "
            "filled to the brim has not spilled."
        ),
        _("Landing right on the goal scores. Look for two names for one number."),
    ),
    Pattern(
        "improper-is-small",
        (Kind.CALL,),
        skills.IMPROPER,
        _("Takes any fraction for less than a whole"),
        _("7/4 against a goal of 1 1/2, called “score”"),
        _(
            "Count quarters aloud together while laying them on plates, and don't stop at four: five quarters, six, "
            "seven. How many plates are full? Write 7/4 = 1 3/4. Then sort a few fractions into less than one, one, "
            "and more than one."
        ),
        _("When the top is bigger than the bottom, take out the wholes first."),
    ),
    Pattern(
        "bigger-numbers-win",
        _COMPARED,
        skills.COMPARING,
        _("Thinks bigger numbers make a bigger fraction"),
        _("1/5 taken for more than 1/3"),
        _(
            "Would they rather share a cake among three or among five? Fold two equal strips into thirds and fifths "
            "and hold up one piece of each. More pieces means smaller pieces. For each pair, ask “how big are the "
            "pieces?” before “how many?”."
        ),
        _("A bigger bottom number means smaller pieces."),
    ),
    Pattern(
        "gap-thinking",
        _COMPARED,
        skills.COMPARING,
        _("Compares the gaps between top and bottom"),
        _("2/3 taken as equal to 4/5"),
        _(
            "Shade 1/2 and 5/6 on equal strips. Each is one piece short of a whole, so are they equal? Tear off the "
            "two missing pieces and compare them. The strip with the smaller piece missing has more left."
        ),
        _("Ask how big the missing pieces are, not just how many."),
    ),
    Pattern(
        "overfills",
        (Kind.PLACEMENT,),
        skills.HALF,
        _("Colours more than a capture needs"),
        _("5/6 coloured where 4/6 captures"),
        _(
            "Draw a square in sixths and colour one section at a time, asking “could anyone still beat me?”. Stop at "
            "four. Do the same for thirds, quarters and fifths, and list the stopping points. Where else could the "
            "spare sections have gone?"
        ),
        _("Stop just past half, and use the rest on another square."),
    ),
    Pattern(
        "colours-decided-squares",
        (Kind.PLACEMENT,),
        skills.HALF,
        _("Colours squares that are already decided"),
        _("colouring the last quarter of a square that someone holds 3/4 of"),
        _(
            "Draw three squares in quarters: one where a rival has 3/4, one split half and half, and one where a rival "
            "has 1/4. For each, ask “if I got every free section, would I have more than half?”. Cross out the ones "
            "where the answer is no. A square that they have captured needs no more colour either."
        ),
        _("Before you colour, check that the square can still be won."),
    ),
    Pattern(
        "half-is-enough",
        (Kind.PLACEMENT,),
        skills.HALF,
        _("Stops at exactly half"),
        _("3/2 coloured as three half squares"),
        _(
            "Colour 2/4 of a square and let a child colour the rest. Who has more? Half is only a tie. Write half of "
            "each square, 1/2, 2/4 and 3/6, and have them write the fraction that wins beside each."
        ),
        _("Half is a tie. Go one section past it."),
    ),
    Pattern(
        "counts-sections",
        (Kind.COLOURING,),
        skills.EQUIVALENTS,
        _("Counts sections, whatever their size"),
        _("three sixths coloured for 3/5"),
        _(
            "Offer three halves of a biscuit or three sixths. Both are three pieces, so why does it matter? Read 3/5 "
            "as “three of the fifths”, and have them point to a square cut into fifths before they colour."
        ),
        _("Read the bottom number first. It tells you which pieces to use."),
    ),
    Pattern(
        "picks-the-smaller",
        (Kind.CHOICE,),
        skills.IMPROPER,
        _("Picks the proper fraction when the improper one wins more"),
        _("2/5 chosen over 5/2"),
        _(
            "Roll a 2 and a 5, and shade both fractions side by side: two fifths, and five halves. Many children "
            "think that the top must be the smaller number, so say that both are allowed. Roll again and have them "
            "predict which covers more."
        ),
        _("Try the bigger number on top. It gives you more to colour."),
    ),
    Pattern(
        "misses-equivalents",
        (Kind.STUCK,),
        skills.EQUIVALENTS,
        _("Misses a move that needs an equivalent fraction"),
        _("“I can't move” with 1/2, when two quarters are free"),
        _(
            "Draw squares in halves, quarters and sixths, and cross out the halves. Ask them to colour 1/2 anyway. "
            "Collect the ways: 2/4, 3/6, and 1/3 + 1/6. Before “I can't move”, they say two other names for their "
            "fraction."
        ),
        _("Stuck? Find another name for your fraction."),
    ),
    Pattern(
        "whole-number-roll",
        (Kind.CHOICE,),
        skills.IMPROPER,
        _("Doesn't see that a fraction is a whole number"),
        _("6/3 chosen as a fraction to colour"),
        _(
            "Deal six paper thirds onto plates, three to a plate. Nothing is left over, so 6/3 is 2. Try 4/2 and 5/2. "
            "A fraction is a whole number when its top is in the times table of its bottom."
        ),
        _("Check whether the pieces make wholes with none left over."),
    ),
)

PATTERNS = {pattern.id: pattern for pattern in _ALL}
