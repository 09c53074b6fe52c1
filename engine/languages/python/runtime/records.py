"""Writes records, and the values in them. `engine.tracing.records` has the format."""

from __future__ import annotations

import mmap
import os
import struct
from collections import deque
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Index = tuple[int, ...]

PRINT, SET, OPEN, CLOSE, PASS, SPELL = range(14, 20)
NUMBER, TRUTH, TEXT, REAL, NOTHING, ABSENT, LONG = range(7)
NO_CELL = object()
_SIZE, _PART, _LONGEST_TEXT, _MOST_ITEMS = 32, 20, 200, 12
_pack, _pack_part = struct.Struct("<2h5iq").pack_into, struct.Struct("<2h20sq").pack_into
_PADDING = (0, 0, 0), (0, 0), (0,), ()
_OWN_MODULES = "__main__", "solution"

with open(os.path.join(os.pardir, "gridwright.trace"), "r+b") as _file:
    _memory = mmap.mmap(_file.fileno(), 0)
REACH: int
BREADTH: int
_capacity, REACH, BREADTH, _quiet = struct.unpack_from("<4i", _memory)
_count = _busy = 0
"""The number of records, and that of the last one of a table, a queue or a print."""
_last_of_slot: dict[int, int] = {}
_keys: dict[str, int] = {}


def log(kind: int, tag: int, site: int, holder: int, index: Index = (), value: int = 0) -> None:
    global _count, _busy
    _count = _busy = _count + 1
    index += _PADDING[len(index)]
    try:
        _pack(_memory, _count * _SIZE, kind, tag, site, holder, *index, value)
    except (struct.error, TypeError):
        whole = [max(-(2**31), min(int(each), 2**31 - 1)) if is_whole(each) else 0 for each in index]
        _pack(_memory, _count * _SIZE, kind, tag, site, holder, *whole, value)
    if _count == _capacity:
        os._exit(0)


def log_flow(kind: int, site: int, slot: int = 0, tag: int = NUMBER, value: int = 0) -> None:
    """Record a step of the program that touches no table. In a quiet stretch it may take no more room."""
    global _count
    if _count - _busy > _quiet:
        if kind == CLOSE and _memory[_count * _SIZE] == OPEN:
            _memory[_count * _SIZE] = 0
            _count -= 1
            return
        if kind in (SET, PASS) and _last_of_slot.get(slot, 0) > _busy:
            _pack(_memory, _last_of_slot[slot] * _SIZE, kind, tag, site, slot, 0, 0, 0, value)
            return
    _count += 1
    if kind in (SET, PASS):
        _last_of_slot[slot] = _count
    _pack(_memory, _count * _SIZE, kind, tag, site, slot, 0, 0, 0, value)
    if _count == _capacity:
        os._exit(0)


def key_of(text: str) -> int:
    """Return a text's key, and spell the text out if it is new."""
    global _count
    text = text[:_LONGEST_TEXT]
    if text not in _keys:
        _keys[text], data = len(_keys), text.encode(errors="replace")
        for start in range(0, len(data) + 1, _PART):
            _count += 1
            part = data[start : start + _PART]
            _pack_part(_memory, _count * _SIZE, SPELL, len(part), part, _keys[text])
            if _count == _capacity:
                os._exit(0)
    return _keys[text]


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and value.ndim > 0


def is_whole(value: Any) -> bool:
    return isinstance(value, int) or (hasattr(value, "__index__") and not is_array(value))


def _listed(items: Any, depth: int) -> str:
    return ", ".join(_spelled(each, depth + 1) or "?" for each in islice(items, _MOST_ITEMS)) + ", …" * (
        len(items) > _MOST_ITEMS
    )


def _spelled(value: Any, depth: int = 0) -> str:
    """Return a list or a record as text, or nothing if it cannot be shown. None of the program's own code is run."""
    kind = type(value)
    if value is None or kind in (bool, float) or (kind is int and value.bit_length() < 256):
        return repr(value)
    if kind is str:
        return repr(value[:_LONGEST_TEXT])
    if depth > 2:
        return "…"
    if isinstance(value, tuple):
        return f"({_listed(value, depth)})"
    if kind in (list, deque, set, frozenset):
        return f"[{_listed(value, depth)}]"
    if kind.__module__ in _OWN_MODULES and "__getattr__" not in vars(kind):
        fields = getattr(value, "__dict__", None) or {
            name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())
        }
        parts = (f"{name}={_spelled(each, depth + 3) or '?'}" for name, each in islice(fields.items(), _MOST_ITEMS))
        return f"({', '.join(parts)})" if fields else ""
    return ""


def encoded(value: Any) -> tuple[int, int]:
    """Return a value's tag and bits."""
    if type(value).__module__ == "numpy" and not is_array(value) and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, int) and -(2**63) <= value < 2**63:
        return TRUTH if isinstance(value, bool) else NUMBER, value
    if isinstance(value, (int, float)):
        real = value if isinstance(value, float) else max(-1e308, min(value, 1e308))
        return REAL, int.from_bytes(struct.pack("<d", real), "little", signed=True)
    if value is None:
        return NOTHING, 0
    if isinstance(value, str) and len(value) <= 8:
        data = value.encode(errors="replace")
        if len(data) <= 8:
            return TEXT, int.from_bytes(data, "little", signed=True)
    text = _spelled(value)
    return (LONG, key_of(text)) if text else (ABSENT, 0)
