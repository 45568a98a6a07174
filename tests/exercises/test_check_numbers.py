"""Number and choice questions, and that the page's JavaScript reads numbers as Python does."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from linreg_book.judging import judging_data
from linreg_book.node import run_node

from linreg_helpers.exercises.number_reading import read_number
from linreg_helpers.exercises.questions import Choice, Number

CASES = json.loads(Path(__file__).with_name("number_cases.json").read_text())
QUESTION = Number(**CASES["question"])
IN_JAVASCRIPT = """
import { readFileSync } from "node:fs";
import { judgeNumber, readNumber } from "./scripts/numbers.mjs";
const [texts, question] = JSON.parse(readFileSync(0, "utf-8"));
console.log(JSON.stringify(texts.map((text) => [readNumber(text), judgeNumber(text, question)])));
"""


@pytest.mark.parametrize(("text", "values"), CASES["readings"])
def test_a_number_is_read_as_a_person_means_it(text, values):
    assert read_number(text) == values


@pytest.mark.parametrize(("text", "status", "words"), CASES["verdicts"])
def test_verdicts(text, status, words):
    verdict = QUESTION.judge(text)
    assert verdict.status == status
    assert words in verdict.message


def test_javascript_agrees_on_the_cases_and_on_random_typing():
    texts = [case[0] for case in CASES["readings"] + CASES["verdicts"]]
    rng = np.random.default_rng(0)
    texts += ["".join(rng.choice(list("011133.,,/-− e"), n)) for n in rng.integers(1, 9, 3000)]
    request = json.dumps([texts, judging_data(QUESTION)])
    results = json.loads(run_node("--input-type=module", "-e", IN_JAVASCRIPT, stdin=request))
    for text, (values, verdict) in zip(texts, results, strict=True):
        assert (values, tuple(verdict)) == (read_number(text), QUESTION.judge(text)), text


@settings(derandomize=True)
@given(st.floats(-1e5, 1e5), st.integers(0, 4), st.integers(0, 3))
def test_the_answer_passes_with_the_digits_asked_for_or_more(answer, decimals, extra):
    question = Number(answer, decimals)
    assert question.judge(f"{answer:.{decimals + extra}f}").status == "correct"
    assert question.judge(answer + 10.0**-decimals).status == "wrong"


def test_a_tie_may_be_rounded_either_way():
    assert [Number(0.125).judge(x).status for x in (0.12, 0.13)] == ["correct", "correct"]


@pytest.mark.parametrize("answer", [17 / 15, np.float32(1.13), np.array([1.13]), Fraction(17, 15)])
def test_any_kind_of_number_will_do(answer):
    assert QUESTION.judge(answer).status == "correct"


@pytest.mark.parametrize("answer", [True, [1.13, 1.13], {}, 1 + 1j, print])
def test_other_things_are_not_numbers(answer):
    assert QUESTION.judge(answer).status == "unreadable"


def test_the_tuple_that_a_comma_makes_is_read_as_one_number():
    verdict = QUESTION.judge((1, 13))
    assert verdict.status == "correct"
    assert "read as 1,13" in verdict.message
    assert Number(1234.5).judge((1, 234.5)).status == "correct"
    assert "minus sign" in Number(-0.39).judge((-0, 39)).message


@pytest.mark.parametrize("answer", [(1, 1, 3), (1.1, 3), (1,), ()])
def test_other_tuples_get_advice(answer):
    verdict = QUESTION.judge(answer)
    assert verdict.status == "unreadable"
    assert "with a point" in verdict.message


def test_choice():
    question = Choice("B", feedback={"A": "Too steep.", "B": "It is flat."})
    for answer in ["B", "b", " (b) ", "B."]:
        assert question.judge(answer) == ("correct", "Correct. It is flat.")
    assert question.judge("a") == ("wrong", "Not yet. Too steep.")
    assert question.judge(...).status == "blank"
    for answer in ["C", "AB", 2]:
        assert question.judge(answer).message == 'Answer with one of these letters: "A", "B".'
