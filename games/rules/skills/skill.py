"""The skills that mastery is reported for, each with the harder cases that its standards name."""

from dataclasses import dataclass, replace

from games.rules.refusal import gettext_noop as _


@dataclass(frozen=True, slots=True)
class HarderCase:
    id: str
    name: str  # ends "Not yet tried: …"
    # One that isn't needed holds a child back from "secure" only if they have tried it and fail at it.
    is_needed: bool = True


SEVERAL_PARTS = HarderCase("several-parts", _("pictures of more than one part, such as 3/5"))
PAST_ONE = HarderCase("past-one", _("lines that go on past 1"))
NOT_A_HALF = HarderCase("not-a-half", _("renaming fractions other than a half"))
NOTHING_ALIKE = HarderCase("nothing-alike", _("different tops and different bottoms, such as 2/3 and 3/5"))
REGROUPING = HarderCase("regrouping", _("changing between improper fractions and mixed numbers"))
UNRELATED = HarderCase("unrelated", _("unrelated denominators, such as thirds with fifths"))
OVER_ONE = HarderCase("over-one", _("mixed numbers and improper fractions"), is_needed=False)
# Subtracting spans two grades, and the first has only like denominators.
TRADING = HarderCase("trading", _("taking from more than a whole, or with unrelated denominators"))
ALSO_UNRELATED = replace(UNRELATED, is_needed=False)
UNLIKE = HarderCase("unlike", _("sums with unlike denominators"))


# There is one of each, and choosing a question looks them up hundreds of times.
@dataclass(frozen=True, slots=True, eq=False)
class Skill:
    id: str
    name: str
    short_name: str  # for a column's head
    standards: str  # Common Core
    childs_name: str
    at_home: str  # a game for a family, with things that a kitchen has
    harder_cases: tuple[HarderCase, ...] = ()


PICTURES = Skill(
    "read-pictures",
    _("Read a fraction from a picture"),
    _("Read pictures"),
    "3.NF.A.1",
    _("Reading fraction pictures"),
    _(
        "Heads up. Drop up to six coins on the table. Your child says what fraction shows heads: count all the coins "
        "for the bottom number, and the heads for the top. Take turns, and check each other."
    ),
    (SEVERAL_PARTS,),
)
NUMBER_LINE = Skill(
    "number-line",
    _("Fractions on a number line"),
    _("Number line"),
    "3.NF.A.2",
    _("Finding fractions on a line"),
    _(
        "Hop to it. Lay two equal paper strips end to end, fold each into quarters, and mark 0, 1 and 2. Call out a "
        "fraction, such as 5/4. Your child hops a coin from 0, counting each hop aloud. Then swap, or try thirds."
    ),
    (PAST_ONE,),
)
EQUIVALENTS = Skill(
    "equivalents",
    _("Equivalent fractions"),
    _("Equivalents"),
    "3.NF.A.3a–b, 4.NF.A.1",
    _("Finding equal fractions"),
    _(
        "Fold it again. Fold a strip of paper in two or three and shade one part. Guess what the shaded part will be "
        "called after one more fold, then fold and count. Each new name for the same part wins a point."
    ),
    (NOT_A_HALF,),
)
COMPARING = Skill(
    "compare",
    _("Compare fractions"),
    _("Compare"),
    "3.NF.A.3d, 4.NF.A.2",
    _("Spotting the bigger fraction"),
    _(
        "Bigger share. Each roll two dice and make a fraction with the smaller number on top. Say whose is bigger, "
        "then check by shading two paper strips of the same length. The bigger fraction wins a point."
    ),
    (NOTHING_ALIKE,),
)
HALF = Skill(
    "half",
    _("More or less than half"),
    _("Over half"),
    "4.NF.A.2",
    _("Getting just past half"),
    _(
        "Just over half. Lay out up to twelve buttons. Your child takes the fewest that are more than half, and says "
        "the fraction. Then swap, and make a mistake now and then for them to catch."
    ),
)
ADD_LIKE = Skill(
    "add-like",
    _("Add like denominators"),
    _("Add like"),
    "4.NF.B.3a",
    _("Adding pieces of the same size"),
    _(
        "Race to three. Each player cuts three paper plates into quarters. Roll a die, lay down that many quarters and "
        "say your new total aloud, such as “five quarters”. The first to make three whole plates wins."
    ),
)
SPLITTING = Skill(
    "split",
    _("Split a fraction into parts"),
    _("Split"),
    "4.NF.B.3b",
    _("Splitting a fraction into parts"),
    _(
        "How many ways? Cut a paper strip into six equal pieces and take five. Take turns to split them into piles "
        "and say the sum, such as 2/6 + 3/6. The last to find a new way wins."
    ),
)
IMPROPER = Skill(
    "improper",
    _("Improper fractions and mixed numbers"),
    _("Improper, mixed"),
    "3.NF.A.3c, 4.NF.B.3b",
    _("Fractions bigger than one"),
    _(
        "How many wholes? Roll two dice and put the bigger number on top. Say how many wholes that makes and what is "
        "left over: 5/2 is two wholes and a half. Score the wholes. The first to ten wins."
    ),
    (REGROUPING,),
)
ADD_UNLIKE = Skill(
    "add-unlike",
    _("Add unlike denominators"),
    _("Add unlike"),
    "5.NF.A.1",
    _("Adding pieces of different sizes"),
    _(
        "Trade first. Cut equal paper strips into halves, quarters and eighths. Each draw two pieces, trade the "
        "bigger one for pieces the size of the smaller, and say the total. The longer total wins the round."
    ),
    (UNRELATED, OVER_ONE),
)
SUBTRACTING = Skill(
    "subtract",
    _("Subtract fractions"),
    _("Subtract"),
    "4.NF.B.3a, 5.NF.A.1",
    _("Taking fractions away"),
    _(
        "Last slice. Cut two paper plates into eighths. Take turns to remove 1/8, 1/4 or 1/2 of a plate, and say what "
        "is left, such as “eleven eighths”. Whoever takes the last slice wins."
    ),
    (TRADING, ALSO_UNRELATED),
)
ESTIMATING = Skill(
    "estimate",
    _("Estimate a sum"),
    _("Estimate"),
    "5.NF.A.2",
    _("Guessing a total well"),
    _(
        "Will it spill? Pick two measuring cups, such as 1/2 and 1/3. Each guess whether together they make more or "
        "less than one cup, and say why. Pour to find out."
    ),
    (UNLIKE,),
)

# In the order in which they are usually taught.
SKILLS = {
    skill.id: skill
    for skill in (
        *(PICTURES, NUMBER_LINE, EQUIVALENTS, COMPARING, HALF),
        *(ADD_LIKE, SPLITTING, IMPROPER, ADD_UNLIKE, SUBTRACTING, ESTIMATING),
    )
}
