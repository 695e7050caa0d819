"""What one heading means, whatever is written around it."""

import re
import unicodedata
from functools import lru_cache

from classrooms.names import in_order

# Headings without case, accents, spacing or punctuation. Where a file has several of a kind, the earliest here wins.
GIVEN = (
    "roepnaam", "firstname", "givenname", "forename", "firstnames", "givennames", "forenames", "first", "given",
    "fname", "legalforename", "legalfirstname", "legalgivenname", "preferredforename", "preferredfirstname",
    "chosenname", "christianname", "prenom", "vorname", "voornaam", "nombres", "preferredgivenname", "namefirst",
    "prenoms", "prenomusuel", "rufname", "vornamen", "voornamen", "primernombre", "primeironome", "fornamn", "fornavn",
    "etunimi", "imie", "imiona", "prenom1", "firstname1", "givenname1", "forename1", "1erprenom", "premierprenom",
)  # fmt: skip
FAMILY = (
    "lastname", "familyname", "surname", "last", "family", "lname", "legalsurname", "legallastname", "legalfamilyname",
    "preferredsurname", "preferredlastname", "nomdefamille", "nachname", "familienname", "achternaam", "apellidos",
    "apellido", "cognome", "sobrenome", "preferredfamilyname", "namelast", "surnames", "lastnames", "nomdusage",
    "nomdenaissance", "zuname", "familienaam", "apelido", "apelidos", "cognoms", "efternamn", "efternavn", "etternavn",
    "sukunimi", "nazwisko", "primerapellido", "apellido1", "1erapellido", "1apellido", "1oapellido", "apellidopaterno",
    "primercognom", "cognom1", "firstsurname", "surname1", "lastname1", "firstlastname", "paternalsurname",
    "paternallastname", "prijmeni", "priezvisko", "soyadi", "longname", "langname",
)  # fmt: skip
SECOND_FAMILY = (
    "segundoapellido", "apellido2", "2oapellido", "2apellido", "2doapellido", "apellidomaterno", "segoncognom",
    "cognom2", "secondsurname", "surname2", "lastname2", "secondlastname", "secondfamilyname", "maternalsurname",
    "maternallastname",
)  # fmt: skip
PARTICLE = (
    "tussenvoegsel", "tussenvoegsels", "tussenv", "voorvoegsel", "voorvoegsels", "infix", "particle", "particule",
    "nameparticle", "surnameprefix", "lastnameprefix", "familynameprefix", "vorsatzwort", "namensvorsatz",
    "namensbestandteilvorangestellt",
)  # fmt: skip
FAMILY_FIRST = (
    "lastfirst", "lastnamefirstname", "surnameforename", "surnamefirstname", "familygiven", "namelastfirst",
    "sortablename", "nomprenom", "nometprenom", "namevorname", "nachnamevorname", "cognomeenome", "cognomenome",
    "apellidosynombre", "apellidosynombres", "apellidosnombre", "nazwiskoiimie", "cognomsinom",
)  # fmt: skip
WHOLE = (
    *FAMILY_FIRST, "fullname", "name", "names", "firstlast", "firstnamelastname", "forenamesurname", "student",
    "students", "pupil", "pupils", "learner", "child", "children", "displayname", "nom", "nombre", "nome", "naam",
    "eleve", "alumno", "firstandlastname", "firstnameandlastname", "firstnameandsurname", "namefirstlast",
    "nomcomplet", "prenomnom", "prenometnom", "nombrecompleto", "nombreyapellidos", "nomecompleto", "nomeecognome",
    "vorundnachname", "volledigenaam", "eleves", "alumnos", "alumnoa", "estudiante", "aluno", "alunno", "leerling",
    "schuler", "schulerin", "navn", "namn", "imieinazwisko",
)  # fmt: skip
SCHOOL_ID = (
    "sisuserid", "sisid", "sourcedid", "studentnumber", "idnumber", "upn", "uniquepupilnumber", "admissionnumber",
    "admissionno", "admno", "studentid", "pupilid", "studentno", "pupilnumber", "localid", "schoolsid", "id",
    "childsreference", "uniquepupilno", "personid", "personnumber", "orgdefinedid", "externalid", "externkey",
    "uniqueid", "identifier",
    "ine", "ssid", "stateid", "permid", "otherid", "adno", "stamnummer", "matricule", "matricula", "matricola", "nia",
    "lasid", "sasid", "oen", "nsn", "scn", "uniqueuserid", "noidescolar", "childsid",
)  # fmt: skip
CLASS = (
    "class", "classname", "homeroom", "homeroomname", "homeclass", "form", "formclass", "formgroup", "reg", "reggroup",
    "registrationgroup", "tutorgroup", "classroom", "section", "sectionname", "classe", "libelleclasse",
    "classederattachement", "division", "klasse", "klassename", "klas", "stamklas", "stamgroep", "groep", "clase",
    "grupo", "unidad", "turma", "sezione", "enrolledin", "orgunitpath", "regform", "rollclass", "hr", "klass", "klasa",
    "trida", "luokka", "room",
)  # fmt: skip
# Where a list names no class, these tell its classes apart.
CLASS_TEACHER = ("homeroomteacher", "classteacher", "teacher", "teachername")
# "B", where another column has the 5.
CLASS_LETTER = ("section", "division", "sezione", "letra", "letracurso", "stream")
GRADE = ("grade", "grades", "gradelevel")
YEAR = (*GRADE, "year", "yeargroup", "curso", "grado", "niveau", "jahrgang", "leerjaar", "ano")
ROLE = ("role", "role1")
# These may head anything, so they count as roles only if they call somebody a student.
MAYBE_ROLE = ("usertype", "type", "persontype", "accounttype", "userrole", "roles", "rol", "rolle", "profil")
KNOWN = frozenset((*GIVEN, *FAMILY, *SECOND_FAMILY, *PARTICLE, *WHOLE, *SCHOOL_ID))
_ALL = KNOWN | {*CLASS, *YEAR, *ROLE, *MAYBE_ROLE}
# Too common to be picked out of a longer heading, as in "Last login".
_ONLY_ALONE = {"first", "given", "last", "family", "longname", "nombres"}
_TELLING = frozenset((*GIVEN, *FAMILY, *SECOND_FAMILY, *PARTICLE, *FAMILY_FIRST, "fullname")) - _ONLY_ALONE

_CHILD = (
    "students?|stu|stud|pupils?|childs?|learners?|scholar|eleves?|enfant|alumn[oa]s?|estudiante|alun[oa]|alunn[oa]"
    "|leerling|schuler(?:in|s)?|kind(?:es)?"
)
_FILLER = re.compile(rf"{_CHILD}|s|of|the|your|what|is|please|enter|required|optional|de|du|del|do|des|l|d|van")
_CHILDS_REFERENCE = re.compile(r"id|idno|number|no|nr|n|num|nummer|numero|code|codigo|ref|reference|key|identifiant")
_SOMEONE_ELSE = re.compile(
    r"parents?|guardians?|carers?|mothers?|fathers?|mum|mom|dad|contacts?|emergency|sibling|teachers?|staff|tutor"
    r"|doctor|school|responsables?|representant|mere|pere|madre|padre|mutter|vater|eltern|erziehungs\w+|ouders?"
    r"|verzorger|enseignant|professeur|\w*lehrer\w*|leerkracht"
)
_ANOTHER_NAME = re.compile(r"middle|initials?|phonetic|pronunciation|previous|former|maiden|sorted|order|by|login|user")
_ANOTHER_ID = re.compile(r"mail|login|user|class|course|section|group|family|house|enrol|response|national|photo")
_TEACHER = re.compile(
    r"(co)?teachers?|instructor|enseignante?s?|professeurs?|\w*lehrer(in)?|lehrkraft|leerkracht|docente?|profesora?"
    r"|professora?|maestr[oa]|insegnante"
)
_BRACKETS = re.compile(r"\(([^)]*)\)|\[([^\]]*)\]")
# PowerSchool's "[1]LastFirst" and "STUDENTS.LastFirst", and a template's "First name (required)".
DECORATION = re.compile(r"^\[\w+\]|^students\.|\((required|optional|upn)\)", re.IGNORECASE)


def heading(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:80]).casefold()))


def meaning(text: str) -> str:
    """One of the headings above, if that is all it says once brackets and words such as "Student's" are taken off."""
    return _meaning(text[:80])


@lru_cache(maxsize=1024)
def _meaning(text: str) -> str:
    text = DECORATION.sub("", unicodedata.normalize("NFKC", text))
    for plain in (heading(text.replace("#", "number")), heading(text)):
        if plain in _ALL:
            return plain
    if not any(map(_SOMEONE_ELSE.fullmatch, _words(text))):
        inside = [round_ or square for round_, square in _BRACKETS.findall(text)]
        for part in (text, _BRACKETS.sub(" ", text), *(each for each in inside if heading(each) not in WHOLE)):
            if found := _without_filler(part):
                return found
        if is_about_a_child(text) and _words(text)[-1:] == ["id"] and not _ANOTHER_ID.search(heading(text)):
            return "childsid"  # with its system's name in front
    return heading(text)


def _without_filler(text: str) -> str:
    words = _words(text.replace("#", " number "))
    telling = "".join(word for word in words if not _FILLER.fullmatch(word))
    run_together = re.sub(rf"^(?:{_CHILD})(?<!s(?=urname))|(?:{_CHILD})$", "", "".join(words))
    is_a_childs = run_together != "".join(words) or is_about_a_child(text)
    start = words[: next((at for at in range(len(words), 0, -1) if not _FILLER.fullmatch(words[at - 1])), 0)]
    for rest in ("".join(words), "".join(start), telling, run_together):
        if is_a_childs and _CHILDS_REFERENCE.fullmatch(rest):
            return "childsreference"
        if rest in _ALL:
            return rest
    return ""


def name_within(text: str) -> str:
    """A heading of a name that stands among unknown words, as in "Roster: First Name 2026"."""
    words = _words(text[:80])
    if len(words) > 7 or any(_SOMEONE_ELSE.fullmatch(word) or _ANOTHER_NAME.fullmatch(word) for word in words):
        return ""
    runs = ("".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1))
    found = sorted((run for run in runs if run in _TELLING), key=len, reverse=True)
    has_both = any(run in GIVEN for run in found) and any(run in FAMILY for run in found)
    return found[0] if found and (found[0] in FAMILY_FIRST or not has_both) else ""


def is_about_a_child(text: str) -> bool:
    return any(re.fullmatch(_CHILD, word) for word in _words(text[:80]))


def is_someone_elses(meaning: str) -> bool:
    """Such as "Contact type", whose "Parent" isn't said of the child."""
    return bool(_SOMEONE_ELSE.search(meaning))


def is_about_a_teacher(text: str) -> bool:
    words = _words(text[:80])
    if "staff" in words and {"email", "mail"} & set(words):
        return True
    # A tutor alone is a parent in Spanish and French.
    return any(map(_TEACHER.fullmatch, words)) or ("tutor" in words and bool({"form", "class"} & set(words)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", in_order(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
