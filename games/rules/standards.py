"""Each curriculum's fraction standards, in our own short words, and the skills that are evidence of each.

England's programmes of study number nothing, so "Y5.3" is the third statement under Year 5's fractions. Its
statements on decimals and percentages alone are not listed.
"""

from dataclasses import dataclass

from games.rules.refusal import gettext_noop as _

COMMON_CORE, ENGLAND = "common-core", "england"


@dataclass(frozen=True, slots=True)
class Standard:
    code: str
    grade: int  # a US grade number in every curriculum: England's Year 4 is grade 3
    name: str
    skills: tuple[str, ...] = ()  # ids. With none, nothing here measures it.


STANDARDS: dict[str, tuple[Standard, ...]] = {
    COMMON_CORE: (
        Standard("3.NF.A.1", 3, _("A fraction as equal parts of a whole"), ("read-pictures",)),
        Standard("3.NF.A.2", 3, _("Fractions on a number line"), ("number-line",)),
        Standard("3.NF.A.3a", 3, _("Equivalent fractions are the same size"), ("equivalents",)),
        Standard("3.NF.A.3b", 3, _("Find simple equivalent fractions"), ("equivalents",)),
        Standard("3.NF.A.3c", 3, _("Whole numbers as fractions"), ("improper",)),
        Standard("3.NF.A.3d", 3, _("Compare with the same numerator or denominator"), ("compare",)),
        Standard("4.NF.A.1", 4, _("Explain and make equivalent fractions"), ("equivalents",)),
        Standard("4.NF.A.2", 4, _("Compare with different numerators and denominators"), ("compare", "half")),
        Standard("4.NF.B.3a", 4, _("Add and subtract parts of one whole"), ("add-like", "subtract")),
        Standard("4.NF.B.3b", 4, _("Split a fraction or a mixed number into a sum"), ("split", "improper")),
        Standard("4.NF.B.3c", 4, _("Add and subtract mixed numbers with like denominators")),
        Standard("4.NF.B.3d", 4, _("Word problems with like denominators")),
        Standard("4.NF.B.4", 4, _("Multiply a fraction by a whole number")),
        Standard("4.NF.C.5", 4, _("Add tenths and hundredths")),
        Standard("4.NF.C.6", 4, _("Write tenths and hundredths as decimals")),
        Standard("4.NF.C.7", 4, _("Compare decimals")),
        Standard("5.NF.A.1", 5, _("Add and subtract with unlike denominators"), ("add-unlike", "subtract")),
        Standard("5.NF.A.2", 5, _("Estimate sums, and solve word problems"), ("estimate",)),
        Standard("5.NF.B.3", 5, _("A fraction as a division")),
        Standard("5.NF.B.4", 5, _("Multiply by a fraction")),
        Standard("5.NF.B.5", 5, _("Multiplying as scaling")),
        Standard("5.NF.B.6", 5, _("Word problems that multiply fractions")),
        Standard("5.NF.B.7", 5, _("Divide with unit fractions")),
    ),
    ENGLAND: (
        Standard("Y3.1", 2, _("Count in tenths")),
        Standard("Y3.2", 2, _("Fractions of a set of objects"), ("read-pictures",)),
        Standard("Y3.3", 2, _("Fractions as numbers"), ("number-line",)),
        Standard("Y3.4", 2, _("Equivalent fractions with small denominators"), ("equivalents",)),
        Standard("Y3.5", 2, _("Add and subtract within one whole"), ("add-like", "subtract")),
        Standard("Y3.6", 2, _("Compare unit fractions, and those with one denominator"), ("compare",)),
        Standard("Y3.7", 2, _("Solve problems with simple fractions")),
        Standard("Y4.1", 3, _("Families of equivalent fractions"), ("equivalents",)),
        Standard("Y4.2", 3, _("Count in hundredths")),
        Standard("Y4.3", 3, _("Fractions of quantities")),
        Standard("Y4.4", 3, _("Add and subtract with the same denominator"), ("add-like", "subtract", "split")),
        Standard("Y4.5", 3, _("Write tenths and hundredths as decimals")),
        Standard("Y4.6", 3, _("Write quarters and a half as decimals")),
        Standard("Y5.1", 4, _("Compare fractions with related denominators"), ("compare", "half")),
        Standard("Y5.2", 4, _("Name and write equivalent fractions"), ("equivalents",)),
        Standard("Y5.3", 4, _("Mixed numbers and improper fractions"), ("improper",)),
        Standard(
            "Y5.4",
            4,
            _("Add and subtract with the same or related denominators"),
            ("add-like", "subtract", "add-unlike"),
        ),
        Standard("Y5.5", 4, _("Multiply a fraction by a whole number")),
        Standard("Y5.6", 4, _("Write decimals as fractions")),
        Standard("Y5.7", 4, _("Thousandths")),
        Standard("Y6.1", 5, _("Simplify, and find a common denominator"), ("equivalents",)),
        Standard("Y6.2", 5, _("Compare fractions, including those over 1"), ("compare",)),
        Standard("Y6.3", 5, _("Add and subtract with unlike denominators"), ("add-unlike", "subtract", "estimate")),
        Standard("Y6.4", 5, _("Multiply by a fraction")),
        Standard("Y6.5", 5, _("Divide a fraction by a whole number")),
        Standard("Y6.6", 5, _("A fraction as a division")),
    ),
}


def standards_for(skill: str, curriculum: str, grade: int | None = None) -> tuple[Standard, ...]:
    """Those that a skill serves. With `grade`, only that grade's, or else the nearest grade's: the earlier of two."""
    served = tuple(each for each in STANDARDS[curriculum] if skill in each.skills)
    if grade is None or not served:
        return served
    nearest = min((each.grade for each in served), key=lambda each: (abs(each - grade), each))
    return tuple(each for each in served if each.grade == nearest)


def standards_of_grade(curriculum: str, grade: int) -> tuple[Standard, ...]:
    return tuple(each for each in STANDARDS[curriculum] if each.grade == grade)
