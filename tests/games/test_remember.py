from collections import namedtuple
from itertools import count

import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.utils import translation


def test_a_part_is_drawn_once_for_the_same_values_in_the_same_language():
    page, tick = Template("{% remember word=word clock=clock %}{{ word }}{{ clock.tick }}{% endremember %}"), count(1)
    clock = type("Clock", (), {"tick": lambda self: next(tick)})()
    drawn = [page.render(Context({"word": word, "clock": clock})) for word in ("a", "<", "a", 1, True)]
    with translation.override("fr"):
        drawn.append(page.render(Context({"word": "a", "clock": clock})))
    assert drawn == ["a1", "&lt;2", "a1", "13", "True4", "a5"]


def test_a_part_sees_nothing_that_it_does_not_name():
    page = Template("{% remember goal=goal %}{{ goal }}{{ hand }}{% endremember %}")
    assert page.render(Context({"goal": "1/2", "hand": "secret"})) == "1/2"
    with pytest.raises(TemplateSyntaxError, match="'goal'"):
        Template("{% remember goal %}{% endremember %}")


@pytest.mark.parametrize(
    "value", ["seat", "seat.name", "seat.name.upper", "seat.cards.1", "seat.lost", "named.items", "nobody.name", "None"]
)
def test_a_part_is_given_what_the_page_itself_would_look_up(value):
    seat = namedtuple("Seat", "name cards")("Ana", ("1/2", "3/4"))
    context = {"seat": seat, "named": {"items": "its own"}, "nobody": None}
    remembered = Template(f"{{% remember it={value} %}}{{{{ it }}}}{{% endremember %}}").render(Context(context))
    assert remembered == Template(f"{{{{ {value} }}}}").render(Context(context))


def test_large_parts_are_forgotten_before_they_fill_the_memory(monkeypatch):
    monkeypatch.setattr("games.templatetags.remember.MOST_CHARACTERS", 25)
    page, drawn = Template("{% remember word=word note=note %}{{ word|ljust:10 }}{{ note.it }}{% endremember %}"), []

    class Note:
        def it(self):
            drawn.append(word)
            return ""

    note = Note()
    for word in "abacca":
        assert page.render(Context({"word": word, "note": note})).strip() == word
    assert drawn == list("abca")
