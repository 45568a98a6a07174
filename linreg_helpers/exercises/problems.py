"""A drill is a function that makes a fresh problem from a stream of random numbers."""

import functools
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.random import Generator

from linreg_helpers.drawing.chart import Chart
from linreg_helpers.exercises import drills
from linreg_helpers.exercises.checks import topics
from linreg_helpers.exercises.questions import Choice, Number

MOST_DRAWS = 200


@dataclass(frozen=True)
class Problem:
    """`statement` and `solution` are Markdown with $mathematics$.

    `given` holds the raw inputs, from which the tests work out the answer by another route.
    """

    statement: str
    question: Number | Choice
    solution: str
    given: Mapping[str, Any] = field(default_factory=dict)
    chart: Chart | None = None

    def prompt(self) -> str:
        """The statement, and how precise a number must be."""
        if isinstance(self.question, Choice):
            return self.statement
        places = self.question.decimals
        precision = (
            f"to {places} decimal place{'s' * (places > 1)}" if places else "as a whole number"
        )
        return f"{self.statement}\n\n*Give your answer {precision}.*"

    def worked_solution(self) -> str:
        """The working, and then the answer."""
        question = self.question
        if isinstance(question, Choice):
            return f"{self.solution}\n\n**Answer: {question.answer}**"
        answer = num(question.answer, question.decimals).replace("-", "−")
        return f"{self.solution}\n\n**Answer: {answer}**"

    def is_fair(self) -> bool:
        """Whether no typed number could be taken for both the answer and a mistake, or for two."""
        if isinstance(self.question, Choice):
            return True
        values = np.array([self.question.answer, *dict(self.question.mistakes)], dtype=float)
        apart = 1.5 * 10.0**-self.question.decimals
        distinct = len(values) == 1 + len(self.question.mistakes)
        return distinct and all(abs(a - b) > apart for a, b in combinations(values, 2))


@dataclass(frozen=True)
class Drill:
    skill: str
    title: str
    generate: Callable[[Generator], Problem | None]

    def problem(self, seed: int) -> Problem:
        """The same problem for the same seed. A draw that is None or unfair is drawn again."""
        rng = np.random.default_rng([zlib.crc32(self.skill.encode()), seed])
        for _ in range(MOST_DRAWS):
            with np.errstate(all="ignore"):
                problem = self.generate(rng)
            if problem and problem.is_fair():
                return problem
        raise RuntimeError(f"The drill {self.skill!r} made no fair problem in {MOST_DRAWS} draws.")


def drill(skill: str, title: str) -> Callable[[Callable[[Generator], Problem | None]], Drill]:
    """Mark a generator. Saved work hangs on `skill`, so that id must never change."""
    return functools.partial(Drill, skill, title)


@functools.cache
def every_drill() -> dict[str, Drill]:
    found = [item for topic in topics(drills) for item in vars(topic).values()]
    return {item.skill: item for item in found if isinstance(item, Drill)}


def pick[Item](rng: Generator, items: Sequence[Item]) -> Item:
    """One of `items`. Unlike `rng.choice`, it takes tuples and gives back Python's own types."""
    return items[int(rng.integers(len(items)))]


def choose(rng: Generator, right: str, feedback: Mapping[str, str], shuffle: bool = True) -> Choice:
    """A question whose options are the keys of `feedback`, one of which is `right`."""
    texts = list(feedback)
    if shuffle:
        texts = [texts[place] for place in rng.permutation(len(texts))]
    options = dict(zip(ascii_uppercase, texts, strict=False))
    reasons = {letter: feedback[text] for letter, text in options.items()}
    return Choice(ascii_uppercase[texts.index(right)], reasons, options)


def num(value: Any, decimals: int = 4) -> str:
    """A number as a person writes it, for use inside $…$: 3, -0.25, 1.3333."""
    return np.format_float_positional(round(float(value), decimals) + 0.0, trim="-")


def term(value: Any, decimals: int = 4) -> str:
    """The same, in brackets if it is negative, to follow a sign or be squared."""
    text = num(value, decimals)
    return f"({text})" if text.startswith("-") else text


def nums(values: Any, decimals: int = 4) -> str:
    return ", ".join(num(value, decimals) for value in values)


def table(*rows: Sequence[Any]) -> str:
    """A Markdown table. The first row is the header."""
    header, *body = [
        " | ".join(cell if isinstance(cell, str) else f"${num(cell)}$" for cell in row)
        for row in rows
    ]
    rule = " | ".join(["---", *["---:"] * (len(rows[0]) - 1)])
    return "\n\n" + "".join(f"| {line} |\n" for line in [header, rule, *body]) + "\n"
