"""What the benchmarks share: timing, and a line of results."""

import statistics
import time


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works, rounds):
    """Each one's median time. They take turns, so that a busy moment slows them all alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def report(name, figure, target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{name:<50} {figure:<46} {target:<22} {verdict}".rstrip(), flush=True)
