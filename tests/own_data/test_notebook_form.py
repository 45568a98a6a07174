"""The notebook's form without a browser, and chapter 20 on other people's tables."""

import datetime
import html
from pathlib import Path

import ipywidgets as widgets
import matplotlib as mpl
import nbformat
import pytest

from linreg_helpers import read_table
from linreg_helpers.data import example_file
from linreg_helpers.drawing import frames
from linreg_helpers.own_data import say, upload_form
from linreg_helpers.own_data.forms.notebook_form import WITHOUT_PYTHON, NotebookForm

CHAPTER = Path(__file__).parents[2] / "chapters/20-your-own-data.ipynb"
PLAIN = "x,g,y\n1,a,3\n2,b,4\n3,a,8\n4,b,8\n5,a,12\n6,b,11\n"


def upload(text):
    """Set what the browser sets, which differs between versions of ipywidgets."""
    form, content = NotebookForm(), text.encode()
    file = {"name": "<a>.csv", "type": "", "size": len(content)}
    if widgets.__version__.startswith("7"):
        form.upload.set_trait("value", {"<a>.csv": {"metadata": file, "content": content}})
    else:
        now = datetime.datetime(2024, 1, 1)
        form.upload.value = [file | {"content": memoryview(content), "last_modified": now}]
    return form


def inside(widget):
    children = getattr(widget, "children", [])
    return [widget, *(each for child in children for each in inside(child))]


def box(form, label):
    rows = [each for each in inside(form) if isinstance(each, widgets.HBox)]
    return [row.children[1] for row in rows if f">{label}" in row.children[0].value][-1]


def press(form, label):
    buttons = [each for each in inside(form) if isinstance(each, widgets.Button)]
    next(each for each in buttons if each.description.startswith(label)).click()


def markup(form):
    return "".join(each.value for each in inside(form) if isinstance(each, widgets.HTML))


def fitted(text):
    form = upload(text)
    box(form, "Response").value, box(form, "Predictors").value = "y", ["x", "g"]
    press(form, "Fit")
    return form


def test_a_file_is_fitted_remedied_and_used_to_predict():
    form = fitted(PLAIN + "-999,a,7\n-999,b,9\n")
    assert "Used 8 of 8" in markup(form) and markup(form).count("<img") == 2
    press(form, "Treat -999")
    assert "Used 6 of 8" in markup(form) and box(form, "Codes for unknown x").value == "-999"
    box(form, "x").value = "2.5"
    assert "For x = 2.5, g = 'a':" in html.unescape(markup(form))
    assert "<a>" not in markup(form)


@pytest.mark.parametrize(
    "change",
    [
        lambda form: press(form, "Start again"),
        lambda form: setattr(box(form, "Predictors"), "value", ["x"]),
        lambda form: setattr(box(form, "Use the logarithm"), "value", ["x"]),
        lambda form: setattr(box(form, "header="), "value", "top"),
    ],
)
def test_results_go_as_soon_as_their_inputs_change(change):
    form = fitted(PLAIN)
    assert "Coefficients" in markup(form) and "Predicted" in markup(form)
    change(form)
    assert "Coefficients" not in markup(form) and "Predicted" not in markup(form)


def test_the_built_page_gets_text_and_no_widget(monkeypatch, capsys):
    monkeypatch.setenv(frames.BUILD_VARIABLE, "1")
    upload_form()
    assert capsys.readouterr().out == WITHOUT_PYTHON + "\n"


def test_the_built_page_gets_sentences_unbroken_and_escaped(monkeypatch):
    outputs = []
    monkeypatch.setenv(frames.BUILD_VARIABLE, "1")
    monkeypatch.setattr("linreg_helpers.drawing.chart_figure.get_ipython", lambda: "a kernel")
    monkeypatch.setattr(frames, "display", lambda output, raw: outputs.append(output))
    say("a < b " * 30)
    assert "a &lt; b " * 30 in outputs[0]["text/html"]


@pytest.mark.parametrize(
    ("content", "response", "predictors"),
    [
        (PLAIN, "y", ["x"]),
        (PLAIN, "y", ["g"]),
        (PLAIN.replace("x,g,y", "_$x^$,intercept,<y>"), "<y>", ["_$x^$", "intercept"]),
        (example_file().read_text(), "Distance (km)", ["Road"]),
    ],
    ids=["one predictor", "only text", "odd names", "gaps"],
)
def test_the_chapter_runs_with_only_the_table_and_names_changed(
    tmp_path, capsys, content, response, predictors
):
    (path := tmp_path / "mine.csv").write_text(content)
    namespace = {}
    with mpl.rc_context():
        for cell in nbformat.read(CHAPTER, 4).cells:
            if cell.cell_type == "code" and not {"answer", "drill"} & set(
                cell.metadata.get("tags", [])
            ):
                exec(cell.source, namespace)
                if cell.source.startswith("# Edit this cell"):
                    namespace |= {
                        "table": read_table(path),
                        "response": response,
                        "predictors": predictors,
                    }
    assert f"Predicted {response!r}" in capsys.readouterr().out
