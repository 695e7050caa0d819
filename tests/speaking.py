"""For tests of who gets which language, which should hold whatever the catalogues' wording."""

import re

from django.utils import translation


def in_spanish(message):
    with translation.override("es"):
        translated = translation.gettext(message)
    assert translated != message, "Choose a text that the catalogue has"
    return translated


def language_of(response):
    (language,) = re.findall(r'<html lang="(.*?)">', response.text)
    assert response["Content-Language"] == language
    return language
