from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from tests import cast


def test_a_sign_in_that_djangos_own_sessions_stored_still_holds_until_it_expires(owner, settings):
    ours, settings.SESSION_ENGINE = settings.SESSION_ENGINE, "django.contrib.sessions.backends.db"
    cookies = cast.client_for(owner).cookies
    settings.SESSION_ENGINE, teacher = ours, Client()
    teacher.cookies = cookies
    assert teacher.get("/classes/").status_code == 200
    Session.objects.update(expire_date=timezone.now())
    assert teacher.get("/classes/").status_code == 302
