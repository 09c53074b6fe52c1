"""Build the bundle for this system, and refuse one that has grown too large."""

import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundling.contents import ROOT
from bundling.licences import write_licences

BUILD, BUNDLE = ROOT / "build", ROOT / "dist" / "gridwright"
MOST_MEGABYTES = 250


def draw_icon(path: Path, side: int) -> None:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    image.save(str(path))


def strip_symbols(libraries: Path) -> None:
    """Drop the debugging data that is most of some Linux libraries. Those that a wheel has patched might break."""
    patterns = "libpython*.so*", "python3*/lib-dynload/*.so", "cc3d/*.so", "tree_sitter*/*.so"
    subprocess.run(
        ["strip", "--strip-debug", *(path for each in patterns for path in libraries.glob(each))], check=True
    )


def arrange_for_macos() -> Path:
    """Put the application in the folder, with a link to it for the commands. Return where its modules are."""
    shutil.rmtree(BUNDLE)
    BUNDLE.mkdir()
    application = BUNDLE.with_name("Gridwright.app").rename(BUNDLE / "Gridwright.app")
    (BUNDLE / "gridwright").symlink_to("Gridwright.app/Contents/MacOS/gridwright")
    return application / "Contents" / "Frameworks"


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    draw_icon(BUILD / "icon.png", 512)
    places = "--workpath", str(BUILD), "--distpath", str(BUNDLE.parent), str(ROOT / "bundling" / "gridwright.spec")
    command = sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "ERROR", *places
    subprocess.run(command, cwd=ROOT, check=True)
    if sys.platform == "linux":
        strip_symbols(BUNDLE / "_internal")
    write_licences(arrange_for_macos() if sys.platform == "darwin" else BUNDLE / "_internal", BUNDLE / "licences")
    megabytes = sum(path.lstat().st_size for path in BUNDLE.rglob("*")) / 1e6
    print(f"{BUNDLE} holds {megabytes:.0f} MB.")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over {MOST_MEGABYTES} MB: see what bundling/contents.py lets in.")


if __name__ == "__main__":
    main()
