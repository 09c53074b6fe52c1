"""The formats that can be asked for by name or by extension."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.base.text import Words, msg
from engine.formats.languages import LANGUAGES, usual_notation
from engine.formats.layout_fitting import layout_for
from engine.grid.board import Notation, Sheet


@dataclass(frozen=True)
class Format:
    title: Words
    extensions: tuple[str, ...]
    notation: Callable[[Sheet], Notation]
    """Gives the notation for these boards, or raises if the format cannot hold them."""


def _is_text(notation: Notation | None) -> bool:
    return notation is not None and notation.container == "text" and notation.brackets is None


def _spacing(sheet: Sheet) -> str:
    if sheet.notation and _is_text(sheet.notation) and sheet.notation.separator in ("", " "):
        return sheet.notation.separator
    return " " if any(board.symbols in ("", "01") for board in sheet.boards) else ""


def _judge(sheet: Sheet) -> Notation:
    old = sheet.notation or Notation()
    if old.header and old.brackets:  # A function's arguments.
        return old
    header = old.header or layout_for(replace(sheet, notation=Notation(header="N M K"))).header
    return Notation(header=header, counted=old.counted, separator=_spacing(sheet))


def _table(separator: str | None) -> Callable[[Sheet], Notation]:
    def notation(sheet: Sheet) -> Notation:
        sheet.require_one_case()
        return Notation(separator=separator or _spacing(sheet))

    return notation


def _literal(language: str) -> Callable[[Sheet], Notation]:
    return lambda sheet: usual_notation(language)


def _binary(container: str) -> Callable[[Sheet], Notation]:
    return lambda sheet: Notation(container)


FORMATS = {
    "judge": Format(msg("Judge text"), (".txt", ".in"), _judge),
    "rows": Format(msg("Bare rows"), (), _table(None)),
    "csv": Format("CSV", (".csv",), _table(",")),
    "tsv": Format("TSV", (".tsv",), _table("\t")),
    "json": Format("JSON", (".json",), _literal("json")),
    "python": Format("Python", (".py",), _literal("python")),
    "numpy": Format("numpy", (), _literal("numpy")),
    "java": Format("Java", (".java",), _literal("java")),
    "c": Format("C", (".c", ".h"), _literal("c")),
    "cpp": Format("C++", (".cpp", ".cc"), _literal("cpp")),
    "npy": Format("NumPy", (".npy",), _binary("npy")),
    "png": Format("PNG", (".png",), _binary("png")),
    "pbm": Format("PBM", (".pbm",), _binary("pbm")),
}


def format_of(path: Path) -> str:
    """Return the name of the format that this extension stands for."""
    return next((name for name, each in FORMATS.items() if path.suffix.lower() in each.extensions), "judge")


def notation_for(path: Path, sheet: Sheet, origin: Path | None) -> Notation:
    """Return the notation that a file of this name should have, given the file that the sheet came from."""
    name, old = format_of(path), sheet.notation
    if old is not None and origin is not None and origin.suffix.lower() == path.suffix.lower():
        if name in ("csv", "tsv") and _is_text(old) and not (old.header or old.counted):
            sheet.require_one_case()
        if name not in LANGUAGES or not old.brackets or old.variable or old.header:
            return old
        # Bare brackets leave the language to the extension. A new file of Java or C needs a declaration too.
        return usual_notation(name) if LANGUAGES[name].typed and path != origin else replace(old, language=name)
    from_a_table = origin is not None and format_of(origin) in ("csv", "tsv")
    if old is not None and name == "judge" and _is_text(old) and not from_a_table:
        return old
    return FORMATS[name].notation(sheet)
