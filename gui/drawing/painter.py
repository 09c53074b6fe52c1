"""The one painter, for the screen and for every export. Its cost depends on the viewport, not on the board."""

from dataclasses import replace

from PySide6.QtGui import QColor, QPainter

from engine.grid.board import Box
from engine.model.marks import Arrows, Glyph, Labels, Rects, Route, Token
from gui.drawing import chips, shapes
from gui.drawing.cells import CellRaster, draw_vector
from gui.drawing.colouring import SMALLEST_SPRITE
from gui.drawing.composing import SMALLEST_GLYPH, SMALLEST_LETTERED_CELL, compose
from gui.drawing.glyphs import draw_token
from gui.drawing.lettering import RULER_HEIGHT, Lettering, ruler_width, text_height
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style
from gui.style.theme import ROLES


def count_margins(scene: Scene) -> tuple[int, int]:
    """Return the room that the scene's counts need to the right of the board and below it."""
    box = scene.board.box
    sides = {mark.margin_of(box) for mark in scene.overlay.marks if isinstance(mark, Labels)}
    return ruler_width(box.right) if "right" in sides else 0, RULER_HEIGHT if "bottom" in sides else 0


_PALE_OPACITY = 0.2


class BoardPainter:
    """A painter of scenes. It keeps caches, so each thread needs its own."""

    def __init__(self, vector: bool = False, rulers: bool = True, margins: bool = True) -> None:
        """Make a painter. Without `margins`, it draws nothing beside the cells: no rulers, counts or tags."""
        self._draw_cells = draw_vector if vector else CellRaster().draw
        self._vector, self._lettering = vector, Lettering(vector)
        self._rulers, self._margins = rulers and margins, margins

    def _draw_sprites(self, painter: QPainter, scene: Scene, view: Viewport, seen: Box) -> None:
        from gui.drawing.sprites import cell_tokens, draw_tokens  # The first board has none, and need not wait for SVG.

        if view.zoom >= SMALLEST_SPRITE:
            painter.setOpacity(_PALE_OPACITY if scene.pale else 1)
            draw_tokens(painter, cell_tokens(scene, seen), view, self._vector)
            painter.setOpacity(1)
        draw_tokens(painter, (piece for piece in scene.pieces if seen.holds(*piece.cell)), view, self._vector)

    def paint(self, painter: QPainter, scene: Scene, view: Viewport, style: Style, only: Box | None = None) -> None:
        """Draw the board, or `only` part of it."""
        if self._margins:
            right, bottom = count_margins(scene)
            view = replace(view, area=view.area.adjusted(0, 0, -right, -bottom))
        seen = view.visible(only or scene.board.box)
        if seen is None:
            return
        frame = view.rect(seen).intersected(view.area)
        composition = compose(scene, style.theme, seen, view.level, view.zoom)
        painter.save()
        painter.setClipRect(frame)
        self._draw_cells(painter, composition, view)
        painter.restore()

        painter.save()
        painter.setClipRect(view.area.adjusted(-2, -2, 2, 2))
        shapes.draw_outline(
            painter, frame.adjusted(-0.5, -0.5, 0.5, 0.5), frame.adjusted(-1, -1, 1, 1), QColor(style.theme.disabled), 1
        )
        within = replace(view, area=frame.adjusted(-4, -4, 4, 4).intersected(view.area))
        rects = [mark for mark in scene.overlay.marks if isinstance(mark, Rects) and len(mark.boxes)]
        lettered = not (scene.board.symbols or scene.sprites) and view.zoom >= SMALLEST_LETTERED_CELL
        paper = (
            style.theme.paper if lettered and not (composition.glyph_layers or scene.muted or scene.meanings) else None
        )
        for mark in sorted(rects, key=lambda mark: mark.glyph is not Glyph.FILL):
            shapes.draw_rects(painter, mark, within, paper)
        painter.setClipRect(frame)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        written = bool(text_height(view.zoom)) and (bool(scene.numbers_in_cells) or scene.is_all_text)
        for lines in scene.overlay.marks:
            if isinstance(lines, Arrows):
                shapes.draw_arrows(painter, lines, view, lettered)
            elif isinstance(lines, Route) and view.level == 0 and view.zoom >= SMALLEST_GLYPH:
                shapes.draw_route(painter, lines, view, seen, written)
            elif isinstance(lines, Token) and not lines.sprite:
                draw_token(
                    painter, shapes.at_least_visible(view.rect(Box.at(*lines.cell))), ROLES[lines.role], lines.facing
                )
        if scene.sprites or scene.pieces:
            self._draw_sprites(painter, scene, view, seen)
        self._lettering.draw_cells(painter, scene, view, composition)
        badges = chips.draw_badges(painter, scene, view)
        painter.setClipping(False)
        if self._rulers:
            self._lettering.draw_rulers(painter, view, seen, frame, style)
        if self._margins:
            self._lettering.draw_counts(painter, scene, view, seen, frame, style)
            chips.draw_tags(painter, scene, view, frame, style, badges)
        painter.restore()
