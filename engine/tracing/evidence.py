"""Decide which differences between two runs are mistakes, and which only come from how each program is written."""

from collections.abc import Sequence

from engine.tracing.pairing import Ending, Pair
from engine.tracing.tracks import Aspect


def _is_a_habit(pair: Pair, others: Sequence[Pair]) -> bool:
    """Say whether a difference is only one of style: it comes at the very start or end, while other pairs agree."""
    agreeing = [each for each in others if each.ending is Ending.AGREES]
    outlasting = [each for each in others if each.ending is not Ending.PARTS and each.agrees_until > pair.agrees_until]
    if pair.is_of_amounts:
        return False
    if pair.yours.aspect is Aspect.RECORDS and pair.ending is not Ending.PARTS:
        return True
    if pair.steps <= 1 and any(each.steps > pair.steps for each in agreeing):
        return True
    if not pair.steps and pair.is_on_the_board and outlasting:
        return True
    # One program makes its last move into the wall, and another stops before it.
    left = max(len(pair.yours.states) - pair.shared[-1][0], len(pair.theirs.states) - pair.shared[-1][1]) - 1
    return pair.yours.aspect is Aspect.PLACE and pair.ending is not Ending.PARTS and left <= 1 and bool(agreeing)


def _is_beyond_doubt(pair: Pair, others: Sequence[Pair]) -> bool:
    """Say whether a pair parts for good, after enough agreement, and with no other pair to stand in for it."""
    is_before_the_last_turn = pair.upcoming[0] != len(pair.yours.states) - 1
    is_borne_out = pair.is_of_amounts or (pair.steps > 1 and pair.is_on_the_board and is_before_the_last_turn)
    is_borne_out &= pair.yours.aspect is not Aspect.RECORDS  # A heading or a speed can be kept in several ways.
    twins = [each for each in others if each.ending is Ending.AGREES and each.is_of_amounts >= pair.is_of_amounts]
    return pair.ending is Ending.PARTS and is_borne_out and not pair.meets_again and not twins


def telling_pairs(pairs: Sequence[Pair], is_wrong: bool) -> list[Pair]:
    """Return the pairs that show a difference. Where the output is right, the evidence must be stronger.

    The variable that holds the answer counts only where something on the board is paired, and nothing there parts.
    """
    found = []
    for pair in (each for each in pairs if each.ending is not Ending.AGREES):
        others = [each for each in pairs if each is not pair and each.steps and each.is_on_the_board]
        if not _is_a_habit(pair, others) and (is_wrong or _is_beyond_doubt(pair, others)):
            found.append(pair)
    answers = [each for each in found if each.ending is Ending.PARTS and any(other.is_on_the_board for other in pairs)]
    # A count that begins at 1 has as many values as one that begins at 0 only if it is really wrong.
    alike = [each for each in answers if each.steps or len(each.yours.states) == len(each.theirs.states)]
    return [each for each in found if each.is_on_the_board] or alike
