"""Clean a text once, before any form is tried on it: take away fences, outputs and a drawn table's lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.base.errors import GridError
from engine.base.text import Text, msg
from engine.formats.parsing.examples import SiteExample, check_example_count, split_examples
from engine.formats.parsing.headers import TextTable
from engine.formats.parsing.literals import Literal, find_literals, has_brackets
from engine.formats.parsing.markup import table_note, unfenced, without_pipes
from engine.formats.parsing.rows import Row, rows_of
from engine.formats.parsing.titles import find_table, skipped_lines, under_titles


@dataclass(frozen=True, eq=False)
class Passage:
    """One input of a text. Whatever else the text held is blank, so that lines and columns keep their numbers."""

    lines: list[str]
    skipped: Sequence[Text] = ()
    drawn: bool = False
    """Whether it was a table drawn with pipes."""

    @cached_property
    def rows(self) -> list[Row]:
        if not (rows := rows_of(self.lines)):
            raise GridError(msg("the file is empty"))
        return rows

    @cached_property
    def table(self) -> TextTable:
        """The rows without titles, labels and footers. A line that could be a damaged row is kept."""
        return find_table(self.rows, True, self.drawn)

    @cached_property
    def trimmed_table(self) -> TextTable:
        """The rows without any line that could be a title. Only a header can confirm that no real row was lost."""
        return find_table(self.rows, False, self.drawn)

    @cached_property
    def judge_table(self) -> TextTable:
        """The rows from the first line of numbers on."""
        return under_titles(self.rows)

    @cached_property
    def bracketed(self) -> bool:
        return not self.drawn and has_brackets(self.lines)

    @cached_property
    def literals(self) -> list[Literal]:
        return find_literals(self.lines) if self.bracketed else []


def passages_of(lines: list[str], keep_pipes: bool) -> list[Passage]:
    """Return the inputs that a text holds: one for each of its examples, or else just one."""
    examples, notes = split_examples(lines), list[Text]()
    if len(examples) < 2:
        lines, notes = unfenced(lines)
        examples = split_examples(lines) if notes else examples
    check_example_count(examples)
    notes += _notes_on(examples, lines) if examples else []
    passages: list[Passage] = []
    for own in [unfenced(Row(each.line, each.column, each.input).in_place())[0] for each in examples] or [lines]:
        told = [] if passages else notes
        if keep_pipes or (rows := without_pipes(own)) is None:
            passages.append(Passage(own, told))
        else:
            passages.append(Passage(rows, [*told, table_note(own)], drawn=True))
    return passages


def _notes_on(examples: Sequence[SiteExample], lines: Sequence[str]) -> list[Text]:
    if len(examples) > 1:
        return [msg("Read the inputs of {n} examples as cases, and skipped the rest.", n=len(examples))]
    (only,) = examples
    above = only.line - bool(only.input.partition("\n")[0].strip())
    notes = (
        [msg("Skipped the sample's output, from line {line} on.", line=only.output_line)] if only.output_line else []
    )
    return [*notes, *skipped_lines(rows_of(lines[:above]))] or [msg("Skipped the text around the input.")]
