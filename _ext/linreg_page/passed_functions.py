"""The reader's library: the functions that have passed, for later code to call."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from linreg_page.execution import HELPERS, Names, execute, given_names, showing, words

if TYPE_CHECKING:
    from linreg_helpers.exercises.questions import Code


class Passed(TypedDict):
    """An exercise's code. Unless it is `certain`, it may have been edited since it passed."""

    id: str
    source: str
    certain: bool


@cache
def exercises() -> dict[str, dict[str, str]]:
    """The `name`, `library` name and key module (`topic`) of each code exercise, by id."""
    return json.loads(Path(__file__).with_name("exercises.json").read_bytes())


def question(exercise_id: str) -> Code:
    return import_module(exercises()[exercise_id]["topic"]).EXERCISES[exercise_id]


def essentials(source: str, name: str) -> list[str]:
    """The statements that make `name`, without the prints and trials around them."""
    from linreg_page.name_flow import flow, needed, statements

    found = statements(source)
    return [found[place] for place in needed([*map(flow, found)], frozenset([name]))]


class Library:
    """`passed` is in order of time. Each function is loaded when asked for, among its own names."""

    def __init__(self, passed: Sequence[Passed], without: str = "") -> None:
        known = [(exercises()[each["id"]], each) for each in passed if each["id"] in exercises()]
        self.in_library = {about["library"]: each for about, each in known if about["library"]}
        # Where exercises share a name, the library's comes first, and then the latest.
        self.by_name = {about["name"]: each for about, each in known} | self.in_library
        for name in (without, "np", "load", *HELPERS):
            self.by_name.pop(name, None)
        self.loaded: dict[str, Callable[..., Any] | None] = {}

    def load(self, passed: Passed | None) -> Callable[..., Any] | None:
        if passed is None:
            return None
        if passed["id"] not in self.loaded:
            self.loaded[passed["id"]] = None  # meanwhile, in case two functions ask for each other
            with showing(), contextlib.suppress(Exception):
                self.loaded[passed["id"]] = copy_context().run(self._define, passed)
        return self.loaded[passed["id"]]

    def _define(self, passed: Passed) -> Callable[..., Any] | None:
        name = exercises()[passed["id"]]["name"]
        source = "\n".join(essentials(passed["source"], name))
        names = self.names_for(source)
        execute(source, names, f"<your {name}>")
        works = passed["certain"] or question(passed["id"]).judge(names[name]).status == "correct"
        return names[name] if works else None

    def names_for(self, source: str) -> Names:
        """The names that `source` starts with: the helpers, and the functions that it mentions."""
        yours = {name: self.load(self.by_name[name]) for name in words(source) & set(self.by_name)}
        return given_names(source) | {name: each for name, each in yours.items() if each}

    @contextlib.contextmanager
    def offered(self) -> Iterator[None]:
        """Meanwhile, `library(name)` looks here first."""
        from linreg_helpers.exercises import your_library

        before = your_library.find_yours
        your_library.find_yours = lambda name: self.load(self.in_library.get(name))
        try:
            yield
        finally:
            your_library.find_yours = before
