"""Which commands can be used just now, and what they are called."""

from engine.base.text import msg
from engine.editing.edits import CELL_KINDS
from engine.problems.catalog import is_built_in
from gui.canvas.toolbox import Toolbox
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.widgets.actions import Actions


def update_actions(actions: Actions, workspace: Workspace, solver: BackgroundSolver, toolbox: Toolbox) -> None:
    tab, document = workspace.tab, workspace.document
    # Following what is shown keeps buttons from flickering in a stroke. The commands themselves ask `solver.current`.
    display = solver.display
    result = display.result if display else None
    undo, redo, several = document.history.next(False), document.history.next(True), len(document.sheet.boards) > 1
    presenter, playing = solver.presenter, toolbox.tool == "play"
    can_step = presenter.can_step(display)
    enabled = {
        ("undo",): undo or document.busy or toolbox.drag or toolbox.typed or (playing and tab.exploring.moves),
        ("redo",): redo or document.busy,
        ("add symbols",): document.board.symbols,
        ("crop",): tab.selection,
        ("remove case", "previous case", "next case"): several,
        ("export", "copy image"): display,
        ("apply",): result and result.applied,
        ("copy answer",): result and not (isinstance(result.answer, str) and not result.answer),
        ("zoom to answer",): result and result.focus,
        ("previous best", "next best"): result and result.choose and result.choices > 1,
        ("play",): tab.problem.play_label,
        ("first step", "previous step", "play steps", "next step", "last step", "previous idea"): can_step,
        ("next idea",): presenter.can_jump_on(display),
        ("lesson",): is_built_in(tab.problem),
    }
    usable = dict.fromkeys(actions.of_the_board, True) | {
        name: bool(on) for names, on in enabled.items() for name in names
    }
    for name, on in usable.items():  # Each is set once, as switching one on and off again repaints the toolbar.
        actions[name].setEnabled(on and (tab.text is None or name not in actions.of_the_board))
    actions.set_words("undo", msg("Undo: {edit}", edit=undo.label) if undo else msg("Undo"))
    actions.set_words("redo", msg("Redo: {edit}", edit=redo.label) if redo else msg("Redo"))
    actions.set_words("apply", tab.problem.apply_label or msg("Apply to the board"))
    actions.set_words("play", tab.problem.play_label or msg("Play"))
    for name, words in zip(("previous idea", "next idea"), presenter.jump_words(display), strict=True):
        actions.set_words(name, words)
    actions[toolbox.tool].setChecked(True)
    for symbols in CELL_KINDS:
        actions[f"cells {symbols}"].setChecked(document.board.symbols == symbols)
