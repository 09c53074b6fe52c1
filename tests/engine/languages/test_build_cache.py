"""The cache of headers makes builds quicker, and changes nothing else about them."""

import os
import shutil
import time

import pytest

from engine.judge.program import Input, Options, build_program
from engine.languages.building import CompileError
from engine.languages.native import cache
from engine.languages.native.shortcuts import opening_headers
from engine.model.problem import Judge

DOUBLING = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def output_of(source):
    """Build and run a source, and wait for the parts that this has ordered."""
    with build_program(source, Judge(), Options()) as program:
        output = program.run(Input("21\n")).stdout
    while cache.being_made():
        time.sleep(0.02)
    return output


@pytest.mark.parametrize(
    ("text", "headers"),
    [
        ("// 1번\n#include<vector>\r\n/* a\n b */ #include <bits/stdc++.h>\nint a;", ["bits/stdc++.h", "vector"]),
        ("#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <stdio.h>", ["stdio.h"]),
        ("#include <map>\n#define _GLIBCXX_DEBUG\n#include <vector>", ["map"]),
        ('#pragma GCC optimize("O3")\n#include <vector>', []),
        ("/*\n#include <map>\n*/\n#include <set>\n// \\\n#include <list>", ["set"]),
        ("#include <testlib.h>\n#include <set>", []),
        ("#if 0\n#include <set>\n#endif", []),
    ],
)
def test_only_the_standard_headers_that_come_before_all_else_are_precompiled(text, headers):
    assert opening_headers(text) == headers


def test_the_next_build_uses_the_precompiled_header(write, folder):
    source = write("a.cpp", DOUBLING)
    assert output_of(source) == "42"
    (header,) = folder.glob("*/*.gch")
    os.utime(header.parent, (1, 1))
    prelude = header.with_suffix("")
    stamp = prelude.stat()
    prelude.write_text("#error".ljust(stamp.st_size))  # A compiler that read the text would now fail.
    os.utime(prelude, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert output_of(source) == "42"
    assert header.exists() and header.parent.stat().st_mtime > 1


@pytest.mark.parametrize("harm", ["spoilt", "deleted during the build", "a file in its place"])
def test_a_damaged_cache_costs_no_verdict(write, folder, monkeypatch, harm):
    source = write("a.cpp", DOUBLING)
    output_of(source)
    if harm == "spoilt":
        for path in (*folder.glob("*/*.gch"), *folder.glob("*/*.o"), *folder.glob("*/gridwright_prelude.h")):
            path.write_text("rubbish")
    else:
        shutil.rmtree(folder)
        monkeypatch.setattr(cache.Part, "take", lambda part: True) if "build" in harm else folder.touch()
    assert output_of(source) == "42"
    assert not any(path.read_bytes() == b"rubbish" for path in folder.glob("*/*.gch"))


def test_a_header_that_is_missing_is_missed_though_another_source_has_it(write, folder):
    output_of(write("a.cpp", "#include <vector>\n" + DOUBLING))
    source = write("b.cpp", DOUBLING + "std::vector<int> forgotten;\n")
    for _ in range(2):
        with pytest.raises(CompileError, match=r"b\.cpp:3:"):
            output_of(source)
        output_of(write("c.cpp", DOUBLING))


def test_the_parts_that_were_used_longest_ago_make_room_and_other_files_stay(write, folder, monkeypatch):
    for age, name in enumerate(("part-" + "a" * 24, "part-" + "b" * 24, "photos")):
        (folder / name).mkdir(parents=True)
        (folder / name / "large").write_bytes(bytes(6 << 20))
        os.utime(folder / name, (100 - age, 100 - age))
    monkeypatch.setattr(cache, "MOST_BYTES", 10 << 20)
    output_of(write("a.cpp", DOUBLING))
    assert sorted(path.parent.name[-1] for path in folder.glob("*/large")) == ["a", "s"]
