"""The looks of the pieces. Each can be told from the others by its shape or its number, without its colour."""

import math
from collections.abc import Iterable
from functools import cache

from engine.base.text import msg
from engine.grid.board import Cell
from engine.model.marks import Sprite
from engine.model.meanings import Meaning, Tone

_INK = "#1d2025"
_PASTELS = "#f6c453", "#7fd1a6", "#c9a6f0", "#f4a08a", "#6fc3e8", "#c5dd6b", "#f09ac8"
_MIDDLE = ((0, 0, 36),)


def _dot(x: float, y: float, radius: float = 3.5, colour: str = _INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="none"/>'


def _path(outline: str, colour: str = "none") -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def _box(half: float, rounding: float, colour: str) -> str:
    return f'<rect x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="{rounding}" fill="{colour}"/>'


def _tube(ways: Iterable[Cell], width: float, colour: str) -> str:
    """Return a tube from the middle to the edge in each of these directions, with open ends."""
    arms = " ".join(f"M0 0L{50 * across} {50 * down}" for down, across in ways)
    layers = (width + 7, _INK), (width, colour)
    return "".join(
        f'<path d="{arms}" stroke="{paint}" stroke-width="{thick}" stroke-linecap="butt"/>'
        + _dot(0, 0, thick / 2, paint)
        for thick, paint in layers
    )


def _star(points: int, outer: float, inner: float, colour: str) -> str:
    turns = [(math.pi * at / points, inner if at % 2 else outer) for at in range(2 * points)]
    return _path("M" + "L".join(f"{r * math.sin(a):.1f} {-r * math.cos(a):.1f}" for a, r in turns) + "Z", colour)


BLANK = Sprite("")
EMPTY = Meaning(msg("empty"), Tone.LIGHT, sprite=BLANK)
WALL = Meaning(msg("wall"), Tone.DARK, stands_out=True, sprite=BLANK)

ROBOT = Sprite(
    '<circle r="36" fill="#e9edf2"/>'
    + _path("M20 -30A36 36 0 0 1 20 30Z", "#8a5cf6")
    + _path("M-14 -14L12 0L-14 14Z", _INK),
    title=msg("the robot"),
)
VIRUS = Sprite(_star(10, 41, 26, "#a874e0") + _dot(-9, -7, 5) + _dot(10, -3, 4) + _dot(-1, 11, 4.5))
NEW_WALL = Sprite(
    _box(42, 3, "#f7954f") + _path("M-42 -14H42M-42 14H42M0 -42V-14M-20 -14V14M20 -14V14M0 14V42"),
)
PURIFIER = Sprite(
    _box(44, 8, "#46506a")
    + '<circle r="33" fill="#dff3fb"/>'
    + "".join(
        f'<path d="M0 0Q-16 -24 8 -29Q18 -14 0 0Z" fill="#4aa3df" transform="rotate({a})"/>' for a in (0, 120, 240)
    ),
)
SHARK = Sprite(
    _path(
        "M-30 -5L-47 -25L-41 0L-47 22L-30 6Q-8 32 20 21Q38 15 48 2Q36 -17 14 -22L-6 -43L-8 -22Q-22 -17 -30 -5Z",
        "#9db7d3",
    )
    + _dot(30, -5)
    + _path("M24 8L44 5L39 12L36 7L32 14L29 9L26 14Z", "white"),
    ((0, 1, 30),),
    msg("a shark, with its size"),
)
SWIFT_SHARK = Sprite(SHARK.svg, (*SHARK.slots, (32, 38, 21)), msg("a shark, with its size; its speed is in the corner"))
YOUNG_SHARK = Sprite(
    SHARK.svg + '<text y="12" font-size="30" font-weight="bold" text-anchor="middle" stroke="none">2</text>'
)
APPLE = Sprite(
    _path("M0 -18C-38 -38 -42 30 -12 35Q0 30 12 35C42 30 38 -38 0 -18Z", "#e8473f")
    + _path("M0 -18Q0 -32 -6 -38M1 -27Q10 -44 24 -36Q16 -22 1 -27Z", "#57b85f")
)
SNAKE_HEAD = Sprite(
    '<path d="M34 0H44L50 -6M44 0L50 6" stroke="#d6284b"/>'
    + _path("M-32 -20Q-10 -38 18 -24Q37 -14 37 0Q37 14 18 24Q-10 38 -32 20Q-42 0 -32 -20Z", "#3fa752")
    + "".join(_dot(8, y, 8, "white") + _dot(10, y, 4) for y in (-13, 13)),
    title=msg("the snake"),
)
DIE = Sprite(
    _box(47, 7, "#ffd9a0") + _path("M-45 -45L45 45M45 -45L-45 45") + _box(21, 3, "white"),
    ((0, 0, 34), (0, -34, 21), (34, 0, 21), (0, 34, 21), (-34, 0, 21)),
    msg("the die, seen from above"),
)
CLOUD = Sprite(
    _path("M-28 26C-52 26 -52 -10 -29 -9C-30 -36 8 -42 16 -18C50 -26 56 26 27 26Z", "white")
    + '<path d="M-18 33L-22 44M2 33L-2 44M22 33L18 44" stroke="#2f7bff" stroke-width="5"/>',
    ((0, 4, 32),),
    msg("a cloud, with the water under it"),
)
TORNADO = Sprite(
    _path("M-38 -30Q0 -48 38 -30Q30 -4 12 12Q2 24 8 42Q-12 26 -12 10Q-32 -6 -38 -30Z", "#d9b36c")
    + _path("M-38 -30Q0 -14 38 -30M-29 -10Q0 2 28 -9M-13 9Q0 15 13 10"),
    title=msg("the tornado"),
)
CLAW = Sprite(
    '<path d="M0 -50V-20M0 -20Q-42 -14 -24 26M0 -20Q42 -14 24 26" fill="none" stroke="#46506a" stroke-width="8"/>'
    + '<circle cy="-20" r="10" fill="#f7954f"/>',
)
HOUSE = Sprite(
    _path("M-28 -4V34H28V-4Z", "#fff6df") + _path("M-40 -2L0 -38L40 -2Z", "#5b8fd6") + _path("M-8 34V12H8V34Z", _INK)
)
SHOP = Sprite(
    _path("M-32 -8V36H32V-8Z", "#ffe08a")
    + _path("M-20 8H20V24H-20Z", "white")
    + _path("M-41 -4L-33 -34H33L41 -4Z", "white")
    + _path("M-41 -4L-33 -34H-20L-25 -4ZM-8 -4L-7 -34H7L8 -4ZM25 -4L20 -34H33L41 -4Z", "#e8473f")
)
CLOSED_SHOP = Sprite(
    '<rect x="-46" y="-46" width="92" height="92" fill="white" fill-opacity="0.6" stroke="none"/>'
    '<path d="M-30 -30L30 30M30 -30L-30 30" stroke="#e8266f" stroke-width="9"/>',
)
HOLE = Sprite(f'<circle r="38" fill="#8b909a"/>{_dot(0, 3, 30)}', title=msg("the hole"))
RED_MARBLE = Sprite('<circle r="35" fill="#ff8a80"/>' + _dot(-16, -17, 6, "white"), _MIDDLE, msg("the red marble"))
BLUE_MARBLE = Sprite('<circle r="35" fill="#82b8ff"/>' + _dot(-16, -17, 6, "white"), _MIDDLE, msg("the blue marble"))
FUGITIVE = Sprite(
    '<circle r="25" fill="#ffd9a0"/>'
    + _path("M-24 -11H24V3H-24Z", _INK)
    + _dot(-9, -4, 4, "white")
    + _dot(9, -4, 4, "white"),
    title=msg("the fugitive"),
)


def fish(size: int) -> Sprite:
    shape = _path("M-26 0L-46 -18V18ZM-30 0Q4 -46 44 0Q4 46 -30 0Z", _PASTELS[size - 1]) + _dot(29, -4)
    return Sprite(f'<g transform="scale({0.62 + 0.07 * size:.2f})">{shape}</g>', ((4, 0, 26 + size),))


@cache
def snake_body(*ways: Cell) -> Sprite:
    return Sprite(_tube(ways, 42, "#6cc96f"))


def pipe(ways: Iterable[Cell]) -> Sprite:
    return Sprite(_tube(ways, 40, "#e4eef6"))


@cache
def camera(*ways: Cell) -> Sprite:
    """Return a camera with a lens for each of these directions. It hides one that faces other ways."""
    angles = (round(math.degrees(math.atan2(down, across))) for down, across in ways)
    lenses = "".join(f'<path d="M14 -7L40 -16V16L14 7Z" fill="#f7954f" transform="rotate({at})"/>' for at in angles)
    return Sprite(f'{_box(44, 10, "#dfe5ee")}{lenses}<circle r="21" fill="white"/>', ((0, 0, 30),))


def tile(power: int) -> Sprite:
    return Sprite(_box(44, 9, _PASTELS[(power - 1) % len(_PASTELS)]), ((0, 0, 42),))


def brick(power: int) -> Sprite:
    """Return a plain brick for 1, and for any other power one with a burst on it."""
    burst = _star(4 + power, 38, 24, "#fff3c4") if power > 1 else ""
    return Sprite(_box(45, 4, "#e9b99a" if power == 1 else "#e5743c") + burst, _MIDDLE)


_EARS = (
    '<circle cx="-25" cy="-23" r="13"/><circle cx="25" cy="-23" r="13"/>',
    '<path d="M-33 -4L-32 -42L-6 -24ZM33 -4L32 -42L6 -24Z"/>',
    '<ellipse cx="-14" cy="-28" rx="9" ry="20"/><ellipse cx="14" cy="-28" rx="9" ry="20"/>',
    '<ellipse cx="-35" cy="6" rx="11" ry="25"/><ellipse cx="35" cy="6" rx="11" ry="25"/>',
    '<path d="M-22 -16L-24 -44L-10 -32L0 -47L10 -32L24 -44L22 -16Z"/>',
)


def doll(kind: int) -> Sprite:
    head = (
        f'<g fill="{_PASTELS[(kind - 1) % len(_PASTELS)]}">{_EARS[(kind - 1) % len(_EARS)]}<circle cy="9" r="34"/></g>'
    )
    return Sprite(head + _dot(-13, -6) + _dot(13, -6), ((0, 19, 30),))
