"""Work out a typed sum exactly. Python parses it, but never runs it."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import factorial

from simlib.errors import RecordError, TooLargeError

MOST_BITS = 14_000  # Python will not write out a number that is much longer
TOO_LARGE = "That number is too large to work out."
OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def worked_out(signs: Sequence[str], numbers: Sequence[Fraction]) -> Fraction:
    """The value of some numbers with signs before, between and after them, or a SyntaxError.

    >>> worked_out(["(", "+", ")!"], [Fraction(1), Fraction(3)])
    Fraction(24, 1)
    """
    if not re.fullmatch(r"[-+*/^!()= ]*", "".join(signs)):
        raise SyntaxError(signs)
    source = "".join(f"{sign} n{place} " for place, sign in enumerate(signs[:-1])) + signs[-1]
    source = source.replace("^", "**").replace("!", ".factorial ").replace("=", "==")

    def value(node: ast.expr) -> Fraction:
        match node:
            case ast.Name(name):
                return numbers[int(name.removeprefix("n"))]
            case ast.UnaryOp(ast.USub(), number):
                return -value(number)
            case ast.Attribute(number) if (n := value(number)) >= 0 and n.denominator == 1:
                return in_reach(Fraction(factorial(min(int(n), MOST_BITS))))
            case ast.BinOp(base, ast.Pow(), power) if (n := value(power)).denominator == 1:
                raised = value(base)
                if abs(n) * (bits(raised) - 1) > MOST_BITS:
                    raise TooLargeError(TOO_LARGE)
                return in_reach(raised ** int(n))
            case ast.BinOp(left, sign, right) if type(sign) in OPERATIONS:
                return in_reach(OPERATIONS[type(sign)](value(left), value(right)))
            case ast.Compare(working, _, [result]):
                if (n := value(result)) != value(working):
                    raise RecordError("The two sides of that = are not equal. Which do you mean?")
                return n
        raise SyntaxError(source)

    try:
        return value(ast.parse(source.strip(), mode="eval").body)
    except ZeroDivisionError:
        raise RecordError("Nothing can be divided by zero.") from None


def bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def in_reach(number: Fraction) -> Fraction:
    if bits(number) > MOST_BITS:
        raise TooLargeError(TOO_LARGE)
    return number
