"""How Spanish writes a date and a decimal."""

DATE_FORMAT = r"j \d\e F \d\e Y"
DATETIME_FORMAT = "j b Y, H:i"
TIME_FORMAT = "H:i"
MONTH_DAY_FORMAT = r"j \d\e F"
WEEKDAY_FORMAT = r"l j \d\e F"
BRIEF_DATE_FORMAT = "j b Y"
BRIEF_MONTH_DAY_FORMAT = "j b"
BRIEF_WEEKDAY_FORMAT = "D j b"
BRIEF_WEEKDAY_YEAR_FORMAT = "D j b Y"
BRIEF_WEEKDAY_TIME_FORMAT = "D j b, H:i"
DATE_INPUT_FORMATS = ["%d/%m/%Y", "%d/%m/%y"]
# As in Mexico and the United States. Templates also put numbers into drawings, where a comma would break them.
DECIMAL_SEPARATOR = "."
