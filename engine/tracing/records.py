"""The file into which a traced program writes its records.

The program maps the file into its memory, so whatever it recorded is there even if it crashes or is killed. The first
record's room holds four 32-bit numbers: how many records may follow, the reach, the breadth and the quiet length. The
records end at the first whose kind is 0.

A cell is followed if one of its indices is below the reach and the others are below the breadth. So `int a[1002][1002]`
costs no more than the board needs, whichever way round a long, thin board lies in it.

A run is *quiet* once that many records have followed the last of a table, a queue or a print. Then a SET or a PASS
overwrites the last of its slot in this stretch, and a CLOSE takes back an OPEN that is the last record. So a long loop
of plain arithmetic does not fill the file, and its variables still end with their true values.
"""

import math
import struct
from collections.abc import Mapping
from enum import IntEnum
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_RECORDS = 1_000_000
FILE_NAME = "gridwright.trace"
"""The file of records. It lies in the folder above the one in which the program runs."""
RECORD = np.dtype(
    [("kind", "<i2"), ("tag", "<i2"), ("site", "<i4"), ("holder", "<i4"), ("index", "<i4", 3), ("value", "<i8")]
)
"""`holder` numbers the program's tables and queues by identity."""
Texts = Mapping[int, str]
"""The text of each LONG value, by its bits."""
Records = NDArray[np.void]
Moments = NDArray[np.intp]
"""Positions among a run's records."""
_HEADER = struct.Struct("<4i")
_QUIET, _CHUNK, _SPELLED = 20_000, 1 << 15, slice(4, 24)


class Kind(IntEnum):
    READ = 1
    WRITE = 2
    REWRITE = 3
    """A write that left the cell as it was."""
    CHANGE = 4
    """A cell that was found changed after a statement. A SEEN record comes before each run of these."""
    SEEN = 5
    NEW_TABLE = 6
    """Its tag is the number of indices, and its index holds their lengths."""
    NEW_QUEUE = 7
    """Its tag is 1 for a set."""
    PUSH = 8
    """Its value holds up to four numbers of 16 bits, the first lowest, and its tag says how many."""
    POP = 9
    OUTSIDE = 10
    """An index is out of range. Its tag says which, and its value is the length."""
    WRAP = 11
    """A negative index counted from the end. Tag and value are as for OUTSIDE."""
    SHARED = 12
    """A cell was written in a row that its table holds more than once."""
    OVERFLOW = 13
    """A queue has grown too long to follow."""
    PRINT = 14
    """Its value is the text that was printed."""
    SET = 15
    """A variable's value, after a statement that may have changed it. Its holder is the variable's slot."""
    OPEN = 16
    """A call or a loop begins."""
    CLOSE = 17
    PASS = 18
    """A pass of the loop that is open begins. Its holder is the loop's site."""
    SPELL = 19
    """A part of a text, in place of site, holder and index. Its tag counts the bytes, and is under 20 in the last part.

    Its value is any key that the runtime gives this text. These records are taken out when the file is read.
    """


class Tag(IntEnum):
    """What a cell's value is."""

    NUMBER = 0
    TRUTH = 1
    TEXT = 2
    """Up to eight bytes of UTF-8, the first lowest."""
    REAL = 3
    """The bits of a double."""
    NOTHING = 4
    ABSENT = 5
    """There is no such cell, or nothing is known of it."""
    LONG = 6
    """The key of a text: a longer string, a list as `[1, 2]`, or a record as `(x=1, y=2)` or `(1, 2)`."""


def last_up_to(moments: Moments, wanted: Moments | int) -> Moments:
    """Return the index of the last of some sorted moments that is not after each wanted one, or else 0."""
    indices: Moments = (moments.searchsorted(wanted, "right") - 1).clip(0)
    return indices


def prepare(path: Path, reach: int, breadth: int) -> None:
    with path.open("wb") as file:
        file.write(_HEADER.pack(MOST_RECORDS, reach, breadth, _QUIET))
        file.truncate((MOST_RECORDS + 1) * RECORD.itemsize)


def read_records(path: Path) -> Records:
    chunks = []
    with path.open("rb") as file:
        file.seek(RECORD.itemsize)
        while (chunk := np.fromfile(file, RECORD, _CHUNK))["kind"].all() and len(chunk):
            chunks.append(chunk)
    return np.concatenate([*chunks, chunk[: (chunk["kind"] == 0).argmax()] if len(chunk) else chunk])


def bits_of(text: str) -> int:
    """Return a LONG value's bits, which are the same in every run."""
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest(), "little")


def without_spellings(records: Records) -> tuple[Records, Texts]:
    """Take out the SPELL records, and give each LONG value the bits of its text."""
    if not (is_spelling := records["kind"] == Kind.SPELL).any():
        return records, {}
    spellings, records = records[is_spelling], records[~is_spelling]
    parts = spellings.view(np.uint8).reshape(len(spellings), -1)[:, _SPELLED]
    by_key, text = dict[int, str](), b""
    for key, length, part in zip(spellings["value"].tolist(), spellings["tag"].tolist(), parts, strict=True):
        text += part.tobytes()[:length]
        if length < len(part):
            by_key[key], text = text.decode(errors="ignore"), b""
    is_long = (records["tag"] == Tag.LONG) & ~np.isin(records["kind"], (Kind.PUSH, Kind.POP))
    keys, which = np.unique(records["value"][is_long], return_inverse=True)
    texts = [by_key.get(key, "?") for key in keys.tolist()]
    bits = [*map(bits_of, texts)]
    records["value"][is_long] = np.array(bits, np.int64)[which]
    return records, dict(zip(bits, texts, strict=True))


def value_of(tag: int, bits: int, texts: Texts) -> Any:
    """Return a cell's value as Python has it."""
    if tag == Tag.NUMBER:
        return bits
    if tag == Tag.TRUTH:
        return bool(bits)
    if tag == Tag.LONG:
        return texts.get(bits, "?")
    data = bits.to_bytes(8, "little", signed=True)
    if tag == Tag.TEXT:
        return data.rstrip(b"\0").decode(errors="replace")
    return struct.unpack("<d", data)[0] if tag == Tag.REAL else None


def plain_value(tag: int, bits: int, texts: Texts) -> Any:
    """Return a value that JSON can hold, which has no infinity."""
    value = value_of(tag, bits, texts)
    return str(value) if tag == Tag.REAL and not math.isfinite(value) else value


def entries_of(values: NDArray[np.int64]) -> NDArray[np.int16]:
    """Return the four numbers in each of these values of pushes and pops."""
    return np.ascontiguousarray(values).view("<i2").reshape(-1, 4)
