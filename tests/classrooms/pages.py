"""Using the pages as a browser would."""

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from classrooms import student_session
from classrooms.students import class_of


def url(name, *arguments):
    return reverse(f"classrooms:{name}", args=[getattr(each, "pk", each) for each in arguments])


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words(response):
    return " ".join(soup(response).get_text(" ").split())


def hidden_fields(response):
    return {field["name"]: field.get("value", "") for field in soup(response).select("main input[type=hidden]")}


def tap_pictures(student, pictures=None, device=None):
    """Gives the device, signed in or not."""
    device = device or Client()
    device.post(
        url("pictures", class_of(student).code), {"student": student.pk, "pictures": pictures or student.pictures}
    )
    return device


def scan(card_key, device=None):
    device = device or Client()
    device.get(url("card", card_key))
    return device


def who_is_on(device):
    cookie = device.cookies.get(student_session.COOKIE)
    return cookie and student_session.student_for(cookie.value)


def as_filled(response, form="main form"):
    """What a browser would send of the form, untouched."""
    sent = {}
    for field in soup(response).select_one(form).select("input[name], select[name]"):
        if field.name == "select":
            sent[field["name"]] = (field.select_one("option[selected]") or field.select_one("option"))["value"]
        elif field.get("type") != "checkbox":
            sent[field["name"]] = field.get("value", "")
        elif field.has_attr("checked"):
            sent.setdefault(field["name"], []).append(field["value"])
    return sent
