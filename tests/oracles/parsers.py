"""Read what we save with other people's parsers and compilers. Each returns the rows, with every cell as a string."""

import ast
import csv
import json
import subprocess

import numpy as np
from PIL import Image

from tests.oracles.compilers import require

_C = """
#include <stdio.h>
#include "board.c"
int main(void) {
    for (size_t r = 0; r < sizeof board / sizeof *board; r++, puts(""))
        for (size_t c = 0; c < sizeof *board / sizeof **board; c++)
            printf(sizeof **board == 1 ? "%c " : "%d ", board[r][c]);
}"""
_CPP = """
#include <cstdio>
#include <vector>
#include "board.cpp"
int main() {
    for (auto& row : board) {
        for (auto cell : row) std::printf(sizeof cell == 1 ? "%c " : "%d ", cell);
        std::puts("");
    }
}"""
_JAVA = """
class Show {
    public static void main(String[] arguments) {
        BOARD
        for (var row : board) {
            for (var cell : row) System.out.print(cell + " ");
            System.out.println();
        }
    }
}"""


def _strings(rows):
    return [[str(cell) for cell in row] for row in rows]


def _judge(path):
    header, *lines = path.read_text("utf-8").splitlines()
    rows = [line.split() if " " in line else list(line) for line in lines]
    assert header.split() == [str(len(rows)), str(len(rows[0]))]
    return rows


def _table(delimiter):
    return lambda path: list(csv.reader(path.read_text("utf-8").splitlines(), delimiter=delimiter))


def _python(path):
    (assignment,) = ast.parse(path.read_bytes()).body
    return _strings(ast.literal_eval(assignment.value))


def _picture(path):
    with Image.open(path) as picture:
        return _strings((np.asarray(picture.convert("L")) == 0).astype(int))


def _printed_by(*command, folder):
    require(command[0])
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [line.split() for line in done.stdout.splitlines()]


def _compiled(compiler, source):
    def parse(path):
        main = path.with_stem("main")
        main.write_text(source)
        _printed_by(compiler, "-pedantic-errors", "-o", "show.exe", main.name, folder=path.parent)
        return _printed_by(str(path.with_name("show.exe")), folder=path.parent)

    return parse


def _java(path):
    path.with_name("Show.java").write_text(_JAVA.replace("BOARD", path.read_text("utf-8")))
    _printed_by("javac", "-J-XX:TieredStopAtLevel=1", "Show.java", folder=path.parent)
    return _printed_by("java", "-cp", ".", "Show", folder=path.parent)


PARSERS = {
    ".txt": _judge,
    ".csv": _table(","),
    ".tsv": _table("\t"),
    ".json": lambda path: _strings(json.loads(path.read_bytes())),
    ".py": _python,
    ".java": _java,
    ".c": _compiled("gcc", _C),
    ".cpp": _compiled("g++", _CPP),
    ".npy": lambda path: _strings(np.load(path)),
    ".png": _picture,
    ".pbm": _picture,
}
