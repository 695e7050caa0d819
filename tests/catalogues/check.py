"""`make translated`: every text in the source has a sound translation, and the compiled catalogues hold just those."""

import os
import re
import sys
from collections import Counter
from pathlib import Path

import polib

LOCALE = Path(__file__).resolve().parents[2] / "config" / "locale"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+0#]*\d*(?:\.\d+)?[sdifr%]|\{[\w.!:]*\}")
MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>")
# The American catalogue holds only what differs. A text with one of these words must be in it.
BRITISH = re.compile(
    r"\b(\w*(?:colour|favour|neighbour|behaviour|honour|centre|metre|litre|practis|enrolment|catalogue|judgement)\w*"
    r"|(?:recogni|organi|summari|apologi|authori|customi|memori|reali|anonymi)s(?:e[ds]?|ing|ations?)"
    r"|(?:label|cancel|travel|model)l(?:ed|ing)|analys(?:e|ed|ing)|quarters?|maths|grey|licence|programme|learnt"
    r"|rub(?:s|bed|bing)?(?: \w+)? out|(?:un)?tick(?:s|ed|ing)?|pupils?|fortnight|biscuits?|(?:to|after|back)wards"
    r"|ha(?:ve|d) a(?:nother)? go|(?:whose|your|next) go|straight away|carry on|spot on|way round"
    r"|(?:given|family) names?)\b",
    re.IGNORECASE,
)


def words_of(text):
    return MARKUP.sub("", PLACEHOLDER.sub("", text))


def is_british(entry):
    return bool(BRITISH.search(words_of(f"{entry.msgid} {entry.msgid_plural}")))


NEEDS_TRANSLATING = {"es": lambda entry: True, "en_US": is_british}


def key(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def forms(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]


def faults(source, path, needs_translating):
    """Pairs of a fault and its text, for the catalogue at `path` against the entries found in the source."""
    catalogue = polib.pofile(str(path))
    wanted = {key(each): each for each in source}
    written = {key(each): each for each in catalogue if not each.obsolete and all(forms(each))}
    for each in catalogue:
        if each.obsolete or key(each) not in wanted:
            yield "obsolete", each.msgid
    for name, original in wanted.items():
        if name in written:
            yield from ((fault, original.msgid) for fault in _mistakes(written[name]))
        elif needs_translating(original):
            yield "missing", original.msgid

    compiled = path.with_suffix(".mo")
    shipped = {key(each): forms(each) for each in polib.mofile(str(compiled))} if compiled.exists() else {}
    expected = {name: forms(each) for name, each in written.items() if not each.fuzzy}
    for name in sorted(shipped.keys() | expected.keys()):
        if shipped.get(name) != expected.get(name):
            yield "stale", name[1]


def _mistakes(entry):
    if entry.fuzzy:
        yield "fuzzy"
    originals = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
    if len(forms(entry)) != len(originals):
        yield "plural forms"
        return
    for original, translation in zip(originals, forms(entry), strict=True):
        # Either form may say the count that the other says: "one card" or "1 card".
        if _placeholders(translation) not in map(_placeholders, originals):
            yield "placeholders"
        if Counter(MARKUP.findall(translation)) != Counter(MARKUP.findall(original)):
            yield "markup"


def _placeholders(text):
    """Named ones may move or be repeated. A stray % counts, since it stops the formatting."""
    found = PLACEHOLDER.findall(text)
    named = {each for each in found if "(" in each or (len(each) > 2 and each[0] == "{")}
    return named, [each for each in found if each not in named], "%" in PLACEHOLDER.sub("", text)


def texts_in_the_source():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django
    from django.core.management import call_command

    django.setup()
    call_command("makemessages", exclude=list(NEEDS_TRANSLATING), keep_pot=True, verbosity=0)
    template = LOCALE / "django.pot"
    try:
        return polib.pofile(str(template))
    finally:
        template.unlink()


def main(source, folder=LOCALE):
    found = [
        f"{language}: {fault}: {text!r}"
        for language, needs_translating in NEEDS_TRANSLATING.items()
        for fault, text in faults(source, folder / language / "LC_MESSAGES" / "django.po", needs_translating)
    ]
    print(*found, f"Faults in the catalogues: {len(found)}. docs/languages.md says how to update them.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(texts_in_the_source()))
