"""The legend: what each colour on a board stands for, in rows that wrap."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.base.text import Words, msg
from engine.grid.board import Box
from engine.model.marks import NO_BAND, Field, Glyph, Layer
from gui.drawing.colouring import shown_colour_of
from gui.drawing.fonts import font_of, width_of, write
from gui.drawing.glyphs import draw_swatch
from gui.drawing.scene import Scene
from gui.style.look import Style
from gui.style.theme import REGIONS

LINE = 21
_SWATCH, _GAP = 18, 14
_MOST_VALUES = 9
_SAMPLE_SIDE = 64
_SAMPLE_NUMBERS = 0, 4, 256


@dataclass(frozen=True)
class _Key:
    text: str
    layer: Layer | None = None
    colours: Sequence[str] = ()
    """The colours of the cells that it stands for, if it stands for no mark."""


def _says_something(layer: Layer, scene: Scene) -> bool:
    """Say whether a layer needs an entry. A heat map of one value has no scale to explain."""
    heat = scene.heat
    return not (heat and layer.glyph is heat.glyph and heat.low == heat.high)


def _title(layer: Layer, scene: Scene) -> Words:
    if (heat := scene.heat) and layer.glyph is heat.glyph:
        return msg("{title}: {low} (yellow) to {high}", title=layer.title, low=heat.low, high=heat.high)
    return layer.title


def _is_under_regions(value: int, scene: Scene) -> bool:
    """Say whether the colours of regions hide every cell of this value, going by the board's top left corner."""
    corner = Box.at(0, 0, *(min(side, _SAMPLE_SIDE) for side in scene.board.shape)).slices
    for mark in scene.overlay.marks:
        if isinstance(mark, Field) and mark.glyph is Glyph.REGIONS and mark.grid.shape == scene.board.shape:
            bands = mark.grid[corner][scene.board.cells[corner] == value]
            return bands.size > 0 and NO_BAND not in bands
    return False


def _cell_entries(scene: Scene, style: Style) -> list[_Key]:
    def colour(value: int) -> str:
        return shown_colour_of(scene, value, style.theme)

    problem = scene.problem
    if problem and not (problem.meanings or problem.judge.form.layout.has_cells):
        return []
    if len(scene.meanings) > _MOST_VALUES and scene.board.symbols:  # So many have their letters on them.
        return []
    if not scene.meanings:
        scale = _Key(style.say(msg("a larger number is bluer")), colours=[*map(colour, _SAMPLE_NUMBERS)])
        return [scale] if len(set(scene.picture.ends)) > 1 else []
    keys: dict[str, _Key] = {}  # Values that have one title, such as fish of each size, share an entry.
    for value, meaning in sorted(scene.meanings.items()):
        title, colours = style.say(meaning.title), REGIONS[:4] if _is_under_regions(value, scene) else [colour(value)]
        layer = Layer("", title, sprite=meaning.sprite) if meaning.sprite and meaning.sprite.svg else None
        keys.setdefault(title, _Key(title, layer, colours))
    return [*keys.values()][:_MOST_VALUES]


class Legend:
    def __init__(self, scene: Scene, layers: Sequence[Layer], style: Style, cells: bool) -> None:
        """Make an entry for each layer and, with `cells`, first for the colours of the board itself."""
        self._theme, self._font = style.theme, font_of(13)
        marks = [_Key(style.say(_title(layer, scene)), layer) for layer in layers if _says_something(layer, scene)]
        self._entries = [*(_cell_entries(scene, style) if cells else ()), *marks]

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self._entries]

    def _places(self, width: float) -> list[QPointF]:
        places, x, y = [], 0.0, 0.0
        for text in self.texts:
            needed = _SWATCH + 5 + width_of(text, self._font)
            if x and x + needed > width:
                x, y = 0, y + LINE
            places.append(QPointF(round(x), y))
            x += needed + _GAP
        return places

    def height(self, width: float) -> float:
        return self._places(width)[-1].y() + LINE if self._entries else 0

    def paint(self, painter: QPainter, corner: QPointF, width: float) -> None:
        for entry, place in zip(self._entries, self._places(width), strict=True):
            swatch = QRectF(0, 0, _SWATCH, _SWATCH).translated(corner + place)
            if entry.layer:
                draw_swatch(painter, swatch, entry.layer, self._theme)
            else:
                painter.fillRect(swatch.adjusted(1, 1, -1, -1), QColor(self._theme.disabled))
                for at, colour in enumerate(entry.colours):
                    left = 2 + at * (_SWATCH - 4) / len(entry.colours)
                    painter.fillRect(swatch.adjusted(left, 2, -2, -2), QColor(colour))
            line = QRectF(swatch.right() + 5, swatch.top() - 2, 1e4, _SWATCH + 4)
            write(painter, line, entry.text, self._font, self._theme.text, Qt.AlignmentFlag.AlignVCenter)
