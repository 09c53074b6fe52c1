"""The `render` command."""

import argparse
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.cli import common
from engine.model.solving import settle
from engine.problems.catalog import find_problem
from gui.drawing.scene import Picture
from gui.export.writing import KINDS, Export
from gui.session.display import Angle, Question, work_out
from gui.style.look import Look, Style
from gui.style.theme import THEMES


def render(arguments: argparse.Namespace) -> int:
    problem, name, target = find_problem(arguments.problem), arguments.file, Path(arguments.target)
    kind, case = target.suffix.lower(), arguments.case - 1
    if kind not in KINDS or (kind == ".gif") != arguments.steps:
        raise GridError(msg("the name must end in .png, .svg or .pdf, or with --steps in .gif"), source=str(target))
    common.refuse_replacing(arguments.target, name)
    known = [layer.id for layer in problem.layers]
    usual = [layer.id for layer in problem.layers if layer.shown]
    layers = usual if arguments.layers is None else [layer for layer in arguments.layers.split(",") if layer]
    for layer in set(layers) - set(known):
        raise GridError(
            msg(
                "{name} must be one of {names}, not {value}",
                name="--layers",
                names=", ".join(known),
                value=quoted(layer),
            )
        )
    reading, given = common.read_input(name, arguments, problem), common.settings_of(arguments)
    boards = reading.sheet.boards
    if case >= len(boards):
        raise GridError(msg("the file has only {n} {n:case|cases}", n=len(boards)), source=common.source_name(name))
    with common.locating(name, reading, case):
        common.require_k(problem, boards[case], given)
        settings = tuple(settle(problem, boards[case], given).items())
        outcome = work_out(Question(Picture(boards[case]), (), problem, settings), Angle(tuple(layers)), None)

    # Elsewhere the usual platform needs no display, and the offscreen one finds no fonts.
    application = QApplication.instance() or QApplication(
        ["gridwright", *["-platform", "offscreen"] * (sys.platform == "linux")]
    )
    Look(application).set_language(arguments.language)
    notes = Export(outcome, Style(THEMES[arguments.theme]), kind, cell=arguments.cell).write(target)
    common.tell_notes(name, reading)
    if len(boards) > 1:
        notes.append(msg("This is case {case} of {n}; --case chooses another.", case=case + 1, n=len(boards)))
    for note in notes:
        common.note(name, note)
    return 0
