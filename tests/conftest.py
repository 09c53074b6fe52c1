import errno
import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from engine.cli.dispatch import COMMANDS
from tests import in_process

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Solutions then run on the tests' own Python, whatever else is installed.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs" / "examples"
os.environ["GRIDWRIGHT_CACHE"] = str(ROOT / ".pytest_cache" / "builds")


def full_disk(descriptor):
    """Stands in for `os.fsync`."""
    raise OSError(errno.ENOSPC, "No space left on device")


def pytest_collection_finish():
    gc.freeze()  # Each window test collects garbage, and need not look through every module again.


@pytest.fixture
def outside_cases():
    folder = ROOT.parent / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("other people's cases are kept outside the project, and are not here")
    return folder


@pytest.fixture
def outside_samples():
    folder = ROOT.parent / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("judges' samples are kept outside the project, and are not here")
    return folder


def _text(data):
    return data.decode().replace("\r\n", "\n")


@pytest.fixture
def gridwright_process():
    """Run the real command in a process of its own, and return its status, output and complaints."""

    def run(*arguments, stdin=b"", **environment):
        done = subprocess.run(
            [sys.executable, "-m", "gui.main", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "PYTHONPATH": str(ROOT), **environment},
            timeout=200,
        )
        return done.returncode, _text(done.stdout), _text(done.stderr)

    return run


@pytest.fixture
def gridwright(gridwright_process):
    """Like `gridwright_process`, but a command that needs neither Qt nor its own environment runs in this process."""

    def run(*arguments, stdin=b"", **environment):
        if environment or not arguments or arguments[0] not in COMMANDS:
            return gridwright_process(*arguments, stdin=stdin, **environment)
        return in_process.gridwright(*arguments, stdin=stdin)

    return run
