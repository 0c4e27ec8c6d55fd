"""Fit the Kōnane evaluation by self-play, and rewrite `solve/konane/weights.py`.

    python benchmarks/konane_tune.py

It starts from "my movers less yours". Each round plays seeded games with the weights so far, labels
every position with a short search blended with what followed, and fits a logistic regression. The
new weights then play the starting ones at equal nodes.
"""

import argparse
import random
from pathlib import Path

import numba
import numpy as np

import twoplayer
from twoplayer.solve.konane import evaluation, weights
from twoplayer.solve.konane.board import board_of
from twoplayer.solve.konane.budget import Budget
from twoplayer.solve.konane.evaluation import FEATURES, FULLNESS, WEIGHT_BITS, WON, blend
from twoplayer.solve.konane.lookahead import Lookahead, Ranking
from twoplayer.solve.konane.moves import expand
from twoplayer.solve.konane.native import read

SIZES = ("8x8", "8x8", "7x7", "7x6", "6x6")
RANDOM_MOVES = 0.15
HINDSIGHT = 0.7
"""How much of a label comes from the label of the next position."""
UNIT = 100 << WEIGHT_BITS
MOBILITY = tuple(
    ({"own movers": 600, "enemy movers": -600}.get(name, 0),) * len(FULLNESS) for name in FEATURES
)


@numba.njit
def children_of(shapes, nodes, stack):
    return stack[: expand(shapes[0], read(nodes[0].full), nodes[0].turn + 0, stack, 0)].copy()


@numba.njit
def counts_of(shapes, nodes):
    return np.array(evaluation.features(shapes[0], read(nodes[0].full), nodes[0].turn + 0))


def best_move(board, lookahead, children, nodes):
    ranking = Ranking(lookahead, children, every_move=False)
    ranking.deepen(Budget(board, nodes))
    move = max(ranking.order, key=lambda move: ranking.scores[move] // WON)
    return move, ranking.scores[move]


def self_play(board, table, rng, nodes):
    """One game's positions, each as its inputs to the regression and its chance of winning."""
    lookahead, stack = Lookahead(board, 1 << 17, weights=table), board.stack()
    node, steps = board.nodes([board.rules.start()]), []
    while len(children := children_of(board.shape, node, stack)):
        best, score = best_move(board, lookahead, children, nodes)
        wander = len(steps) < 6 or rng.random() < RANDOM_MOVES
        move = rng.randrange(len(children)) if wander else best
        steps.append((node, score, move == best))
        node = children[move : move + 1]
    label = 0.0
    for node, score, followed in reversed(steps[4:]):
        chance = 1 / (1 + np.exp(-score / 100))
        hindsight = HINDSIGHT if followed and abs(score) != WON else 0
        label = (1 - hindsight) * chance + hindsight * (1 - label)
        shares = blend(int(node["full"][0, 0]).bit_count(), board.squares)
        yield np.outer(counts_of(board.shape, node), shares).ravel() / 1000, label


def fit(inputs, labels):
    """Newton's method, with a small penalty that keeps rare features near zero."""
    fitted, penalty = np.zeros(inputs.shape[1]), 20 * np.eye(inputs.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + penalty
        fitted += np.linalg.solve(curvature, inputs.T @ (labels - chances) - penalty @ fitted)
    rows = np.rint(fitted * UNIT).astype(int).reshape(len(FEATURES), -1)
    return tuple(tuple(row) for row in rows.tolist())


def match(board, tables, games, nodes):
    """The first table's share of wins, playing each seeded opening from both sides."""
    stack, wins = board.stack(), 0
    for game in range(games):
        rng = random.Random(game // 2)
        players = [Lookahead(board, 1 << 17, weights=table) for table in tables]
        node, ply = board.nodes([board.rules.start()]), 0
        while len(children := children_of(board.shape, node, stack)):
            move = rng.randrange(len(children))
            if ply >= 6:
                move, _ = best_move(board, players[(game + ply) % 2], children, nodes)
            node, ply = children[move : move + 1], ply + 1
        wins += (game + ply) % 2
    return wins / games


def save(table):
    rows = "".join(f"    {row},  # {name}\n" for row, name in zip(table, FEATURES, strict=True))
    about = "The evaluation's weights, as `benchmarks/konane_tune.py` fits them: a row a feature."
    Path(weights.__file__).write_text(f'"""{about}"""\n\nWEIGHTS = (\n{rows})\n', "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[400, 800, 2400], help="by round")
    parser.add_argument("--nodes", type=int, default=10_000, help="a move")
    arguments = parser.parse_args()
    boards = [board_of(twoplayer.load(f"konane:size={size}")) for size in SIZES]
    table, rng = MOBILITY, random.Random(1)
    for games in arguments.games:
        samples = [
            sample
            for game in range(games)
            for sample in self_play(boards[game % len(boards)], table, rng, arguments.nodes)
        ]
        table = fit(*map(np.array, zip(*samples, strict=True)))
        share = match(boards[0], (table, MOBILITY), 200, arguments.nodes)
        print(f"{len(samples):,} positions: {share:.0%} of 200 games against mobility", flush=True)
    save(table)


if __name__ == "__main__":
    main()
