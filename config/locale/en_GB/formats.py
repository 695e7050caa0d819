"""How British English writes a date, by the names that templates use: `{{ day|date:"WEEKDAY_FORMAT" }}`."""

DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j M Y, H:i"
TIME_FORMAT = "H:i"
MONTH_DAY_FORMAT = "j F"
WEEKDAY_FORMAT = "l j F"
BRIEF_DATE_FORMAT = "j M Y"
BRIEF_MONTH_DAY_FORMAT = "j M"
BRIEF_WEEKDAY_FORMAT = "D j M"
BRIEF_WEEKDAY_YEAR_FORMAT = "D j M Y"
BRIEF_WEEKDAY_TIME_FORMAT = "D j M, H:i"
# For a browser with no date picker. 2026-12-25 is always understood too.
DATE_INPUT_FORMATS = ["%d/%m/%Y", "%d/%m/%y"]
