import datetime
import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from linreg_helpers import read_table
from linreg_helpers.data import example_file
from linreg_helpers.own_data.tables import files, workbooks
from linreg_helpers.own_data.tables.reading import read_bytes
from tests.own_data.tables.table_files import archive, read, workbook

CLEAN = "town,area (m²),price\nKöln,50.5,1200\nNone,,-3\nSão Paulo,1234.25,7\n"
EXPECTED = pd.DataFrame(
    {
        "town": ["Köln", "None", "São Paulo"],
        "area (m²)": [50.5, np.nan, 1234.25],
        "price": [1200, -3, 7],
    }
)
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


SAME_TABLE = {
    **{code: CLEAN.encode(code) for code in ["utf-8", "utf-8-sig", "utf-16", "cp1252"]},
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": GERMAN,
    "sep line": "sep=;\n" + GERMAN,
    "title": "Flats, by town\nExported:;2024-01-02\n\n" + GERMAN,
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,\n \n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",", "\xa0 , "),
    "spaces round quotes": CLEAN.replace("Köln", ' "Köln" '),
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "german thousands": GERMAN.replace("1200", "1.200").replace("1234", "1.234"),
    "french thousands": GERMAN.replace("1200", "1\u202f200 €"),
    "unicode minus": CLEAN.replace("-", "−"),
    "accounting": CLEAN.replace("-3", "($3)").replace("1200", "$1200"),
    **{
        f"missing {mark}": CLEAN.replace(",,", f",{mark},")
        for mark in ["NA", "-", "#N/A", "***", ":"]
    },
    "units": CLEAN.replace("50.5", "50.5 m²").replace(".25", ".25 m²"),
    "total and note": CLEAN + "Total,1284.75,1204\nMean,642.4,401.3\n\nSource: my survey\n",
    "block of statistics": CLEAN + "\nAverage,642.4,401.3\nStd dev,837,692\nCount,2,3\n",
    "xlsx": workbook(
        notes=[["About this file"], ["Prices are made up."]],
        data=[
            ["Flats"],
            [],
            [None, "town", "area (m²)", "price"],
            [None, "Köln ", 50.5, "1200"],
            [None, "None", "#N/A", -3],
            [None, "São Paulo", "1.234,25", 7],
        ],
    ),
}


@pytest.mark.parametrize("variant", SAME_TABLE)
def test_gives_the_same_table_as_a_clean_file(variant):
    assert_frame_equal(read(SAME_TABLE[variant]), EXPECTED)


REFUSED = {
    "long row": ("x,y\n1,2\n3,4,500\n5,6", "Row 3 has 3 cells"),
    "open quote": ('x,y\n1,"a\n2,b\n', "Row 2 has a quotation mark"),
    "no header": ("1,2\n3,4", "header=False"),
    "title but no header": ("My data\n1,2\n3,4", "row 2.*header=False"),
    "json": ('{"x": [1, 2],\n "y": [3, 4]}', "not a table"),
    "prose": (
        "Dear Sam,\nI ran 5 km, and then I had a rest.\nSee you at the club soon.\nJo",
        "not a table",
    ),
    "prose with numbers": (
        "Hello Al,\nI paid 20, you paid 35.\nWe owe 10, so bring 5.\nJo",
        "not a table",
    ),
    "prose with a comma in each line": (
        "Report\nWe sowed peas, and they grew.\nSome were tall, some short.\nThat is all, thanks.",
        "not a table",
    ),
    "program": (
        "import numpy as np\nx = np.array([1, 2, 3])\ny = 2 * x\nprint(x, y)",
        "not a table",
    ),
    "settings": ("name: test\nsize: 3\nrate: 0.5\nseed: 7", "not a table"),
    "link to a file": ("version 1a\noid sha256:4d7a\nsize 12345", "not a table"),
    "space in the last name": ("x y who\n1 2 Al\n3 5 Bo\n6 4 Mary Jo", "Row 4 has 4 values"),
    "gap between spaces": ("x y z\n1 2 3\n4 5\n7 8 9\n2 2 1", "Row 3 has 2 values"),
    "decimal commas between commas": ("name,height\nAl,1,82\nJo,1,65", "Row 2 has 3 cells"),
    "empty": (" \n\n", "empty"),
    "no bytes": (b"", "empty"),
    "header only": ("x,y\n", "no rows of data"),
    "old xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "save it as .xlsx"),
    "web page": ("<html><table><tr><td>1,2</td></tr></table></html>", "save it as .xlsx"),
    "other zip": (archive("content.xml", "<a/>"), "not a readable xlsx"),
    "cut xlsx": (workbook(a=[["x"], [1]])[:900], "damaged"),
    "empty xlsx": (workbook(), "empty"),
    "two sheets": (workbook(a=[["x"], [1]], b=[["x"], [2]]), "Several sheets.*sheet="),
    "large": (b"1,2\n" * (files.MAX_BYTES // 4 + 1), "limit of 10,000,000 bytes"),
    "large unpacked": (archive("a", bytes(workbooks.MAX_UNPACKED_BYTES + 1)), "once unpacked"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refuses_and_names_the_cause(case):
    content, message = REFUSED[case]
    with pytest.raises(ValueError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("x;y\n1;1,234", {"decimal": ","}, {"x": [1], "y": [1.234]}),
        ("x;y\n1;1,234", {"decimal": "."}, {"x": [1], "y": [1234]}),
        ("x;y\n0,125;1,234", {}, {"x": [0.125], "y": [1.234]}),
        ("x,y\n1,1.234", {}, {"x": [1], "y": [1.234]}),
        ("x,y\n1,12.5%", {}, {"x": [1], "y": [0.125]}),
        ("x,y\n1,9007199254740993", {}, {"x": [1], "y": [9007199254740993]}),
        ("x\n1.5\n2", {}, {"x": [1.5, 2]}),
        ("1,2\n3,4", {"header": False}, {"column 1": [1, 3], "column 2": [2, 4]}),
        ("g,2020\na,4", {"header": 1}, {"g": ["a"], "2020": [4]}),
        (",x,x\n1,2,3", {}, {"column 1": [1], "x": [2], "x (2)": [3]}),
        ("x,y\n007,1\nNA,2", {"text": "x"}, {"x": ["007", "NA"], "y": [1, 2]}),
        ("x,y\n02134,01\n10001,12", {}, {"x": ["02134", "10001"], "y": [1, 12]}),
        ("x,y\nMin,1\nMax,2\nMin,3\nMax,4", {}, {"x": ["Min", "Max"] * 2, "y": [1, 2, 3, 4]}),
        ("x\n" + "\n".join(str(2**i) for i in range(12)), {}, {"x": [2**i for i in range(12)]}),
        ("x,y\nEU,1\nNA,2", {}, {"x": ["EU", "NA"], "y": [1, 2]}),
        ("x,y\nmale,1\nNA,2", {}, {"x": ["male", None], "y": [1, 2]}),
        ("x,y\nBath,1\nNew York", {}, {"x": ["Bath", "New York"], "y": [1, np.nan]}),
        ("x,y\nAverage,1\nAverage,2", {}, {"x": ["Average"] * 2, "y": [1, 2]}),
        ("x,y\nBo,1\nMax,2", {}, {"x": ["Bo", "Max"], "y": [1, 2]}),
        ("x,y\nGood,1\nAverage,2", {}, {"x": ["Good", "Average"], "y": [1, 2]}),
        ("x\n1\n2\n4\n7", {"last_row": 5}, {"x": [1, 2, 4, 7]}),
        (
            "Město;y\nPlzeň;1".encode("cp1250"),
            {"encoding": "cp1250"},
            {"Město": ["Plzeň"], "y": [1]},
        ),
        (workbook(a=[["x"], [1]], b=[["x"], [1.234]]), {"sheet": "b"}, {"x": [1.234]}),
        (
            workbook(a=[["day", "y"], [datetime.date(2024, 1, 2), 1e-9]]),
            {},
            {"day": ["2024-01-02"], "y": [1e-9]},
        ),
    ],
    ids=lambda value: "bytes" if isinstance(value, bytes) else None,
)
def test_reads_exact_values(content, options, expected):
    assert_frame_equal(read(content, **options), pd.DataFrame(expected), check_exact=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"header": 0}, "count from 1"),
        ({"decimal": ";"}, "decimal must be"),
        ({"text": ["z"]}, "no column 'z'"),
        ({"summaries": "no"}, "summaries must be"),
        ({"encoding": "z"}, "no encoding='z'"),
        ({"sheet": "z"}, "no sheet 'z'"),
    ],
)
def test_refuses_a_keyword_that_does_not_fit(options, message):
    with pytest.raises(ValueError, match=message):
        read(workbook(a=[["x", "y"], [1, "1.5"]]), **options)


def test_a_last_row_among_the_comments_leaves_no_data():
    with pytest.raises(ValueError, match="no rows of data"):
        read("# one\n# two\nx,y\n1,2", last_row=1)


def test_says_which_rows_were_left_out(capsys):
    table = read("My trips\nx,y\n1,2\n3,5\n\nAverage,3.5")
    assert table["y"].tolist() == [2, 5]
    assert capsys.readouterr().out.splitlines() == [
        "Left out row 1, which is not data: 'My trips'",
        "Left out row 6, which is not data: 'Average, 3.5'",
    ]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=8))
def test_floats_survive_either_decimal_mark(values):
    content = "x;y\n" + "".join(f"0.5;{value!r}\n" for value in values)
    assert read(content, summaries="keep")["y"].tolist() == values
    assert read(content.replace(".", ","), summaries="keep")["y"].tolist() == values


@pytest.mark.parametrize("path", sorted(example_file().parent.glob("*.csv")), ids=lambda p: p.name)
def test_agrees_with_pandas_on_the_shipped_files(path):
    assert_frame_equal(read_table(path), pd.read_csv(path))


def test_expands_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (tmp_path / "flats.csv").write_text(CLEAN)
    assert_frame_equal(read_table("~/flats.csv"), EXPECTED)


def test_reads_an_upload_twice():
    upload = io.BytesIO(CLEAN.encode())
    read_table(upload)
    assert_frame_equal(read_table(upload), EXPECTED)


def test_names_a_row_whose_letters_may_be_wrong():
    content = "name,y\nBo,1\nAgnès,2".encode("mac_roman")
    assert "Row 3" in read_bytes(content).notes[0]
    assert read(content, encoding="mac_roman")["name"].tolist() == ["Bo", "Agnès"]


def test_reading_text_loads_neither_pandas_nor_openpyxl():
    code = (
        "import sys; from linreg_helpers.own_data.tables.reading import read_bytes;"
        "read_bytes(b'x,y\\n1,2'); print({'pandas', 'openpyxl', 'scipy'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
