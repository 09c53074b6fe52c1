"""`python run.py bench [SECTION...]` prints every figure; docs/performance.md has the method.

Each section runs in a process of its own, so that one's memory and caches do not count for the next, and
one that fails does not cost the rest.
"""

import argparse
import compileall
import importlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

import psutil

SECTIONS = {
    "kernels": ("kernels", "Answers at the judge's largest board"),
    "files": ("files", "Files"),
    "near_misses": ("near_misses", "Files that almost parse"),
    "large": ("large", "Large boards in the engine"),
    "strokes": ("frames", "Strokes"),
    "frames": ("frames", "Frames"),
    "dense_frames": ("frames", "Frames at 2× density"),
    "start": ("window", "Start-up"),
    "huge": ("window", "A two-colour 16384² in the window"),
    "soak": ("window", "Ten minutes of use"),
    "checker": ("checker", "The checker"),
    "classic_kernels": ("classics", "Regions and distances"),
    "classic_large": ("classics", "Regions, paths and tables at 4096²"),
    "classic_strokes": ("classics", "Strokes on open, random and corridor boards"),
    "classic_checker": ("classics", "The checker, on regions, paths and tables"),
    "simulation_strokes": ("simulations", "Strokes on the simulations' examples"),
    "simulation_largest": ("simulations", "The simulations at their judges' largest"),
    "simulation_passes": ("simulations", "A passing check of each simulation"),
    "simulation_mistakes": ("simulations", "The checker, on the simulations"),
    "simulation_packs": ("simulations", "The simulations' packs of tests"),
    "simulation_references": ("simulations", "The simulations as references"),
    "checker_speed": ("checker_speed", "The checker's speed"),
    "edits": ("edits", "From an edit of C++ to its result"),
    "watching": ("watching", "My code"),
    "differences": ("differences", "The first difference"),
    "legal_inputs": ("legal_inputs", "Inputs from one sample"),
    "exercises": ("exercises", "Exercises"),
}


def describe_machine():
    compilers = [
        subprocess.run([tool, "--version"], capture_output=True, text=True).stdout.splitlines()[0]
        for tool in ("g++", "javac")
        if shutil.which(tool)
    ]
    packages = [f"{name} {version(name)}" for name in ("numpy", "PySide6-Essentials", "opencv-python-headless")]
    memory = f"{psutil.virtual_memory().total / 2**30:.0f} GiB"
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {memory}"
    return "; ".join([system, f"Python {platform.python_version()}", *packages, *compilers])


def main():
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=" ".join(SECTIONS))
    parser.add_argument("--folder", type=Path, help="run one section in this very process, with its files here")
    arguments = parser.parse_args()
    for name in set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {name}")
    sys.stdout.reconfigure(encoding="utf-8")
    if arguments.folder:
        (name,) = arguments.sections
        os.environ["GRIDWRIGHT_HOME"] = os.environ["GRIDWRIGHT_CACHE"] = str(arguments.folder)
        getattr(importlib.import_module(f"tests.benchmarks.{SECTIONS[name][0]}"), name)(arguments.folder)
        return
    for package in ("engine", "gui", "resources"):
        compileall.compile_dir(package, quiet=1)  # As an installed copy would be.
    print(describe_machine())
    failed = []
    for name in arguments.sections or SECTIONS:
        print(f"\n### {SECTIONS[name][1]}\n\n| work | measured | target | met |\n|---|---|---|---|", flush=True)
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run([sys.executable, "-m", "tests.benchmarks", name, "--folder", folder])
        print(f"\n`{name}` took {time.monotonic() - start:.0f} s.", flush=True)
        failed += [name] if done.returncode else []
    if failed:
        sys.exit(f"These sections did not finish: {' '.join(failed)}")


if __name__ == "__main__":
    main()
