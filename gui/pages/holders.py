"""Pages that are made when first wanted. With the code behind them, they would be a fifth of the start-up."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

if TYPE_CHECKING:
    from gui.pages.code.page import CodePage

_Page = TypeVar("_Page", bound=QWidget)


class PageHolder(QStackedWidget, Generic[_Page]):
    def __init__(self, make: Callable[[], _Page]) -> None:
        super().__init__()
        self._make = make

    @cached_property
    def page(self) -> _Page:
        self.addWidget(page := self._make())
        page.show()
        self._place(page)
        return page

    def _place(self, page: _Page) -> None:
        """Place any parts of a new page that lie outside the side panel."""


class CodeHolder(PageHolder["CodePage"]):
    """Holds the Code page, whose parts above, beside and below the board go into `around_board`."""

    def __init__(self, make: Callable[[], "CodePage"]) -> None:
        super().__init__(make)
        self.around_board, self._beside_board = QVBoxLayout(), QHBoxLayout()
        self.around_board.addLayout(self._beside_board, 1)

    def surround(self, board: QWidget, legend: QWidget) -> None:
        self._beside_board.addWidget(board, 4)
        self.around_board.addWidget(legend)

    def _place(self, page: "CodePage") -> None:
        self.around_board.insertWidget(0, page.strip)
        self._beside_board.insertWidget(0, page.text_input, 2)
        self._beside_board.addWidget(page.reference, 4)
        self._beside_board.addWidget(page.calls, 4)
        self.around_board.addWidget(page.controls)
        page.strip.hide()
        page.controls.hide()

    def show_around_board(self, shown: bool) -> None:
        for part in (self.page.strip, self.page.controls) if self.count() else ():
            part.setVisible(shown)
