"""A naive solver that knows only the readable rules, to check the real ones against."""

from collections import defaultdict, deque


def reachable(rules, start, drawn=()):
    """Every state that can come up, with the states after each of its moves."""
    graph, stack = {}, [start]
    while stack:
        state = stack.pop()
        if state not in graph:
            moves = () if state in drawn and state != start else rules.status(state)[0]
            graph[state] = [rules.after(state, move) for move in moves]
            stack += graph[state]
    return graph


def solved(rules, graph, drawn=()):
    """Each state's value and distance, by working back from the ends."""
    parents, outcomes = defaultdict(list), {}
    for state, children in graph.items():
        for child in children:
            parents[child].append(state)
        result = None if children else rules.status(state)[1]
        if result and result.winner:
            outcomes[state] = ("win" if result.winner == rules.sides[state.turn] else "loss", 0)
    left = {state: len(children) for state, children in graph.items()}
    queue = deque(outcomes)
    while queue:
        child = queue.popleft()
        value, plies = outcomes[child]
        for state in parents[child]:
            left[state] -= 1
            if (
                state not in outcomes
                and state not in drawn
                and (value == "loss" or not left[state])
            ):
                outcomes[state] = ("win" if value == "loss" else "loss", plies + 1)
                queue.append(state)
    return {state: outcomes.get(state, ("draw", None)) for state in graph}
