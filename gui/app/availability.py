"""Which commands can be used just now, and what they are called."""

from engine.base.text import msg
from engine.problems.catalog import is_built_in
from gui.canvas.toolbox import Toolbox
from gui.dialogs.boards import CELL_KINDS
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.widgets.actions import Actions


def update_actions(actions: Actions, workspace: Workspace, solver: BackgroundSolver, toolbox: Toolbox) -> None:
    tab, document = workspace.tab, workspace.document
    # Following what is shown keeps buttons from flickering in a stroke. The commands themselves ask `solver.current`.
    display = solver.display
    result = display.result if display else None
    undo, redo, several = document.history.next(False), document.history.next(True), len(document.sheet.boards) > 1
    no_steps = display and not (display.solved and display.solved.has_steps)
    at_last_idea = display and display.steps and display.step_number >= display.steps.starts[-1]
    stepping = solver.stepping and not no_steps
    replaying = solver.watching and display and display.options.replay and len(display.options.replay) > 1
    enabled = {
        ("undo",): undo or document.busy or toolbox.drag or toolbox.typed or (solver.playing and tab.exploring.moves),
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
        ("first step", "previous step", "play steps", "next step", "last step", "previous idea"): stepping or replaying,
        ("next idea",): (stepping and not at_last_idea) or replaying,
        ("lesson",): is_built_in(tab.problem),
    }
    for names, usable in enabled.items():
        for name in names:
            actions[name].setEnabled(bool(usable))
    actions.set_words("undo", msg("Undo: {edit}", edit=undo.label) if undo else msg("Undo"))
    actions.set_words("redo", msg("Redo: {edit}", edit=redo.label) if redo else msg("Redo"))
    actions.set_words("apply", tab.problem.apply_label or msg("Apply to the board"))
    actions.set_words("play", tab.problem.play_label or msg("Play"))
    actions.set_words("previous idea", msg("Previous warning") if solver.watching else msg("Previous idea"))
    actions.set_words("next idea", msg("Next warning") if solver.watching else msg("Next idea"))
    actions[toolbox.tool].setChecked(True)
    for symbols in CELL_KINDS:
        actions[f"cells {symbols}"].setChecked(document.board.symbols == symbols)
