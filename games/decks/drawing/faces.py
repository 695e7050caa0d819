"""What is printed on a card, in a box 100 wide and 140 high."""

from functools import cache, lru_cache
from math import cos, pi, sin

from games.rules.decks.cards import Card, Representation
from games.rules.written import Written

INK = "#1d2b3a"
PAPER = "#fffdf7"
_FRAMES = {Representation.NUMERAL: "#2563b0", Representation.DOTS: "#6b3fb5", Representation.PIZZA: "#c2452d"}

# How many dots stand in each row.
_ROWS = {
    2: (1, 1),
    3: (1, 1, 1),
    4: (2, 2),
    5: (2, 1, 2),
    6: (2, 2, 2),
    7: (2, 3, 2),
    8: (2, 2, 2, 2),
    9: (3, 3, 3),
    10: (2, 3, 3, 2),
    11: (3, 3, 3, 2),
    12: (3, 3, 3, 3),
}


@cache
def face(card: Card) -> str:
    draw = {Representation.NUMERAL: _numeral, Representation.DOTS: _dots, Representation.PIZZA: _pizza}
    return _blank(PAPER, _FRAMES[card.representation]) + draw[card.representation](card)


@lru_cache(maxsize=256)
def goal_face(goal: Written, word: str) -> str:
    if not goal.has_bar:
        number = _text(goal.top, 50, 108, 72)
    elif not goal.whole:
        number = _stack(goal.top, goal.bottom, 50, 82, 42)
    else:
        size = 38 if goal.bottom < 10 else 29
        number = _text(goal.whole, 29, 102, 56) + _stack(goal.top, goal.bottom, 67, 82, size)
    return _blank("#ffd75e", "#8a5a00") + _banner(word, "#8a5a00") + number


def bonus_face(word: str) -> str:
    points = " ".join(_point(50, 82, 34 if at % 2 == 0 else 15, at / 10) for at in range(10))
    star = f'<polygon points="{points}" fill="#ffc83d" stroke="#8a5a00" stroke-width="2" stroke-linejoin="round"/>'
    return _blank("#e6f7ef", "#14735a") + _banner(word, "#14735a") + star


def back() -> str:
    return (
        _blank("#23408e", "#9db8f5")
        + '<circle cx="50" cy="70" r="27" fill="none" stroke="#9db8f5" stroke-width="3"/>'
        + '<path d="M35 70h30M50 57v.1M50 83v.1" stroke="#ffd75e" stroke-width="7" stroke-linecap="round"/>'
    )


def _blank(paper: str, frame: str) -> str:
    return (
        f'<rect width="100" height="140" rx="9" fill="{PAPER}"/>'
        f'<rect x="5" y="5" width="90" height="130" rx="6" fill="{paper}" stroke="{frame}" stroke-width="2.5"/>'
    )


def _banner(word: str, colour: str) -> str:
    band = f'<path d="M5 31V11a6 6 0 0 1 6-6h78a6 6 0 0 1 6 6v20z" fill="{colour}"/>'
    return band + _text(word, 50, 24.5, 18, "#fff")


def _text(text: object, x: float, y: float, size: float, colour: str = INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{colour}">{text}</text>'


def _stack(top: int, bottom: int, x: float, y: float, size: float) -> str:
    half = size * (0.4 if bottom < 10 else 0.62)
    return (
        _text(top, x, y - size * 0.2, size)
        + f'<path d="M{x - half:g} {y}h{2 * half:g}" stroke="{INK}" stroke-width="4" stroke-linecap="round"/>'
        + _text(bottom, x, y + size * 0.92, size)
    )


def _numeral(card: Card) -> str:
    return _stack(card.top, card.bottom, 50, 70, 52)


def _dots(card: Card) -> str:
    rows = _ROWS[card.bottom]
    gap = min(82 / max(rows), 116 / len(rows), 48)
    places = [
        (50 + (column - (count - 1) / 2) * gap, 70 + (row - (len(rows) - 1) / 2) * gap)
        for row, count in enumerate(rows)
        for column in range(count)
    ]
    colour = _FRAMES[Representation.DOTS]
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{gap * 0.37:.1f}" fill="{colour if at < card.top else "#fff"}"/>'
        for at, (x, y) in enumerate(places)
    )
    return f'<g stroke="{colour}" stroke-width="2.5">{dots}</g>'


def _pizza(card: Card) -> str:
    """Toppings on the slices that count; a bare plate, with its cuts, where they are gone."""
    left = card.top / card.bottom
    turns = [at / card.bottom for at in range(card.bottom + 1)]
    cuts, marks = (
        "".join(f"M50 70L{_point(50, 70, 39, turn)}" for turn in some)
        for some in (turns[: card.top + 1], turns[card.top + 1 : -1])
    )
    if card.bottom <= 4:
        toppings, size = [(13, 0.5), (25, 0.27), (25, 0.73)], 9.0
    else:
        toppings, size = [(15, 0.5), (26, 0.5)], 8.5 if card.bottom <= 8 else 5
    pepperoni = "".join(
        f"M{_point(50, 70, radius, (at + across) / card.bottom)}h.1"
        for at in range(card.top)
        for radius, across in toppings
    )
    return (
        '<circle cx="50" cy="70" r="42" fill="#cfd9e4"/>'
        '<circle cx="50" cy="70" r="39" fill="#f3f6fa" stroke="#66788c" stroke-width="1.2"/>'
        f'<path d="{marks}" stroke="#55667a" stroke-width="1.6"/>'
        f'<path d="{_wedge(39, left)}" fill="#d08a35" stroke="#6b3510" stroke-width="1.6" stroke-linejoin="round"/>'
        f'<path d="{_wedge(33.5, left)}" fill="#ffd35c"/>'
        f'<path d="{pepperoni}" stroke="#c92f22" stroke-width="{size}" stroke-linecap="round"/>'
        f'<path d="{cuts}" stroke="#6b3510" stroke-width="2" stroke-linecap="round"/>'
    )


def _wedge(radius: float, turn: float) -> str:
    return f"M50 70v-{radius}A{radius} {radius} 0 {int(turn > 0.5)} 1 {_point(50, 70, radius, turn)}z"


def _point(x: float, y: float, radius: float, turn: float) -> str:
    """Clockwise from the top."""
    return f"{x + radius * sin(2 * pi * turn):.1f},{y - radius * cos(2 * pi * turn):.1f}"
