import pytest

from classrooms.names import Name, match_key, short_names, split_name


@pytest.mark.parametrize(
    ("written", "given", "family"),
    [
        ("Priya", "Priya", ""),
        ("  Zoë \u00a0 Tremblay ", "Zoë", "Tremblay"),
        ("Tremblay,Zoë", "Zoë", "Tremblay"),
        ("Mary Ann O'Neill", "Mary Ann", "O'Neill"),
        ("Mateo de la Cruz", "Mateo", "de la Cruz"),
        ("Anna Sophie van der Berg", "Anna Sophie", "van der Berg"),
        ("Ben Van Dyke", "Ben", "Van Dyke"),
        ("Van Morris", "Van", "Morris"),
        ("Minh Le", "Minh", "Le"),
        ("Niamh Ní Bhriain", "Niamh", "Ní Bhriain"),
        ("José Ortega y Gasset", "José", "Ortega y Gasset"),
        ("Léa LE GOFF MARTIN", "Léa", "LE GOFF MARTIN"),
        ("Martin King Jr.", "Martin", "King Jr."),
        ("Martin King, Jr.", "Martin", "King Jr."),
        ("King, Martin, III", "Martin", "King III"),
        ("King Jr., Martin Luther", "Martin Luther", "King Jr."),
        ("da Silva, Junior", "Junior", "da Silva"),
        ("Мария Иванова", "Мария", "Иванова"),
        ("王，小明", "小明", "王"),
        ("\u202eAda\u200b Obi", "Ada", "Obi"),
    ],
)
def test_a_written_name_is_split(written, given, family):
    assert split_name(written) == Name(given, family)


def test_names_match_whatever_their_case_spacing_and_encoding():
    assert match_key("Zoë", "O'Neill") == match_key("ZOE\u0308 ", " o’neill")
    assert match_key("Zoë", "Roy") != match_key("Zoe", "Roy")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (["Sam Lee", "Ada Lee"], ["Sam", "Ada"]),
        (["Sam Lee", "sam de la Cruz", "Sam"], ["Sam L.", "sam C.", "Sam"]),
        (["Sam Lewis", "Sam Lopez"], ["Sam Le.", "Sam Lo."]),
        (["Sam O'Neill", "Sam O'Brien"], ["Sam O'N.", "Sam O'B."]),
        (["Sam Johnson", "Sam Johnston"], ["Sam J.", "Sam J."]),
        (["आरव सिंह", "आरव शर्मा"], ["आरव सिं.", "आरव श."]),
    ],
)
def test_classmates_see_no_more_of_a_family_name_than_they_need(written, shown):
    assert short_names([split_name(each) for each in written]) == shown


@pytest.mark.parametrize(
    ("written", "given", "family"),
    [
        ("KERBRAT Anne Sophie", "Anne Sophie", "KERBRAT"),
        ("LE BRAZ Titouan", "Titouan", "LE BRAZ"),
        ("de la TOUR Jean-Luc", "Jean-Luc", "de la TOUR"),
        ("d'ARC Éloïse", "Éloïse", "d'ARC"),
        ("JP Morgan", "JP", "Morgan"),
        ("J.R.R. Tolkien", "J.R.R.", "Tolkien"),
        ("ADA OBI", "ADA", "OBI"),
        ("Ben CJ Carter", "Ben CJ", "Carter"),
    ],
)
def test_capitals_in_front_are_the_family_name_unless_they_could_be_initials(written, given, family):
    assert split_name(written) == Name(given, family)
