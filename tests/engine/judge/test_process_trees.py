"""Nothing that a program starts outlives its run, or us."""

import os
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

from engine.base.errors import CancelledError
from engine.judge.program import Options
from engine.judge.workplace import MARKER, workplace
from engine.stress.search import check
from tests.engine.one_board import ONE_BOARD, PAPER, judged_on
from tests.oracles.mistakes import SOLUTIONS


def breeder(folder, then):
    """Write a program that starts a detached child, and records both ids."""
    (path := folder / "a.py").write_text(
        f"""import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"], start_new_session=True)
for pid in (os.getpid(), child.pid):
    open(os.path.join({str(folder)!r}, f"{{pid}}.pid"), "w").close()
{then}""",
        encoding="utf-8",
    )
    return str(path)


def all_ended(folder):
    def alive(path):
        try:
            return psutil.Process(int(path.stem)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    recorded = list(folder.glob("*.pid"))
    for _ in range(200):
        if not any(map(alive, recorded)):
            return len(recorded) >= 2
        time.sleep(0.05)
    return False


@pytest.mark.parametrize("then", ["print(1, 3)", "time.sleep(100)"])
def test_children_are_ended_whether_the_program_exits_or_hangs(tmp_path, then):
    judged_on(PAPER, breeder(tmp_path, then), Options(time_limit=1), ONE_BOARD)
    assert all_ended(tmp_path)


def test_cancel_ends_the_whole_tree(tmp_path):
    def status(fraction, doing):
        if len(list(tmp_path.glob("*.pid"))) >= 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        check(PAPER, breeder(tmp_path, "time.sleep(100)"), Options(seconds=120), status)
    assert all_ended(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_whole_tree(tmp_path, sent):
    command = [sys.executable, "-m", "gui.main", "check", "paper", breeder(tmp_path, "time.sleep(100)")]
    with subprocess.Popen(command, cwd=SOLUTIONS.parents[1], stderr=subprocess.PIPE) as process:
        while len(list(tmp_path.glob("*.pid"))) < 2 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(sent)
        assert (process.wait(30), process.stderr.read()) == (130, b"")
    assert all_ended(tmp_path)


def test_a_kill_ends_the_whole_tree_and_its_folder_goes(tmp_path):
    (temporary := tmp_path / "임시").mkdir()
    source = breeder(tmp_path, "while True: pass")
    command = [sys.executable, "-m", "gui.main", "check", "paper", source, "--time-limit", "500"]
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen(command, cwd=SOLUTIONS.parents[1], env=environment) as process:
        while len(list(tmp_path.glob("*.pid"))) < 2 and process.poll() is None:
            time.sleep(0.02)
        assert any(temporary.iterdir())
        process.kill()
    assert all_ended(tmp_path)
    deadline = time.monotonic() + 60
    while any(temporary.iterdir()):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_what_a_dead_copy_left_is_cleared_and_nothing_else(tmp_path, monkeypatch):
    dead, living = (f"gridwright-{pid}-0123456789ab" for pid in (999_999_996, os.getpid()))
    for name in (dead, living, "gridwright-homework"):
        (tmp_path / name / "classes").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    stray = subprocess.Popen(
        [sys.executable, "-c", "print(); input()"],
        env={**os.environ, MARKER: dead},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    with stray:
        stray.stdout.readline()
        with workplace() as folder:
            assert folder.parent == tmp_path
        assert stray.poll() is not None
    assert {path.name for path in tmp_path.iterdir()} == {living, "gridwright-homework"}
