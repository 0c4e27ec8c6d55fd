"""A table on disk, probed one small block at a time.

    block | block | ... | index | header | header's length, index's length, CRC of both, MAGIC

A block is the zstd-compressed codes (see `kernels`) of 256 rows of one strip, leaving out the pairs
that overlap. The index has the end and the CRC of each block, so every probe is checked.
"""

import json
import os
import struct
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import lru_cache
from itertools import pairwise
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import zstandard

from twoplayer.core.sliding import Layout
from twoplayer.solve.progress import Progress
from twoplayer.solve.tables.numbering import PADDING, TOKENS, WORD, Numbering
from twoplayer.solve.tables.paths import FORMAT, DamagedTableError
from twoplayer.solve.values import DRAWN, Outcome

_MAGIC = b"2PLAYTBL"
_FOOTER = struct.Struct("<III8s")
_INDEX = np.dtype([("end", "<u8"), ("crc", "<u4")])
_BLOCK_ROWS = 256
_BLOCKS_PER_TASK = 1_000


class Solution(NamedTuple):
    """One turn's codes, and where each tile's begin."""

    codes: Any
    tile_starts: Any


def write(
    file: BinaryIO, facts: dict[str, Any], turns: list[Solution], pool: Executor, progress: Progress
) -> None:
    spans: list[Any] = []
    for codes, tile_starts in turns:
        starts = [*tile_starts[:, :: _BLOCK_ROWS // WORD].ravel().tolist(), len(codes)]
        stored = codes.astype(codes.dtype.newbyteorder("<"), copy=False)
        spans += [stored[start:end] for start, end in pairwise(starts)]

    def compress(first: int) -> list[bytes]:
        packer = zstandard.ZstdCompressor(level=1)
        return [packer.compress(span) for span in spans[first : first + _BLOCKS_PER_TASK]]

    index: list[tuple[int, int]] = []
    end = 0
    for blocks in pool.map(compress, range(0, len(spans), _BLOCKS_PER_TASK)):
        progress("Saving", 0.85 + 0.15 * len(index) / len(spans))
        file.write(b"".join(blocks))
        for block in blocks:
            end += len(block)
            index.append((end, zlib.crc32(block)))
    header = facts | {
        "format": FORMAT,
        "code_bytes": [codes.itemsize for codes, _ in turns],
        "entries": sum(len(codes) for codes, _ in turns),
        "longest": max((int(codes.max()) - 1) // 2 for codes, _ in turns),
    }
    tail = np.array(index, _INDEX).tobytes(), json.dumps(header).encode()
    crc = zlib.crc32(b"".join(tail))
    file.write(b"".join(tail) + _FOOTER.pack(len(tail[1]), len(tail[0]), crc, _MAGIC))


class TableFile:
    """The blocks of a table. It is opened for each read, so it can be deleted at any time."""

    def __init__(self, opener: Callable[[], BinaryIO]) -> None:
        self._open = opener
        try:
            with opener() as file:
                size = file.seek(0, os.SEEK_END) - _FOOTER.size
                file.seek(max(size, 0))
                header_size, index_size, crc, magic = _FOOTER.unpack(file.read())
                file.seek(max(size - header_size - index_size, 0))
                tail = file.read(header_size + index_size) if magic == _MAGIC else b""
        except (OSError, struct.error):
            tail = b""
        if not tail or zlib.crc32(tail) != crc:
            raise DamagedTableError("The table is cut short or damaged.")
        self.header: dict[str, Any] = json.loads(tail[index_size:])
        index = np.frombuffer(tail[:index_size], _INDEX)
        self._starts, self._crcs = [0, *index["end"].tolist()], index["crc"].tolist()

    def _checked(self, numbers: range) -> Iterator[bytes]:
        try:
            with self._open() as file:
                file.seek(self._starts[numbers[0]])
                for number in numbers:
                    block = file.read(self._starts[number + 1] - self._starts[number])
                    if zlib.crc32(block) != self._crcs[number]:
                        raise DamagedTableError("The table is damaged.")
                    yield block
        except OSError:
            raise DamagedTableError("The table can't be read.") from None

    def block(self, number: int) -> bytes:
        [packed] = self._checked(range(number, number + 1))
        return zstandard.decompress(packed)

    def verify(self) -> None:
        for _ in self._checked(range(len(self._crcs))):
            pass


class Table:
    """Values by position, ignoring history."""

    def __init__(self, file: TableFile, numbering: Numbering, in_memory: bool = False) -> None:
        self.file = file
        self.in_memory = in_memory
        self.numbering = numbering
        self.outcome = lru_cache(maxsize=100_000)(self._outcome)
        self._block = lru_cache(maxsize=512)(self._read_block)

    def forget(self) -> None:
        """Empty the caches, so that a measurement starts cold."""
        self.outcome.cache_clear()
        self._block.cache_clear()

    def _blocks_per_strip(self, matrix: int) -> int:
        return -(-len(self.numbering.movers[matrix].rows) // _BLOCK_ROWS)

    def _read_block(self, matrix: int, strip: int, part: int) -> tuple[Any, Any]:
        """Which of a block's pairs are positions, and the codes of those."""
        numbering = self.numbering
        rows = numbering.movers[matrix].rows[part * _BLOCK_ROWS : (part + 1) * _BLOCK_ROWS]
        columns = numbering.columns[matrix][strip * WORD : (strip + 1) * WORD]
        possible = rows[:, None] & (columns & TOKENS) == 0
        possible[rows == PADDING] = possible[:, columns == PADDING] = False
        before = matrix * self._blocks_per_strip(0) * len(numbering.columns[0]) // WORD
        data = self.file.block(before + strip * self._blocks_per_strip(matrix) + part)
        return possible.ravel(), np.frombuffer(data, f"<u{self.file.header['code_bytes'][matrix]}")

    def _outcome(self, state: Layout) -> Outcome:
        matrix, row, column = self.numbering.locate(state)
        possible, codes = self._block(matrix, column // WORD, row // _BLOCK_ROWS)
        code = int(codes[np.count_nonzero(possible[: row % _BLOCK_ROWS * WORD + column % WORD])])
        if code == 0:
            return DRAWN
        plies, wins = divmod(code - 1, 2)
        return Outcome("win" if wins else "loss", plies)
