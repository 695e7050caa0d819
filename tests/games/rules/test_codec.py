import ast
import json
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import pytest

import games.rules
from games.rules import codec
from games.rules.game import Strength
from games.rules.refusal import Refusal
from games.rules.written import Written


@dataclass(frozen=True)
class SampleMove:
    answer: Written
    places: tuple[tuple[int, int], ...]
    share: Fraction | None = None
    strength: Strength = Strength.GENTLE


STORED = {"kind": "sample-move", "answer": "1 2/4", "places": [[0, 1]], "share": "3/2", "strength": "sharp"}


def test_the_stored_form_is_plain_json_with_fractions_as_text():
    move = SampleMove(Written(2, 4, whole=1), ((0, 1),), Fraction(3, 2), Strength.SHARP)
    assert codec.encode_tagged(move) == STORED
    assert codec.decode_tagged([SampleMove], STORED) == move


def test_a_record_from_before_a_field_existed_takes_its_default():
    assert codec.decode(SampleMove, {"answer": "1", "places": []}).strength is Strength.GENTLE


@pytest.mark.parametrize(
    ("field", "junk"),
    [
        ("answer", 0.5),
        ("places", [[0]]),
        ("places", [[0, True]]),
        ("share", "1/0"),
        ("share", "1e999"),
        ("strength", []),
    ],
)
def test_a_wrong_value_is_refused_by_its_fields_name(field, junk):
    with pytest.raises(Refusal, match=f"“{field}”"):
        codec.decode(SampleMove, STORED | {field: junk})


def test_the_rules_import_only_the_standard_library_and_each_other():
    imported = set()
    for source in Path(games.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {node.module} if isinstance(node, ast.ImportFrom) else {each.name for each in node.names}
    foreign = {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names}
    assert {name for name in foreign if not name.startswith("games.rules")} == set()


def test_the_quick_text_is_the_stored_form():
    move = SampleMove(Written(2, 4, whole=1), ((0, 1),), Fraction(3, 2), Strength.SHARP)
    assert json.loads(codec.as_json((move, None))) == [codec.encode(move), None]


@dataclass(frozen=True)
class SampleGame:
    moves: tuple[SampleMove, ...]
    round: int


def test_text_that_reuses_earlier_parts_follows_what_changed_and_writes_only_that(monkeypatch):
    half, third = (SampleMove(Written(1, bottom), ()) for bottom in (2, 3))
    _text, parts = codec.as_json_reusing(SampleGame((half, half), 1), ())
    written, encode = [], codec._json.encode
    monkeypatch.setattr(codec._json, "encode", lambda part: written.append(part) or encode(part))
    text, _parts = codec.as_json_reusing(SampleGame((third, half), 2), parts)
    rest = {"places": [], "share": None, "strength": "gentle"}
    assert json.loads(text) == {"moves": [{"answer": "1/3", **rest}, {"answer": "1/2", **rest}], "round": 2}
    assert written == [third]
