"""A child's name in other text: what is offered to the teacher, and what changes when nobody is asked."""

import pytest
from django.db import connection

from analytics.models import Note
from classrooms import mentions, privacy
from classrooms.models import Student
from classrooms.name_search import NameSearch
from classrooms.names import Name
from classrooms.students import add_students, move, rename
from games import lessons
from games.models import SavedDeck
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import hidden_fields, soup, url, words

SUMMER, TOM = Name("Summer", "Green"), Name("Tom", "Little")
OTHERS = [Name("Ada", "Okafor"), Name("Ben", "Carter-Jones"), Name("Mia", "Little"), Name("Ms Rivera")]


@pytest.mark.parametrize(
    ("name", "marked"),
    [
        (SUMMER, "[Summer Green], [GREEN, Summer] and [summer green] in the {summer} term of {Green} Class"),
        (SUMMER, "Next {Summer}. {Green} pens, evergreen"),
        (TOM, "I gave {Tom little} help"),
        (TOM, "Mia Little, {Tom} Brown"),
        (Name("Zoë", "O'Neill"), "{Zoe}'s group, with {o’neill}; [Zoe\u0308 ONeill]"),
        (Name("Will", "de la Cruz"), "{WILL} {will} sit by la {Cruz}, [Will De La Cruz]"),
        (Name("Ada", "Quill"), "{Ada}, not Ada Okafor but [Ada Quill]"),
        (Name("Ada", "Okafor"), "{Ada Okafor}"),
        (Name("Ben", "Carter"), "Ben Carter-Jones, {Ben Carter}-Smith, [Ben Carter]"),
        (Name("Jean-Luc", "Rivera"), "Ms Rivera and {Luc}, [Jean Luc Rivera]"),
        (Name("Rose"), "{Rose} {rose}"),
        (Name("Al", "Bo", "12"), "Also 5/12"),
        (Name("Al", "Bo", "ZX-004100"), "Pupil {zx-004100}"),
        (Name("小明", "王"), "给{小明}和[王小明]的练习"),
        (Name("राम", "शर्मा"), "रामा और [राम शर्मा]"),
        (Name("(.*", "["), "Year 5"),
    ],
)
def test_a_full_name_is_sure_and_a_part_of_one_is_only_possible(name, marked):
    """[Sure] and {possible}."""
    text = typed = marked.translate(dict.fromkeys(map(ord, "[]{}")))
    for start, end, is_sure in reversed(list(NameSearch([name], others=OTHERS).spans(typed))):
        text = text[:start] + ("[%s]" if is_sure else "{%s}") % text[start:end] + text[end:]
    assert text == marked


@pytest.fixture
def summer(classroom):
    classroom.name = "Green Class"
    classroom.save()
    return add_students(classroom=classroom, names=[SUMMER])[0]


@pytest.fixture
def note(classroom, students):
    text = "Made little progress in the summer term. Sit by Summer, as Summer Green's mum asked."
    return Note.objects.create(student=students[1], classroom=classroom, text=text)


def fresh(row):
    row.refresh_from_db()
    return row


def test_where_nobody_is_asked_only_full_names_change(classroom, summer, note):
    erased = privacy.erase_all(everyone=[summer, *add_students(classroom=classroom, names=[TOM])])
    assert fresh(note).text == "Made little progress in the summer term. Sit by Summer, as …'s mum asked."
    assert (fresh(classroom).name, erased.blotted, erased.left) == ("Green Class", 1, 4)


def test_an_earlier_name_is_searched_for_too(summer, note):
    rename(student=summer, name=Name("Autumn", "Brown"))
    privacy.erase(student=summer)
    assert fresh(note).text.endswith("Sit by Summer, as …'s mum asked.")


def test_the_page_shows_each_mention_and_changes_only_what_is_ticked(teacher, classroom, summer, note):
    Note.objects.create(student=summer, classroom=classroom, text="Summer's own note goes with her.")
    page = teacher.get(url("erase-student", summer))
    boxes = {label.mark.text: label.input for label in soup(page).select(".mentions label")}
    assert {text: box.has_attr("checked") for text, box in boxes.items()} == {
        "Summer Green": True,
        "Green": False,
        "Summer": False,
        "summer": False,
    }
    assert "A note on Ben Okafor" in words(page)
    assert "own note" not in words(page)
    sent = hidden_fields(page) | {"blot": [boxes["Summer"]["value"]]}
    done = teacher.post(url("erase-student", summer), sent, follow=True)
    assert fresh(note).text == "Made little progress in the summer term. Sit by …, as Summer Green's mum asked."
    assert fresh(classroom).name == "Green Class"
    assert "1 mention in other text was replaced by “…”. 3 possible mentions were left" in words(done)


def test_a_text_written_since_the_teacher_looked_is_shown_before_anything_is_erased(teacher, summer, note):
    page = teacher.get(url("erase-student", summer))
    Note.objects.update(text="Summer helps him.")
    again = teacher.post(url("erase-student", summer), hidden_fields(page))
    assert "a text has changed" in words(again)
    assert Student.objects.filter(pk=summer.pk).exists()


def test_another_teachers_text_is_never_shown_and_loses_only_the_full_name(summer, note, outsider):
    theirs = cast.make_class(outsider, "Year 6")
    theirs.co_teachers.add(colleague := cast.make_teacher())
    deck = SavedDeck.objects.create(owner=colleague, name="Secret: Summer Green, or Summer", recipe={})
    move(student=summer, to=theirs)
    new_teacher = cast.client_for(outsider)
    page = new_teacher.get(url("erase-student", summer))
    assert not any(text in page.text for text in ("progress", "Secret", "Green Class"))
    assert "6 possible mentions in other teachers' text" in words(page)
    new_teacher.post(url("erase-student", summer), hidden_fields(page))
    assert (fresh(deck).name, fresh(note).text[-30:]) == ("Secret: …, or Summer", "t by Summer, as …'s mum asked.")


def test_blotting_never_makes_a_text_longer(classroom, summer):
    """Normalising would write U+095B as two letters."""
    session = lessons.create(classroom=classroom, game="war")
    session.title = "Summer Green " + "\u095b" * 107
    session.save()
    privacy.erase(student=summer)
    assert fresh(session).title == "… " + "\u095b" * 107


def test_the_api_lists_mentions_and_erases_the_chosen_ones(owner, classroom, summer, note):
    api, path = Caller.of(owner), f"/students/{summer.pk}/"
    found = {each["words"]: each for each in api.get(f"{path}mentions/")["mentions"]}
    assert (found["Green"]["after"], found["Green"]["is_full_name"]) == (" Class", False)
    assert api.send("post", f"{path}erase/", {"mentions": ["stale"]}).status_code == 400
    done = api.send("post", f"{path}erase/", {"mentions": [found[each]["key"] for each in ("Summer", "Summer Green")]})
    assert (done.json()["blotted"], done.json()["left"]) == (2, 2)
    assert fresh(note).text == "Made little progress in the summer term. Sit by …, as …'s mum asked."


def test_mentions_are_looked_for_before_the_erasures_lock_is_taken(summer, note, monkeypatch):
    depths, find = [], mentions.find
    monkeypatch.setattr(mentions, "find", lambda **x: depths.append(len(connection.atomic_blocks)) or find(**x))
    assert privacy.erase(student=summer).blotted == 1
    assert depths == [len(connection.atomic_blocks)]


def test_a_mention_that_is_typed_just_before_the_erasure_goes_too(summer, note, monkeypatch):
    find = mentions.find

    def overtaken(**asked):
        found = find(**asked)
        with connection.cursor() as sql:
            sql.cursor.execute("UPDATE analytics_note SET text = 'Helps Summer Green.'")
        return found

    monkeypatch.setattr(mentions, "find", overtaken)
    privacy.erase(student=summer)
    assert Note.objects.get().text == "Helps …."
