"""Redo the arithmetic that a text writes out in LaTeX, such as `$16/5 = 3.2$`."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal

MATHEMATICS = re.compile(r"\$\$(.+?)\$\$|\$(.+?)\$", re.DOTALL)
SPACING = re.compile(r"\\(?:left|right|[bB]igg?[lr]?|[,;! ])|&|\{,\}|\\(?:begin|end)\{\w+\}")
GROUP = r"\{([^{}]*)\}"
REWRITES = [
    (rf"\\[td]?frac\s*{GROUP}\s*{GROUP}", r"((\1)/(\2))"),
    (rf"\\sqrt\s*{GROUP}", r"sqrt(\1)"),
    (rf"\^{GROUP}", r"^(\1)"),
]
SYMBOLS = {r"\times": "*", r"\cdot": "*", r"\div": "/", "^": "**", r"\ln": "log", r"\log": "log"}
NAMES = {"sqrt": math.sqrt, "log": math.log, "e": math.e}
LITERAL = re.compile(r"-?\d+(?:\.\d+)?")


def evaluate(latex: str) -> float | None:
    """The value of an expression made of numbers alone, or None."""
    while any(re.search(pattern, latex) for pattern, _ in REWRITES):
        for pattern, python in REWRITES:
            latex = re.sub(pattern, python, latex)
    for symbol, python in SYMBOLS.items():
        latex = latex.replace(symbol, python)
    python = re.sub(r"log\s*([\d.]+)", r"log(\1)", latex)
    python = re.sub(r"(?<=[\d)])\s*(?=[(a-z])", "*", python).strip()
    if not re.fullmatch(r"(?:[\d.+\-*/()\s]|sqrt|log|e(?=\*\*))+", python):
        return None
    try:
        return float(eval(" ".join(python.split()), {"__builtins__": {}, **NAMES}))
    except SyntaxError, ArithmeticError, ValueError, TypeError:
        return None


def worked_results(text: str) -> Iterator[tuple[str, Decimal, float]]:
    """Each `expression = number` in `text`, with the number stated and the expression's value."""
    for display, inline in MATHEMATICS.findall(text):
        formula = re.sub(r"\\\\\s*(?==|\\approx)", "", SPACING.sub("", display or inline))
        for equation in re.split(r"\\q?quad|\\\\|,", formula):
            sides = [side.strip().rstrip(".") for side in re.split(r"=|\\approx", equation)]
            for left, right in zip(sides, sides[1:], strict=False):
                is_sum = LITERAL.fullmatch(right) and not LITERAL.fullmatch(left)
                if is_sum and (value := evaluate(left)) is not None:
                    yield f"{left} = {right}", Decimal(right), value


def half_step(number: Decimal) -> Decimal:
    """How far a value may be from `number`, and still round to it."""
    return Decimal("0.500001").scaleb(int(number.as_tuple().exponent))


def wrong_sums(text: str) -> list[str]:
    return [
        f"{equation}, but the left side is {value:.8g}"
        for equation, stated, value in worked_results(text)
        if abs(Decimal(value) - stated) > half_step(stated)
    ]
