"""Material Design Icons, drawn from the font that qtawesome ships.

qtawesome itself is never imported: it loads every class of Qt and a dozen fonts, which holds the window for 0.2 s.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from gui.style.theme import Theme


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    """Return the font's family, or "" if the system refuses it, and each icon's code point in hexadecimal."""
    package = find_spec("qtawesome")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'qtawesome'")
    codes, font = sorted(
        Path(package.origin).parent.glob("fonts/materialdesignicons6-webfont*"), key=lambda path: path.suffix
    )
    number = QFontDatabase.addApplicationFontFromData(font.read_bytes())
    return next(iter(QFontDatabase.applicationFontFamilies(number)), ""), json.loads(codes.read_bytes())


class _Glyph(QIconEngine):
    def __init__(self, name: str, theme: Theme) -> None:
        super().__init__()
        self._name, self._theme = name, theme

    def clone(self) -> QIconEngine:
        return _Glyph(self._name, self._theme)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        family, codes = _icon_font()
        font = QFont(family)
        font.setPixelSize(round(0.875 * rect.height()))
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(self._theme.disabled if mode == QIcon.Mode.Disabled else self._theme.text))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(codes[self._name], 16)))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap


def icon_named(name: str, theme: Theme) -> QIcon:
    """Windows can be set to block programs' own fonts. Buttons with no icon then show their words."""
    return QIcon(_Glyph(name, theme)) if _icon_font()[0] else QIcon()
