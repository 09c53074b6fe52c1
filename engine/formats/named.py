"""The formats that can be asked for by name or by extension."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.board import Board, Brackets, Notation, Sheet
from engine.errors import GridError
from engine.text import Words, msg


@dataclass(frozen=True)
class Format:
    title: Words
    extensions: tuple[str, ...]
    restyle: Callable[[Sheet], Sheet]


def _is_text(notation: Notation | None) -> bool:
    return notation is not None and notation.container == "text" and notation.brackets is None


def _spacing(sheet: Sheet) -> str:
    if sheet.notation and _is_text(sheet.notation) and sheet.notation.separator in ("", " "):
        return sheet.notation.separator
    return " " if any(board.symbols in ("", "01") for board in sheet.boards) else ""


def _judge(sheet: Sheet) -> Sheet:
    old = sheet.notation or Notation()
    return replace(sheet, notation=Notation(header=old.header or "N M", counted=old.counted, separator=_spacing(sheet)))


def _only(sheet: Sheet) -> Board:
    if len(sheet.boards) > 1:
        raise GridError(msg("this format holds one case, and there are {n}", n=len(sheet.boards)))
    return sheet.boards[0]


def _table(separator: str | None) -> Callable[[Sheet], Sheet]:
    return lambda sheet: Sheet((_only(sheet),), Notation(separator=separator or _spacing(sheet)))


def _json(sheet: Sheet) -> Sheet:
    boards = tuple(replace(board, symbols="01") if board.two_colour else board for board in sheet.boards)
    quote = '"' if any(len(board.symbols) > 2 for board in boards) else ""
    return Sheet(boards, Notation(separator=",", brackets=Brackets(quote=quote)))


def _source(declaration: str, pair: str, end: str = "") -> Callable[[Sheet], Sheet]:
    def restyle(sheet: Sheet) -> Sheet:
        board = _only(sheet)
        numbers = board.symbols in ("", "01")
        start = declaration.format(cell="int" if numbers else "char", rows=board.shape[0], cols=board.shape[1])
        brackets = Brackets(
            f"{start}{pair[0]}\n    ", pair[0], pair[1], ",\n    ", f"\n{pair[1]}{end}", "" if numbers else "'"
        )
        return Sheet((board,), Notation(separator=", ", brackets=brackets))

    return restyle


def _binary(container: str) -> Callable[[Sheet], Sheet]:
    return lambda sheet: replace(sheet, notation=Notation(container))


FORMATS = {
    "judge": Format(msg("Judge text"), (".txt", ".in"), _judge),
    "rows": Format(msg("Bare rows"), (), _table(None)),
    "csv": Format("CSV", (".csv",), _table(",")),
    "tsv": Format("TSV", (".tsv",), _table("\t")),
    "json": Format("JSON", (".json",), _json),
    "python": Format("Python", (".py",), _source("board = ", "[]")),
    "numpy": Format("numpy", (), _source("np.array(", "[]", ")")),
    "java": Format("Java", (".java",), _source("{cell}[][] board = ", "{}", ";")),
    "c": Format("C", (".c", ".h"), _source("{cell} board[{rows}][{cols}] = ", "{}", ";")),
    "cpp": Format("C++", (".cpp", ".cc"), _source("std::vector<std::vector<{cell}>> board = ", "{}", ";")),
    "npy": Format("NumPy", (".npy",), _binary("npy")),
    "png": Format("PNG", (".png",), _binary("png")),
    "pbm": Format("PBM", (".pbm",), _binary("pbm")),
}


def restyled_for(path: Path, sheet: Sheet, origin: Path | None) -> Sheet:
    """Return the sheet as a file of this name should hold it, given the file that it came from."""
    suffix = path.suffix.lower()
    if origin is not None and sheet.notation is not None and origin.suffix.lower() == suffix:
        return sheet
    name = next((name for name, each in FORMATS.items() if suffix in each.extensions), "judge")
    if (
        name == "judge"
        and _is_text(sheet.notation)
        and (origin is None or origin.suffix.lower() not in (".csv", ".tsv"))
    ):
        return sheet
    return FORMATS[name].restyle(sheet)
