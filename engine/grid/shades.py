"""Which symbols stand for a light cell, and which for a dark one."""

import unicodedata
from contextlib import suppress

_PUNCTUATION = ",;\"'"
_JOINING = ("EMOJI MODIFIER", "REGIONAL INDICATOR", "HANGUL JUNGSEONG", "HANGUL JONGSEONG")
PAIRS = ("WB", "wb", "01", ".#")
"""The pairs that judges use, each as its 0 and its 1."""
_LIGHT, _DARK = "_·", "*@"
_BY_NAME = {"WHITE": -1, "LIGHT SHADE": -1, "BLACK": 1, "DARK SHADE": 1, "FULL BLOCK": 2}


def darkness(symbol: str) -> int:
    """Return a negative number for a light symbol such as W or □, a positive one for a dark one, and else 0."""
    for pair in PAIRS:
        if symbol in pair:
            return 3 if symbol == pair[1] else -3
    name = unicodedata.name(symbol, "")
    named = next((shade for words, shade in _BY_NAME.items() if words in name), 0)
    return 1 if symbol in _DARK else -1 if symbol in _LIGHT else named


def pair_with(symbol: str) -> str:
    """Return a 0 and a 1 for a board that holds just this symbol, so that it can be painted on."""
    for pair in PAIRS:
        if symbol in pair:
            return pair
    name, dark = unicodedata.name(symbol, ""), darkness(symbol) > 0
    partner = "." if dark else "#"
    if "BLACK" in name or "WHITE" in name:
        with suppress(KeyError):
            partner = unicodedata.lookup(name.replace("BLACK", "WHITE") if dark else name.replace("WHITE", "BLACK"))
    return partner + symbol if dark else symbol + partner


def can_be_a_cell(symbol: str) -> bool:
    """Say whether a character stands by itself. An accent or a skin tone would add a cell that nobody sees."""
    name = unicodedata.name(symbol, "")
    joins = unicodedata.category(symbol) in ("Mn", "Me") or name.startswith(_JOINING)
    return symbol.isprintable() and not joins and symbol not in _PUNCTUATION
