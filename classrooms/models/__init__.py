from classrooms.models.classroom import Classroom
from classrooms.models.earlier_name import EarlierName
from classrooms.models.imports import Import, ImportedClass, ImportedStudent
from classrooms.models.invitation import Invitation
from classrooms.models.privacy import Erasure, Expiry, LogEntry
from classrooms.models.school import School
from classrooms.models.school_account import SchoolAccount
from classrooms.models.student import Enrolment, Student
from classrooms.models.teacher import Role, Teacher
from classrooms.models.token import ApiToken
from classrooms.models.tries import Tries, WrongPictures

__all__ = [
    "ApiToken",
    "Classroom",
    "EarlierName",
    "Enrolment",
    "Erasure",
    "Expiry",
    "Import",
    "ImportedClass",
    "ImportedStudent",
    "Invitation",
    "LogEntry",
    "Role",
    "School",
    "SchoolAccount",
    "Student",
    "Teacher",
    "Tries",
    "WrongPictures",
]
