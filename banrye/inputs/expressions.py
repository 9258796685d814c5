"""A bound, a count or a condition that depends on what was read before it, such as 2 * N - 1."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from attrs import frozen

from ..errors import InputError
from .numbers import written

Scope = Mapping[str, Any]  # What has been read so far, by its variable.

MOST_BITS = 2_000_000  # Of a power. A larger one takes seconds to compute, and no input holds it.


@frozen
class Variable:
    name: str


@frozen
class Sum:
    term: "Expression"
    offset: int


@frozen
class Operation:
    operator: str  # Of INFIX, FUNCTIONS or METHODS; "item" for a[i]; "if" for b if a else c.
    operands: tuple["Argument", ...]


@frozen
class Each:
    """The list of the item's values, for each value of the variable from `first` to `last`."""

    item: "Argument"
    variable: str
    first: "Expression"
    last: "Expression"


Expression = int | float | Variable | Sum | Operation | Each
# What else a call may be given or a list may gather, such as a name or a pair of bounds.
Argument = Expression | str | tuple["Argument", ...] | list["Argument"] | dict[Any, "Argument"]


def power(base: int, exponent: int) -> Any:
    if abs(base) > 1 and abs(exponent) * math.log2(abs(base)) > MOST_BITS:
        raise InputError("a bound is too large to compute")
    return base**exponent


class Infix(NamedTuple):
    function: Callable[[Any, Any], Any]
    binding: int  # An operand that binds less tightly needs brackets.


CHOOSING, COMPARING, ADDING, MULTIPLYING, TIGHTEST = 0, 3, 4, 5, 7
INFIX = {
    "or": Infix(operator.or_, 1),
    "and": Infix(operator.and_, 2),
    "<": Infix(operator.lt, COMPARING),
    "<=": Infix(operator.le, COMPARING),
    "==": Infix(operator.eq, COMPARING),
    "!=": Infix(operator.ne, COMPARING),
    "in": Infix(lambda item, items: item in items, COMPARING),
    "not in": Infix(lambda item, items: item not in items, COMPARING),
    "+": Infix(operator.add, ADDING),
    "-": Infix(operator.sub, ADDING),
    "*": Infix(operator.mul, MULTIPLYING),
    "//": Infix(operator.floordiv, MULTIPLYING),
    "%": Infix(operator.mod, MULTIPLYING),
    "**": Infix(power, 6),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (abs, all, any, len, list, max, min, reversed, set, sorted, sum)
}
METHODS = ("count", "join")  # Of the first operand.


def apply(name: str, *operands: Argument) -> Operation:
    return Operation(name, operands)


def plus(term: Expression, offset: int) -> Expression:
    """The sum in its plainest form, so that (N - 1) + 1 equals N."""
    if isinstance(term, int | float):
        return term + offset
    if isinstance(term, Sum):
        return plus(term.term, term.offset + offset)
    return Sum(term, offset) if offset else term


def evaluate(expression: Argument, scope: Scope) -> Any:
    match expression:
        case int() | float() | str():
            return expression
        case Variable():
            return scope[expression.name]
        case Sum():
            return evaluate(expression.term, scope) + expression.offset
        case Operation():
            return _result(expression, scope)
        case Each():
            return list(_items(expression, scope))
        case tuple() | list():
            return type(expression)(evaluate(item, scope) for item in expression)
        case dict():
            return {evaluate(key, scope): evaluate(item, scope) for key, item in expression.items()}


def _result(operation: Operation, scope: Scope) -> Any:
    """As in Python, an operand that cannot change the result is not looked at."""
    name, (first, *rest) = operation.operator, operation.operands
    one = evaluate(first, scope)
    if name == "if":
        return evaluate(rest[0 if one else 1], scope)
    if (name == "and" and not one) or (name == "or" and one):
        return one
    others = [evaluate(operand, scope) for operand in rest]
    if name == "item":
        return one[others[0]]
    if name in METHODS:
        return getattr(one, name)(*others)
    return INFIX[name].function(one, *others) if name in INFIX else FUNCTIONS[name](one, *others)


def _items(each: Each, scope: Scope) -> Iterator[Any]:
    inner = dict(scope)
    for value in range(evaluate(each.first, scope), evaluate(each.last, scope) + 1):
        inner[each.variable] = value
        yield evaluate(each.item, inner)


def code(expression: Argument) -> str:
    """As Python source: `2 * n - 1`."""
    match expression:
        case bool() | float():
            return repr(expression)
        case int():
            return _literal(expression)
        case str():
            return quoted(expression)
        case Variable(name):
            return name
        case Sum(term, offset):
            return _source(apply("+" if offset > 0 else "-", term, abs(offset)))
        case Operation():
            return _source(expression)
        case Each(item, variable, first, last):
            return f"[{code(item)} for {variable} in {counting(first, last)}]"
        case tuple():
            return f"({', '.join(map(code, expression))}{',' if len(expression) == 1 else ''})"
        case list():
            return f"[{', '.join(map(code, expression))}]"
        case dict():
            return f"{{{', '.join(f'{code(k)}: {code(v)}' for k, v in expression.items())}}}"


def counting(first: Expression, last: Expression) -> str:
    """The source of the range from `first` to `last`."""
    stop = code(plus(last, 1))
    return f"range({stop})" if first == 0 else f"range({code(first)}, {stop})"


def _source(operation: Operation) -> str:
    name, operands = operation.operator, operation.operands
    if name == "if":
        condition, then = (_operand(operand, CHOOSING + 1) for operand in operands[:2])
        return f"{then} if {condition} else {code(operands[2])}"
    if name == "item":
        return f"{_operand(operands[0], TIGHTEST)}[{code(operands[1])}]"
    if name in METHODS:
        return f"{_operand(operands[0], TIGHTEST)}.{name}({code(operands[1])})"
    if name in FUNCTIONS:
        return f"{name}({', '.join(map(code, operands))})"
    binding = INFIX[name].binding
    # Comparisons would form a chain, and powers would group from the right.
    left = _operand(operands[0], binding + 1 if binding == COMPARING or name == "**" else binding)
    right = _operand(operands[1], binding + 1)
    return f"{left}**{right}" if name == "**" else f"{left} {name} {right}"


def _operand(expression: Argument, least_binding: int) -> str:
    source, binding = code(expression), TIGHTEST
    if isinstance(expression, Sum) or (isinstance(expression, int) and " - " in source):
        binding = ADDING
    elif isinstance(expression, Operation) and expression.operator in INFIX:
        binding = INFIX[expression.operator].binding
    elif isinstance(expression, Operation) and expression.operator == "if":
        binding = CHOOSING
    elif isinstance(expression, int | float) and (expression < 0 or "**" in source):
        binding = INFIX["**"].binding
    return source if binding >= least_binding else f"({source})"


def spoken(expression: Expression) -> str:
    """As a statement would have it: 2*N-1."""
    plain = code(expression).upper().replace("**", "^").replace("//", "/").replace(" ", "")
    for name in FUNCTIONS:
        plain = plain.replace(f"{name.upper()}(", f"{name}(")
    return plain.replace("_", ",")


def quoted(text: str) -> str:
    """A literal, in double quotes where those need no escape."""
    literal = repr(text)
    return literal if '"' in text or "'" in text else f'"{literal[1:-1]}"'


def _literal(value: int) -> str:
    """As people write it: 10**9, or 200_000."""
    digits = written(abs(value))
    if len(digits) > 6 and digits.rstrip("0") == "1":
        return f"{'-' if value < 0 else ''}10**{len(digits) - 1}"
    if len(digits) > 6 and set(digits) == {"9"} and value > 0:
        return f"10**{len(digits)} - 1"
    return f"{value:_}" if len(digits) > 4 else str(value)
