"""`{% load languages %}`: for a part of a teacher's page that a child or a family will read.

    {% language student|childs_language:classroom %}<p lang="{% lang %}">…</p>{% endlanguage %}

Where nobody has chosen, the part stays in the page's language.
"""

from django import template
from django.utils.translation import get_language

from classrooms import languages

register = template.Library()

register.filter("childs_language", languages.of_child)
register.filter("familys_language", languages.of_family)
register.simple_tag(get_language, name="lang")
