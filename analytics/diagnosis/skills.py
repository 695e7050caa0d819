"""The nine skills that mastery is reported for."""

from dataclasses import dataclass

from games.rules.refusal import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    name: str
    short_name: str  # for a column's head
    standards: str  # Common Core
    childs_name: str
    at_home: str  # a game for a family, with things that a kitchen has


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
    "3.NF.A.3c, 4.NF.B.3c",
    _("Fractions bigger than one"),
    _(
        "How many wholes? Roll two dice and put the bigger number on top. Say how many wholes that makes and what is "
        "left over: 5/2 is two wholes and a half. Score the wholes. The first to ten wins."
    ),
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
)

# In the order in which they are usually taught.
SKILLS = {
    skill.id: skill
    for skill in (PICTURES, EQUIVALENTS, COMPARING, HALF, ADD_LIKE, SPLITTING, IMPROPER, ADD_UNLIKE, ESTIMATING)
}
