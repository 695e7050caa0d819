"""The reconciling preview, by page, API and command."""

import json
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from classrooms import classes, students
from classrooms.models import EarlierName, Student
from classrooms.names import Name
from classrooms.rosters import importing, matching, undoing
from classrooms.rosters.reading import read_paste
from tests import cast
from tests.api.callers import ROOT, Caller
from tests.classrooms.files import SAMPLES
from tests.classrooms.pages import as_filled, hidden_fields, scan, soup, url, who_is_on, words
from tests.classrooms.test_importing import everything, load, register
from tests.classrooms.test_reading_rosters import command
from tests.playing import open_table

FOUR = "ID,First name,Last name\n1,Ada,Obi\n2,Ben,Ito\n3,Cleo,Park\n4,Dev,Shah"
RENUMBERED = "ID,First name,Last name\n1,Ada,Obi\n2,Abe,Zorn\n3,Ben,Ito\n4,Cleo,Park\n5,Dev,Shah"


def paste(teacher, classroom, text):
    return teacher.post(url("import", classroom), {"pasted": text})


def upload(teacher, classroom, data, **more):
    return teacher.post(url("import", classroom), {"file": SimpleUploadedFile("list.csv", data), **more})


def confirm(teacher, classroom, preview, **more):
    return teacher.post(url("confirm-import", classroom), as_filled(preview) | more, follow=True)


def again(teacher, classroom, preview, **more):
    return teacher.post(url("import", classroom), as_filled(preview) | more)


def named(given):
    return Student.objects.get(given=given)


def undo(classroom):
    return undoing.undo(classroom=classroom, import_id=undoing.latest(classroom).pk)


def test_a_renumbered_list_is_asked_about_and_each_child_keeps_their_card(teacher, classroom):
    load(classroom, FOUR)
    cards, before = {each.given: each.card_key for each in Student.objects.all()}, everything()
    preview = paste(teacher, classroom, RENUMBERED)
    assert "Until now, the id 3 has belonged to Cleo Park" in words(preview)
    assert "Say who these are" in words(teacher.post(url("confirm-import", classroom), hidden_fields(preview)))
    assert everything() == before
    confirm(teacher, classroom, preview)
    assert {given: who_is_on(scan(card)).given for given, card in cards.items()} == {each: each for each in cards}
    assert [each[::2] for each in register(classroom)] == [
        ("Ada", "1"), ("Ben", "3"), ("Cleo", "4"), ("Dev", "5"), ("Abe", "2"),
    ]  # fmt: skip
    after = everything()
    assert "nothing to change" in words(confirm(teacher, classroom, preview))
    assert everything() == after


def test_a_forms_counter_gives_nobody_anothers_history(classroom):
    for sample in ("forms-signup.csv", "forms-signup-second.csv"):
        command(SAMPLES / sample, "--class", classroom.code)
    assert [each[0] for each in register(classroom)] == ["Tobias", "Imara", "Kaspar"]


@pytest.mark.parametrize(
    "second",
    [
        "1,Kaspar Lindqvist",  # both names
        "1,Ben Obi",  # a classmate's
        "1,Zed Obi\n3,Ada Obi",  # a twin joins above her
        "1,Ben Obi-King",  # a classmate's, slightly changed
    ],
)
def test_an_id_that_may_have_changed_hands_is_refused(classroom, second):
    load(classroom, "Id,Name\n1,Ada Obi\n2,Ben Obi")
    before = everything()
    with pytest.raises(ValidationError, match=r"Row 1, .*belonged to Ada Obi"):
        load(classroom, f"Id,Name\n{second}")
    assert everything() == before


@pytest.mark.parametrize("second", ["007,Ada King", "007,Adaeze Obi", "007,Àda Öbi", "7,Ada Obi-King"])
def test_other_renames_update_as_before(classroom, second):
    load(classroom, "Id,Name\n007,Ada Obi\n008,Ben Ito")
    assert load(classroom, f"Id,Name\n{second}") == ["updated"]
    assert register(classroom)[0][2] == "007"


def test_namesakes_are_asked_about_when_a_list_is_renumbered(classroom):
    load(classroom, "Id,Name\n1,Ada Obi\n2,Sam Lee\n3,Sam Lee")
    names = read_paste("Id,Name\n1,Abe Zorn\n2,Ada Obi\n3,Sam Lee\n4,Sam Lee").names
    changes = importing.preview(classroom=classroom, names=names)
    assert [(each.outcome, each.question.proposal) for each in changes[2:]] == [("unclear", None)] * 2


def test_a_new_child_takes_an_id_from_one_who_is_not_listed(teacher, classroom):
    load(classroom, "Id,Name\n1,Ada Obi")
    preview = paste(teacher, classroom, "Id,Name\n1,Ben Ito")
    assert as_filled(preview)["who-2"] == ""
    assert "Ada Obi will have none" in words(preview)
    confirm(teacher, classroom, preview, **{"who-2": "new"})
    assert register(classroom) == [("Ada", "Obi", ""), ("Ben", "Ito", "1")]


@pytest.mark.parametrize(
    ("first", "second", "stored"),
    [
        ("Ben Carter", "Ben Carter-Jones", ("Ben", "Carter-Jones", "")),
        ("Amara", "Amara Okafor", ("Amara", "Okafor", "")),
        ("Amara Okafor", "Amara", ("Amara", "Okafor", "")),
        ("Chloe Roy", "Chloé Roy", ("Chloé", "Roy", "")),
        ("Liam OBrien", "Liam O'Brien", ("Liam", "O'Brien", "")),
        ("Jan Mueller", "Jan Müller", ("Jan", "Müller", "")),
        ("Wei Chen", "Chen Wei", ("Chen", "Wei", "")),
        ("Sam L.", "Sam Lee", ("Sam", "Lee", "")),
        ("Name,Id\nAda Obi,1", "Name,UPN\nAda Obi,A8200", ("Ada", "Obi", "A8200")),
    ],
)
def test_the_preview_proposes_a_likely_match(teacher, classroom, first, second, stored):
    load(classroom, first)
    child = Student.objects.get()
    preview = paste(teacher, classroom, second)
    assert f"This may be {child.full_name}" in words(preview)
    confirm(teacher, classroom, preview)
    assert (register(classroom), Student.objects.get()) == ([stored], child)


@pytest.mark.parametrize(("second", "chosen"), [("Benjamin Carter", "new"), ("Ben Jones", "new"), ("Ben", "")])
def test_a_faint_or_shared_likeness_is_offered_but_not_chosen(teacher, classroom, second, chosen):
    load(classroom, "Ben Carter\nBen Ito")
    preview = paste(teacher, classroom, second)
    assert "The same child as Ben Carter" in words(preview)
    assert as_filled(preview)["who-1"] == chosen


def test_an_earlier_name_is_recognised(teacher, classroom):
    load(classroom, "Max Roy")
    students.rename(student=named("Max"), name=Name("Ivy", "Day"))
    assert "This may be Ivy Day" in words(paste(teacher, classroom, "Max Roy"))


def test_any_row_can_be_matched_to_any_student_but_one_student_to_one_row(teacher, classroom):
    load(classroom, "Peggy Day\nBen Ito")
    peggy = named("Peggy")
    preview = paste(teacher, classroom, "Margaret Roy\nBen Ito\nMr Nobody")
    clash = confirm(teacher, classroom, preview, **{"who-1": peggy.pk, "who-3": peggy.pk})
    assert "Rows 1 and 3 can't both be Peggy Day" in words(clash)
    preview = again(teacher, classroom, preview, match_row=1, match_to=peggy.pk)
    confirm(teacher, classroom, again(teacher, classroom, preview, match_row=3, match_to="skip"))
    assert register(classroom) == [("Margaret", "Roy", ""), ("Ben", "Ito", "")]
    assert named("Margaret") == peggy


def test_a_row_cannot_be_matched_to_another_teachers_child(teacher, classroom, outsider):
    [stranger] = cast.make_students(cast.make_class(outsider), 1)
    page = confirm(teacher, classroom, paste(teacher, classroom, "Zed Roy"), **{"who-1": stranger.pk})
    assert "can't be found" in words(page)
    assert "Okafor" not in page.text
    assert register(classroom) == []


def test_a_co_teacher_cannot_take_an_archived_class_of_the_owners(classroom, teammate):
    classroom.co_teachers.add(teammate)
    load(classroom, "Id,Name\n1,Ada Obi")
    classes.archive(classroom=classroom)
    assert load(cast.make_class(teammate), "Id,Name\n1,Ada Obi") == ["new"]


def test_a_row_that_was_left_out_can_be_kept(teacher, classroom):
    preview = paste(teacher, classroom, "Miss Teri\nAda Obi")
    assert "Keep Miss Teri" in words(preview)
    confirm(teacher, classroom, again(teacher, classroom, preview, keep=[1]))
    assert register(classroom) == [("Miss", "Teri", ""), ("Ada", "Obi", "")]


def test_those_not_listed_are_removed_only_if_ticked(teacher, classroom):
    load(classroom, FOUR)
    preview = paste(teacher, classroom, "Ada Obi\nBen Ito")
    assert [each.text.strip() for each in soup(preview).select(".ticks label")] == [
        "Remove Cleo Park",
        "Remove Dev Shah",
    ]
    page = confirm(teacher, classroom, preview, remove=[named("Dev").pk, named("Ada").pk])
    assert "1 student was removed" in words(page)
    assert [each[0] for each in register(classroom)] == ["Ada", "Ben", "Cleo"]


def test_a_preview_that_the_class_has_overtaken_is_shown_again(teacher, classroom):
    load(classroom, "Id,Name\n1,Ada Obi")
    preview = paste(teacher, classroom, "Id,Name\n2,Ben Ito")
    load(classroom, "Id,Name\n2,Ben Roy")
    assert "have changed since that preview" in words(confirm(teacher, classroom, preview))
    assert named("Ben").family == "Roy"


def test_the_page_asks_which_class_and_who_is_a_student(teacher, classroom):
    asked = upload(teacher, classroom, (SAMPLES / "several-classes.csv").read_bytes())
    assert "Which class is yours?" in words(again(teacher, classroom, asked))
    confirm(teacher, classroom, again(teacher, classroom, asked, classes=[2]))
    asked = upload(teacher, classroom, b"sourcedId,username,givenName,familyName\n1,p,Pat,Roy\n2,a,Ada,Obi")
    confirm(teacher, classroom, again(teacher, classroom, asked, keep=[3]))
    assert [each[0] for each in register(classroom)] == ["Kaspar", "Noor", "Ada"]


def test_the_page_names_the_encoding_and_offers_others(teacher, classroom):
    preview = upload(
        teacher, classroom, "First name,Last name\nAda,Obi\nSeán,Roy".encode("mac_roman"), encoding="windows-1252"
    )
    assert "read as Windows-1252" in words(preview)
    assert soup(preview).select_one("button[value=mac-roman]").text == "Seán Roy"
    confirm(teacher, classroom, again(teacher, classroom, preview, encoding="mac-roman"))
    cyrillic = "Мария Иванова".encode("cp1251")
    assert soup(upload(teacher, classroom, cyrillic)).select("select[name=encoding]")
    confirm(teacher, classroom, upload(teacher, classroom, cyrillic, encoding="windows-1251"))
    assert [each[0] for each in register(classroom)] == ["Ada", "Seán", "Мария"]


def test_more_questions_than_a_form_can_hold_are_asked_in_turns(teacher, classroom, monkeypatch):
    monkeypatch.setattr("classrooms.views.import_steps.MOST_SHOWN", 2)
    load(classroom, FOUR)
    page = paste(teacher, classroom, RENUMBERED)
    assert "2 more questions follow" in words(page)
    confirm(teacher, classroom, confirm(teacher, classroom, page))
    assert (named("Dev").school_id, Student.objects.count()) == ("5", 5)


@pytest.mark.parametrize("typed", [{"given": "Ada", "family": "Obi"}, {"given": "Ada", "family": "Obi-King"}])
def test_adding_just_one_finds_a_former_student(teacher, classroom, typed):
    load(classroom, "Ada Obi")
    students.remove(student=(ada := named("Ada")))
    asked = teacher.post(url("add-student", classroom), typed | {"namesakes": "0"})
    assert "This may be Ada Obi, a former student" in words(asked)
    for _press in range(2):
        teacher.post(url("add-student", classroom), typed | {"same_as": ada.pk})
    assert students.register(classroom) == list(Student.objects.all()) == [ada]


def test_adding_a_different_child_twice_adds_one(teacher, classroom):
    load(classroom, "Ada Obi")
    students.remove(student=named("Ada"))
    typed = {"given": "Ada", "family": "Obi"}
    button = soup(teacher.post(url("add-student", classroom), typed)).select_one("[name=namesakes]")
    for _press in range(2):
        teacher.post(url("add-student", classroom), typed | {"namesakes": button["value"]})
    assert Student.objects.count() == 2


def test_the_command_refuses_naming_the_rows_until_it_is_answered(classroom, tmp_path):
    load(classroom, FOUR)
    (path := tmp_path / "list.csv").write_text(RENUMBERED)
    ben = named("Ben")
    with pytest.raises(CommandError, match=r"Row 3, Abe Zorn.*Row 4, Ben Ito.*Row 5, Cleo Park.*Row 6, Dev Shah"):
        command(path, "--class", classroom.code)
    with pytest.raises(CommandError, match="Row 6, Dev Shah"):
        command(path, "--class", classroom.code, "--match=3=new", f"--match=4={ben.pk}", "--match=5=skip")
    command(path, "--class", classroom.code, "--accept-proposals")
    assert named("Ben") == ben
    path.write_text("Id,Name\n3,Ivy Day")
    command(path, "--class", classroom.code, "--confirm-id=3", "--remove-unlisted")
    assert students.register(classroom) == [named("Ivy")] == [ben]
    call_command("undo_import", "--class", classroom.code)
    assert (named("Ben"), len(register(classroom))) == (ben, 5)


def test_the_api_refuses_naming_the_rows_until_it_is_answered(owner, classroom):
    load(classroom, FOUR)
    api, path, ada = Caller.of(owner), f"/classes/{classroom.pk}/roster/", named("Ada")
    sent = {"students": [{"given": "Ivy", "family": "Day", "school_id": "1"}]}
    refusal = api.send("post", path, sent).json()
    assert (refusal["code"], "Row 1, Ivy Day" in refusal["detail"]) == ("who-is-who", True)
    [row] = api.post(path, **sent, dry_run=True)["students"]
    assert (row["outcome"], [each["id"] for each in row["question"]["candidates"]]) == ("unclear", [ada.pk])
    done = api.post(path, **sent, confirm_ids=["1"])
    assert (named("Ivy"), len(done["unlisted"])) == (ada, 3)
    undone = f"/classes/{classroom.pk}/undo-import/"
    api.post(undone, import_id=done["import_id"])
    assert api.refusal("post", undone, {"import_id": done["import_id"]})[0] == 409
    for _sent in range(2):
        api.post(path, **sent, matches=[{"row": 1, "student_id": None}])
    assert (named("Ada"), named("Ivy").school_id, Student.objects.count()) == (ada, "1", 5)


def test_the_api_adds_a_mere_likeness_as_it_did_and_says_so(owner, classroom):
    load(classroom, "Ben Carter")
    api, path, ben = Caller.of(owner), f"/classes/{classroom.pk}/roster/", named("Ben")
    assert api.refusal("post", path, {"text": "Ben Carter-Jones", "strict": True})[1] == "who-is-who"
    [row] = api.post(path, text="Ben Carter-Jones")["students"]
    assert (row["outcome"], row["question"]["proposed_student_id"]) == ("new", ben.pk)


def test_the_api_takes_its_answers_beside_a_file(owner, classroom):
    load(classroom, "Jack Day")
    jack, data = named("Jack"), "Name,Class\nSeán Roy,5A\nBen Ito,6B".encode("mac_roman")

    def send(**more):
        sent = {"file": SimpleUploadedFile("a.csv", data), "encoding": "mac-roman", **more}
        return Client().post(f"{ROOT}/classes/{classroom.pk}/roster/", sent, headers=Caller.of(owner).headers).json()

    assert send()["code"] == "several-classes"
    assert send(from_classes="5A", matches=json.dumps([{"row": 2, "student_id": jack.pk}]))["encoding"] == "mac-roman"
    assert students.register(classroom) == [named("Seán")] == [jack]


def test_undoing_puts_back_names_ids_and_classes(teacher, owner, classroom):
    load(last_year := cast.make_class(owner, "Year 4"), "Id,Name\n9,Eve Roy")
    classes.archive(classroom=last_year)
    load(classroom, FOUR)
    before = everything()
    preview = paste(teacher, classroom, "Id,Name\n1,Ivy Day\n2,Zed Fox\n9,Eve Roy")
    page = confirm(teacher, classroom, preview, remove=[named("Dev").pk], **{"who-2": named("Ada").pk, "who-3": "new"})
    assert [each[0] for each in register(classroom)] == ["Eve", "Ivy", "Ben", "Cleo", "Zed"]
    button = as_filled(page, "form[action$='undo/']")
    assert "The import is undone" in words(teacher.post(url("undo-import", classroom), button, follow=True))
    assert "can't be undone" in words(teacher.post(url("undo-import", classroom), button, follow=True))
    assert everything() == before
    assert not EarlierName.objects.exists()


def test_undoing_loses_no_game_and_no_later_correction(classroom):
    load(classroom, "Id,Name\n1,Ada Obi")
    load(classroom, "Id,Name\n1,Ada King\n2,Ben Ito\n3,Cleo Park")
    match = open_table("frax", [named("Ada"), ben := named("Ben")])
    students.rename(student=named("Ada"), name=Name("Adaeze", "King", "1"))
    assert undo(classroom) == [ben]
    assert register(classroom) == [("Adaeze", "King", "1")]
    assert match.occupancies.filter(student=ben).exists()
    assert not Student.objects.filter(given="Cleo").exists()


def test_undoing_never_gives_two_children_one_id_and_lasts_a_month(classroom):
    load(classroom, "Id,Name\n1,Ada Obi")
    importing.carry_out(
        classroom=classroom, roster=read_paste("Id,Name\nA7,Ada Obi"), answers=importing.Answers(takes_proposals=True)
    )
    students.add_students(classroom=classroom, names=[Name("Ben", "Ito", "1")])
    with pytest.raises(ValidationError, match="two students"):
        undo(classroom)
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert undoing.latest(classroom) is None


@pytest.mark.parametrize("line", ["Student {}", "Sam Lee", "Sam Lee-{0}x"])
def test_names_compared_grow_no_faster_than_the_list(classroom, monkeypatch, line):
    compared, real = [], matching.likeness
    monkeypatch.setattr(matching, "likeness", lambda *both: compared.append(1) or real(*both))
    load(classroom, "Id,Name\n" + "\n".join(f"a{n},{line.format(n)}" for n in range(300)))
    others = read_paste("Id,Name\n" + "\n".join(f"b{n},{line.format(n + 150)}" for n in range(300)))
    importing.preview(classroom=classroom, names=others.names)
    assert 0 < len(compared) <= 300 * 2 * 40
