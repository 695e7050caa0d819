"""The ready units."""

from games.units.ready import grade_3, grade_4, grade_5

UNITS = {each.UNIT.slug: each.UNIT for each in (grade_3, grade_4, grade_5)}
