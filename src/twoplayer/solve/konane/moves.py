"""The move generator on bitboards: the one second copy of a rule, tested against the first."""

from twoplayer.solve.compiled import helper
from twoplayer.solve.konane.native import (
    Array,
    Bits,
    Record,
    count,
    lowest,
    read,
    some,
    write,
)


@helper
def colour(shape: Record, turn: int) -> Bits:
    return read(shape.white) if turn else read(shape.black)


@helper
def neighbours(shape: Record, squares: Bits) -> Bits:
    beside, up = read(shape.beside), shape.files
    around = (squares & beside) << 1 | squares >> 1 & beside | squares << up | squares >> up
    return around & read(shape.board)


@helper
def hops(shape: Record, full: Bits) -> tuple[Bits, Bits, Bits, Bits]:
    """East, west, north, south: the squares with a stone one step on and a hole two steps on."""
    empty, across, up = read(shape.board) ^ full, read(shape.across), shape.files
    return (
        full >> 1 & empty >> 2 & across,
        full << 1 & (empty & across) << 2,
        full >> up & empty >> 2 * up,
        full << up & empty << 2 * up,
    )


@helper
def _add(node: Record, full: Bits, turn: int, index: int) -> None:
    write(node.full, full)
    node.turn = turn
    node.index = index


@helper
def expand(shape: Record, full: Bits, turn: int, stack: Array, first: int) -> int:
    """Put the position after each move on the stack from `first`, and return where they end."""
    end = first
    empty = read(shape.board) ^ full
    if count(empty) < 2:
        removable = neighbours(shape, empty) if some(empty) else read(shape.openings)
        while some(removable):
            stone = lowest(removable)
            removable ^= stone
            _add(stack[end], full ^ stone, 1 - turn, end - first)
            end += 1
        return end
    own = full & colour(shape, turn)
    east, west, north, south = hops(shape, full)
    for forward, backward, step in ((east, west, 1), (north, south, shape.files)):
        jumpers = own & forward
        while some(jumpers):
            at, after = lowest(jumpers), full
            jumpers ^= at
            while some(at & forward):
                after ^= at | at << step | at << 2 * step
                at = at << 2 * step
                _add(stack[end], after, 1 - turn, end - first)
                end += 1
        jumpers = own & backward
        while some(jumpers):
            at, after = lowest(jumpers), full
            jumpers ^= at
            while some(at & backward):
                after ^= at | at >> step | at >> 2 * step
                at = at >> 2 * step
                _add(stack[end], after, 1 - turn, end - first)
                end += 1
    return end


@helper
def swap(one: Record, other: Record) -> None:
    full, turn, index, order = read(one.full), one.turn, one.index, one.order
    _add(one, read(other.full), other.turn, other.index)
    one.order = other.order
    _add(other, full, turn, index)
    other.order = order


@helper
def bring_forward(stack: Array, at: int, end: int) -> None:
    """Move the node with the lowest `order` to `at`. Most lists are cut off before a sort pays."""
    best, least = at, stack[at].order
    for other in range(at + 1, end):
        if stack[other].order < least:
            best, least = other, stack[other].order
    swap(stack[at], stack[best])
