"""The titles, which can be translated, of the fields that input forms usually name."""

from engine.base.text import Words, msg

_USUAL = {
    each.template: each
    for each in (
        msg("start"),
        msg("goal"),
        msg("heading"),
        msg("queries"),
        msg("row"),
        msg("col"),
        msg("top"),
        msg("left"),
        msg("bottom"),
        msg("right"),
        msg("low"),
        msg("high"),
        msg("seconds"),
        msg("hours"),
        msg("shots"),
        msg("keep"),
        msg("word"),
        msg("commands"),
        msg("command"),
        msg("direction"),
        msg("distance"),
        msg("turns"),
        msg("time"),
        msg("turn"),
        msg("sharks"),
        msg("speed"),
        msg("size"),
        msg("moves"),
        msg("column"),
    )
}


def field_title(name: str) -> Words:
    """Return a name that can be translated if it is a usual one, and else the user's own word."""
    return _USUAL.get(name, name)
