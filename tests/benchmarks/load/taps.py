"""What a simulated child taps, given nothing but the HTML of their screen."""

import html
import json
import re

from analytics.simulation import arithmetic
from games.rules.capture import solver
from games.rules.capture.board import FREE, SEAT_LETTERS, Square
from games.rules.written import Written

_MOVE = re.compile(r'data-move="([^"]+)"')
_TAG = re.compile(r"<[^>]+>")
_ADDEND = re.compile(r"<span data-addend>(.*?)</span> [+=]")
_SECTION = re.compile(r'id="section-(\d+)-\d+" class="board-section(?: is-held ink-(\d))?')


def attribute(page, name):
    found = re.search(rf'{name}="([^"]*)"', page)
    return html.unescape(found[1]) if found else None


def has_something_to_do(screen):
    return 'class="veil"' not in screen and 'data-move="' in screen


def choose(screen, child, chance):
    offered = [json.loads(html.unescape(each)) for each in _MOVE.findall(screen)]
    first = {move["kind"]: move for move in reversed(offered)}
    if "cannot-move" in first:
        return _at_capture(screen, [move for move in offered if move["kind"] == "build"], chance)
    if "join" in first:
        addends = [Written.parse(_TAG.sub("", each)) for each in _ADDEND.findall(screen)]
        return first["join"] | {"total": str(arithmetic.add(child, addends, chance))}
    return chance.choice([move for move in offered if move["kind"] == offered[0]["kind"]])


def _at_capture(screen, builds, chance):
    squares = {}
    for square, holder in _SECTION.findall(screen):
        squares[square] = squares.get(square, "") + (SEAT_LETTERS[int(holder)] if holder else FREE)
    board = tuple(map(Square, squares.values()))
    if built := attribute(screen, "data-fraction"):
        ways = solver.Placements(board, int(attribute(screen, "data-seat")), Written.parse(built))
        return {"kind": "colour", "fraction": built, "sections": ways.play(chance.choice(ways.results)).sections}
    fractions = [(move, Written.parse(move["fraction"])) for move in builds]
    fitting = [move for move, each in fractions if each.top % each.bottom and solver.fits(board, each)]
    return chance.choice(fitting) if fitting else {"kind": "cannot-move"}
