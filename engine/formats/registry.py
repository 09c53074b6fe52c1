"""A record for each format: its names, and how its files are recognised, read and written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.text import Words, msg
from engine.formats.binary import npy, pictures
from engine.formats.languages import LANGUAGES, usual_notation
from engine.formats.layout_fitting import layout_for
from engine.formats.limits import check_bytes
from engine.formats.reading_choice import Hints, Reading
from engine.formats.writer import encoded
from engine.forms.layout import PLAIN
from engine.grid.board import Notation, Sheet


class Codec(NamedTuple):
    """How a kind of file is recognised by its first bytes, read from those and the rest, and written."""

    detect: Callable[[bytes], bool]
    read: Callable[[bytes, Iterator[bytes], Hints], Reading]
    write: Callable[[Sheet], Iterator[bytes]]


def _read_text(first: bytes, rest: Iterator[bytes], hints: Hints) -> Reading:
    from engine.formats.parsing.lines import read_page  # The window's start need not wait for the parser.
    from engine.formats.ranking import best_reading

    return best_reading(read_page(first, rest), hints)


TEXT = Codec(lambda _: False, _read_text, encoded)
"""Whatever no other codec detects is text. The text formats differ only in their notation."""


@dataclass(frozen=True)
class Format:
    title: Words
    extensions: tuple[str, ...]
    notation: Callable[[Sheet], Notation]
    """Gives the notation for these boards, or raises if the format cannot hold them."""
    codec: Codec = TEXT


def _is_text(notation: Notation | None) -> bool:
    return notation is not None and notation.container == "text" and notation.brackets is None


def _spacing(sheet: Sheet) -> str:
    if sheet.notation and _is_text(sheet.notation) and sheet.notation.separator in ("", " "):
        return sheet.notation.separator
    return " " if any(board.symbols in ("", "01") for board in sheet.boards) else ""


def _judge(sheet: Sheet) -> Notation:
    old = sheet.notation or Notation()
    if old.layout and old.brackets:  # A function's arguments.
        return old
    layout = old.layout or layout_for(replace(sheet, notation=Notation(layout=PLAIN["N M K"])))
    return Notation(layout=layout, counted=old.counted, separator=_spacing(sheet))


def _table(separator: str | None) -> Callable[[Sheet], Notation]:
    def notation(sheet: Sheet) -> Notation:
        sheet.require_one_case()
        return Notation(separator=separator or _spacing(sheet))

    return notation


def _literal(language: str) -> Callable[[Sheet], Notation]:
    return lambda sheet: usual_notation(language)


def _binary(title: str, container: str, module: ModuleType) -> Format:
    """Return the format that a module of `binary` recognises, reads and writes."""

    def read(first: bytes, rest: Iterator[bytes], _: Hints) -> Reading:
        sheet, notes = module.read(first, rest)
        return Reading(sheet, notes, partial=bool(notes))

    return Format(title, (f".{container}",), lambda _: Notation(container), Codec(module.begins, read, module.write))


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
    "npy": _binary("NumPy", "npy", npy),
    "png": _binary("PNG", "png", pictures),
    "pbm": _binary("PBM", "pbm", pictures),
}


def write_file(path: Path, sheet: Sheet) -> None:
    with blaming(path):
        write_atomically(path, byte_chunks(sheet))


def byte_chunks(sheet: Sheet) -> Iterator[bytes]:
    """Yield the file's content, refusing to make one that would be too large to open again."""
    container, size = (sheet.notation or Notation()).container, 0
    codec = TEXT if container == "text" else FORMATS[container].codec
    if codec is not TEXT and any(len(board.symbols) > 2 for board in sheet.boards):
        raise GridError(msg("only text can hold a board of more than two symbols"))
    for chunk in codec.write(sheet):
        size += len(chunk)
        check_bytes(size)
        yield chunk


def format_of(path: Path) -> str:
    """Return the name of the format that this extension stands for."""
    return next((name for name, each in FORMATS.items() if path.suffix.lower() in each.extensions), "judge")


def notation_for(path: Path, sheet: Sheet, origin: Path | None) -> Notation:
    """Return the notation that a file of this name should have, given the file that the sheet came from."""
    name, old = format_of(path), sheet.notation
    if old is not None and origin is not None and origin.suffix.lower() == path.suffix.lower():
        if name in ("csv", "tsv") and _is_text(old) and not (old.layout or old.counted):
            sheet.require_one_case()
        if name not in LANGUAGES or not old.brackets or old.variable or old.layout:
            return old
        # Bare brackets leave the language to the extension. A new file of Java or C needs a declaration too.
        return usual_notation(name) if LANGUAGES[name].typed and path != origin else replace(old, language=name)
    from_a_table = origin is not None and format_of(origin) in ("csv", "tsv")
    if old is not None and name == "judge" and _is_text(old) and not from_a_table:
        return old
    return FORMATS[name].notation(sheet)
