"""Run a simulation on one board, and make the Result from its states."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from engine.base.errors import GridError, UnsuitableError
from engine.base.text import Words, joined, msg
from engine.grid.board import Board, Cell, Cells, Point
from engine.model.field_names import field_title
from engine.model.marks import Mark
from engine.model.places import Place, numbers_of, place_at, token_of
from engine.model.problem import Problem
from engine.model.result import Result, Step, in_a_line
from engine.model.tables import NUMERIC
from engine.simulation.choice_tree import choices_in_words
from engine.simulation.simulation import Playback, Simulation, rows_of
from engine.simulation.snapshot import Snapshot
from engine.simulation.state import START, Highlight, State, with_number
from engine.simulation.steps import Outline, RunSteps
from engine.simulation.turns import turns_of


class Case:
    """Runs the simulation once, and keeps the few states that the answer shows. Any other is found by running again."""

    def __init__(self, simulation: Simulation, problem: Problem, board: Board) -> None:
        self.simulation, self.problem, self.board = simulation, problem, board
        self._turn_starts: dict[int, int] = {}
        self._firsts: dict[Highlight, Snapshot] = {}
        self._best: list[int] = []
        """The indices of a search's best states. Of equal scores, those with the fewest choices are best."""
        playback = self.playback()
        length, self._key = self._search(playback) if simulation.best else self._follow(playback)
        if playback.answer is None:  # That means "no answer", unless the function never returns anything else.
            from engine.simulation.plain_function import lacks_a_return

            if lacks_a_return(simulation.run):
                raise playback.error_here(msg("a simulation must return its answer"))
        self._answer, self._outline = playback.answer, Outline(length, self._turn_starts, playback.line)

    def playback(self) -> Playback:
        simulation, board = self.simulation, self.board
        places = (Place(name, (), value) for name, value in board.fields.items() if isinstance(value, Point))
        piece = next(filter(None, (token_of(place, board.fields, self.problem) for place in places)), None)
        start = State(() if simulation.best else 0, START, simulation.statement, rows_of(board), piece=piece)
        return Playback(simulation.call(simulation.run, self.problem.judge.form, board), start)

    def _follow(self, playback: Playback) -> tuple[int, Snapshot]:
        """Return the number of states, and the last."""
        awaited, turn, length = {each for each in self.simulation.overlays if each.first}, 0, 0
        for state in playback:
            if not isinstance(state.when, int):
                raise GridError(msg("a state that lists choices needs best=min or best=max"))
            if state.when != turn:
                turn = state.when
                self._turn_starts[length] = turn
                if len(self._turn_starts) > (most := self.simulation.most_turns):
                    raise UnsuitableError(msg("It goes on for over {most} turns.", most=most))
            if awaited and (shown := awaited.intersection(state.shown)):
                self._firsts |= dict.fromkeys(shown, snapshot := Snapshot(state, self.board))
                awaited, state = awaited - shown, state._replace(shown=snapshot.shown)
            length += 1
        return length, Snapshot(state, self.board)

    def _search(self, playback: Playback) -> tuple[int, Snapshot]:
        """Return the number of states, and the first of the best, or else the start."""
        states, length, best, better = iter(playback), 1, (0, 0), self.simulation.best or max
        key = Snapshot(next(states), self.board)
        for state in states:
            if (score := state.score) is not None and (not self._best or better(score, best[0]) == score):
                depth = 0 if isinstance(state.when, int) else len(state.when)
                if not self._best or score != best[0] or depth < best[1]:
                    self._best, best, key = [], (score, depth), Snapshot(state, self.board)
                if depth == best[1]:
                    self._best.append(length)
            length += 1
        return length, key

    def _snapshot_at(self, index: int) -> Snapshot:
        return Snapshot(next(islice(self.playback(), index, None)), self.board)

    def _source_of(self, key: Snapshot, overlay: Highlight) -> Snapshot:
        return self._firsts.get(overlay, key)

    def _overlay(self, key: Snapshot, overlay: Highlight) -> list[Mark]:
        return self._source_of(key, overlay).marks_of(overlay)

    def _explain(self, key: Snapshot, row: int, col: int) -> Step:
        cell, overlays = (row, col), self.simulation.overlays
        sentences = [words for each in overlays for words in self._source_of(key, each).sentences_on(cell, [each])]
        first, last = (self._contents(each, cell) for each in (self.board, key.board))
        layout, fields = self.problem.judge.form.layout, self.board.fields
        if first != last and layout.grid:
            sentences.append(msg("It holds {first} at the start, and {last} at the end.", first=first, last=last))
        if (place := place_at(fields, self.problem, cell)) and place.name in self.problem.pieces and place.path:
            numbers = numbers_of(place, fields, self.problem).items()
            given = in_a_line([(field_title(name), str(value)) for name, value in numbers if isinstance(value, int)])
            sentences.insert(0, msg("One starts here ({numbers}).", numbers=given))
        if sentences:
            return Step(joined(*sentences))
        meaning = self.problem.meanings_on(self.board).get(int(self.board.cells[cell]))
        unchanged = msg("This cell ({what}) ends as it began.", what=meaning.title if meaning else first)
        return Step(unchanged if layout.has_cells else msg("Nothing starts here."))

    def _contents(self, board: Board, cell: Cell) -> Words:
        """Return what a cell holds: its number, or the meaning of its symbol."""
        value = int(board.cells[cell])
        meaning = self.problem.meanings_on(board).get(value) if board.symbols else None
        return joined("“", meaning.title, "”", separator="") if meaning else board.spell(value)

    def _after_a_turn(self) -> Cells:
        end = next(islice(self._turn_starts, 1, None), self._outline.length)
        return self._snapshot_at(end - 1).board.cells

    def _play(self, moves: Sequence[Cell]) -> Step:
        assert self.simulation.play
        snapshot = Snapshot(self.simulation.play(rows_of(self.board), moves), self.board)
        counted = None if isinstance(snapshot.when, int) else len(snapshot.when)
        return Step(snapshot.sentence, snapshot.marks, board=snapshot.board, counted_moves=counted)

    def result(self, choice: int = 0) -> Result:
        simulation, answer = self.simulation, self._answer
        key = self._snapshot_at(self._best[choice]) if choice else self._key
        choices = () if isinstance(key.when, int) else key.when
        is_plain = all(isinstance(each, tuple) for each in choices)  # Cells are seen on the board.
        chosen = [] if is_plain else [(msg("Choices"), choices_in_words(choices))]
        is_painted_in_vain = not self.problem.judge.form.layout.has_cells and self.board.cells.any()
        kept = [each for each in key.shown if each.kept and each.glyph in NUMERIC]
        run_steps = RunSteps(simulation, self.board, self.playback)
        result = Result(
            answer,
            "" if answer is None else with_number(simulation.unit, answer if np.isscalar(answer) else np.size(answer)),
            simulation.headline(answer),
            facts=[*chosen, *key.facts],
            caveat=msg("This problem has no grid, so painted cells do not count.") if is_painted_in_vain else "",
            marks={each.id: partial(self._overlay, key, each) for each in simulation.overlays},
            applied=self._after_a_turn if self.problem.apply_label else None,
            explain=partial(self._explain, key),
            play=self._play if simulation.play else None,
            choices=max(1, len(self._best)),
            choose=self.result if len(self._best) > 1 else None,
            tables=lambda: [key.table_of(each) for each in kept],
            turns=tuple if simulation.best else lambda: turns_of(self.playback(), self.board),
            look_after=run_steps.look_after,
            ending=partial(_ending, key, self.board),
        )
        return replace(result, steps=partial(run_steps.steps, self._outline, key, result))


def _ending(key: Snapshot, board: Board) -> Step | None:
    """Return the last or the best state, unless its board is still the input's and no piece has moved on it."""
    is_same = key.board.symbols == board.symbols and np.array_equal(key.board.cells, board.cells)
    return None if is_same and not key.piece else Step(msg("at the end"), key.board_marks, board=key.board)
