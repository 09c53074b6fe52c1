"""Every command's words, keys and icon, in the menu where it belongs. What it does is in `menu_commands`."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QToolBar

from engine.base.text import Words, joined, msg
from engine.editing import edits
from engine.editing.generate import PATTERNS
from gui.app.menu_commands.board import BoardCommands
from gui.app.menu_commands.edit import EditCommands
from gui.app.menu_commands.export import ExportCommands
from gui.app.menu_commands.file import FileCommands
from gui.app.menu_commands.solve import SolveCommands
from gui.app.menu_commands.view import ViewCommands
from gui.canvas.pasting import Paster
from gui.canvas.view import Canvas
from gui.files.clipboard import Clipboard
from gui.files.opening import Opener
from gui.session.settings import Settings
from gui.style.look import LANGUAGES, Look
from gui.widgets.actions import Actions
from gui.widgets.controls import literal

TOOLBAR = (
    ("new", "open", "save"),
    ("undo", "redo"),
    ("pencil", "line", "rectangle", "filled", "fill", "select", "play"),
    ("turn left", "turn right", "mirror across", "mirror down", "invert"),
    ("fit", "export"),
)


class Menus:
    """Adds the menus to a window, and their actions to `actions`. Call each `add_…` once, from left to right."""

    def __init__(self, window: QMainWindow, actions: Actions, look: Look, settings: Settings) -> None:
        self._window, self._actions, self._look, self._settings = window, actions, look, settings
        self.recent: QMenu

    def fill_toolbar(self, toolbar: QToolBar) -> None:
        for number, group in enumerate(TOOLBAR):
            if number:
                toolbar.addSeparator()
            toolbar.addActions([self._actions[name] for name in group])

    def _menu(self, parent: QMenuBar | QMenu, words: Words) -> QMenu:
        menu = QMenu(self._window)
        parent.addMenu(menu)
        self._look.bind(words, menu.setTitle)
        return menu

    def _preference(self, menu: QMenu, key: str, choices: Mapping[str, Words], choose: Callable[[str], None]) -> None:
        group = QActionGroup(menu)
        for value, words in ({"system": msg("As the system")} | dict(choices)).items():
            action = group.addAction(
                self._actions.add(menu, f"{key} {value}", words, partial(choose, value), checkable=True)
            )
            action.setChecked(self._settings.text(key, "system") == value)

    def _list_recent(self, opener: Opener) -> None:
        self.recent.clear()
        for name in self._settings.texts("recent"):
            action = self.recent.addAction(literal(name))
            action.triggered.connect(lambda _=False, name=name: opener.open_file(Path(name)))
        if self.recent.isEmpty():
            self.recent.addAction(self._look.say(msg("None yet"))).setEnabled(False)

    def add_file(self, file: FileCommands, export: ExportCommands, opener: Opener) -> None:
        menu = self._menu(self._window.menuBar(), msg("&File"))
        add = partial(self._actions.add, menu)
        add("new", msg("New board…"), file.new_board, "Ctrl+N", "new")
        add("open", msg("Open…"), opener.ask_and_open, "Ctrl+O", "open")
        add("open clipboard", msg("Open the clipboard as a board"), file.open_clipboard, "Ctrl+Shift+O")
        self.recent = self._menu(menu, msg("Open recent"))
        self.recent.aboutToShow.connect(partial(self._list_recent, opener))
        exercises = self._menu(menu, msg("Exercises"))
        for name, words, run in (
            ("open folder", msg("Open a folder of tests…"), file.exercises.ask_and_open_folder),
            ("show library", msg("Show the folder of my exercises"), file.exercises.reveal),
            ("move library", msg("Keep new exercises in another folder…"), file.exercises.ask_and_move_library),
        ):
            self._actions.add(exercises, name, words, run)
        menu.addSeparator()
        add("save", msg("Save"), file.save, "Ctrl+S", "save")
        add("save as", msg("Save as…"), file.save_as, "Ctrl+Shift+S")
        add("export", msg("Export figure…"), export.ask_and_export, "Ctrl+E", "picture")
        menu.addSeparator()
        add("rename", msg("Rename tab…"), file.rename_tab)
        add("close", msg("Close tab"), file.close_tab, "Ctrl+W")
        add("quit", msg("Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def add_edit(self, edit: EditCommands, export: ExportCommands, clipboard: Clipboard, paster: Paster) -> None:
        menu = self._menu(self._window.menuBar(), msg("&Edit"))
        add = partial(self._actions.add, menu)
        add("undo", msg("Undo"), partial(edit.travel, False), "Ctrl+Z", "undo")
        add("redo", msg("Redo"), partial(edit.travel, True), "Ctrl+Shift+Z Ctrl+Y", "redo")
        menu.addSeparator()
        add("cut", msg("Cut"), partial(clipboard.copy, cutting=True), "Ctrl+X")
        add("copy", msg("Copy"), clipboard.copy, "Ctrl+C")
        add("paste", msg("Paste"), paster.paste, "Ctrl+V")
        copy_as = self._menu(menu, msg("Copy the board as"))
        kinds: dict[str, Words] = {
            "judge": msg("Judge input"),
            "tsv": msg("Spreadsheet cells"),
            "python": "Python",
            "java": "Java",
            "cpp": "C++",
        }
        for name, words in kinds.items():
            self._actions.add(copy_as, f"copy {name}", words, partial(clipboard.copy_as, name))
        add("copy image", msg("Copy as image"), export.copy_image, "Ctrl+Shift+C")
        menu.addSeparator()
        add("select all", msg("Select all"), edit.select_all, "Ctrl+A")
        add("back out", msg("Cancel, or select nothing"), edit.back_out, "Esc")
        add("go to", msg("Go to cell…"), edit.go_to_cell, "Ctrl+G")
        menu.addSeparator()
        tools = QActionGroup(menu)
        for name, words, key, icon in (
            ("pencil", msg("Pencil"), "B", "pencil"),
            ("line", msg("Line"), "L", "line"),
            ("rectangle", msg("Rectangle"), "U", "rectangle"),
            ("filled", msg("Filled rectangle"), "Shift+U", "filled-rectangle"),
            ("fill", msg("Fill"), "G", "bucket"),
            ("select", msg("Select"), "M", "selection"),
            ("play", msg("Play"), "P", "pointer"),
        ):
            tools.addAction(add(name, words, partial(edit.choose_tool, name), key, icon, checkable=True))

    def add_board(self, board: BoardCommands) -> None:
        menu = self._menu(self._window.menuBar(), msg("&Board"))
        add = partial(self._actions.add, menu)
        for name, words, transform, key, icon in (
            ("turn left", msg("Rotate left"), edits.TURN_LEFT, "<", "turn-left"),
            ("turn right", msg("Rotate right"), edits.TURN_RIGHT, ">", "turn-right"),
            ("mirror across", msg("Mirror left and right"), edits.MIRROR_ACROSS, "X", "mirror-across"),
            ("mirror down", msg("Mirror top and bottom"), edits.MIRROR_DOWN, "Y", "mirror-down"),
            ("transpose", msg("Transpose"), edits.TRANSPOSE, "T", ""),
        ):
            add(name, words, partial(board.transform, words, transform), key, icon)
        add("invert", msg("Invert"), partial(board.on_selection, msg("Invert"), edits.inverted), "I", "invert")
        add("clear", msg("Clear"), partial(board.on_selection, msg("Clear"), edits.cleared), "Del Backspace")
        menu.addSeparator()
        add("resize", msg("Resize…"), board.ask_and_resize, "Ctrl+R")
        add("crop", msg("Crop to the selection"), board.crop)
        lines = self._menu(menu, msg("Rows and columns"))
        for name, words, axis, inserting, after in (
            ("insert above", msg("Insert rows above"), 0, True, False),
            ("insert below", msg("Insert rows below"), 0, True, True),
            ("delete rows", msg("Delete rows"), 0, False, False),
            ("insert left", msg("Insert columns to the left"), 1, True, False),
            ("insert right", msg("Insert columns to the right"), 1, True, True),
            ("delete columns", msg("Delete columns"), 1, False, False),
        ):
            self._actions.add(lines, name, words, partial(board.splice, words, axis, inserting, after))
        kinds = self._menu(menu, msg("Cells"))
        for symbols, title in edits.CELL_KINDS.items():
            self._actions.add(kinds, f"cells {symbols}", title, partial(board.respell, symbols), checkable=True)
        self._actions.add(kinds, "add symbols", msg("Add symbols…"), board.ask_and_add_symbols)
        add("input form", msg("Input form…"), board.ask_and_change_form)
        patterns = self._menu(menu, msg("Generate"))
        for name, pattern in PATTERNS.items():
            label = pattern.title if pattern.density is None else joined(pattern.title, "…", separator="")
            self._actions.add(patterns, f"generate {name}", label, partial(board.generate, pattern))
        menu.addSeparator()
        add("add case", msg("Add case"), partial(board.add_case, False), icon="plus")
        add("duplicate case", msg("Duplicate case"), partial(board.add_case, True), icon="duplicate")
        add("remove case", msg("Remove case"), board.remove_case, icon="minus")
        add("previous case", msg("Previous case"), partial(board.step_case, -1), "[")
        add("next case", msg("Next case"), partial(board.step_case, 1), "]")

    def add_view(self, view: ViewCommands, canvas: Canvas) -> None:
        menu = self._menu(self._window.menuBar(), msg("&View"))
        add = partial(self._actions.add, menu)
        # On macOS, Qt's Ctrl is ⌘ and its Meta is Control. The system keeps ⌘Tab and F11 for itself.
        on_a_mac = sys.platform == "darwin"
        control = "Meta" if on_a_mac else "Ctrl"
        add("zoom in", msg("Zoom in"), partial(canvas.zoom_by, 2), "Ctrl++ Ctrl+=")
        add("zoom out", msg("Zoom out"), partial(canvas.zoom_by, -2), "Ctrl+-")
        add("fit", msg("Fit the board"), canvas.fit, "F", "fit")
        add("full screen", msg("Full screen"), view.switch_full_screen, "Ctrl+Meta+F" if on_a_mac else "F11")
        menu.addSeparator()
        add("next tab", msg("Next tab"), partial(view.step_tab, 1), f"Ctrl+PgDown {control}+Tab")
        add("previous tab", msg("Previous tab"), partial(view.step_tab, -1), f"Ctrl+PgUp {control}+Shift+Tab")
        menu.addSeparator()
        origin = add("count from 0", msg("Count from 0"), view.switch_origin, checkable=True)
        origin.setChecked(self._look.style.origin == 0)
        themes = {"light": msg("Light"), "dark": msg("Dark")}
        self._preference(self._menu(menu, msg("Theme")), "theme", themes, view.choose_theme)
        self._preference(self._menu(menu, msg("Language")), "language", LANGUAGES, view.choose_language)

    def add_solve(self, solve: SolveCommands, clipboard: Clipboard, opener: Opener) -> None:
        menu = self._menu(self._window.menuBar(), msg("&Solve"))
        add = partial(self._actions.add, menu)
        add("choose problem", msg("Choose a problem…"), solve.side.picker.showPopup, "Ctrl+P")
        for number, words in enumerate((msg("Answer"), msg("Steps"), msg("Code"))):
            add(f"page {number}", words, partial(solve.show_page, number), f"Ctrl+{number + 1}")
        menu.addSeparator()
        practice = add(
            "practise", msg("Hide the answer until I have tried"), solve.switch_practice, "H", checkable=True
        )
        practice.setChecked(self._settings.switch("practice"))
        add("apply", msg("Apply to the board"), solve.apply, "Ctrl+Return")
        add("copy answer", msg("Copy answer"), clipboard.copy_answer, "Ctrl+Shift+A")
        add("zoom to answer", msg("Zoom to the answer"), solve.zoom_to_answer, "Z")
        add("previous best", msg("Previous equally good answer"), partial(solve.step_choice, -1), "Shift+N", "left")
        add("next best", msg("Next equally good answer"), partial(solve.step_choice, 1), "N", "right")
        menu.addSeparator()
        add("first step", msg("First step"), icon="to-start")
        add("previous step", msg("Previous step"), keys=",", icon="step-back")
        add("play steps", msg("Play or pause the steps"), keys="Space", icon="play", checkable=True)
        add("next step", msg("Next step"), keys=".", icon="step-on")
        add("last step", msg("Last step"), icon="to-end")
        add("previous idea", msg("Previous idea"), keys="Ctrl+,")
        add("next idea", msg("Next idea"), keys="Ctrl+.")
        add("example", msg("Open this problem's example"), solve.open_example)
        add("lesson", msg("Learn it on a small example"), solve.open_lesson)
        menu.addSeparator()
        add("check", msg("Find a failing board"), solve.start_search, "F5")
        add("run", msg("Run my code and its tests"), solve.run_code, "F6")
        add("load problem", msg("Load a problem file…"), opener.ask_and_load_problem)

    def add_help(self) -> None:
        def show(about: bool) -> None:
            from gui.dialogs.help import show_about, show_shortcuts

            (show_about if about else show_shortcuts)(self._window, self._look)

        add = partial(self._actions.add, self._menu(self._window.menuBar(), msg("&Help")))
        add("shortcuts", msg("Keyboard shortcuts"), partial(show, about=False), "F1")
        add("about", msg("About Gridwright"), partial(show, about=True)).setMenuRole(QAction.MenuRole.AboutRole)
