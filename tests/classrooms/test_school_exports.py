"""What schools' systems really export, and other files of the same kinds."""

import json

import pytest
from django.core.management import CommandError, call_command

from classrooms.names import Name
from classrooms.rosters.importing import preview
from classrooms.rosters.reading import ColumnsUnclear, read_file
from classrooms.rosters.roster import RolesUnclear, SeveralClasses
from tests.classrooms.files import SAMPLES
from tests.classrooms.test_importing import load
from tests.classrooms.test_reading_rosters import command

EXPORTS = json.loads((SAMPLES / "expected-exports.json").read_text(encoding="utf-8"))
ADA, BEN = Name("Ada", "Obi"), Name("Ben", "Ito")


def names(text):
    return read_file(text.encode(), "list.csv").names


@pytest.mark.parametrize("sample", EXPORTS)
def test_each_export_prints_its_students(sample):
    assert json.loads(command(SAMPLES / sample, "--dry-run", "--json")) == EXPORTS[sample]


@pytest.mark.parametrize(
    "header",
    [
        "First Name (as on passport),Last Name (as on passport)",
        "First name *,Surname *",
        "Student's first name,Student's surname",
        "StudentFirstName,StudentLastName",
        "studentfirstname,studentsurname",
        "student.firstName,student.lastName",
        "Child Forename,Child Surname",
        "What is your first name?,What is your last name?",
        "Name (First),Name (Last)",
        "Roster: First Name,Roster: Last Name",
        "First Name Legal,Last Name Legal",
        "Prénom de l'élève,Nom de l'élève",
        "Prénom / First name,Nom / Last name",
        "Vorname des Kindes,Nachname des Kindes",
        "Schüler_Vorname,Schüler_Nachname",
        "Nombre del alumno,Apellidos del alumno",
        "Voornaam leerling,Achternaam leerling",
        "First name,Legal last name [1]",
    ],
)
def test_words_around_a_heading_do_not_hide_it(header):
    assert names(f"{header}\nAda,Obi\nBen,Ito") == [ADA, BEN]


@pytest.mark.parametrize(
    "header",
    [
        "Guardian first name,Guardian last name,Stu first name,Stu last name",
        "First name (parent),Last name (parent),First name (child),Last name (child)",
        "Prénom responsable,Nom responsable,Prénom élève,Nom élève",
        "Teacher First Name,Teacher Last Name,SIS First Name,SIS Last Name",
    ],
)
def test_an_adults_name_is_never_taken_for_the_childs(header):
    assert names(f"{header}\nPat,Roy,Ada,Obi\nKim,Day,Ben,Ito") == [ADA, BEN]


@pytest.mark.parametrize(
    ("text", "given", "family"),
    [
        ("Nombre,Apellido paterno,Apellido materno\nAna,Ruiz,Gil", "Ana", "Ruiz Gil"),
        ("Apellido 2;Apellido 1;Nombres\nGil;Ruiz;Ana", "Ana", "Ruiz Gil"),
        ("1er Apellido;2º Apellido;Nombre\nRuiz;Gil;Ana", "Ana", "Ruiz Gil"),
        ("First name,First surname,Second surname\nAna,Ruiz,", "Ana", "Ruiz"),
        ("Nom,Cognom 1,Cognom 2\nAna,Puig,Gil", "Ana", "Puig Gil"),
        ("Achternaam;Voorvoegsel;Voornamen;Roepnaam\nBerg;van den;Johanna Maria;Anne", "Anne", "van den Berg"),
        ("Voornaam;Tv;Achternaam\nAnne;in 't;Veld", "Anne", "in 't Veld"),
        ("Prefix,First name,Last name\nMiss,Ada,Obi", "Ada", "Obi"),
        ("Nom;Nom d'usage;Prénom\nROY;;Zoé\nGIL;PUIG;Ana", "Zoé", "ROY"),
        ("Élève;Sexe\nNG Wei;F\nMARTIN Léo;M\nDA SILVA Inès;F", "Wei", "NG"),
        ("Name (Last, First)\tAge\nObi Ada\t9", "Ada", "Obi"),
        ("Username,First name,Last name\naobi,Ada,Obi", "Ada", "Obi"),
        ("First name,Last name\nFNU,Kartika", "Kartika", ""),
        ("First name,Last name\nDewi,n/a", "Dewi", ""),
        ("First name,Last name\nMin,Na", "Min", "Na"),
        ("Name,Age\nDewi -,9", "Dewi", ""),
        ('Name,Age\n"., Dewi",9', "Dewi", ""),
    ],
)
def test_a_name_is_put_together_from_its_parts(text, given, family):
    assert names(text)[0] == Name(given, family)


@pytest.mark.parametrize(
    "heading",
    ["Learner ID", "Stu Number", "Pupil ref.", "N° élève", "Schülernummer", "Student ID [Required]", "Org Defined ID",
     "Matricule", "Student ID Number", "Unique pupil no (UPN)"],
)  # fmt: skip
def test_an_id_is_found_under_other_headings(heading):
    assert names(f"First name,Last name,{heading}\nAda,Obi,0071") == [Name("Ada", "Obi", "0071")]


@pytest.mark.parametrize("columns", ["Parent ID,x", "School ID,x", "No.,x", "Class ID,x", "Id,Timestamp"])
def test_other_numbers_are_no_id(columns):
    assert names(f"First name,Last name,{columns}\nAda,Obi,1,2") == [ADA]


@pytest.mark.parametrize("logins", [("ObiAda", "ItoBen"), ("aobi", "bito"), ("Ada.Obi", "Ben.Ito"), ("Obi7", "Ito8")])
def test_a_login_headed_name_is_asked_about(logins):
    with pytest.raises(ColumnsUnclear):
        names("Name,Vorname,Sippe\n{},Ada,Obi\n{},Ben,Ito".format(*logins))


def test_two_columns_that_could_each_be_the_childs_are_asked_about():
    with pytest.raises(ColumnsUnclear):
        names("A first name,A last name,B first name,B last name\nPat,Roy,Ada,Obi\nKim,Day,Ben,Ito")


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("Name,Homeroom\nAda Obi,12\nBen Ito,14", ["12", "14"]),
        ("Nombre;Apellidos;Curso;Grupo\nAda;Obi;5;A\nBen;Ito;6;A", ["5A", "6A"]),
        ("Forename,Surname,Reg Group\nAda,Obi,Oak\nBen,Ito,Elm\nCy,Day,oak", ["Oak", "Elm"]),
    ],
)
def test_several_classes_are_never_merged_unasked(text, classes):
    with pytest.raises(SeveralClasses) as several:
        names(text)
    assert list(several.value.roster.classes) == classes


def test_a_class_of_mixed_ages_is_one_class():
    assert names("Name,Year,Class\nAda Obi,4,Oak\nBen Ito,5,Oak") == [ADA, BEN]


def test_the_command_asks_which_class_and_takes_the_answer():
    path = SAMPLES / "several-classes.csv"
    with pytest.raises(CommandError, match=r"5A, 6B.*--from-class"):
        command(path, "--dry-run")
    assert command(path, "--dry-run", "--from-class", "6b") == "Kaspar\tLindqvist\nNoor\tHaddadi\n"
    assert command(path, "--dry-run", "--from-class", "*").count("\n") == 4
    with pytest.raises(CommandError, match="no class called “7C”"):
        command(path, "--dry-run", "--from-class", "7C")


def test_a_list_of_accounts_without_roles_or_grades_is_asked_about(tmp_path):
    text = "sourcedId,username,givenName,familyName\n1,p@x.example,Pat,Roy\n2,a@x.example,Ada,Obi"
    with pytest.raises(RolesUnclear):
        names(text)
    (tmp_path / "users.csv").write_text(text)
    assert command(tmp_path / "users.csv", "--dry-run", "--keep-row=3") == "Ada\tObi\t2\n"


def test_a_column_of_types_is_a_role_only_if_it_has_students():
    assert names("Name,Type\nAda Obi,Student\nPat Roy,Staff\nBen Ito,Student") == [ADA, BEN]
    assert names("Name,Type\nAda Obi,Day\nBen Ito,Boarder") == [ADA, BEN]


def test_the_command_says_which_encoding_it_used_and_takes_another(tmp_path, capsys):
    (path := tmp_path / "list.txt").write_bytes("Ada Obi\nSeán Roy".encode("mac_roman"))
    with pytest.raises(CommandError, match=r"read as Windows-1252.*--encoding"):
        command(path, "--dry-run", "--encoding=windows-1252")
    call_command("import_roster", path, "--dry-run", "--encoding=mac-roman")
    assert "read as Mac Roman" in capsys.readouterr().err
    assert command(path, "--dry-run", "--encoding=mac-roman") == "Ada\tObi\nSeán\tRoy\n"


def test_what_a_spreadsheet_does_to_a_file_misleads_nobody(classroom):
    assert names("Full name（FULL_NAME）,Identifier（IDENTIFIER）\nAda Obi,7\nBen Ito,#REF!") == [
        Name("Ada", "Obi", "7"),
        BEN,
    ]
    with pytest.raises(ValueError, match="“Nombre” is empty"):
        names("Apellidos;Nombre\nObi;\nIto;")
    load(classroom, "Name;Id\nAda Obi;30411")
    assert [each.question for each in preview(classroom=classroom, names=names("Name;Id\nAda Obi;30,411"))] == [None]
