"""`fraction-table diagnose`. No test here is given a database, so any query fails it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.analytics.paperwork.worksheet import WORKSHEET
from tests.benchmarks.real_children import agreement


@pytest.fixture
def diagnose(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "sums.csv").write_text(text, encoding="utf-8")
        call_command("diagnose", str(tmp_path / "sums.csv"), *options)
        return capsys.readouterr()

    return run


def test_one_answer_matches_a_pattern_and_names_nobody(diagnose):
    printed = diagnose("student,problem,answer,mark\n17,2/3+3/5,5/8,0\n", "--json")
    assert json.loads(printed.out) == {
        "answers": [
            {"student": "17", "problem": "2/3+3/5", "answer": "5/8", "correct": False, "patterns": ["add-across"]}
        ],
        "students": [{"student": "17", "patterns": [], "suspected": []}],
    }
    assert printed.err == ""


def test_answers_follow_the_file_and_an_unreadable_row_leaves_the_json_whole(diagnose):
    printed = diagnose(WORKSHEET, "--json")
    found = json.loads(printed.out)
    assert [each["student"] for each in found["answers"][:5]] == ["Ada", "Ben", "Cleo", "Dev", "Ada"]
    assert [(each["answer"], each["correct"]) for each in found["answers"][:3]] == [
        ("5/8", False),
        ("1 4/15", True),
        ("", False),
    ]
    assert [each["patterns"] for each in found["students"]] == [["add-across"], [], [], []]
    assert printed.err.startswith("Row 18 was left out. The answer “smudged”")


def test_the_summary_says_what_to_do_and_then_shows_each_child(diagnose):
    summary = diagnose(WORKSHEET).out
    expected = [
        "Sit with these children first: Cleo",
        "Adds the tops and adds the bottoms: Ada\n  Reteach: Write 1/2 + 1/2",
        "Ada: 1 of 4 right\n  Adds the tops and adds the bottoms: 2/3+3/5 = 5/8,",
        "Cleo: 0 of 4 right, 3 left blank\n  Unexplained: 3/4+1/3 = 9/2",
        "Dev: 3 of 4 right\n  Not enough evidence yet: 2/3+3/5 = 5/15",
    ]
    places = [summary.index(each) for each in expected]
    assert places == sorted(places)


def test_patterns_that_cannot_be_told_apart_are_worded_as_one(diagnose):
    rows = "student,problem,answer\nAda,1/2+1/4,2/4\nAda,3/4+1/8,4/8\nAda,1/2+1/6,2/6\nAda,1/3+1/9,2/9\n"
    assert "can't tell apart: Finds a common bottom" in diagnose(rows).out


def test_a_doubtful_date_names_the_option_that_settles_it(diagnose):
    rows = "student,problem,answer\nAda,2/3+3/5,9-Feb\nAda,1/2+1/2,1\n"
    assert "--dates month-first" in diagnose(rows, "--json").err
    assert json.loads(diagnose(rows, "--json", "--dates", "day-first").out)["answers"][0]["answer"] == "9/2"


def test_a_file_that_gives_nothing_fails_with_the_reason(diagnose, tmp_path):
    with pytest.raises(CommandError, match=r"missing\.csv: No such file"):
        call_command("diagnose", str(tmp_path / "missing.csv"))
    with pytest.raises(CommandError, match="Not found: problem, answer"):
        diagnose("student\nAda\n")
    with pytest.raises(CommandError, match="No row could be read"):
        diagnose("student,problem,answer\nAda,1/2x1/3,1/6\n")


def test_the_real_command_makes_no_database_and_prints_any_name_on_any_console(tmp_path):
    (tmp_path / "sums.csv").write_text(WORKSHEET.replace("Ada", "Łucja"), encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("_URL", "_MODULE"))}
    done = subprocess.run(
        [sys.executable, Path(__file__).parents[3] / "manage.py", "diagnose", tmp_path / "sums.csv"],
        env=environment | {"FRACTION_TABLE_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert b"?ucja: 1 of 4 right" in done.stdout
    assert list(tmp_path.rglob("*sqlite*")) == []


def test_the_benchmark_counts_agreement_and_an_unread_row_as_a_miss():
    rows = ["1,1/2+1/3,2/5,0,1", "2,1/2+1/3,2/5,0,0", "3,1/2+1/3,5/6,1,0", "4,1/2+1/3,x,0,1", "5,1/2+1/3,2/7,0,1"]
    counts = agreement("\n".join(["student,problem,answer,marked_correct,coded_add_across", *rows]).encode())
    assert [counts[each] for each in ("both", "found", "coded", "unread", "marked alike")] == [1, 2, 3, 1, 4]
