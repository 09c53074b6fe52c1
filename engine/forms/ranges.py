"""A run of whole numbers, as a form spells it: `3` or `3..5`."""

from engine.grid.board import INT32

RANGE = r"-?[0-9]{1,10}(?:\.\.-?[0-9]{1,10})?"


def range_of(text: str) -> range:
    """Return the numbers of `3` or `3..5`. Raises ValueError if there are none."""
    first, _, last = text.partition("..")
    numbers = range(int(first), int(last or first) + 1)
    if not (numbers and numbers[0] in INT32 and numbers[-1] in INT32):
        raise ValueError
    return numbers


def spell_range(numbers: range) -> str:
    return f"{numbers[0]}..{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
