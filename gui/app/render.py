"""`gridwright render`: draw a board with its answer to a file. It needs Qt, but no display."""

import argparse
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from engine.base.errors import GridError
from engine.base.text import Words, msg, quoted
from engine.cli.board_input import locating, read_input, require_fields, tell_notes
from engine.cli.options import add_problem, add_reading_options, add_settings, positive, settings_of
from engine.cli.output import note, source_name
from engine.cli.replacing import spare_inputs
from engine.model.solving import settle
from engine.problems.catalog import NO_PROBLEM, find_problem
from gui.drawing.scene import Picture
from gui.export.choices import LEAST_SCALE, LEAST_SPEED, MOST_SCALE, MOST_SPEED, Choices
from gui.export.writing import KINDS, Export
from gui.session.display import DisplayOptions, make_display
from gui.session.solved_board import Question
from gui.style.look import Look, Style
from gui.style.theme import THEMES

if TYPE_CHECKING:
    from engine.judge.subject import Subject
    from engine.tracing.replay import Replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    parser.add_argument("target", metavar="OUT", help="a .png, .svg or .pdf file, or with --steps a .gif")
    parser.add_argument("--steps", action="store_true", help="animate the taught method")
    parser.add_argument("--step", type=positive(int), metavar="N", help="draw this one step of the method")
    parser.add_argument("--case", type=positive(int), default=1, metavar="N", help="of a file of several")
    parser.add_argument("--cell", type=positive(int), metavar="PIXELS", help="the size of a cell")
    parser.add_argument("--layers", metavar="ID,ID", help="the overlays to show, in place of the usual ones")
    parser.add_argument("--no-answer", action="store_true", help="for homework: the question, with its parameters")
    parser.add_argument("--scale", type=positive(float), default=1, metavar="FACTOR", help="of everything, words too")
    for part in ("title", "rulers", "legend"):
        parser.add_argument(f"--no-{part}", dest=part, action="store_false", help=f"leave out the {part}")
    parser.add_argument("--transparent", action="store_true", help="leave the background clear; not for a GIF")
    parser.add_argument("--speed", type=positive(float), default=1, metavar="N", help="of a GIF, in steps a second")
    parser.add_argument("--range", default="..", metavar="FIRST..LAST", help="the steps of a GIF, counted from 1")
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--language", choices=("en", "ko"), default="en")
    add_settings(parser)
    add_reading_options(parser)


def _choices(arguments: argparse.Namespace) -> Choices:
    for flag, value, low, high in (
        ("--scale", arguments.scale, LEAST_SCALE, MOST_SCALE),
        ("--speed", arguments.speed, LEAST_SPEED, MOST_SPEED),
    ):
        if not low <= value <= high:
            raise GridError(msg("{flag} must be from {low} to {high}", flag=flag, low=low, high=high))
    if not (ends := re.fullmatch(r"([1-9][0-9]{0,11})?\.\.([1-9][0-9]{0,11})?", arguments.range)):
        raise GridError(msg("--range takes FIRST..LAST, such as 3..12"))
    for flag, given in (("--no-answer", arguments.no_answer), ("--transparent", arguments.transparent)):
        if given and arguments.steps:
            raise GridError(msg("{flag} does not go with --steps", flag=flag))
    if arguments.step and (arguments.steps or arguments.no_answer):
        raise GridError(msg("--step goes with neither --steps nor --no-answer"))
    if not arguments.steps and (ends[1] or ends[2] or arguments.speed != 1):
        raise GridError(msg("--speed and --range need --steps"))
    return Choices(
        cell=arguments.cell,
        scale=arguments.scale,
        title=arguments.title,
        rulers=arguments.rulers,
        legend=arguments.legend,
        transparent=arguments.transparent,
        speed=arguments.speed,
        first=int(ends[1] or 1),
        last=int(ends[2]) if ends[2] else None,
    )


def _start_qt(language: str) -> None:
    # Elsewhere the usual platform needs no display, and the offscreen one finds no fonts.
    application = QApplication.instance() or QApplication(
        ["gridwright", "-platform", "offscreen"] if sys.platform == "linux" else ["gridwright"]
    )
    Look(application).set_language(language)


def write_replay(replay: "Replay", subject: "Subject", target: Path) -> list[Words]:
    """Write a program's replay as an animation, and return what the user must be told of it."""
    assert subject.board
    problem = subject.problem or NO_PROBLEM
    question = Question(Picture(subject.board), (), problem, tuple(settle(problem, subject.board, {}).items()))
    backdrop = None if replay.trace.board else replay.trace.backdrop
    display = make_display(question, DisplayOptions(step=0, replay=replay.steps(), backdrop=backdrop), None)
    _start_qt("en")
    return Export(display, Style(THEMES["light"], origin=0), ".gif", Choices(speed=2)).write(target)


def run(arguments: argparse.Namespace) -> int:
    problem, name, target = find_problem(arguments.problem), arguments.file, Path(arguments.target)
    kind, case = target.suffix.lower(), arguments.case - 1
    if kind not in KINDS or (kind == ".gif") != arguments.steps:
        raise GridError(msg("the name must end in .png, .svg or .pdf, or with --steps in .gif"), source=str(target))
    spare_inputs(arguments.target, name)
    choices = _choices(arguments)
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
    reading, given = read_input(name, arguments, problem), settings_of(arguments)
    boards = reading.sheet.boards
    if case >= len(boards):
        raise GridError(msg("the file has only {n} {n:case|cases}", n=len(boards)), source=source_name(name))
    with locating(name, reading, case):
        require_fields(problem, boards[case], given)
        settings = tuple(settle(problem, boards[case], given).items())
        layout, values = problem.judge.form.layout, boards[case].fields
        shown = {
            each.name: values[each.name] for each in layout.fields if each != layout.painted and each.name in values
        }
        question = Question(Picture(boards[case]), (), problem, settings, shown)
        step = arguments.step and arguments.step - 1
        display = make_display(question, DisplayOptions(tuple(layers), step=step, hidden=arguments.no_answer), None)
    if (arguments.step or 0) > (total := len(display.steps or ())):
        raise GridError(msg("there is no step {step}: this run has {total}", step=arguments.step, total=total))

    _start_qt(arguments.language)
    notes = Export(display, Style(THEMES[arguments.theme]), kind, choices).write(target)
    tell_notes(name, reading)
    if len(boards) > 1:
        notes.append(msg("This is case {case} of {n}; --case chooses another.", case=case + 1, n=len(boards)))
    for words in notes:
        note(name, words)
    return 0
