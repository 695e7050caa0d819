"""CPU time of signing in and of reading or refusing a roster: python -m tests.benchmarks.getting_in"""

import statistics
import time
from contextlib import suppress

from tests.benchmarks.scratch import scratch_database


def milliseconds(action, *arguments):
    started = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - started)


def signing_in():
    from django.contrib.auth.hashers import make_password
    from django.test import Client

    from tests import cast
    from tests.classrooms.pages import scan, tap_pictures, url

    classroom = cast.make_class(cast.make_teacher())
    children, device = cast.make_students(classroom, 30), Client()

    def by_hand(child):
        device.cookies.clear()
        device.get("/")
        device.get(url("join"), {"code": classroom.code}, follow=True)
        device.post(url("names", classroom.code), {"student": child.pk}, follow=True)
        assert tap_pictures(child, device=device).cookies["student"]

    def by_card(child):
        device.cookies.clear()
        assert scan(child.card_key, device).cookies["student"]

    one_hash = statistics.median(milliseconds(make_password, "a password", None, "pbkdf2_sha256") for _run in range(3))
    print(f"one password hash: {one_hash:.0f} ms")
    for way in (by_hand, by_card):
        cost = statistics.median(milliseconds(way, child) for child in children)
        print(f"a child signs in {way.__name__.replace('_', ' ')}: {cost:.0f} ms, {cost / one_hash:.2f} of a hash")


def reading():
    from classrooms.rosters.reading import read_file
    from classrooms.spreadsheets import Unreadable
    from tests.classrooms.files import as_text, as_workbook, bomb, with_entry

    def read(data):
        with suppress(Unreadable):
            read_file(data)

    def rows(count):
        return [["First name", "Last name", "Id"], *[["Ada", f"Obi {n}", f"{n:06}"] for n in range(count)]]

    def padded(filler):
        end, sheet = b"</sheetData>", "xl/worksheets/sheet1.xml"
        return with_entry(as_workbook(rows(1)), sheet, lambda xml: xml.replace(end, filler + end))

    files = {
        "read 2,000 students from CSV": as_text(rows(2000)).encode(),
        "read 2,000 students from XLSX": as_workbook(rows(2000)),
        "refuse 6 MB": b"Ada Obi\n" * 750_000,
        "refuse 200,000 rows of CSV": as_text(rows(200_000)).encode(),
        "refuse 20,000 rows of XLSX": as_workbook(rows(20_000)),
        "refuse an XLSX that unpacks to 200 MB": bomb(200 * 2**20),
        "refuse 5 MB of empty lines": b"\n" * 5_000_000,
        "refuse 5 MB of tiny cells": (b"1," * 1250 + b"\n") * 2000,
        "refuse an XLSX of 1.7 million empty rows": padded(b"<row/>" * 1_700_000),
        "read an XLSX with as many empty cells as allowed": padded((b"<row>" + b"<c/>" * 1000 + b"</row>") * 650),
    }
    for name, data in files.items():
        print(f"{name}: {milliseconds(read, data):.0f} ms")


if __name__ == "__main__":
    with scratch_database():
        signing_in()
        reading()
