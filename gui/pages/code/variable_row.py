"""The variables that are in scope, and the calls that are open. A click on a variable goes to its next change."""

from functools import partial
from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from engine.base.text import msg
from engine.model.marks import Role
from engine.tracing.narration import ShownVariable
from gui.drawing.colouring import mixed
from gui.session.code_presenter import CodePresenter
from gui.style.look import Look
from gui.style.theme import ROLES
from gui.widgets.controls import code_font, literal, plain_label, small_button
from gui.widgets.layouts import GAP, row_of

_MOST_CHIPS, _WIDEST_CHIP, _PADDING, _SPACING, _HEIGHT = 14, 230, 22, 4, 24
_CHIP = "QToolButton {{ border: none; border-radius: 4px; padding: 2px 1px; background: {} }}"
_FOCUSED = " QToolButton:focus, QToolButton:hover { border: 1px solid palette(text); padding: 1px 0 }"


class VariableRow(QWidget):
    def __init__(self, presenter: CodePresenter, look: Look) -> None:
        super().__init__()
        self._presenter, self._look = presenter, look
        self.shown: list[ShownVariable] = []
        """The variable of each chip."""
        self._left_out: list[ShownVariable] = []
        self.chips, self.more = [QToolButton() for _ in range(_MOST_CHIPS)], small_button("", flat=True)
        self.calls, self._menu = plain_label(muted=True, wrap=False), QMenu(self)
        for number, chip in enumerate(self.chips):
            chip.setFont(code_font())
            look.bind(msg("Variable"), chip.setAccessibleName)
            chip.clicked.connect(lambda _=False, number=number: presenter.go_to_change(self.shown[number].variable))
        self.calls.setFont(code_font())
        row_of(*self.chips, self.more, GAP, self.calls, within=self, spacing=_SPACING)
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        look.bind(msg("More variables"), self.more.setToolTip, self.more.setAccessibleName)
        look.bind(msg("Open calls"), self.calls.setAccessibleName)
        self.more.clicked.connect(self._offer_the_rest)
        presenter.changed.connect(self._refresh)
        look.follow(self._refresh)

    def resizeEvent(self, event: QEvent) -> None:
        self._refresh()

    def _offer_the_rest(self) -> None:
        self._menu.clear()
        for each in self._left_out:
            self._menu.addAction(literal(each.text), partial(self._presenter.go_to_change, each.variable))
        self._menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def _fitting(self, variables: list[ShownVariable], room: int) -> list[ShownVariable]:
        """Return those that fit, in their own order. One that was clicked goes first, then those that change."""
        metrics, kept, followed = self.chips[0].fontMetrics(), set(), self._presenter.followed
        for each in sorted(variables, key=lambda each: (each.variable != followed, not each.is_new, each.is_fixed))[
            :_MOST_CHIPS
        ]:
            if (width := min(metrics.horizontalAdvance(each.text), _WIDEST_CHIP) + _PADDING + _SPACING) <= room:
                room -= width
                kept.add(each.variable)
        return [each for each in variables if each.variable in kept]

    def _refresh(self) -> None:
        told, theme, metrics = self._presenter.narration, self._look.theme, self.chips[0].fontMetrics()
        variables = told.variables if told else []
        self.calls.setText(
            metrics.elidedText(told.calls if told else "", Qt.TextElideMode.ElideLeft, self.width() // 3)
        )
        self.shown = self._fitting(variables, self.width() - self.calls.sizeHint().width() - 50)
        self._left_out = [each for each in variables if each not in self.shown]
        for chip, each in zip(self.chips, self.shown, strict=False):
            text = metrics.elidedText(each.text, Qt.TextElideMode.ElideRight, _WIDEST_CHIP + 1)
            chip.setText(literal(text))
            chip.setAccessibleDescription(each.text)
            tip = self._look.say(msg("Go to the next change of {name}", name=each.variable.name))
            chip.setToolTip(f"<p>{escape(each.text)}<br>{escape(tip)}</p>")
            style = _CHIP.format(mixed(theme.base, ROLES[Role.ANSWER], 0.35) if each.is_new else theme.desk) + _FOCUSED
            if chip.styleSheet() != style:
                chip.setStyleSheet(style)
        for number, chip in enumerate(self.chips):
            chip.setVisible(number < len(self.shown))
        self.more.setText(f"+{len(self._left_out)}")
        self.more.setVisible(bool(self._left_out))
