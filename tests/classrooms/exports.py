"""A made-up school, exported in each format. The headers are those of the specifications."""

import io
import zipfile

from tests.classrooms.files import as_text

ONEROSTER_CLASSES = (
    "sourcedId,status,dateLastModified,title,grades,courseSourcedId,classCode,classType,location,schoolSourcedId,"
    "termSourcedIds,subjects,subjectCodes,periods"
)
ONEROSTER_ENROLMENTS = (
    "sourcedId,status,dateLastModified,classSourcedId,schoolSourcedId,userSourcedId,role,primary,beginDate,endDate"
)
HEADERS = {
    "1.1": {
        "users": "sourcedId,status,dateLastModified,enabledUser,orgSourcedIds,role,username,userIds,givenName,"
        "familyName,middleName,identifier,email,sms,phone,agentSourcedIds,grades,password",
        "classes": ONEROSTER_CLASSES,
        "enrollments": ONEROSTER_ENROLMENTS,
    },
    "1.2": {
        "users": "sourcedId,status,dateLastModified,enabledUser,username,userIds,givenName,familyName,middleName,"
        "identifier,email,sms,phone,agentSourcedIds,grades,password,userMasterIdentifier,resourceSourcedIds,"
        "preferredGivenName,preferredMiddleName,preferredFamilyName,primaryOrgSourcedId,pronouns",
        "roles": "sourcedId,status,dateLastModified,userSourcedId,roleType,role,beginDate,endDate,orgSourcedId,"
        "userProfileSourcedId",
        "classes": ONEROSTER_CLASSES,
        "enrollments": ONEROSTER_ENROLMENTS,
    },
    "sds": {
        "users": "sourcedId,username,givenName,familyName,password,activeDirectoryMatchId,email,phone,sms",
        "roles": "userSourcedId,orgSourcedId,role,sessionSourcedId,grade,isPrimary,roleStartDate,roleEndDate",
        "classes": "sourcedId,orgSourcedId,title,sessionSourcedIds,courseSourcedId",
        "enrollments": "classSourcedId,userSourcedId,role",
    },
}


def person(key, role, name, **more):
    given, family = name.split()
    address = f"{given.lower()}@school.example"
    return {"sourcedId": key, "role": role, "givenName": given, "familyName": family, "username": address, **more}


def enrolment(room, user, role="student", **more):
    return {"sourcedId": f"{room}-{user}", "classSourcedId": room, "userSourcedId": user, "role": role, **more}


def small_school():
    return {
        "users": [
            person("t1", "teacher", "Gwen Hall", email="G.Hall@school.example"),
            person("t2", "teacher", "Ravi Rao"),
            person("s1", "student", "Zoë Obi", grades="04", grade="04"),
            person("p1", "guardian", "Pat Obi"),
            person("s2", "student", "Ben Ito", grades="04", grade="04"),
            person("s3", "student", "Cleo Park"),
        ],
        "classes": [{"sourcedId": "c1", "title": "Otters"}, {"sourcedId": "c2", "title": "Herons"}],
        "enrollments": [
            enrolment("c1", "t1", "teacher", primary="true"),
            enrolment("c2", "t2", "teacher"),
            *(enrolment(room, user) for room, user in [("c1", "s1"), ("c1", "s2"), ("c2", "s3")]),
        ],
    }


def files_of(school, version):
    roles = [
        each | {"sourcedId": f"r{each['sourcedId']}", "userSourcedId": each["sourcedId"]} for each in school["users"]
    ]
    files = {}
    for name, header in HEADERS[version].items():
        rows = [[row.get(column, "") for column in header.split(",")] for row in (school | {"roles": roles})[name]]
        files[f"{name}.csv"] = as_text([header.split(","), *rows])
    if version != "sds":
        listed = [[f"file.{name}", "bulk"] for name in HEADERS[version]]
        files["manifest.csv"] = as_text([["propertyName", "value"], ["oneroster.version", version], *listed])
    return files


def zipped(files, folder=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(folder + name, text)
    return data.getvalue()


def spreadsheet(classes):
    """From (class, teacher's address) to the numbers of its children, who are named by them."""
    rows = [[room, teacher, *child(number)] for (room, teacher), numbers in classes.items() for number in numbers]
    return as_text([["Class", "Teacher email", "First name", "Last name", "Student ID"], *rows]).encode()


def child(number):
    given = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gita", "Hugo", "Ines", "Jonah", "Kemi"][number % 11]
    family = "".join(
        ["ba", "ko", "ri", "mu", "te", "lo", "na", "si", "du", "ve"][int(digit)] for digit in f"{number:03}"
    )
    return given, family.title(), f"S{number:04}"
