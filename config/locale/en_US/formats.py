"""How American English writes a date."""

DATE_FORMAT = "F j, Y"
DATETIME_FORMAT = "M j, Y, g:i A"
TIME_FORMAT = "g:i A"
MONTH_DAY_FORMAT = "F j"
WEEKDAY_FORMAT = "l, F j"
BRIEF_DATE_FORMAT = "M j, Y"
BRIEF_MONTH_DAY_FORMAT = "M j"
BRIEF_WEEKDAY_FORMAT = "D, M j"
BRIEF_WEEKDAY_YEAR_FORMAT = "D, M j, Y"
BRIEF_WEEKDAY_TIME_FORMAT = "D, M j, g:i A"
DATE_INPUT_FORMATS = ["%m/%d/%Y", "%m/%d/%y"]
TIME_INPUT_FORMATS = ["%H:%M", "%I:%M %p"]
