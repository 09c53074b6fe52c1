"""The colours of a board's own cells, before any mark: each cell gets one of SHADES shades."""

from functools import lru_cache

import numpy as np

from engine.grid.board import Box, Cells
from engine.grid.pyramid import FULL
from engine.model.meanings import Tone
from gui.drawing.scene import Scene
from gui.style.theme import LARGE_NUMBER, NEGATIVE_NUMBER, Theme

Colours = tuple[str, ...]
SHADES = 9
"""The number of shades, and of tones. It is odd, so that a chessboard averages to the middle one."""
_NUMBER_STEPS = np.array([0, 1, 2, 4, 8, 16, 64, 256])
"""The number at which each shade begins, after the shade of the negative ones."""
_SMALLEST_READABLE_CELL = 16
SMALLEST_SPRITE = 8
_MUTING = 0.8


def rgb(colour: str) -> Cells:
    return np.frombuffer(bytes.fromhex(colour[1:]), np.uint8).astype(float)


def _spelled(colour: Cells) -> str:
    return "#" + bytes(colour.round().astype(np.uint8)).hex()


@lru_cache(maxsize=256)
def mixed(colour: str, other: str, share: float) -> str:
    """Return a colour with this share of another in it."""
    return _spelled(rgb(colour) * (1 - share) + rgb(other) * share)


@lru_cache(maxsize=64)
def ramp(stops: tuple[str, ...], count: int) -> tuple[str, ...]:
    """Return this many colours, spread evenly from the first stop to the last."""
    channels = np.array([rgb(stop) for stop in stops]).T
    places = np.linspace(0, len(stops) - 1, count)
    return tuple(map(_spelled, np.array([np.interp(places, range(len(stops)), each) for each in channels]).T))


def muted(colour: str, theme: Theme) -> str:
    return mixed(colour, theme.paper, _MUTING)


def _number_colours(theme: Theme) -> tuple[str, ...]:
    return NEGATIVE_NUMBER, theme.paper, *ramp((mixed(theme.paper, LARGE_NUMBER, 0.2), LARGE_NUMBER), SHADES - 2)


def colour_of_value(scene: Scene, value: int, theme: Theme) -> str:
    """Return the colour of a cell that is large enough to read."""
    if meanings := scene.meanings:
        return theme.colour_of(meanings[value].tone if value in meanings else Tone.LIGHT)
    return _number_colours(theme)[_NUMBER_STEPS.searchsorted(value, "right")]


def shown_colour_of(scene: Scene, value: int, theme: Theme) -> str:
    """Return that colour as the scene shows it: pale under a table, unless its meaning stands out."""
    colour, meaning = colour_of_value(scene, value, theme), scene.meanings.get(value)
    return muted(colour, theme) if scene.muted and not (meaning and meaning.stands_out) else colour


def cell_shades(scene: Scene, theme: Theme, box: Box, level: int, zoom: float) -> tuple[Cells, Colours, Colours]:
    """Return a new array with the shade of each block in `box`, each shade's own colour, and the one that is shown.

    A value has the same colour on every board. Only where numbers are too small to read, or cells are averaged, do the
    shades run from the board's least value to its greatest: there they need all the contrast there is.
    """
    board, meanings, (low, high) = scene.board, scene.meanings, scene.picture.ends
    ends = range(low, max(high, low + 1) + 1)
    is_plain = board.two_colour and (zoom >= SMALLEST_SPRITE or not scene.sprites)
    if is_plain or (level and ends[0] in meanings and ends[-1] in meanings and len(ends) <= SHADES):
        shades = _averaged(scene, box, level) if level else scene.values(box) * np.uint8(SHADES - 1)
        own, shown = (tuple(way(scene, value, theme) for value in ends) for way in (colour_of_value, shown_colour_of))
        return shades, ramp(own, SHADES), ramp(shown, SHADES)
    kept = set()
    if level == 0 and meanings:
        shades, own = _tones(scene, box, zoom), tuple(map(theme.colour_of, Tone))
        kept = {theme.colour_of(meaning.tone) for meaning in meanings.values() if meaning.stands_out}
    elif level == 0 and zoom >= _SMALLEST_READABLE_CELL:
        shades, own = _NUMBER_STEPS.searchsorted(scene.values(box), "right").astype(np.uint8), _number_colours(theme)
    else:
        ink = theme.colour_of(Tone.DARK if board.symbols else Tone.BLUE)
        shades, own = _averaged(scene, box, level), ramp((theme.paper, ink), SHADES)
    return shades, own, tuple(muted(each, theme) if scene.muted and each not in kept else each for each in own)


def _tones(scene: Scene, box: Box, zoom: float) -> Cells:
    """Return each cell's tone. Where a cell is too small for its sprite, a tone of its own stands in for that."""
    values, tones_of = scene.values(box), {value: meaning.tone for value, meaning in scene.meanings.items()}
    if zoom < SMALLEST_SPRITE:
        tones_of |= {value: Tone(Tone.SKY + value % 6) for value, sprite in scene.sprites.items() if sprite.svg}
    if scene.board.symbols:
        return np.array([*tones_of.values()], np.uint8).take(values, mode="clip")
    tones = np.zeros(box.shape, np.uint8)
    for value, tone in tones_of.items():
        tones[values == value] = tone
    return tones


def _averaged(scene: Scene, box: Box, level: int) -> Cells:
    densities = scene.picture.pyramid.window(level, box) + np.uint8(3)
    for patch in scene.patches:
        patch.paint(densities, box, 1 << level, scene.picture.density)
    densities //= FULL // (SHADES - 1)
    return densities
