"""A count before a noun needs a plural, or somebody reads "1 cards"."""

import re

from tests.wording.marked import in_python, in_template, messages

# Up to two words after a placeholder: "%(count)s cards", "<b>%(count)s</b> equal parts".
AFTER = re.compile(r"%\((\w+)\)[sd](?:</\w+>)? ((?:\w+ )?\w+)")
NOUN = re.compile(r"\b(?:the|their|two|few|many|no) (\w{2,}[^\Wsu]s)\b")
# Words that Spanish makes agree with the count, though English doesn't.
AGREEING = {"children", "people", "right", "wrong", "free", "blank", "ready", "offline", "filled", "coloured"}
NOT_COUNTS = {"name", "email", "game", "row", "fraction", "few", "problem", "first", "second"}
# Stated limits, and the seats at a FRAX table.
NEVER_ONE = {"most", "least", "players"}
# Constants, and the parts of a whole.
NEVER_ONE_THERE = {
    ("analytics/reports/grades/tables.py", "days"),
    ("classrooms/mail.py", "days"),
    ("classrooms/retention.py", "days"),
    ("classrooms/rosters/reading.py", "rows"),
    ("classrooms/spreadsheets.py", "rows"),
    ("games/learn/feedback.py", "all"),
    ("games/rules/decks/advice.py", "usual"),
    ("templates/analytics/grades/growth.html", "days"),
    ("templates/analytics/grades/growth_figures.html", "days"),
    ("templates/analytics/grades/school.html", "days"),
}


def counts_in(text, nouns):
    found = AFTER.findall(text)
    return {name for name, words in found if nouns.intersection(words.split())} - NOT_COUNTS - NEVER_ONE


def test_every_count_has_a_plural():
    nouns = AGREEING | {noun for each in messages() for noun in NOUN.findall(each.forms[-1])}
    assert {"cards", "parts", "answers", "days"} <= nouns
    lacking = [
        f"{file}: {forms[0]}"
        for file, forms in messages()
        if len(forms) == 1 and {(file, name) for name in counts_in(forms[0], nouns)} - NEVER_ONE_THERE
    ]
    assert not lacking, "\n".join(lacking)


def test_a_count_is_found_in_templates_and_in_python():
    [(written,)] = in_template("{% blocktranslate with n=2 %}<b>{{ n }}</b> equal parts{% endblocktranslate %}")
    [(refused,)] = in_python('Refusal("few", gettext_noop("%(name)s has %(held)d cards."))')
    assert counts_in(written, {"parts"}) == {"n"}
    assert counts_in(refused, {"cards"}) == {"held"}


def test_no_message_is_a_piece_to_be_glued_to_another():
    assert [each for each in messages() if re.match(r"[,;.] |(and|or|plus)$", each.forms[0])] == []
