"""Grade 4: equivalence, comparing and like denominators."""

from games.rules.refusal import gettext_noop as _
from games.units.activities import DOLLAR, capture, frax, frax_pair, match, war
from games.units.content import Lesson, Talk, Unit, between_check_ups

LESSONS = (
    Lesson(
        slug="cutting-pieces",
        title=_("Cutting the pieces"),
        aim=_("Explain why multiplying the top and the bottom by the same number keeps a fraction's size."),
        opening=(
            Talk(
                "3/4 = ?/8",
                _("Cut every piece in two. What changes, and what stays the same?"),
                _("There are twice as many pieces, each half the size: 3/4 = 6/8."),
            ),
            Talk(
                "2/3 = ?/12",
                _("How must we cut each third to make twelfths? How many will be shaded?"),
                _("Cut each into four. Both counts are multiplied by four: 2/3 = 8/12."),
            ),
        ),
        activity=match("medium"),
        skills=("equivalents",),
        ceiling=1,
        discussion=(
            _("Why does the top number change whenever the bottom number does?"),
            _("Sam adds 1 to the top and the bottom of 1/2. Is it still a half? Draw it."),
        ),
        paper="1/3 = ?/6; 2/5 = ?/10; 3/4 = ?/12; 5/6 = ?/12; 1/2 = ?/10; 1/4 = ?/8",
        story=Talk("3/5 = ?/10", _("A garden has 10 equal rows. Beans fill 3/5 of it. How many tenths is that?")),
    ),
    Lesson(
        slug="joining-pieces",
        title=_("Joining the pieces"),
        aim=_("Find an equivalent fraction with fewer, larger pieces."),
        opening=(
            Talk(
                "8/10 = ?/5",
                _("Can we say this with fewer pieces? How would you group them?"),
                _("Join them in pairs: 8/10 = 4/5."),
            ),
            Talk(
                "9/12 = ?/4",
                _("Pairs won't work here. What size of group will?"),
                _("Groups of three fit both nine and twelve: 9/12 = 3/4."),
            ),
        ),
        activity=match("hard"),
        skills=("equivalents",),
        discussion=(
            _("How did you check that two cards were equal?"),
            _("Can the pieces of 5/8 be joined into equal groups? Why not?"),
        ),
        paper="4/6 = ?/3; 6/8 = ?/4; 4/10 = ?/5; 10/12 = ?/6; 4/12 = ?/3; 6/12 = ?/2",
        story=Talk("8/12 = ?/3", _("8/12 of the eggs in a box are brown. How many thirds is that?")),
    ),
    Lesson(
        slug="more-than-half",
        title=_("More or less than a half"),
        aim=_("Compare two fractions by checking each against 1/2."),
        opening=(
            Talk("5/8 or 1/2", _("How many eighths make a half? So which is larger?"), _("1/2 = 4/8, so 5/8 > 1/2.")),
            Talk(
                "2/6 or 3/5",
                _("Decide without making the pieces match. Is each more or less than a half?"),
                _("2/6 < 1/2 and 3/5 > 1/2, so 3/5 > 2/6."),
            ),
        ),
        activity=capture("short"),
        skills=("compare",),
        discussion=(
            _("What is the fewest sections that capture a square of sixths? Of fifths?"),
            _("When does checking against a half fail to settle it?"),
        ),
        paper="3/8 or 1/2; 7/12 or 1/2; 5/10 or 1/2; 2/5 or 5/8; 4/6 or 3/10; 5/12 or 3/4",
        story=Talk(
            "3/8 or 4/6", _("On the same trail, Noor has walked 3/8 of the way and Eli 4/6. Who has gone further?")
        ),
    ),
    Lesson(
        slug="making-pieces-match",
        title=_("Comparing any two fractions"),
        aim=_("Compare fractions by renaming them, or by how far each is from a whole."),
        opening=(
            Talk(
                "2/3 or 3/4",
                _("Each is one piece short of a whole. Does that make them equal?"),
                _("The missing quarter is smaller than the missing third, so 3/4 > 2/3."),
            ),
            Talk(
                "3/5 or 7/10",
                _("Both are more than a half. How could we make the pieces match?"),
                _("3/5 = 6/10, so 7/10 > 3/5."),
            ),
        ),
        activity=war("hard"),
        skills=("compare",),
        discussion=(
            _("Which battles could you decide without renaming? How?"),
            _("Why can't we compare by subtracting the top from the bottom?"),
        ),
        paper="3/4 or 5/8; 5/6 or 7/8; 2/3 or 7/12; 2/5 or 3/10; 3/4 or 9/12; 1/3 or 2/5",
        story=Talk(
            "3/4 or 5/6", _("One recipe needs 3/4 of a cup of milk, and another needs 5/6 of a cup. Which needs more?")
        ),
    ),
    Lesson(
        slug="adding-like",
        title=_("Adding pieces of one size"),
        aim=_("Add fractions that have the same denominator by counting the pieces."),
        opening=(
            Talk(
                "2/8 + 3/8",
                _("Say it in words: two eighths and three eighths. What do you have?"),
                _("2/8 + 3/8 = 5/8. We have more eighths, and they are still eighths."),
            ),
            Talk(
                "1/4 + 1/4",
                _("Sam adds the tops and the bottoms, and gets 2/8. Can that be right?"),
                _("2/8 = 1/4, so Sam has gained nothing. Really 1/4 + 1/4 = 2/4."),
            ),
        ),
        activity=frax_pair("1/8 2/8 3/8 4/8 5/8 6/8", "1"),
        skills=("add-like",),
        ceiling=1,
        discussion=(
            _("Why doesn't the bottom number change when we add?"),
            _("How did you know that a round would score before you added?"),
        ),
        paper="1/5 + 2/5; 2/6 + 3/6; 3/10 + 4/10; 5/12 + 2/12; 3/8 + 5/8; 1/3 + 1/3",
        story=Talk(
            "3/10 + 5/10",
            _("Tia paints 3/10 of a fence in the morning and 5/10 after lunch. How much has she painted?"),
        ),
    ),
    Lesson(
        slug="splitting",
        title=_("Splitting a fraction"),
        aim=_("Split a fraction into a sum in more than one way, and record each way."),
        opening=(
            Talk(
                "1/6 + 4/6",
                _("What is the total? Find another way to split it into two parts."),
                _("1/6 + 4/6 = 5/6, and so does 2/6 + 3/6."),
            ),
            Talk(
                "4/4 + 3/4",
                _("What is the total? Why might this be a useful way to split it?"),
                _("4/4 + 3/4 = 7/4. Splitting off a whole shows that 7/4 = 1 3/4."),
            ),
        ),
        activity=capture("standard"),
        skills=("add-like",),
        ceiling=2,
        discussion=(
            _("When did you share one roll between two squares? Write it as a sum."),
            _("How many ways can you split 4/5 into fifths?"),
        ),
        paper="1/8 + 6/8; 2/8 + 5/8; 3/8 + 4/8; 5/5 + 2/5; 3/5 + 4/5; 1/5 + 6/5",
        story=Talk(
            "2/6 + 3/6",
            _(
                "Raj pours 2/6 of a litre into one glass and 3/6 into another. How much is that? Show "
                "another way to share it."
            ),
        ),
        also=("4.NF.B.3b",),
    ),
    Lesson(
        slug="more-than-one",
        title=_("More than one whole"),
        aim=_("Change between improper fractions and mixed numbers by making and breaking wholes."),
        opening=(
            Talk(
                "7/3 as mixed",
                _("How many wholes can you make? What is left over?"),
                _("Three thirds make each whole, so 7/3 = 2 1/3."),
            ),
            Talk(
                "1 3/4 as improper",
                _("How many quarters is this altogether?"),
                _("The whole is four quarters, and there are three more: 1 3/4 = 7/4."),
            ),
        ),
        activity=frax_pair("2/6 3/6 4/6 5/6", "1 1/6, 1 2/6, 1 3/6"),
        skills=("improper",),
        discussion=(
            _("Which form makes it easier to see how big a number is? Which is easier to add?"),
            _("Between which two whole numbers is 11/4? How do you know?"),
        ),
        paper="5/2 as mixed; 9/4 as mixed; 11/6 as mixed; 1 2/3 as improper; 2 1/5 as improper; 1 5/8 as improper",
        story=Talk("13/4 as mixed", _("After a party, 13/4 pizzas are left. Write that as whole pizzas and a part.")),
    ),
    Lesson(
        slug="adding-past-one",
        title=_("Adding past one"),
        aim=_(
            "Add fractions and mixed numbers with like denominators, making a new whole when there are enough pieces."
        ),
        opening=(
            Talk("3/4 + 3/4", _("Will it be more or less than 1? By how much?"), _("3/4 + 3/4 = 6/4 = 1 2/4.")),
            Talk(
                "1 3/5 + 4/5",
                _("How much of the 4/5 does it take to reach 2?"),
                _("It takes 2/5, and 2/5 is left: 1 3/5 + 4/5 = 2 2/5."),
            ),
        ),
        activity=frax("starter"),
        skills=("add-like", "improper"),
        discussion=(
            _("How did you compare a total such as 9/4 with a goal of 2?"),
            _("Is it easier to add the wholes first, or to make everything quarters? Why?"),
        ),
        paper="4/5 + 3/5; 5/6 + 5/6; 1 1/4 + 2/4; 1 2/3 + 2/3; 1 3/8 + 1 1/8; 2 3/4 + 1 3/4",
        story=Talk(
            "1 2/4 + 3/4",
            _("A baker uses 1 2/4 cups of flour for bread and 3/4 of a cup for a pie. How much flour is that?"),
        ),
        also=("4.NF.B.3c",),
    ),
    Lesson(
        slug="taking-away",
        title=_("Taking pieces away"),
        aim=_("Subtract fractions that have the same denominator, and find what is left of a whole."),
        opening=(
            Talk(
                "7/8 - 3/8",
                _("Say it in words. What size are the pieces that are left?"),
                _("7/8 − 3/8 = 4/8. There are fewer pieces, and they are still eighths."),
            ),
            Talk(
                "4/4 - 1/4",
                _("Your partner takes 1/4 of a dollar. What is the most that you can take?"),
                _("The whole is four quarters, and 4/4 − 1/4 = 3/4."),
            ),
        ),
        activity=DOLLAR,
        skills=("subtract",),
        ceiling=1,
        discussion=(
            _("Someone takes bottom from bottom and gets 0. What has gone wrong?"),
            _("How can adding check a subtraction?"),
        ),
        paper="4/5 - 1/5; 5/6 - 2/6; 9/10 - 3/10; 11/12 - 4/12; 8/8 - 5/8; 3/3 - 1/3",
        story=Talk("7/8 - 2/8", _("A jug holds 7/8 of a litre. Zoe pours out 2/8 of a litre. How much is left?")),
        also=("4.NF.B.3d",),
    ),
    Lesson(
        slug="breaking-a-whole",
        title=_("Breaking a whole"),
        aim=_("Subtract from a mixed number by breaking a whole into pieces, or by counting up."),
        opening=(
            Talk(
                "1 1/4 - 3/4",
                _("There is only one loose quarter. Where can we get more?"),
                _("Break the whole: 1 1/4 = 5/4, and 5/4 − 3/4 = 2/4."),
            ),
            Talk(
                "2 1/5 - 1 4/5",
                _("These are close together. How far is it from the smaller to the larger?"),
                _("Count up 1/5 to reach 2, then 1/5 more: 2 1/5 − 1 4/5 = 2/5."),
            ),
        ),
        activity=capture("standard"),
        skills=("subtract",),
        discussion=(
            _("When you rolled more than 1, how did you work out what was left to colour?"),
            _("When is counting up quicker than breaking a whole?"),
        ),
        paper="1 3/4 - 1/4; 1 1/3 - 2/3; 1 2/6 - 5/6; 2 1/8 - 5/8; 2 2/5 - 1 3/5; 3 1/4 - 1 3/4",
        story=Talk("2 1/3 - 2/3", _("A plank is 2 1/3 metres long. Ben saws off 2/3 of a metre. How much is left?")),
        also=("4.NF.B.3c", "4.NF.B.3d"),
    ),
)

UNIT = Unit(
    slug="grade-4",
    grade=4,
    title=_("Equivalence, comparing and like denominators"),
    lessons=between_check_ups(4, *LESSONS),
)
