"""Read a program's own table of moves from its source, in any of the languages."""

import re

from engine.grid.board import Cell

_LITERAL = r"\b{}\b[\s\[\]\w]*=\s*(?:new [\w\[\]]+\s*)?([\[{{(][-+\d\s,:\[\]{{}}()]*[\]}})])"
_TWO_LITERALS = re.compile(r"\b(\w+)\s*,\s*(\w+)\s*=\s*([\[(][-+\d\s,]*[\])])\s*,\s*([\[(][-+\d\s,]*[\])])")
_NUMBER = re.compile(r"-?\d+")


def _rows(source: str, name: str) -> dict[int, list[int]]:
    """Return the numbers at each index or key of a literal."""
    together = (found[3 + at] for found in _TWO_LITERALS.finditer(source) for at in (0, 1) if found[1 + at] == name)
    alone = (found[1] for found in re.finditer(_LITERAL.format(re.escape(name)), source))
    text = next(together, None) or next(alone, "")
    inner = re.findall(r"(?:(\d+)\s*:\s*)?[\[{(]([-+\d\s,]*)[\]})]", text[1:-1]) or [
        ("", each) for each in _NUMBER.findall(text)
    ]
    return {int(key or at): [*map(int, _NUMBER.findall(row))] for at, (key, row) in enumerate(inner)}


def moves_by_heading(source: str, heading: str, first: str) -> dict[int, Cell]:
    """Return what each value of a variable adds to a place whose first number is `first`, as in `x + dx[d]`."""
    heading, first = (rf"(?:\w+\.)?{re.escape(each.split('.')[-1])}" for each in (heading, first))
    index = rf"\[\s*{heading}\s*(?:-\s*(\d)\s*)?\]"
    used = {name: int(less or 0) for name, less in re.findall(rf"(\w+){index}", source)}
    columns: dict[str, dict[int, int]] = {}
    for name, less in used.items():
        rows = _rows(source, name)
        numbers = [number for row in rows.values() for number in row]
        for at in range(max(map(len, rows.values()))) if numbers and min(numbers) == -max(numbers) != 0 else ():
            columns[f"{name}{at}"] = {key + less: row[at] for key, row in rows.items() if at < len(row)}
    if len(columns) != 2:
        return {}
    added = re.search(rf"\b{first}\s*\+=?\s*(\w+){index}(?:\[(\d)\])?", source)
    own = f"{added[1]}{added[3] or 0}" if added else ""
    firsts, seconds = (columns[name] for name in sorted(columns, key=lambda name: name != own))
    return {key: (firsts[key], seconds[key]) for key in firsts.keys() & seconds.keys()}
