"""Squares, sections, and what colouring them does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Self

from games.rules.amounts import added, fraction
from games.rules.frozen import remembering_the_last
from games.rules.refusal import Refusal, gettext_noop

CUTS = range(2, 7)
# Every section and every roll is a whole number of sixtieths.
WHOLE = 60
SEAT_LETTERS = "ABC"
FREE = "."


@dataclass(frozen=True, slots=True)
class Square:
    """A letter a section: "AB." is thirds, with one each for the first two seats and one free."""

    sections: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) not in CUTS or text.strip(SEAT_LETTERS + FREE):
            raise Refusal("not-a-square", gettext_noop("A square is 2 to 6 sections, each A, B, C or a dot."))
        return cls(text)

    @classmethod
    def holding(cls, parts: int, claimed: Iterable[int] = ()) -> Self:
        held = "".join(letter * count for letter, count in zip(SEAT_LETTERS, claimed, strict=False))
        return cls(held.ljust(parts, FREE))

    @property
    def parts(self) -> int:
        return len(self.sections)

    @property
    def free(self) -> int:
        return self.sections.count(FREE)

    @property
    def claimed(self) -> tuple[int, ...]:
        """Sections held, by seat."""
        return tuple(map(self.sections.count, SEAT_LETTERS))

    @property
    def holders(self) -> tuple[int | None, ...]:
        """The seat that holds each section."""
        return tuple(None if letter == FREE else SEAT_LETTERS.index(letter) for letter in self.sections)

    @property
    def to_capture(self) -> int:
        """The fewest sections that are more than half."""
        return self.parts // 2 + 1

    @property
    def captor(self) -> int | None:
        return _captor(self.sections)

    @property
    def is_blocked(self) -> bool:
        """Nobody can get past half, even with every free section."""
        return max(self.claimed) + self.free < self.to_capture

    @property
    def is_decided(self) -> bool:
        return _is_decided(self.sections)

    def with_more(self, seat: int, count: int) -> "Square":
        return Square(self.sections.replace(FREE, SEAT_LETTERS[seat], count))

    def __str__(self) -> str:
        return self.sections


# Every score asks this of every square, and there are only 5,456 squares.
@cache
def _captor(sections: str) -> int | None:
    square = Square(sections)
    return next((seat for seat, held in enumerate(square.claimed) if held >= square.to_capture), None)


@cache
def _is_decided(sections: str) -> bool:
    square = Square(sections)
    return square.captor is not None or square.is_blocked


Board = tuple[Square, ...]
# (square, section) places, in the order in which they were coloured.
Colouring = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Effect:
    """What colouring some sections of one square does."""

    captures: bool
    blocks: bool
    wasted: int  # the sections coloured once the square was decided


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a whole colouring does."""

    captures: int
    blocks: int
    overfill: Fraction  # waste on squares that this colouring itself decided
    on_decided: Fraction  # waste on squares decided earlier

    @property
    def waste(self) -> Fraction:
        return added((self.overfill.as_integer_ratio(), self.on_decided.as_integer_ratio()))


def new_board(each: int) -> Board:
    return tuple(Square.holding(parts) for parts in CUTS for _ in range(each))


def read_board(text: str) -> Board:
    """A board from its squares with spaces between: "AA. BBB."."""
    return tuple(map(Square.parse, text.split()))


# The standing and every seat's view ask this of one board.
@remembering_the_last
def captors(board: Board) -> tuple[int | None, ...]:
    return tuple([_captor(square.sections) for square in board])


def captured_by(board: Board, seat: int) -> int:
    return captors(board).count(seat)


def counts(colouring: Colouring) -> dict[int, int]:
    """How many sections of each square, in the order in which the squares were first touched."""
    found: dict[int, int] = {}
    for square, _ in colouring:
        found[square] = found.get(square, 0) + 1
    return found


def first_free(board: Board, wanted: Mapping[int, int]) -> Colouring:
    """The colouring that takes so many sections of each square, or as many as are free."""
    return tuple(
        (index, section)
        for index, count in wanted.items()
        for section in [place for place, letter in enumerate(board[index].sections) if letter == FREE][:count]
    )


def total(board: Board, colouring: Colouring) -> Fraction:
    return fraction(sum([WHOLE // board[square].parts for square, _ in colouring]), WHOLE)


def coloured(board: Board, seat: int, colouring: Colouring) -> Board:
    squares = list(board)
    for index, section in colouring:
        letters = squares[index].sections
        squares[index] = Square(letters[:section] + SEAT_LETTERS[seat] + letters[section + 1 :])
    return tuple(squares)


@lru_cache(maxsize=4096)
def effects(square: Square, seat: int) -> tuple[Effect, ...]:
    """The effect of colouring 0, 1, 2… of the square's free sections."""
    stages = [square.with_more(seat, count) for count in range(square.free + 1)]
    was_open = not square.is_decided
    return tuple(
        Effect(
            captures=was_open and stage.captor == seat,
            blocks=was_open and stage.is_blocked,
            wasted=sum(earlier.is_decided for earlier in stages[:count]),
        )
        for count, stage in enumerate(stages)
    )


def outcome(board: Board, seat: int, colouring: Colouring) -> Outcome:
    captures = blocks = 0
    waste = {True: 0, False: 0}  # in sixtieths
    for index, count in counts(colouring).items():
        square = board[index]
        effect = effects(square, seat)[count]
        captures, blocks = captures + effect.captures, blocks + effect.blocks
        waste[square.is_decided] += effect.wasted * WHOLE // square.parts
    return Outcome(captures, blocks, overfill=fraction(waste[False], WHOLE), on_decided=fraction(waste[True], WHOLE))
