"""What a cell's value means. Its colour, its letter, the legend and the brushes follow from that."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from engine.base.text import Words, msg
from engine.grid.board import Board
from engine.grid.shades import darkness
from engine.model.marks import Sprite


class Tone(IntEnum):
    """A cell's colour, which each theme draws in its own way."""

    LIGHT = 0
    DARK = 1
    BLUE = 2
    SKY = 3
    GREEN = 4
    VIOLET = 5
    PINK = 6
    ORANGE = 7
    YELLOW = 8


@dataclass(frozen=True)
class Meaning:
    title: Words
    tone: Tone
    letter: str = ""
    """One character to write in the cell. A number is always written as itself."""
    stands_out: bool = False
    """Whether it keeps its full colour when the board is made pale under a table, as a wall or a start should."""
    sprite: Sprite | None = None
    """What is drawn in the cell, in place of its text. The text goes in the sprite's slot, if that has one."""


_WHITE = Meaning(msg("white"), Tone.LIGHT)
_INKS = {"black": Meaning(msg("black"), Tone.DARK), "blue": Meaning(msg("blue"), Tone.BLUE)}
_HUES = Tone.SKY, Tone.GREEN, Tone.VIOLET, Tone.PINK, Tone.ORANGE, Tone.YELLOW
_USUAL_TONES = {".": Tone.LIGHT, "0": Tone.LIGHT, "#": Tone.DARK, "1": Tone.DARK, "R": Tone.PINK, "G": Tone.GREEN}


def _default_meaning(symbols: str, value: int) -> Meaning:
    """Return a meaning for one of many symbols. Its tone follows from the symbol, so it is the same on any board."""
    symbol = symbols[value]
    if value < 2 and darkness(symbols[0]) < 0 < darkness(symbols[1]):
        return Meaning(symbol, Tone(value))
    return Meaning(symbol, _USUAL_TONES.get(symbol, _HUES[ord(symbol) % len(_HUES)]), "" if symbol in ".#" else symbol)


def meanings_on(
    board: Board, named: Mapping[str | int, Meaning], alphabet: str | range | None, ink: str
) -> dict[int, Meaning]:
    """Return the meaning of each value of a board as it is painted, for a problem with this alphabet.

    Every symbol has one. A number has one only if the problem names it, or takes it for one of two colours.
    """
    spelled = {str(key): meaning for key, meaning in named.items()}
    pair = alphabet if isinstance(alphabet, str) and len(alphabet) == 2 else ""
    colours = _WHITE, _INKS.get(ink, _INKS["black"])
    is_of_letters = (
        isinstance(alphabet, str) and len(alphabet) > 2 and not named and set(board.symbols) <= set(alphabet)
    )
    if (board.two_colour and not is_of_letters) or (pair and not board.symbols):
        keys = board.symbols if board.symbols and set(board.symbols) & set(spelled) else pair or "01"
        return {value: spelled.get(key, colours[value]) for value, key in enumerate(keys)}
    if board.symbols:
        return {
            at: spelled.get(symbol) or _default_meaning(board.symbols, at) for at, symbol in enumerate(board.symbols)
        }
    return {int(key): meaning for key, meaning in spelled.items() if key.removeprefix("-").isdecimal()}
