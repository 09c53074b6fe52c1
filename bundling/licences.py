"""Gather the licences of all that is in a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from bundling.contents import ROOT

_LICENCE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
_README = """Gridwright is under the MIT licence. The folders here hold the licences of what is bundled with it.

Qt, PySide6 and connected-components-3d are used unchanged under the GNU LGPL, version 3, whose text is in the folder
connected-components-3d. They are separate files of the bundle, which you may replace with builds of your own. Qt's and
PySide6's source is at https://code.qt.io, and the licences of Qt's own parts at https://doc.qt.io/qt-6/licensing.html.

"""


def _bundled(files: list[Path]) -> list[Distribution]:
    """Return the installed packages of which something is in the bundle, and PyInstaller, whose loader is."""
    owners, tops = packages_distributions(), {part.partition(".")[0] for file in files for part in file.parts[:1]}
    names = {name for top in tops for name in owners.get(top, ())} | {"pyinstaller"}
    return [distribution(name) for name in sorted(names - {"gridwright"}, key=str.lower)]


def _of_the_system(files: list[Path]) -> Iterator[Path]:
    """Yield the copyright files of the libraries that came from Debian's or Ubuntu's packages."""
    patterns = [f"*/{file.name}" for file in files if len(file.parts) == 1 and ".so" in file.name]
    if patterns and shutil.which("dpkg-query"):
        listed = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
        packages = {line.partition(":")[0] for line in listed.splitlines()}
        yield from filter(Path.exists, (Path("/usr/share/doc", name, "copyright") for name in sorted(packages)))


def write_licences(libraries: Path, folder: Path) -> None:
    files, listed = [path.relative_to(libraries) for path in libraries.rglob("*")], []

    def keep(owner: str, path: Path, name: str = "") -> None:
        (folder / owner).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / owner / (name or path.name))

    keep("gridwright", ROOT / "LICENSE")
    homes = (
        Path(sysconfig.get_path("stdlib")),
        Path(sys.base_prefix),
        Path(f"/usr/share/doc/python3.{sys.version_info[1]}"),
    )
    keep("python", next(path for home in homes for name in ("LICENSE*.txt", "copyright") for path in home.glob(name)))
    for package in _bundled(files):
        terms = package.metadata["License-Expression"] or (package.metadata["License"] or "").partition("\n")[0]
        listed.append(f"{package.name} {package.version}  {terms}\n")
        for file in package.files or ():
            if file.parts[0].endswith("-info") and _LICENCE.search(file.as_posix()):
                keep(package.name, Path(file.locate()), "-".join(file.parts[1:]).removeprefix("licenses-"))
    for path in _of_the_system(files):
        keep(path.parent.name, path)
    (folder / "README.txt").write_text(_README + "".join(listed), encoding="utf-8")
