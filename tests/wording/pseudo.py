"""A made-up language, in which every marked message has no ASCII letter. What still has one was not translated."""

import re
import string
import sys
from contextlib import contextmanager
from html.parser import HTMLParser
from unittest import mock

from django.template.autoreload import reset_loaders
from django.utils.translation import trans_real

from tests.wording.marked import APPS, messages, tidy

_WIDE = str.maketrans({letter: chr(ord(letter) + 0xFEE0) for letter in string.ascii_letters})
_KEPT = re.compile(r"(%\(\w+\)\w|%\w|\{\w*\}|</?\w[^<>]*>|&\w+;)")
# Attributes that somebody reads or hears.
_READ = {"alt", "title", "placeholder", "label", "aria-label", "aria-valuetext", "data-confirm", "hx-confirm"}
# Elements that hold what is typed or run, the same in any language.
_VERBATIM = {"code", "pre", "script", "style", "textarea"}


def _widened(text):
    return "".join(part if at % 2 else part.translate(_WIDE) for at, part in enumerate(_KEPT.split(text)))


def _forget_drawings():
    reset_loaders()
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in APPS:
            for each in list(vars(module).values()):
                if "cache_clear" in dir(type(each)):
                    each.cache_clear()


@contextmanager
def pseudo_language():
    """Takes the place of whichever language is asked for."""
    djangos = {key if isinstance(key, str) else key[0] for key in trans_real.translation("de")._catalog.keys()}  # noqa: SIM118 - it isn't iterable
    known = {form for each in messages() for form in each.forms} | {tidy(each.split("\x04")[-1]) for each in djangos}

    def gettext(_self, message):
        text = message.split("\x04")[-1]
        return _widened(text) if tidy(text) in known else message

    def ngettext(self, one, several, count):
        return gettext(self, one if count == 1 else several)

    _forget_drawings()
    try:
        with mock.patch.multiple(trans_real.DjangoTranslation, gettext=gettext, ngettext=ngettext):
            yield
    finally:
        _forget_drawings()


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.skipping = [], None

    def handle_starttag(self, tag, attrs):
        if not self.skipping and (tag in _VERBATIM or ("translate", "no") in attrs):
            self.skipping = tag
        self.texts += [value for name, value in attrs if name in _READ and value]

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)


def texts_in(html):
    reader = _Reader()
    reader.feed(html)
    return [" ".join(each.split()) for each in reader.texts]
