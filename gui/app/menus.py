"""Every command, with its words, keys and icon, in the menu where it belongs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QToolBar

from engine.base.text import Words, joined, msg
from engine.editing import edits
from engine.editing.generate import PATTERNS
from engine.problems.catalog import NO_PROBLEM
from gui.dialogs import boards as dialogs
from gui.style.look import LANGUAGES
from gui.widgets.controls import literal

if TYPE_CHECKING:
    from gui.app.window import Window

TOOLBAR = (
    ("new", "open", "save"),
    ("undo", "redo"),
    ("pencil", "line", "rectangle", "filled", "fill", "select", "play"),
    ("turn left", "turn right", "mirror across", "mirror down", "invert"),
    ("fit", "export"),
)


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window, self._actions, self._look = window, window.named_actions, window.look
        self._file()
        self._edit()
        self._board()
        self._view()
        self._solve()
        self._examples()
        self._help()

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

    def _add(
        self,
        menu: QMenu,
        name: str,
        words: Words,
        run: Callable[[], object] | None = None,
        keys: str = "",
        icon: str = "",
        checkable: bool = False,
    ) -> QAction:
        action = self._actions.add(name, words, run, keys, icon, checkable)
        menu.addAction(action)
        return action

    def _preference(self, menu: QMenu, key: str, choices: Mapping[str, Words], apply: Callable[[str], None]) -> None:
        settings, group = self._window.settings, QActionGroup(menu)

        def choose(value: str) -> None:
            settings.setValue(key, value)
            apply(value)

        for value, words in ({"system": msg("As the system")} | dict(choices)).items():
            action = group.addAction(self._add(menu, f"{key} {value}", words, partial(choose, value), checkable=True))
            action.setChecked(settings.text(key, "system") == value)

    def _file(self) -> None:
        window, workspace, opener, saver = self._window, self._window.workspace, self._window.opener, self._window.saver
        menu = self._menu(window.menuBar(), msg("&File"))
        add = partial(self._add, menu)

        def new() -> None:
            if answer := dialogs.ask_new_board(window, self._look, workspace.tab.problem):
                opener.open_blank(*answer)

        def list_recent() -> None:
            recent.clear()
            for name in window.settings.texts("recent"):
                recent.addAction(literal(name)).triggered.connect(
                    lambda _=False, name=name: opener.open_file(Path(name))
                )
            if recent.isEmpty():
                recent.addAction(self._look.say(msg("None yet"))).setEnabled(False)

        add("new", msg("New board…"), new, "Ctrl+N", "file-outline")
        add("open", msg("Open…"), opener.ask_and_open, "Ctrl+O", "folder-open-outline")
        add("open clipboard", msg("Open the clipboard as a board"), window.clipboard.open, "Ctrl+Shift+O")
        window.recent_menu = recent = self._menu(menu, msg("Open recent"))
        recent.aboutToShow.connect(list_recent)
        menu.addSeparator()
        add("save", msg("Save"), lambda: saver.save(workspace.tab), "Ctrl+S", "content-save-outline")
        add("save as", msg("Save as…"), lambda: saver.save_as(workspace.tab), "Ctrl+Shift+S")
        add("export", msg("Export figure…"), lambda: window.exporter.ask_and_export(), "Ctrl+E", "image-outline")
        menu.addSeparator()
        add("close", msg("Close tab"), lambda: window.close_tab(workspace.tab), "Ctrl+W")
        add("quit", msg("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self) -> None:
        window, workspace, clipboard, toolbox = (
            self._window,
            self._window.workspace,
            self._window.clipboard,
            self._window.toolbox,
        )
        menu = self._menu(window.menuBar(), msg("&Edit"))
        add = partial(self._add, menu)

        def select_all() -> None:
            toolbox.finish()
            workspace.tab.point(workspace.tab.cursor, workspace.document.board.box)

        def back_out() -> None:
            if not toolbox.cancel():
                if toolbox.tool == "play":
                    toolbox.choose("pencil")
                workspace.tab.point(workspace.tab.cursor, None)
            window.canvas.setFocus()

        def go_to() -> None:
            if cell := dialogs.ask_cell(window, self._look, workspace.document.board.shape, workspace.tab.cursor):
                toolbox.walk(cell)
                window.canvas.setFocus()
                window.canvas.show_cursor(readable=True)

        add("undo", msg("Undo"), partial(window.editor.travel, False), "Ctrl+Z", "undo")
        add("redo", msg("Redo"), partial(window.editor.travel, True), "Ctrl+Shift+Z Ctrl+Y", "redo")
        menu.addSeparator()
        add("cut", msg("Cut"), partial(clipboard.copy, cutting=True), "Ctrl+X")
        add("copy", msg("Copy"), clipboard.copy, "Ctrl+C")
        add("paste", msg("Paste"), clipboard.paste, "Ctrl+V")
        copy_as = self._menu(menu, msg("Copy the board as"))
        kinds: dict[str, Words] = {
            "judge": msg("Judge input"),
            "tsv": msg("Spreadsheet cells"),
            "python": "Python",
            "java": "Java",
            "cpp": "C++",
        }
        for name, words in kinds.items():
            self._add(copy_as, f"copy {name}", words, partial(clipboard.copy_as, name))
        add("copy image", msg("Copy as image"), lambda: window.exporter.copy_image(), "Ctrl+Shift+C")
        menu.addSeparator()
        add("select all", msg("Select all"), select_all, "Ctrl+A")
        add("back out", msg("Cancel, or select nothing"), back_out, "Esc")
        add("go to", msg("Go to cell…"), go_to, "Ctrl+G")
        menu.addSeparator()
        tools = QActionGroup(menu)
        for name, words, key, icon in (
            ("pencil", msg("Pencil"), "B", "pencil-outline"),
            ("line", msg("Line"), "L", "vector-line"),
            ("rectangle", msg("Rectangle"), "U", "square-outline"),
            ("filled", msg("Filled rectangle"), "Shift+U", "square"),
            ("fill", msg("Fill"), "G", "format-color-fill"),
            ("select", msg("Select"), "M", "selection"),
            ("play", msg("Play"), "P", "gesture-tap"),
        ):
            tools.addAction(add(name, words, partial(window.choose_tool, name), key, icon, checkable=True))

    def _board(self) -> None:
        editor, workspace = self._window.editor, self._window.workspace
        menu = self._menu(self._window.menuBar(), msg("&Board"))
        add = partial(self._add, menu)
        for name, words, transform, key, icon in (
            ("turn left", msg("Rotate left"), edits.TURN_LEFT, "<", "rotate-left"),
            ("turn right", msg("Rotate right"), edits.TURN_RIGHT, ">", "rotate-right"),
            ("mirror across", msg("Mirror left and right"), edits.MIRROR_ACROSS, "X", "flip-horizontal"),
            ("mirror down", msg("Mirror top and bottom"), edits.MIRROR_DOWN, "Y", "flip-vertical"),
            ("transpose", msg("Transpose"), edits.TRANSPOSE, "T", ""),
        ):
            add(name, words, partial(editor.transform, words, transform), key, icon)
        add("invert", msg("Invert"), partial(editor.on_selection, msg("Invert"), edits.inverted), "I", "invert-colors")
        add("clear", msg("Clear"), partial(editor.on_selection, msg("Clear"), edits.cleared), "Del Backspace")
        menu.addSeparator()
        add("resize", msg("Resize…"), editor.ask_and_resize, "Ctrl+R")
        add("crop", msg("Crop to the selection"), editor.crop)
        lines = self._menu(menu, msg("Rows and columns"))
        for name, words, axis, inserting, after in (
            ("insert above", msg("Insert rows above"), 0, True, False),
            ("insert below", msg("Insert rows below"), 0, True, True),
            ("delete rows", msg("Delete rows"), 0, False, False),
            ("insert left", msg("Insert columns to the left"), 1, True, False),
            ("insert right", msg("Insert columns to the right"), 1, True, True),
            ("delete columns", msg("Delete columns"), 1, False, False),
        ):
            self._add(lines, name, words, partial(editor.splice, words, axis, inserting, after))
        kinds = self._menu(menu, msg("Cells"))
        for symbols, title in dialogs.CELL_KINDS.items():
            self._add(kinds, f"cells {symbols}", title, partial(editor.respell, symbols), checkable=True)
        patterns = self._menu(menu, msg("Generate"))
        for name, pattern in PATTERNS.items():
            label = pattern.title if pattern.density is None else joined(pattern.title, "…", separator="")
            self._add(patterns, f"generate {name}", label, partial(editor.generate, pattern))
        menu.addSeparator()
        add("add case", msg("Add case"), partial(editor.add_case, False), icon="plus")
        add("duplicate case", msg("Duplicate case"), partial(editor.add_case, True), icon="content-duplicate")
        add("remove case", msg("Remove case"), editor.remove_case, icon="minus")
        add("previous case", msg("Previous case"), lambda: editor.show_case(workspace.document.case - 1), "[")
        add("next case", msg("Next case"), lambda: editor.show_case(workspace.document.case + 1), "]")

    def _view(self) -> None:
        window, look, canvas, workspace = self._window, self._look, self._window.canvas, self._window.workspace
        menu = self._menu(window.menuBar(), msg("&View"))
        add = partial(self._add, menu)

        def switch_origin() -> None:
            look.set_origin(1 - look.style.origin)
            window.settings.setValue("origin", look.style.origin)

        def cycle(step: int) -> None:
            workspace.show(workspace.tabs[(workspace.tabs.index(workspace.tab) + step) % len(workspace.tabs)])

        add("zoom in", msg("Zoom in"), partial(canvas.zoom_by, 2), "Ctrl++ Ctrl+=")
        add("zoom out", msg("Zoom out"), partial(canvas.zoom_by, -2), "Ctrl+-")
        add("fit", msg("Fit the board"), canvas.fit, "F", "fit-to-screen-outline")
        menu.addSeparator()
        add("next tab", msg("Next tab"), partial(cycle, 1), "Ctrl+PgDown Ctrl+Tab")
        add("previous tab", msg("Previous tab"), partial(cycle, -1), "Ctrl+PgUp Ctrl+Shift+Tab")
        menu.addSeparator()
        add("count from 0", msg("Count from 0"), switch_origin, checkable=True).setChecked(look.style.origin == 0)
        self._preference(
            self._menu(menu, msg("Theme")), "theme", {"light": msg("Light"), "dark": msg("Dark")}, look.set_theme
        )
        self._preference(self._menu(menu, msg("Language")), "language", LANGUAGES, look.set_language)

    def _solve(self) -> None:
        window, workspace, solver = self._window, self._window.workspace, self._window.solver
        menu = self._menu(window.menuBar(), msg("&Solve"))
        add = partial(self._add, menu)

        def other_best(step: int) -> None:
            if solver.current and (result := solver.current.result):
                at = workspace.tab.exploring
                workspace.tab.explore(replace(at, choice=(at.choice + step) % result.choices))

        def zoom_to_answer() -> None:
            if solver.current and solver.current.result and solver.current.result.focus:
                window.canvas.zoom_to(solver.current.result.focus)

        for number, words in enumerate((msg("Answer"), msg("Steps"), msg("Check my code"))):
            add(f"page {number}", words, partial(window.show_page, number), f"Ctrl+{number + 1}")
        menu.addSeparator()
        add("apply", msg("Apply"), window.editor.apply, "Ctrl+Return")
        add("copy answer", msg("Copy answer"), window.clipboard.copy_answer, "Ctrl+Shift+A")
        add("zoom to answer", msg("Zoom to the answer"), zoom_to_answer, "Z")
        add("previous best", msg("Previous equally good answer"), partial(other_best, -1), "Shift+N", "chevron-left")
        add("next best", msg("Next equally good answer"), partial(other_best, 1), "N", "chevron-right")
        menu.addSeparator()
        add("first step", msg("First step"), icon="skip-backward")
        add("previous step", msg("Previous step"), keys=",", icon="skip-previous")
        add("play steps", msg("Play or pause the steps"), keys="Space", icon="play", checkable=True)
        add("next step", msg("Next step"), keys=".", icon="skip-next")
        add("last step", msg("Last step"), icon="skip-forward")
        menu.addSeparator()
        add("check", msg("Find a failing board"), window.start_check, "F5")
        add("load problem", msg("Load a problem file…"), window.opener.ask_and_load_problem)

    def _examples(self) -> None:
        window = self._window
        window.examples_menu = menu = self._menu(window.menuBar(), msg("E&xamples"))

        def relist() -> None:
            menu.clear()
            for problem in window.workspace.problems:
                if problem is not NO_PROBLEM:
                    action = menu.addAction(literal(self._look.say(problem.title)))
                    action.triggered.connect(lambda _=False, problem=problem: window.opener.open_example(problem))

        window.workspace.problems_changed.connect(relist)
        self._look.follow(relist)

    def _help(self) -> None:
        """The dialogs are imported when wanted: the Qt classes that they name take a while to load."""
        menu = self._menu(self._window.menuBar(), msg("&Help"))

        def shortcuts() -> None:
            from gui.dialogs.help import show_shortcuts

            show_shortcuts(self._window, self._look, self._actions)

        def about() -> None:
            from gui.dialogs.help import show_about

            show_about(self._window, self._look)

        self._add(menu, "shortcuts", msg("Keyboard shortcuts"), shortcuts, "F1")
        self._add(menu, "about", msg("About Gridwright"), about).setMenuRole(QAction.MenuRole.AboutRole)
