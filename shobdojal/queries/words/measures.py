"""The taxonomy measures, each as the value of one common ancestor. A pair of senses takes its best ancestor's."""

import math
from typing import Literal, get_args

from shobdojal.graph.kernels import jitable

Measure = Literal["path", "lch", "wup", "slimani", "res", "lin", "jcn"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
PATH, LCH, WUP, SLIMANI, RES, LIN, JCN = range(len(MEASURES))


@jitable
def path(distance: float) -> float:
    """One over the number of synsets on the way.

    >>> path(4)
    0.2
    """
    return 1 / (1 + distance)


@jitable
def lch(distance: float, height: float) -> float:
    """Leacock and Chodorow (1998): the way's length against the height of the taxonomy.

    >>> round(lch(4, 19), 3)
    2.028
    """
    return math.log(2 * height / (distance + 1))


@jitable
def wup(depth: float, distance: float) -> float:
    """Wu and Palmer (1994): the ancestor's depth, counted from 1, against the way down to both senses.

    >>> wup(5, 4)
    0.75
    """
    return 2 * (depth + 1) / (2 * (depth + 1) + distance)


@jitable
def slimani_penalty(distance1: float, distance2: float) -> float:
    """Slimani and others (2006): what `wup` is multiplied by where neither sense is above the other.

    >>> slimani_penalty(1, 4)
    0.25
    """
    return 1 / (1 + abs(distance1 - distance2))


@jitable
def lin(shared: float, total: float) -> float:
    """Lin (1998): twice the ancestor's information content over the sum of the senses'. Resnik's is `shared` alone.

    >>> lin(0.5, 2)
    0.5
    """
    return 2 * shared / total if total > 0 else 1.0


@jitable
def jcn(shared: float, total: float) -> float:
    """Jiang and Conrath's (1997) distance, turned into a similarity that stays finite.

    >>> jcn(0.5, 2)
    0.5
    """
    return 1 / (1 + max(total - 2 * shared, 0.0))


@jitable
def meeting_value(measure: int, weight: float, cost: float) -> float:
    """`weight` is the ancestor's height, depth or information; `cost` sums the senses' distances or information."""
    if measure == PATH:
        return path(cost)
    if measure == LCH:
        return lch(cost, weight)
    if measure <= SLIMANI:
        return wup(weight, cost)
    if measure == RES:
        return weight
    return lin(weight, cost) if measure == LIN else jcn(weight, cost)
