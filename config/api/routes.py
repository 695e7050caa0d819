from django.urls import include, path
from rest_framework.routers import SimpleRouter

from analytics.api.check_ups import CheckUps
from analytics.api.grades import Grades, SchoolReports
from analytics.api.papers import Papers
from analytics.api.reports import Reports
from classrooms.api.account import Account
from classrooms.api.classes import Classes
from classrooms.api.erasing import Erasing
from classrooms.api.imports import Merging, SchoolImports
from classrooms.api.privacy import Privacy
from classrooms.api.school import SchoolClasses, SchoolInvitations, SchoolInviting, SchoolStudents, SchoolTeachers
from classrooms.api.signing_in import SigningIn
from classrooms.api.students import Students
from games.api.decks import BuiltInDecks, Decks
from games.api.games import Games
from games.api.groups import Groups
from games.api.matches import Matches
from games.api.me import Me, MyMatches, MySessions
from games.api.path import ClassPaths, MyPath
from games.api.seating import Seating
from games.api.sessions import Sessions
from games.api.units import PlanLessons, Plans

router = SimpleRouter(use_regex_path=False)
for prefix, endpoints in (
    ("account", Account),
    ("classes", Classes),
    ("students", Students),
    ("students", Erasing),
    ("students", Merging),
    ("games", Games),
    ("decks", Decks),
    ("built-in-decks", BuiltInDecks),
    ("sessions", Sessions),
    ("sessions", Seating),
    ("matches", Matches),
    ("papers", Papers),
    ("classes", Reports),
    ("classes", Grades),
    ("classes", CheckUps),
    ("classes", ClassPaths),
    ("classes", Plans),
    ("lessons", PlanLessons),
    ("classes", Groups),
    ("school/teachers", SchoolTeachers),
    ("school/invitations", SchoolInvitations),
    ("school", SchoolInviting),
    ("school/classes", SchoolClasses),
    ("school/students", SchoolStudents),
    ("school", Privacy),
    ("school", SchoolReports),
    ("school", SchoolImports),
    ("me", SigningIn),
    ("me", Me),
    ("me", MyPath),
    ("me/sessions", MySessions),
    ("me/matches", MyMatches),
):
    router.register(prefix, endpoints, basename=endpoints.__name__)

urlpatterns = [path("api/v1/", include(router.urls))]
