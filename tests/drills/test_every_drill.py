"""What holds for every drill. Each also has a test that finds its answer by another route."""

import re
from collections import Counter
from pathlib import Path

import nbformat
import numpy as np
import pytest

from linreg_helpers.exercises.problems import every_drill
from linreg_helpers.exercises.questions import Choice
from tools.arithmetic import half_step, wrong_sums
from tools.quoted_numbers import values

HERE = Path(__file__).parent
NOTEBOOKS = [nbformat.read(path, 4) for path in (HERE.parents[1] / "chapters").glob("*.ipynb")]
CELLS = [cell for notebook in NOTEBOOKS for cell in notebook.cells]

pytestmark = pytest.mark.parametrize("skill", every_drill())


def test_it_stands_in_one_chapter_and_has_a_test_of_its_own(skill):
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", skill)
    assert skill not in [cell.metadata.get("exercise") for cell in CELLS]
    (cell,) = [cell for cell in CELLS if cell.source == f'practice("{skill}")']
    assert "drill" in cell.metadata.tags
    tests = "".join(path.read_text() for path in HERE.glob("test_*_drills.py"))
    assert f"def test_{skill.replace('-', '_')}(problems" in tests


def test_problems_and_answers_vary(skill, problems_of):
    problems = problems_of(skill)
    assert len({repr((each.statement, each.chart)) for each in problems}) >= len(problems) / 5
    answers = Counter(str(each.question.answer) for each in problems)
    assert answers.most_common(1)[0][1] <= 0.62 * len(problems), "one guess wins too often"
    assert repr(every_drill()[skill].problem(0)) == repr(problems[0])


def test_the_answer_and_each_mistake_get_their_own_verdict(skill, problems_of):
    for problem in problems_of(skill):
        question = problem.question
        if isinstance(question, Choice):
            assert len(question.options) > 1 and list(question.options) == list(question.feedback)
            assert question.judge(question.answer).status == "correct"
            continue
        assert question.mistakes, "name at least one usual mistake"
        assert question.judge(f"{question.answer:.{question.decimals}f}").status == "correct"
        for value, why in question.mistakes:
            assert question.judge(f"{value:.{question.decimals}f}") == ("wrong", f"Not yet. {why}")


def test_the_worked_solution_is_right_and_reaches_the_answer(skill, problems_of):
    for problem in problems_of(skill):
        question, text = problem.question, f"{problem.statement}\n{problem.solution}"
        assert not wrong_sums(text), text
        assert not re.search(r"\bnan\b|np\.|\d\.\d{7}|[+-] -\d|-0(?![\d.])", text), text
        if not isinstance(question, Choice):
            shown = [n for n in values(problem.solution) if question.judge(n).status == "correct"]
            assert any(abs(float(n) - question.answer) <= half_step(n) for n in shown), text


def test_a_picture_is_finite_and_described(skill, problems_of):
    for chart in filter(None, (problem.chart for problem in problems_of(skill))):
        assert chart.alt and chart.x_label and chart.y_label
        for layer in chart.layers:
            assert np.shape(layer.x) == np.shape(layer.y) and np.isfinite([layer.x, layer.y]).all()
