"""Grade 3: fractions are numbers."""

from games.rules.refusal import gettext_noop as _
from games.units.activities import capture, frax, learn, match, war
from games.units.content import Lesson, Talk, Unit, between_check_ups

LESSONS = (
    Lesson(
        slug="equal-parts",
        title=_("Equal parts"),
        aim=_("Name one part of a whole by counting how many equal parts make the whole."),
        opening=(
            Talk(
                "1/4",
                _("What would you call the shaded part? How do you know?"),
                _("Four equal parts make the whole, so each is 1/4."),
            ),
            Talk(
                "1/6",
                _("The same bar is cut into more parts. What happens to each part, and to its name?"),
                _("Each part is smaller. It takes six to make the whole, so each is 1/6."),
            ),
        ),
        activity=learn("what-is-a-fraction"),
        skills=("read-pictures",),
        discussion=(
            _("I cut a cake into four pieces, and one is huge. Is each piece a quarter?"),
            _("What does the bottom number tell you?"),
        ),
        paper="1/2; 1/3; 1/8; 1/6; 4 slices, 1 left; 3 dots, 1 filled",
        story=Talk(
            "1/8",
            _("A ribbon is cut into 8 equal pieces. Mina takes 1 piece. What fraction of the ribbon does she take?"),
        ),
    ),
    Lesson(
        slug="counting-parts",
        title=_("Counting the parts"),
        aim=_("Read a fraction as a count of equal parts: 3/4 is three parts, each of size 1/4."),
        opening=(
            Talk(
                "3/4",
                _("Count the shaded parts aloud, saying their name each time. Where do you stop?"),
                _("One quarter, two quarters, three quarters: 3/4."),
            ),
            Talk(
                "8 slices, 3 left",
                _("What fraction of the pizza is left? What fraction has gone?"),
                _("3/8 is left and 5/8 has gone. The empty places are part of the whole too."),
            ),
        ),
        activity=match("easy"),
        skills=("read-pictures",),
        discussion=(
            _("Which number changes when one more slice is eaten? Why does the other stay the same?"),
            _("Which two cards looked different but showed the same fraction?"),
        ),
        paper="2/3; 5/6; 3/8; 6 slices, 4 left; 4 slices, 3 left; 8 slices, 7 left",
        story=Talk("5/6", _("A wall has 6 equal panels, and 5 are painted. What fraction of the wall is painted?")),
    ),
    Lesson(
        slug="parts-of-a-set",
        title=_("Parts of a set"),
        aim=_("Name a fraction of a set by counting everything in the set first."),
        opening=(
            Talk(
                "6 dots, 2 filled",
                _("Sam counts two filled and four empty, and writes 2/4. What would you tell Sam?"),
                _("The whole is all six dots, so 2/6 are filled."),
            ),
            Talk(
                "4 dots, 3 filled",
                _("What fraction is filled? How many more would fill the whole set?"),
                _("3/4 are filled. One more makes the whole: 4/4 = 1."),
            ),
        ),
        activity=frax("starter", representation="dots"),
        skills=("read-pictures",),
        discussion=(
            _("What is the whole on a dot card?"),
            _("How did you know when the cards had made one whole?"),
        ),
        paper="3 dots, 2 filled; 4 dots, 1 filled; 6 dots, 5 filled; "
        "6 dots, 4 filled; 5 dots, 2 filled; 5 dots, 3 filled",
        story=Talk(
            "3/8", _("There are 8 children at a table, and 3 wear glasses. What fraction of the children wear glasses?")
        ),
    ),
    Lesson(
        slug="steps-on-a-line",
        title=_("Steps on a number line"),
        aim=_("Find a fraction on a number line by counting equal steps from 0."),
        opening=(
            Talk(
                "1/3 on 0-1",
                _("How many steps go from 0 to 1? Where does the first step land?"),
                _("Three equal steps make the whole, so the first lands on 1/3."),
            ),
            Talk(
                "3/4 on 0-1",
                _("Where does 3/4 go? This line has five marks, so why aren't the steps fifths?"),
                _("Count steps, not marks. Four make the whole, and 3/4 is three steps from 0."),
            ),
        ),
        activity=learn("number-line"),
        skills=("number-line",),
        ceiling=1,
        discussion=(
            _("How is a number line like a fraction bar? How is it different?"),
            _("Why don't we say “one” when we point to the 0?"),
        ),
        paper="1/4 on 0-1; 2/3 on 0-1; 5/6 on 0-1; 3/8 on 0-1; 1/2 on 0-1; 7/8 on 0-1",
        story=Talk("4/6 on 0-1", _("A path is 1 kilometre long. Leo has walked 4/6 of a kilometre. Show where he is.")),
    ),
    Lesson(
        slug="past-one",
        title=_("Stepping past one"),
        aim=_("Keep counting in fractions past 1, and see whole numbers as fractions."),
        opening=(
            Talk(
                "1/2 on 0-2",
                _("Ana puts 1/2 in the middle of this line. What number is really there?"),
                _("The middle of this line is 1. One whole ends at 1, so 1/2 is halfway from 0 to 1."),
            ),
            Talk(
                "5/4 on 0-2",
                _("Count in quarters together. What do we say at 1? Where is 5/4?"),
                _("4/4 = 1, so 5/4 is one step past 1."),
            ),
        ),
        activity=frax("starter"),
        skills=("number-line",),
        discussion=(
            _("How can you tell that a fraction is more than 1 without drawing it?"),
            _("How many quarters did it take to reach a goal of 2?"),
        ),
        paper="1/3 on 0-2; 3/2 on 0-2; 4/4 on 0-2; 5/3 on 0-2; 7/4 on 0-2; 5/2 on 0-3",
        story=Talk(
            "4/3 on 0-2", _("A frog's hop is 1/3 of a metre. It starts at 0 and hops 4 times. Show where it lands.")
        ),
    ),
    Lesson(
        slug="wholes-as-fractions",
        title=_("Whole numbers as fractions"),
        aim=_("Recognise fractions that equal a whole number, and write a whole number as a fraction."),
        opening=(
            Talk(
                "6/3 on 0-2",
                _("Where does 6/3 go? What else is that place called?"),
                _("Every three thirds make a whole, so 6/3 = 2."),
            ),
            Talk(
                "3/1 on 0-3",
                _("The wholes aren't cut at all. What could 3/1 mean?"),
                _("Each step is one whole, and we take three: 3/1 = 3."),
            ),
        ),
        activity=frax("starter", representation="pizza"),
        skills=("number-line",),
        discussion=(
            _("How many names for 1 can you find? What do they have in common?"),
            _("Are 4/1 and 4/4 the same? Draw them."),
        ),
        paper="2/2 on 0-2; 8/4 on 0-2; 6/6 on 0-2; 4/2 on 0-3; 2/1 on 0-3; 9/3 on 0-3",
        story=Talk(
            "6/2 on 0-3",
            _("Each orange is cut into 2 equal pieces. The team eats 6 pieces. Show how many oranges that is."),
        ),
        also=("3.NF.A.3c",),
    ),
    Lesson(
        slug="names-for-a-half",
        title=_("Other names for a half"),
        aim=_("See that two fractions are equivalent when they are the same size."),
        opening=(
            Talk(
                "1/2 = ?/4",
                _("Cut each half in two. What is the shaded part called now? Has it grown?"),
                _("1/2 = 2/4. There are more pieces, but the same amount is shaded."),
            ),
            Talk(
                "1/2 = ?/6",
                _("How many sixths cover the same length?"),
                _("1/2 = 3/6. The top number is half of the bottom number."),
            ),
        ),
        activity=match("medium"),
        skills=("equivalents",),
        ceiling=1,
        discussion=(
            _("How can you spot a half from its two numbers?"),
            _("Do 1/2 and 4/8 go at one place on a number line, or two?"),
        ),
        paper="1/2 = ?/8; 1/2 = ?/6; 2/4 = ?/2; 4/8 = ?/4; 3/6 or 1/2; 3/8 or 1/2",
        story=Talk("1/2 = ?/8", _("A pizza has 8 equal slices. Jo eats 1/2 of it. How many eighths does Jo eat?")),
    ),
    Lesson(
        slug="same-amount",
        title=_("Same amount, different pieces"),
        aim=_("Make simple equivalent fractions by cutting or joining pieces."),
        opening=(
            Talk(
                "2/3 = ?/6",
                _("Cut every third in two. How many pieces are there, and how many are shaded?"),
                _("Both counts double: 2/3 = 4/6."),
            ),
            Talk(
                "6/8 = ?/4",
                _("Join the eighths in pairs. What do you see?"),
                _("Two eighths make each quarter, so 6/8 = 3/4."),
            ),
        ),
        activity=capture("short", running_total=True),
        skills=("equivalents",),
        discussion=(
            _("When did you colour pieces that were not the size you rolled? Why was that fair?"),
            _("Why must we cut the unshaded pieces too?"),
        ),
        paper="1/3 = ?/6; 1/4 = ?/8; 3/4 = ?/8; 2/6 = ?/3; 4/6 = ?/3; 2/8 = ?/4",
        story=Talk(
            "1/3 = ?/6", _("A chocolate bar has 6 equal squares. Kai is given 1/3 of it. How many sixths is that?")
        ),
    ),
    Lesson(
        slug="same-size-pieces",
        title=_("Comparing pieces of one size"),
        aim=_("Compare fractions that have the same bottom number, using <, > and =."),
        opening=(
            Talk(
                "3/8 or 5/8",
                _("Which is larger? Convince your partner without drawing."),
                _("The pieces are the same size, and five is more than three: 5/8 > 3/8."),
            ),
            Talk(
                "5/6 or 6/6",
                _("Which is larger? What is special about one of them?"),
                _("6/6 > 5/6, because 6/6 is the whole."),
            ),
        ),
        activity=war("easy", with_pictures=True),
        skills=("compare",),
        ceiling=1,
        discussion=(
            _("When is it enough to look at the top numbers?"),
            _("Could half of one pizza be more than half of another? What must be the same before we compare?"),
        ),
        paper="1/4 or 3/4; 5/6 or 2/6; 2/3 or 1/3; 7/8 or 4/8; 4/4 or 3/3; 5/4 or 3/4",
        story=Talk(
            "3/6 or 5/6",
            _("Two bottles are the same size. One is 3/6 full and the other is 5/6 full. Which holds more?"),
        ),
    ),
    Lesson(
        slug="same-number-of-pieces",
        title=_("Comparing the size of the pieces"),
        aim=_("Compare fractions that have the same top number by thinking about the size of the pieces."),
        opening=(
            Talk(
                "1/3 or 1/6",
                _("Six is more than three. So which share of a cake would you choose?"),
                _("More sharers means smaller pieces: 1/3 > 1/6."),
            ),
            Talk(
                "3/8 or 3/4",
                _("Each has three pieces. Which is larger, and why?"),
                _("Quarters are bigger than eighths, so 3/4 > 3/8."),
            ),
        ),
        activity=war("medium", with_pictures=True),
        skills=("compare",),
        ceiling=3,
        discussion=(
            _("Someone says that the bigger bottom number always wins. Show them a battle where it loses."),
            _("Which battle was the hardest to decide? What helped?"),
        ),
        paper="1/2 or 1/4; 1/8 or 1/6; 2/3 or 2/6; 3/8 or 3/4; 5/6 or 5/8; 2/4 or 1/2",
        story=Talk(
            "2/8 or 2/3", _("Ivy has read 2/8 of a book. Max has read 2/3 of the same book. Who has read more?")
        ),
    ),
)

UNIT = Unit(slug="grade-3", grade=3, title=_("Fractions are numbers"), lessons=between_check_ups(3, *LESSONS))
