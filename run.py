"""Run Gridwright from a checkout, setting up `.venv` the first time.

python run.py [arguments of gridwright]
python run.py test [arguments of pytest]
python run.py bench [sections of the benchmark]
python run.py figures
python run.py bundle
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from gui.app.system_libraries import how_to_install, missing_packages

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS_WITHOUT_QT = "problems solve convert check compare judge tests grade trace -h --help --version"


def set_up(*command: object) -> bool:
    """Keep standard input and output for the command that the user asked for."""
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def install_packages(extras: str) -> None:
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == recipe:
        return
    print("Installing what Gridwright needs into .venv. This happens once.", file=sys.stderr)
    if not PYTHON.exists() and not set_up(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("run.py: .venv could not be made. On Debian and Ubuntu: sudo apt-get install python3-venv")
    if not set_up(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"):
        sys.exit("run.py: the install failed, as pip says above. Run this again to retry.")
    # pip compiles what it copies, but not an editable checkout, and Python may be told not to cache.
    set_up(PYTHON, "-m", "compileall", "-q", "engine", "gui", "resources")
    stamp.write_text(recipe)


def install_x11_libraries() -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    missing = missing_packages()
    if missing and os.geteuid() == 0:
        set_up("apt-get", "update", "-qq")
        if set_up("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *missing):
            return
    if missing:
        print(how_to_install(missing), file=sys.stderr)
        if not (os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORM") or os.environ.get("DISPLAY")):
            return  # Tests and `render` may do without them, and the window will say that it has no display.
        sys.exit(2)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (The user's Python is not known yet.)
        sys.exit("Gridwright needs Python 3.11 or later.")
    first = arguments[0] if arguments else ""
    if first == "test":
        extras, command = "[dev]", [str(PYTHON), "-m", "pytest", *arguments[1:]]
    elif first == "bench":
        extras, command = "[dev,bench]", [str(PYTHON), "-m", "tests.benchmarks", *arguments[1:]]
    elif first == "figures":
        extras, command = "[dev]", [str(PYTHON), "-m", "docs.draw_figures"]
    elif first == "bundle":
        extras, command = "[bundle]", [str(PYTHON), "-m", "bundling"]
    else:
        # -P keeps a user's own engine.py or random.py, in the present folder, from being imported.
        extras, command = "", [str(PYTHON), "-P", "-m", "gui.main", *arguments]
    if first not in COMMANDS_WITHOUT_QT.split():
        install_x11_libraries()
    install_packages(extras)
    if extras:
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process of the tests would compile us anew.
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The child hears Ctrl+C too, and must be left to tidy up.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
