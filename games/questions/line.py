"""A number line with a mark for every part. Places are percentages of the width, so it stretches."""

from functools import lru_cache
from string import ascii_uppercase


def letter(mark: int) -> str:
    """A mark's name on paper, where 0 is A."""
    lap, place = divmod(mark, len(ascii_uppercase))
    return ascii_uppercase[place] * (lap + 1)


@lru_cache(maxsize=256)
def marked_line(parts: int, wholes: int, chosen: int | None = None, has_letters: bool = False) -> str:
    """Only the whole numbers are labelled. `chosen` is a mark to put a dot on."""
    last = parts * wholes
    drawing = ['<line class="rule" x2="100%" y1="50%" y2="50%"/>']
    for mark in range(last + 1):
        whole, rest = divmod(mark, parts)
        tick = '<line y1="39%" y2="61%"/>' if rest else f'<line y1="31%" y2="69%"/><text y="96%">{whole}</text>'
        name = f'<text class="letter" y="22%">{letter(mark)}</text>' if has_letters else ""
        dot = '<circle class="dot" cy="50%" r=".42em"/>' if mark == chosen else ""
        drawing.append(f'<svg x="{100 * mark / last:.2f}%">{tick}{name}{dot}</svg>')
    return "".join(drawing)
