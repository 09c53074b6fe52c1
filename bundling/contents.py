"""What goes into a bundle, and what is left out of it."""

import pkgutil
import re
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

from pygments.lexers import find_lexer_class_by_name
from PyInstaller.depend.bindepend import get_imports

from engine.languages.registry import languages

Entry = tuple[str, str, str]
"""A file's path in the bundle, where it comes from, and its kind."""
ROOT = Path(__file__).parents[1]
_NOT_FOR_SOLUTIONS = ["tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "test", "ensurepip", "lib2to3"]
_NOT_FOR_SOLUTIONS += ["readline", "nis"]
"""The parts of the standard library that need Tk, a terminal or a directory server, or that serve its own upkeep."""
_TOOLS = ["setuptools", "pkg_resources", "pytest", "_pytest", "hypothesis", "mypy", "cv2", "yaml", "rich", "click"]
_QT = [f"PySide6.Qt{name}" for name in ("Network", "OpenGL", "Qml", "Quick", "Test", "DBus")]
_CODECS = [f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk", "ImageQt")]
_SCIPY = [f"scipy.{name}" for name in ("stats", "optimize", "special", "spatial", "interpolate", "integrate", "fft")]
EXCLUDED = [*_NOT_FOR_SOLUTIONS, *_TOOLS, *_QT, *_CODECS, *_SCIPY]
_LEXERS = sorted({find_lexer_class_by_name(each.highlighter).__module__.rpartition(".")[2] for each in languages()})
_UNUSED = re.compile(
    r"opengl32sw|Qt6(Network|OpenGL|Qml|Quick|Pdf|VirtualKeyboard|EglF)"
    r"|PySide6.*/translations/(?!qtbase_ko)\w+\.qm"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics)"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)|platformthemes/libqgtk|libqtvirtualkeyboard"
    r"|imageformats/(lib)?q(icns|pdf|tga|tiff|wbmp|webp)"
    r"|^(icu\w+|mscms)\.dll"  # Windows has its own.
    rf"|pygments/lexers/(?!(__init__|_mapping|{'|'.join(_LEXERS)})\.)"
)
_ON_EVERY_DESKTOP = re.compile(r"lib(stdc\+\+|gcc_s|X11|glib-2\.0|gthread-2\.0|dbus-1|fontconfig|freetype)\.so")
"""The system's own drivers and settings need the system's own copies of these."""


def wanted(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED.search(Path(entry[0]).as_posix())]


def needed(binaries: Sequence[Entry]) -> list[Entry]:
    """Leave out the system's libraries that only came with something unwanted, as GTK does with a theme."""
    if sys.platform != "linux":
        return list(binaries)
    ours = [entry for entry in binaries if Path(entry[0]).parent.name or "python" in entry[0] or entry[2] == "SYMLINK"]
    imports = {name: {each for each, _ in get_imports(source)} for name, source, kind in binaries if kind != "SYMLINK"}
    usual = {each for name in filter(_ON_EVERY_DESKTOP.match, imports) for each in (name, *imports[name])}
    imported = {each for name, _, _ in ours for each in imports.get(name, ())} - usual
    imported |= {each for name in imports if "lib-dynload" in name for each in imports[name]}
    return [entry for entry in binaries if entry in ours or entry[0] in imported]


def _modules_in(name: str, folders: list[str]) -> Iterator[str]:
    yield name
    for module in pkgutil.iter_modules(folders):
        if module.name not in ("__main__", "test", "tests"):
            inner = [str(Path(folder) / module.name) for folder in folders] if module.ispkg else []
            yield from _modules_in(f"{name}.{module.name}", inner)


def modules() -> list[str]:
    """Return those that no import statement leads to: ours that are loaded by name, and the standard library."""
    names = sorted({"engine", "gui", *sys.stdlib_module_names} - {*_NOT_FOR_SOLUTIONS, "antigravity", "this"})
    specs = filter(None, map(find_spec, names))
    found = [each for spec in specs for each in _modules_in(spec.name, list(spec.submodule_search_locations or ()))]
    return [*found, *(each.name for each in pkgutil.iter_modules() if each.name.startswith("tree_sitter_"))]


def data_files() -> list[tuple[str, str]]:
    """Return our resources and some sources, each with its folder in the bundle.

    Drivers and runtimes are copied beside a user's program, and a simulation's source is its listing.
    """
    patterns = ["resources/**/*", "engine/languages/*/driver/*", "engine/languages/*/runtime/*"]
    patterns += "engine/problems/**/*.py", "engine/algorithms/plain_grids.py"
    files = (path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files if path.suffix not in (".pyc", ".ts")]
