"""The words of the shipped catalogues. The Spanish one lists every text, as `make translated` checks."""

import re
from functools import cache

import polib
import pytest

from tests.catalogues import check

# From the glossary in docs/languages.md.
SCHOOL_TERMS = {
    "numerator": "numerador",
    "denominator": "denominador",
    "common denominator": "denominador común",
    "equivalent fraction": "fracci(ón|ones) equivalente",
    "improper fraction": "fracci(ón|ones) impropia",
    "mixed number": "números? mixto",
    "number line": "rectas? numérica",
    "whole number": "números? entero",
    "rung": "peldaño",
    "stage": "etapa",
    "exit ticket": "boleto",
    "check-up": "diagnóstico",
}


@cache
def shipped(language):
    """Each source text, singular or plural, with its translation."""
    return {
        (entry.msgctxt, source): text
        for entry in polib.mofile(str(check.LOCALE / language / "LC_MESSAGES" / "django.mo"))
        for source, text in zip([entry.msgid, entry.msgid_plural], check.forms(entry), strict=False)
    }


def test_an_american_reads_no_british_word():
    read = [shipped("en_US").get((context, source), source) for context, source in shipped("es")]
    assert "Color exactly %(fraction)s" in read
    assert [text for text in read if check.BRITISH.search(check.words_of(text))] == []


@pytest.mark.parametrize(("english", "spanish"), SCHOOL_TERMS.items())
def test_the_spanish_keeps_to_the_glossary(english, spanish):
    texts = [text for (_, source), text in shipped("es").items() if english in check.words_of(source).lower()]
    assert texts
    assert [text for text in texts if not re.search(spanish, text, re.IGNORECASE)] == []
