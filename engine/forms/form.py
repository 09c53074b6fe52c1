"""What a problem's input looks like: its layout, its cells, its sizes and its rules."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.forms.layout import PLAIN, Grid, K, Layout, Part
from engine.forms.layout_text import checked, parse_layout, refusal
from engine.forms.rules.rule import NO_SUBJECT, Rule
from engine.forms.sides import Sides
from engine.grid.board import MAX_SIDE, Board, Brackets, Cell, Cells, Notation, Shape

if TYPE_CHECKING:  # numpy.random is slow to import.
    from numpy.random import Generator

Pattern = Callable[[Shape, "Generator"], Cells]
"""A pattern gives the values of a board of this size."""
_USUAL_SIDE = 50


@dataclass(frozen=True)
class InputForm:
    """What a legal input looks like. Generated and shrunken inputs all keep to it.

    Where its lines, its alphabet or its sides are None, the problem that it belongs to fills them in.
    """

    lines: Layout | str | None = None
    """A case's layout. One that is given in words, such as `N M` or `side low high; grid`, is parsed at once."""
    counted: bool = False
    separator: str = ""
    alphabet: str | range | None = None
    """The symbols, or the numbers, that a cell may hold."""
    sides: Sides | None = None
    counts: InitVar[Mapping[str, int | range] | None] = None
    """How often a symbol or number must occur, as in {"S": 1, "2": range(2, 11)}."""
    brackets: Brackets | None = None
    border: InitVar[str] = ""
    """The symbol or number of every cell at the edge."""
    fixed: InitVar[Mapping[Cell, str] | None] = None
    """The symbol or number of these cells. As in Python, −1 is the last row or column."""
    promise: Callable[[Board], bool] | None = None
    """Whatever else must hold, such as that the goal can be reached."""
    patterns: Mapping[str, "Pattern"] = field(default_factory=dict)
    """Boards that often break a solution, by name. They are tried at every size, beside the usual ones."""
    repair: Callable[[Board, "Generator"], Board] | None = None
    """Makes a random board keep the promise, where few would by chance."""
    rules: Sequence[Rule] = ()
    """All its rules, those of `counts`, `border` and `fixed` too, in the order in which they are kept."""
    most_cols: int = MAX_SIDE
    """The most columns, where that is less than the most rows."""

    @classmethod
    def of(cls, *parts: Part, until: str = "", call: Sequence[str] | None = None, **others: Any) -> "InputForm":
        """Return the form that has these parts in this order. `others` are any of the fields above."""
        return cls(checked(Layout(parts, until, None if call is None else tuple(call))), **others)

    def __post_init__(
        self, counts: Mapping[str, int | range] | None, border: str, fixed: Mapping[Cell, str] | None
    ) -> None:
        if self.rules or counts or border or fixed:
            from engine.forms.rules.kinds import in_order  # The window's start need not wait for every kind.

            object.__setattr__(self, "rules", in_order(self.rules, counts or {}, border, fixed or {}))
        if isinstance(self.lines, str):
            object.__setattr__(self, "lines", parse_layout(self.lines))

    def with_rules(self, rules: Iterable[Rule]) -> "InputForm":
        """Return the form with these rules too. A rule that is only a bound narrows the form, and is not listed."""
        form = self
        for rule in (part for each in rules for part in each.parts):
            if not rule.suits(form.layout):
                raise refusal(str(rule), NO_SUBJECT)
            sides = rule.narrowed_sides(sizes := form.sizes)
            form = replace(
                form,
                lines=rule.narrowed_layout(form.layout),
                alphabet=rule.narrowed_values(form.alphabet),
                sides=form.sides if sides is sizes else sides,
                rules=form.rules if rule.is_a_bound else [*form.rules, rule],
            )
        return form

    def has_just_one(self, name: str) -> bool:
        """Say whether every board has exactly one cell with this symbol or number, or exactly one block of them."""
        from engine.forms.rules.symbols import Count

        return Count(name, range(1, 2)) in self.rules or self.has_a_block_of(name)

    def has_a_block_of(self, name: str) -> bool:
        from engine.forms.rules.symbols import OneBlock

        return any(isinstance(rule, OneBlock) and rule.name == name for rule in self.rules)

    def distinct_in(self, list_name: str) -> list[str]:
        """Return the names of a list's items whose values must all differ."""
        from engine.forms.rules.places import Distinct

        paths = (path for rule in self.rules if isinstance(rule, Distinct) for path in rule.paths)
        return [path.partition(".")[2] for path in paths if path.startswith(f"{list_name}.")]

    @property
    def layout(self) -> Layout:
        return self.lines if isinstance(self.lines, Layout) else PLAIN["N M"]

    @property
    def outline(self) -> str:
        """Its lines in words, without its cells, sizes or rules."""
        return f"cases; {self.layout}" if self.counted else str(self.layout)

    @property
    def sizes(self) -> Sides:
        """Its sides, or the usual ones if it states none."""
        return self.sides or Sides(most=_USUAL_SIDE)

    @cached_property
    def notation(self) -> Notation:
        """How such an input is written. Numbers that may have several characters are always set apart."""
        brackets = self.brackets
        wide = isinstance(self.alphabet, range) and not 0 <= self.alphabet[0] <= self.alphabet[-1] <= 9
        separator = self.separator or (" " if wide else "")
        if self.layout.call is not None and brackets is None:
            separator, brackets = ",", Brackets(quote='"' if self.symbols else "")
        return Notation(layout=self.layout, counted=self.counted, separator=separator, brackets=brackets)

    def lengths(self, axis: int) -> Sequence[int]:
        """Return every allowed number of rows (axis 0) or of columns (axis 1), in rising order."""
        return self._lengths[axis]

    @cached_property
    def _lengths(self) -> tuple[Sequence[int], Sequence[int]]:
        grid, sizes = self.layout.grid or Grid(), self.sizes
        across = replace(sizes, most=min(self.most_cols, sizes.most))
        return [grid.rows] if grid.rows else sizes.lengths(), [grid.cols] if grid.cols else across.lengths()

    @property
    def several(self) -> bool:
        """Whether an input may hold several cases."""
        return (self.counted or bool(self.layout.until)) and all(each.allows_several_cases for each in self.rules)

    @cached_property
    def square(self) -> bool:
        return self.sizes.square or self.layout.sides == ["side"]

    def allows(self, rows: int, cols: int) -> bool:
        return rows in self.lengths(0) and cols in self.lengths(1) and (rows == cols or not self.square)

    def value_of(self, name: str) -> int:
        """Return what a cell holds for this symbol or number."""
        if not isinstance(name, str):
            raise GridError(msg("a form names its cells in quotes, as in '{symbol}'", symbol=name))
        value = self.symbols.find(name) if self.symbols else int(name) if name.removeprefix("-").isdecimal() else None
        if value is None or value not in self.values or (self.symbols and len(name) != 1):
            raise GridError(msg("{symbol} is not among the form's cells", symbol=quoted(name)))
        return value

    @property
    def symbols(self) -> str:
        """The symbols that a cell may hold: none if cells are numbers, and W and B if nobody says."""
        return "WB" if self.alphabet is None else self.alphabet if isinstance(self.alphabet, str) else ""

    @property
    def values(self) -> range:
        return self.alphabet if isinstance(self.alphabet, range) else range(len(self.symbols))

    def completed(self, alphabet: str | range | None, sides: Sides, parameters: Collection[str]) -> "InputForm":
        """Return the form with what it leaves out filled in from a problem, so that its inputs suit that."""
        most = min(sides.most, max(_USUAL_SIDE, 2 * sides.least))
        return replace(
            self,
            lines=self.lines or PLAIN["N M K" if K.name in parameters else "N M"],
            alphabet=alphabet if self.alphabet is None else self.alphabet,
            separator=self.separator or (" " if self.alphabet is None and isinstance(alphabet, range) else ""),
            sides=self.sides or replace(sides, most=most, square=sides.square or self.square),
        )
