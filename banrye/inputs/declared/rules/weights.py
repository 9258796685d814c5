"""The further columns of an edge or an interval."""

from collections.abc import Sequence

from ..supply import Numbers, Policy, Record, Tokens
from .checks import need_room


def read_weights(tokens: Tokens, weights: Sequence[Numbers], label: str) -> list[int]:
    if len(weights) == 1:
        return [tokens.number(weights[0], f"{label} weight")]
    return [tokens.number(rule, f"{label} weight {i}") for i, rule in enumerate(weights, 1)]


def weighted(policy: Policy, pairs: list[Record], weights: Sequence[Numbers]) -> list[Record]:
    for name, low, high, *_ in weights:
        if pairs:
            need_room(name, low, high)
        column = policy.numbers(name, len(pairs), low, high, distinct=False)
        pairs = [(*pair, weight) for pair, weight in zip(pairs, column, strict=True)]
    return pairs
