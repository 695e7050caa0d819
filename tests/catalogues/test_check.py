import polib
import pytest

from tests.catalogues import check

SOURCE = """
msgid "Pass to <b>%(name)s</b>"
msgstr ""

msgid "One card"
msgid_plural "%(count)s cards"
msgstr[0] ""
msgstr[1] ""

msgctxt "verb"
msgid "Colour it"
msgstr ""
"""
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
SPANISH = """
msgid "Pass to <b>%(name)s</b>"
msgstr "Pásalo a <b>%(name)s</b>"

msgid "One card"
msgid_plural "%(count)s cards"
msgstr[0] "%(count)s carta"
msgstr[1] "%(count)s cartas"

msgctxt "verb"
msgid "Colour it"
msgstr "Coloréalo"
"""
AMERICAN = 'msgctxt "verb"\nmsgid "Colour it"\nmsgstr "Color it"\n'


@pytest.fixture
def checked(tmp_path, capsys):
    def run(spanish=SPANISH, american=AMERICAN, compiled=None):
        for language, text, shipped in [("es", spanish, compiled or spanish), ("en_US", american, american)]:
            folder = tmp_path / language / "LC_MESSAGES"
            folder.mkdir(parents=True)
            (folder / "django.po").write_text(f"{HEADER}\n{text}", encoding="utf-8")
            polib.pofile(f"{HEADER}\n{shipped}").save_as_mofile(str(folder / "django.mo"))
        status = check.main(polib.pofile(SOURCE), tmp_path)
        return status, [line.rsplit(": ", 1)[0] for line in capsys.readouterr().out.splitlines()[:-1]]

    return run


def test_sound_catalogues_pass(checked):
    assert checked() == (0, [])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Coloréalo"', '""', "missing"),
        ('"%(count)s cartas"', '""', "missing"),
        ('msgctxt "verb"\nmsgid "Colour it"\nmsgstr "Coloréalo"', "", "missing"),
        ('msgctxt "verb"', '#, fuzzy\nmsgctxt "verb"', "fuzzy"),
        ('msgctxt "verb"', 'msgid "Gone"\nmsgstr ""\n\nmsgctxt "verb"', "obsolete"),
        ('msgctxt "verb"', '#~ msgid "Gone"\n#~ msgstr "Ido"\n\nmsgctxt "verb"', "obsolete"),
        ("a <b>%(name)s", "a <b>%(nombre)s", "placeholders"),
        ("a <b>%(name)s", "a <b>Ben", "placeholders"),
        ("Pásalo", "100 %", "placeholders"),
        ("a <b>%(name)s</b>", "a <b>%(name)s<b>", "markup"),
        ('cartas"', 'cartas"\nmsgstr[2] "cartas"', "plural forms"),
    ],
)
def test_a_fault_in_the_spanish_fails(checked, old, new, fault):
    assert checked(spanish=SPANISH.replace(old, new)) == (1, [f"es: {fault}"])


def test_a_catalogue_that_was_changed_and_not_compiled_fails(checked):
    assert checked(compiled=SPANISH.replace("Coloréalo", "Píntalo")) == (1, ["es: stale"])


def test_a_british_word_needs_an_american_entry(checked):
    assert checked(american="") == (1, ["en_US: missing"])
