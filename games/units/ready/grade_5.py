"""Grade 5: adding and subtracting unlike denominators."""

from games.rules.refusal import gettext_noop as _
from games.units.activities import DOLLAR, capture, frax, frax_pair, learn, match, war
from games.units.content import Lesson, Talk, Unit, between_check_ups

LESSONS = (
    Lesson(
        slug="renaming",
        title=_("Renaming fractions"),
        aim=_("Rename a fraction with a chosen denominator, and explain why its size is unchanged."),
        opening=(
            Talk(
                "3/4 = ?/12",
                _("How must each quarter be cut? How many twelfths are shaded?"),
                _("Cut each into three: 3/4 = 9/12."),
            ),
            Talk(
                "10/12 = ?/6",
                _("Now go the other way. Which pieces can be joined?"),
                _("Join them in pairs: 10/12 = 5/6."),
            ),
        ),
        activity=match("hard"),
        skills=("equivalents",),
        discussion=(
            _("Which denominators can thirds be renamed with? Which can't they?"),
            _("Why does multiplying both numbers work, when adding to both doesn't?"),
        ),
        paper="2/3 = ?/12; 4/5 = ?/10; 3/4 = ?/8; 5/6 = ?/12; 8/12 = ?/3; 6/10 = ?/5",
        story=Talk(
            "2/3 = ?/12",
            _(
                "A clock face has 12 equal parts. The minute hand has gone 2/3 of the way round. How many "
                "twelfths is that?"
            ),
        ),
    ),
    Lesson(
        slug="common-denominators",
        title=_("A denominator for both"),
        aim=_("Find a denominator that suits two fractions, and use it to compare them."),
        opening=(
            Talk(
                "2/3 or 3/4",
                _("What size of piece could measure both exactly?"),
                _("Twelfths: 2/3 = 8/12 and 3/4 = 9/12, so 3/4 > 2/3."),
            ),
            Talk(
                "3/2 or 7/5",
                _("Both are more than 1. Which denominator would you choose?"),
                _("Tenths: 3/2 = 15/10 and 7/5 = 14/10, so 3/2 > 7/5."),
            ),
        ),
        activity=war("hard"),
        skills=("equivalents",),
        discussion=(
            _("Does multiplying the two denominators always give one that works? Is it always the smallest?"),
            _("Which battles needed no common denominator?"),
        ),
        paper="1/2 or 3/5; 3/4 or 5/6; 2/3 or 5/8; 5/4 or 4/3; 1/4 = ?/12; 1/6 = ?/12",
        story=Talk(
            "3/5 or 2/3", _("Two tanks are the same size. One is 3/5 full and the other is 2/3 full. Which holds more?")
        ),
        also=("Y6.2",),
    ),
    Lesson(
        slug="estimating",
        title=_("Estimate first"),
        aim=_("Judge whether a sum is more or less than 1 by comparing each part with 1/2."),
        opening=(
            Talk(
                "2/5 + 1/3 in 1",
                _("Don't work it out. Will these fit in one whole?"),
                _("They fit. 2/5 < 1/2 and 1/3 < 1/2, so together they are less than 1."),
            ),
            Talk(
                "5/8 + 2/3 in 1",
                _("Will these fit? What is each one close to?"),
                _("They go past. 5/8 > 1/2 and 2/3 > 1/2, so together they are more than 1."),
            ),
        ),
        activity=DOLLAR,
        skills=("estimate",),
        discussion=(
            _("One fraction is over a half and the other is under. What else could you look at?"),
            _("Sam says that a half and two fifths make three sevenths. How can you tell at once that it is wrong?"),
        ),
        paper="1/3 + 1/4 in 1; 3/5 + 3/4 in 1; 7/8 + 1/4 in 1; 1/2 + 3/8 in 1; 5/6 + 9/10 in 2; 3/4 + 1/5 in 1",
        story=Talk(
            "2/3 + 1/2 in 1",
            _(
                "Lina has 2/3 of a litre of juice and 1/2 of a litre of water. Will they fit in a jug that "
                "holds 1 litre?"
            ),
        ),
    ),
    Lesson(
        slug="halves-and-quarters",
        title=_("Making the pieces match"),
        aim=_("See why pieces must be the same size before they are added."),
        opening=(
            Talk(
                "1/2 + 1/4",
                _("Two pieces, but two what? What could we call the total?"),
                _("Trade the half for two quarters: 1/2 + 1/4 = 2/4 + 1/4 = 3/4."),
            ),
            Talk(
                "1/2 + 3/4",
                _("Sam adds tops and bottoms, and gets 4/6. Why can't that be right?"),
                _("4/6 < 3/4, and adding can't make less. 1/2 + 3/4 = 2/4 + 3/4 = 5/4."),
            ),
        ),
        activity=frax("easy"),
        skills=("add-unlike",),
        ceiling=1,
        discussion=(
            _("Why do we rename before we add?"),
            _("Which card did you rename, and why that one?"),
        ),
        paper="1/4 + 1/2; 1/2 + 1/8; 3/8 + 1/4; 3/4 + 1/8; 1/2 + 5/8; 3/4 + 3/8",
        story=Talk(
            "1/2 + 3/8", _("Omar eats 1/2 of a pizza and his sister eats 3/8 of it. How much do they eat together?")
        ),
    ),
    Lesson(
        slug="renaming-one",
        title=_("Renaming one fraction"),
        aim=_("Add when one denominator is a multiple of the other."),
        opening=(
            Talk(
                "2/3 + 1/6", _("Do both fractions need a new name?"), _("Only the thirds: 2/3 + 1/6 = 4/6 + 1/6 = 5/6.")
            ),
            Talk(
                "2/5 + 3/10",
                _("Ana changes the 5 to 10 and gets 5/10. What has she forgotten?"),
                _("The top changes too: 2/5 + 3/10 = 4/10 + 3/10 = 7/10."),
            ),
        ),
        activity=frax_pair("1/2 1/4 3/4 1/8 3/8 5/8", "1"),
        skills=("add-unlike",),
        ceiling=1,
        discussion=(
            _("How can you tell that only one fraction needs renaming?"),
            _("What happens to the amount if you change only the bottom number?"),
        ),
        paper="1/3 + 1/6; 1/2 + 3/10; 1/4 + 5/12; 3/5 + 1/10; 2/3 + 1/12; 5/6 + 1/2",
        story=Talk(
            "1/4 + 7/12",
            _("Grass covers 1/4 of a park and trees cover 7/12. How much of the park do they cover together?"),
        ),
    ),
    Lesson(
        slug="renaming-both",
        title=_("Renaming both fractions"),
        aim=_("Add when neither denominator is a multiple of the other."),
        opening=(
            Talk(
                "1/2 + 1/3",
                _("Halves won't make thirds, and thirds won't make halves. What will both make?"),
                _("Sixths: 1/2 + 1/3 = 3/6 + 2/6 = 5/6."),
            ),
            Talk(
                "3/4 + 1/6",
                _("One child uses twelfths and another uses twenty-fourths. Who is right?"),
                _("Both: 3/4 + 1/6 = 9/12 + 2/12 = 11/12, and 11/12 = 22/24."),
            ),
        ),
        activity=frax("medium"),
        skills=("add-unlike",),
        discussion=(
            _("How did you find a denominator that suited both piles?"),
            _("Two children got answers that look different. How could they check that they agree?"),
        ),
        paper="1/3 + 1/4; 1/2 + 1/5; 2/3 + 1/4; 1/4 + 1/6; 1/2 + 2/3; 2/5 + 1/3",
        story=Talk(
            "2/5 + 1/2",
            _("Priya walks 2/5 of a kilometre to the shop, then 1/2 of a kilometre to school. How far does she walk?"),
        ),
    ),
    Lesson(
        slug="adding-mixed",
        title=_("Adding mixed numbers"),
        aim=_("Add mixed numbers with unlike denominators, and check the answer against an estimate."),
        opening=(
            Talk(
                "1 1/2 + 1/3",
                _("Between which two whole numbers will it land? Now find it exactly."),
                _("Between 1 and 2: 1 1/2 + 1/3 = 1 3/6 + 2/6 = 1 5/6."),
            ),
            Talk(
                "1 3/4 + 1 1/2",
                _("Will the fractions make another whole?"),
                _("Yes: 3/4 + 2/4 = 5/4, so 1 3/4 + 1 1/2 = 3 1/4."),
            ),
        ),
        activity=frax("hard"),
        skills=("add-unlike",),
        discussion=(
            _("Do you add the wholes first, or make improper fractions? When is each easier?"),
            _("When did an estimate catch a mistake?"),
        ),
        paper="1 1/4 + 1/2; 1 1/3 + 1/6; 1 1/2 + 2/3; 2 1/5 + 1/2; 1 2/3 + 1 1/4; 1 5/6 + 1 1/2",
        story=Talk(
            "1 1/2 + 1 2/3", _("A soup needs 1 1/2 cups of stock and 1 2/3 cups of water. How much liquid is that?")
        ),
    ),
    Lesson(
        slug="subtracting-unlike",
        title=_("Subtracting unlike fractions"),
        aim=_("Subtract fractions with unlike denominators by making the pieces match."),
        opening=(
            Talk(
                "5/6 - 1/3",
                _("What must happen before we can take any pieces away?"),
                _("Make them the same size: 5/6 − 1/3 = 5/6 − 2/6 = 3/6."),
            ),
            Talk(
                "3/4 - 2/3",
                _("Sam subtracts tops and bottoms, and gets 1/1. Is that sensible?"),
                _("No: that is more than we began with. 3/4 − 2/3 = 9/12 − 8/12 = 1/12."),
            ),
        ),
        activity=learn("subtracting"),
        skills=("subtract",),
        discussion=(
            _("What is the same about adding and subtracting unlike fractions?"),
            _("How can you check a difference by adding?"),
        ),
        paper="3/4 - 1/2; 7/8 - 1/4; 9/10 - 2/5; 1/2 - 1/3; 2/3 - 1/4; 4/5 - 1/2",
        story=Talk("3/4 - 1/3", _("A bottle holds 3/4 of a litre. Theo drinks 1/3 of a litre. How much is left?")),
    ),
    Lesson(
        slug="subtracting-mixed",
        title=_("Subtracting mixed numbers"),
        aim=_("Subtract from a mixed number by renaming, then breaking a whole or counting up."),
        opening=(
            Talk(
                "1 1/4 - 1/2",
                _("Will the answer be more or less than 1? Why?"),
                _("Less, because 1/2 > 1/4. Break the whole: 1 1/4 − 1/2 = 5/4 − 2/4 = 3/4."),
            ),
            Talk(
                "2 1/3 - 1 1/2",
                _("Count up from the smaller number. What are your jumps?"),
                _("1/2 to reach 2, then 1/3 more: 1/2 + 1/3 = 5/6."),
            ),
        ),
        activity=capture("standard"),
        skills=("subtract",),
        discussion=(
            _("After colouring part of your roll, how did you work out what was left?"),
            _("Someone swaps the two fractions round to avoid breaking a whole. What goes wrong?"),
        ),
        paper="1 3/4 - 1/2; 1 1/6 - 1/3; 1 1/2 - 2/3; 2 1/4 - 5/8; 2 1/2 - 1 1/5; 3 1/3 - 1 3/4",
        story=Talk(
            "2 1/2 - 3/4", _("A roll has 2 1/2 metres of ribbon. Ella cuts off 3/4 of a metre. How much is left?")
        ),
    ),
    Lesson(
        slug="does-it-make-sense",
        title=_("Does it make sense?"),
        aim=_("Use an estimate to decide when it can, and an exact sum when it is close."),
        opening=(
            Talk(
                "7/8 + 11/12 in 2",
                _("Will these fit in 2? Do you need a common denominator to say?"),
                _("They fit. 7/8 < 1 and 11/12 < 1, so an estimate is enough."),
            ),
            Talk(
                "2/3 + 2/5 in 1",
                _("One is over a half and one is under. Will they fit in 1?"),
                _("They go past, but only just: 2/3 + 2/5 = 10/15 + 6/15 = 16/15."),
            ),
        ),
        activity=frax("hard"),
        skills=("estimate", "add-unlike"),
        discussion=(
            _("Which rounds could you call by estimating? Which needed the exact total?"),
            _("What would you tell a younger child who adds the tops and the bottoms?"),
        ),
        paper="3/4 + 1/3 in 1; 3/5 + 1/3 in 1; 1 1/2 + 2/3 in 2; 3/4 + 2/5; 5/6 - 3/4; 1 1/3 + 1/2",
        story=Talk(
            "3/4 + 1/6 in 1",
            _("Homework takes 3/4 of an hour and tidying takes 1/6 of an hour. Will both fit in 1 hour?"),
        ),
    ),
)

UNIT = Unit(
    slug="grade-5",
    grade=5,
    title=_("Adding and subtracting unlike denominators"),
    lessons=between_check_ups(5, *LESSONS),
)
