import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_series_equal

from tests.own_data.tables.table_files import read, workbook

# Made-up values, laid out as well-known sources do it: the file, its names, its last column.
LOOK_ALIKES = {
    "passenger list": (
        'Id,Name,Ticket,Age\n1,"Roe, Mr. Al",C.A. 101,22\n2,"Poe, Miss. Di",5521,\n'
        '3,"Yu, Dr. Li",7040,0.75',
        ["Id", "Name", "Ticket", "Age"],
        [22, np.nan, 0.75],
    ),
    "comments, then names": (
        '# Use "freely, with credit\n#\n' * 70 + "year,ppm\n1990,354.4\n1991,355.7",
        ["year", "ppm"],
        [354.4, 355.7],
    ),
    "names in the last comment": (
        "# Yearly means\n#\n# year   ppm\n  1990   354.4\n  1991   355.7",
        ["year", "ppm"],
        [354.4, 355.7],
    ),
    "comments and no names": (
        "# Monthly means\n#   monthly\n#   average\n 1990  1  353.9\n 1990  2  355.1",
        ["column 1", "column 2", "column 3"],
        [353.9, 355.1],
    ),
    "a name that starts with #": ("#,kind,y\n1,a,5\n2,b,7", ["#", "kind", "y"], [5, 7]),
    "title and stars": (
        "Anomalies: Global Means\nYear,Jan,D-N\n1900,-.18,***\n1901,-.2,-.09",
        ["Year", "Jan", "D-N"],
        [np.nan, -0.09],
    ),
    "printed table": (
        "   Index in 0.01 degrees, base period 1951-1980\n-----------\nYear  Jan  Feb\n"
        "1900  -18  -24\n1901  -19  ****\n\n"
        "Year  Jan  Feb\n1902   16   14\n1903    2   -7\n\nDivide by 100 to get degrees.\n"
        "Example : 40 is 0.40",
        ["Year", "Jan", "Feb"],
        [-24, np.nan, 14, -7],
    ),
    "years as names": (
        '"Data Source","Indicators",\n\n"Last Updated","2024-06-28",\n\n'
        '"Country","Code","2020","2021",\n'
        '"Aland","ALA","","4.5",\n"Borland, The","BOR","1.25","7",\n',
        ["Country", "Code", "2020", "2021"],
        [4.5, 7],
    ),
    "dots and a footer": (
        "Country,2020 [YR2020]\nAland,..\nBorland,7\n,\n,\nData from database: Indicators,\n"
        "Last Updated: 06/28/2024,",
        ["Country", "2020 [YR2020]"],
        [np.nan, 7],
    ),
    "keys joined by commas": (
        "freq,unit,geo\\TIME\t2019 \t2020 \nA,PC,AT\t4.8 \t: \nA,PC,BE\t5.5 \t5.8 ",
        ["freq,unit,geo\\TIME", "2019", "2020"],
        [np.nan, 5.8],
    ),
    "write.table": (
        '"len" "supp" "dose"\n"1" 4.2 "V C" 0.5\n"7" 11.5 "OJ" NA',
        ["column 1", "len", "supp", "dose"],
        [0.5, np.nan],
    ),
    "write.table, one column": ('"x"\t"y"\n"a"\t1\t4\n"b"\t2\t9', ["column 1", "x", "y"], [4, 9]),
    "write.csv": ('"","x","y"\n"a",1,4\n"b",2,NA', ["column 1", "x", "y"], [4, np.nan]),
    "survey with three rows of names": (
        'Start,Q1,Q2\nStart Date,"Your age, in years",Hours\n'
        '"{""Id"":""s""}","{""Id"":""Q1""}","{""Id"":""Q2""}"\n'
        "2024-01-05 10:00,21,7\n2024-01-05 11:00,34,6",
        ["Start", "Q1", "Q2"],
        [7, 6],
    ),
    "form with lists": (
        'Timestamp,"Pets, if any",Age\n2024/01/05 9:00,cat;dog,21\n2024/01/05 9:10,cat;fish,34',
        ["Timestamp", "Pets, if any", "Age"],
        [21, 34],
    ),
    "units": ("x,y\nkm,kg\n1,2\n3,4", ["x", "y"], [2, 4]),
    "groups of names": (
        ",Pulse,,Mass,\nid,pre,post,pre,post\n1,60,70,80,79\n2,66,81,55,56",
        ["id", "Pulse pre", "Pulse post", "Mass pre", "Mass post"],
        [79, 56],
    ),
    "groups of years": (
        "Shop,Sales,,Staff,\n,2020,2021,2020,2021\na,60,70,8,9\nb,66,81,5,6",
        ["Shop", "Sales 2020", "Sales 2021", "Staff 2020", "Staff 2021"],
        [9, 6],
    ),
    "settings above": (
        "Samples,2\nGain,1.5\n\nt,a,b\n0,3,4\n1,5,8\n2,6,1",
        ["t", "a", "b"],
        [4, 8, 1],
    ),
    "settings as wide as the table": (
        "Instrument,UV-2\nOperator,Kim\n\nnm,abs\n400,0.12\n410,0.19\n420,0.31",
        ["nm", "abs"],
        [0.12, 0.19, 0.31],
    ),
    "units for some columns": ("id,x,y\n,kg,cm\na,4,1\nb,7,5", ["id", "x", "y"], [1, 5]),
    "one description for all": ("d,x,y\nTicker,AB,AB\na,4,1\nb,7,5", ["d", "x", "y"], [1, 5]),
    "groups named in every column": (
        "a,a,b,b\nx,y,x,y\n1,2,3,4\n5,7,2,9",
        ["a x", "a y", "b x", "b y"],
        [4, 9],
    ),
    "results below": ("x,y\n1,4\n2,7\n4,9\n\nslope,1.6\nr2,0.9", ["x", "y"], [4, 7, 9]),
    "remark below": ("id,x,y\na,1,4\nb,2,7\nAll,1.5 ± 0.7,5.5 ± 2", ["id", "x", "y"], [4, 7]),
    "row names and only words": ('"","kind"\n"1","a"\n"2","b"', ["column 1", "kind"], ["a", "b"]),
    "names and units in comments": (
        "#YY  WSPD  PRES\n#yr  m/s    hPa\n2025  6.6  1020\n2025  4.1  1013",
        ["YY", "WSPD", "PRES"],
        [1020, 1013],
    ),
    "settings with no empty line": (
        "Device,Logger\nOperator,Jo\ntime,temp\n0,21.5\n5,22.4",
        ["time", "temp"],
        [21.5, 22.4],
    ),
    "numbered trials": (
        "Length,Trial,\n,1,2\n10,6.6,6.7\n20,9.1,8.8",
        ["Length", "Trial 1", "Trial 2"],
        [6.7, 8.8],
    ),
    "a remark after some rows": (
        "year rain\n2022 61.5\n2023 48.0\n2024 77.2\n2025 70.1 Provisional",
        ["year", "rain", "column 3"],
        [np.nan, np.nan, np.nan, "Provisional"],
    ),
    "a small table above": (
        "lat,lon,height\n52.5,13.4,38\n\nhour,temp\n0,4\n1,7\n2,9\n3,5",
        ["hour", "temp"],
        [4, 7, 9, 5],
    ),
    "a small table below": (
        "id,score\na,64\nb,71\nc,90\nd,55\ne,83\n\ngrade,from\nA,90\nB,80",
        ["id", "score"],
        [64, 71, 90, 55, 83],
    ),
    "gaps after an empty line": ("id,y\na,4\nb,9\n\nc,NA\nd,7", ["id", "y"], [4, 9, np.nan, 7]),
    "markdown": ("|x|y|\n|:--|--:|\n|1|4|\n|2|7|", ["x", "y"], [4, 7]),
    "whole lines in column A": (workbook(a=[["x,y"], ["1,4.5"], ["2,7"]]), ["x", "y"], [4.5, 7]),
    "aligned, with spaces in cells": (
        "Home town   Flat area\nNew York    50\nBath        72\nSan Jose    64",
        ["Home town", "Flat area"],
        [50, 72, 64],
    ),
}


@pytest.mark.parametrize("kind", LOOK_ALIKES)
def test_opens_with_no_option(kind):
    content, names, last = LOOK_ALIKES[kind]
    table = read(content)
    assert list(table) == names
    assert_series_equal(table[names[-1]], pd.Series(last, name=names[-1]), check_exact=True)


def test_asks_which_of_two_like_tables_to_read():
    content = "boy,y\na,4\nb,9\nc,2\n\ngirl,z\nd,7\ne,3\nf,8"
    with pytest.raises(ValueError, match="Tables start in rows 1, 6.*header="):
        read(content)
    assert read(content, header=1)["y"].tolist() == [4, 9, 2]
    assert read(content, header=6)["z"].tolist() == [7, 3, 8]


def test_repeated_names_are_numbered():
    assert list(read("x,x,x (2),x\n1,2,3,4")) == ["x", "x (2)", "x (2) (2)", "x (3)"]


@pytest.mark.parametrize("cell", ["<0.5", "absent", "1.2k"])
def test_bad_cells_at_the_top_do_not_become_the_names(cell, capsys):
    table = read(f"site,lead\nA,{cell}\nB,{cell}\nC,1.2\nD,3.4\nE,0.9")
    assert list(table) == ["site", "lead"] and len(table) == 5
    assert f"Row 2, column 'lead': {cell!r}" in capsys.readouterr().out


def test_a_missing_name_shifts_the_others_only_in_plain_view(capsys):
    with pytest.raises(ValueError, match="add the missing name"):
        read("year,temp\n2019,12.5,A\n2020,13.1,A\n2021,12.2,B")
    assert read("temp,grade\nBath,12.5,A\nYork,13.1,A")["temp"].tolist() == [12.5, 13.1]
    assert "R's row names" in capsys.readouterr().out


def test_dollars_in_thousands_settle_the_decimal_mark():
    table = read('price,area\n"$250,000","1,400"\n"$189,500",980')
    assert table.to_dict("list") == {"price": [250_000, 189_500], "area": [1400, 980]}


def test_numbers_with_mixed_suffixes_name_a_cell(capsys):
    assert read("x,fans\n1,1.2M\n2,850K\n4,3.4M\n7,920K\n9,950")["fans"][0] == "1.2M"
    assert "Row 2, column 'fans'" in capsys.readouterr().out


def test_a_first_row_of_abbreviated_numbers_is_data():
    table = read("ch,fans,views\nA,1.2M,850K\nB,900,12000\nC,450,8000\nD,700,9500\nE,820,11000")
    assert table["ch"].tolist() == list("ABCDE")


def test_an_amount_that_spills_into_an_empty_column_is_refused():
    with pytest.raises(ValueError, match=r"Row 3: the comma splits \$250,000"):
        read("area,price,notes\n1750,$310,500\n1400,$250,000\n1100,$199,900")
