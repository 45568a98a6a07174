import numpy as np
import pandas as pd
import pytest

from linreg_helpers.own_data.tables.asking import Question
from linreg_helpers.own_data.tables.reading import read_bytes
from tests.own_data.tables.table_files import read

A, B = "Oslo,12,340\nOslo,17,415\nOslo,9,280\n", "Bodø,21,530\nBodø,14,365\n"
SUMMARISED = {
    "sum": A + B + "Yhteensä,73,1930",
    "sum on top": "Norge,73,1930\n" + A + B,
    "sum in the middle": A + "Norge,73,1930\n" + B,
    "rounded sum": A + B + "Norge,73,1931",
    "mean": A + B + "Snitt,14.6,386",
    "mean in the middle": A + "Norge,14.6,386.04\n" + B.replace("365", "365.2"),
    "count, mean and ends": A + B + "n,5,5\nM,14.6,386\nLavest,9,280\nHøyest,21,530",
    "sum of a column with a gap": A.replace("415", "NA") + B + "Norge,73,1930",
    "count": A + B + "Antall,5,5",
    "spread": A + B + "Avvik,4.62,94.03",
    "unlabelled mean": A + B + ",14.6,386",
    "sum and mean in one row": A + B + "Alle,73,386",
    "block": A + B + "\nLavest,9,280\nSnitt,14.6,386\nAvvik,4.62,94.0\nAntall,5,5",
    "subtotals": A + "Oslo i alt,38,1035\n" + B + "Bodø i alt,35,895\nI alt,73,1930",
    "subtotals on top": "Sør,38,1035\n" + A + "Nord,35,895\n" + B + "I alt,73,1930",
    "group means": A + ",12.67,345\n" + B + ",17.5,447.5",
    "median": A + B + "Keskiluku,14,365",
    "rounded mean": A + B + ",15,386",
    "group means with one-off labels": A + "甲平均,12.67,345\n" + B + "乙平均,17.5,447.5",
    "group means with one label": A + "snitt,12.67,345\n" + B + "snitt,17.5,447.5",
    "mean and spread of each group": A + "MW,12.67,345\nSA,4.04,67.64\n"
    f"{B}MW,17.5,447.5\nSA,4.95,116.67",
    "one subtotal": A + "Oslo i alt,38,1035\n" + B,
    "highest and lowest": A + B + "Høyest,21,530\nLavest,9,280",
    "a statistic that is not known": A + B + "Snitt,14.6,386\nAvvik,4.62,94.03\nCV,31.63,24.36",
    "average that misses a row": A + B + "Average,14.75,391.25",
    "results after an empty line": A + B + "\nStigning,,20.14\nKonstant,,91.96",
    "total that does not add up": A + B + "Total,90,2500",
}


@pytest.mark.parametrize("kind", SUMMARISED)
def test_summaries_are_left_out_in_plain_view_or_asked_about(kind):
    content = ("town,x,y\n" + SUMMARISED[kind]).encode()
    try:
        table = read_bytes(content)
    except Question as question:
        assert question.keyword == "summaries"
        table = read_bytes(content, summaries="drop")
    assert table.columns["x"].tolist() == [12, 17, 9, 21, 14]
    assert len(table.notes) == len(read(content, summaries="keep")) - 5 > 0


@pytest.mark.parametrize(
    "rows",
    [
        "A,3,45\nB,5,75\nC,2,30\nD,4,60\nE,7,105\nYhteensä,21,315",
        "A,12,35\nB,5,27\nC,-6,14\nD,-11,9\nSumma,0,85",
    ],
)
def test_one_column_is_enough_to_show_a_total(rows):
    with pytest.raises(Question, match="summaries="):
        read("who,x,y\n" + rows)


@pytest.mark.parametrize("statistic", [np.sum, np.mean])
def test_a_real_row_that_a_formula_misses_is_not_dropped_with_it(statistic):
    stream = np.random.RandomState(0)
    for _ in range(100):
        values = stream.normal([7, 70], [2, 10], (12, 2)).round(1)
        frame = pd.DataFrame(values, index=list("abcdefghijkl"), columns=["x", "y"])
        frame.loc["Total" if statistic is np.sum else "Average"] = statistic(values[:-1], axis=0)
        with pytest.raises(Question, match="Row 1[34] looks like"):
            read(frame.round(2).to_csv())


def test_a_summary_does_not_spoil_its_columns():
    table = read("year,cost\n2020,$310\n2021,$275\n2022,$420\n\nTotal,$1005\nN,3")
    assert table.to_dict("list") == {"year": [2020, 2021, 2022], "cost": [310, 275, 420]}


def test_asks_about_a_bare_last_row_and_says_where_the_data_would_end():
    with pytest.raises(Question, match="Row 5 looks like a total.*last_row=4"):
        read("x,y\n1,2\n3,4\n5,7\n9,13")


@pytest.mark.parametrize(
    "rows",
    [
        [f"{x},{2 * x + 1},{100 * x}" for x in range(21)],
        ["Total,81.2,", "F,83.3,", "M,79.1,", "Total,77.5,", "F,80.0,", "M,75.0,"],
        ["Total Recall,113,261", "Heat,170,187", "Up,96,735", "Mean Girls,97,130"],
        ["1,5.703783,0"] * 4 + ["0,6.907755,1", "1,4.094345,1"] + ["1,5.703783,1"] * 3,
        [f"{'' if row % 30 == 9 else 'AB'[row % 2]},{row % 7 % 2},1" for row in range(400)],
        ["1,0.1,0.086", "2,0.3,0.269", "3,0.5,0.446", "4,0.6,0.538", "5,0.7,0.626", "6,0.9,0.782"],
        [f"{('Good', 'Poor', 'Average')[row % 3]},1,1" for row in range(90)],
        [f"p{row},{n},{12.5 * n}" for row, n in enumerate([4, 5, 1, 6, 6, 6, 2, 1, 2, 5])],
    ],
    ids=[
        "straight line",
        "Total as a category",
        "titles",
        "repeats",
        "blank labels",
        "sorted",
        "ratings",
        "one column a multiple of another",
    ],
)
def test_real_rows_are_kept(rows):
    assert len(read("\n".join(["a,b,c", *rows]))) == len(rows)


@pytest.mark.parametrize(("shape", "tables"), [((8, 2), 60), ((15, 10), 30), ((10, 1000), 1)])
def test_random_rows_are_seldom_suspected(shape, tables):
    stream, suspected = np.random.RandomState(0), 0
    for _ in range(tables):
        frame = pd.DataFrame(stream.randint(1, 8, shape)).add_prefix("x")
        suspected += len(read(frame.to_csv(index=False), summaries="drop")) < len(frame)
    assert suspected <= tables // 50
