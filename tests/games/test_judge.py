import json
import subprocess
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests import serving

CASES = Path(__file__).parent / "cases"
LINES = [line for name in ("frax", "capture") for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def judge(tmp_path, data):
    (tmp_path / "cases").write_bytes(data)
    printed = StringIO()
    call_command("judge", str(tmp_path / "cases"), stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_the_command_agrees_with_every_case_and_needs_no_database(tmp_path):
    cases = [json.loads(line) for line in LINES]
    expected = [case.pop("expect") for case in cases]
    ran = subprocess.run(
        [*serving.MANAGE, "judge"],
        input="\n".join(map(json.dumps, cases)),
        env=serving.own_environment(tmp_path),
        capture_output=True,
        text=True,
        check=True,
    )
    assert [json.loads(line) for line in ran.stdout.splitlines()] == expected
    assert list(tmp_path.rglob("*.sqlite3")) == []


@pytest.mark.parametrize("bad", [b"{not json", b"[1]", b'{"game": []}', b'{"game": "frax"}', b"\xff\x00", b"[" * 9999])
def test_a_malformed_line_gets_an_error_and_the_rest_are_judged(tmp_path, bad):
    first, error, last = judge(tmp_path, b"\n".join([LINES[0].encode(), bad, LINES[-1].encode()]))
    assert (first, last) == (json.loads(LINES[0])["expect"], json.loads(LINES[-1])["expect"])
    assert (bool(error["error"]), error["line"]) == (True, 2)


@pytest.mark.parametrize("line", [LINES[0], LINES[-1]], ids=["frax", "capture"])
def test_junk_in_any_field_gets_a_verdict(tmp_path, line):
    case = json.loads(line)
    junk = [None, -1, 1.5, "x", "1/0", [], [None], [[-1, 1]], [{}], [0, 0], {}, 10**30]
    garbled = [json.dumps(case | {field: value}) for field in case for value in junk]
    for name in {"claims", "board"} & set(case):
        entry = case[name][0]
        garbled += [json.dumps(case | {name: [entry | {field: value}]}) for field in entry for value in junk]
    assert len(judge(tmp_path, "\n".join(garbled).encode())) == len(garbled)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(tmp_path, encoding):
    assert judge(tmp_path, f"{LINES[0]}\r\n\r\n".encode(encoding)) == [json.loads(LINES[0])["expect"]]


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"nowhere\.jsonl: No such file"):
        call_command("judge", "nowhere.jsonl")
