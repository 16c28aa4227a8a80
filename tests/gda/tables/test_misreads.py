"""Cells that could be taken for data, or for no data, are read rightly or named in a doubt."""

import numpy as np
import pytest

import gda

NORTH = "north,18.1,5.7\nnorth,17.9,4.3\nnorth,19.6,5.5\n"
SOUTH = "south,27.4,8.2\nsouth,28.4,6.1\nsouth,22.7,5.9\n"
HEAD = "group,rain,wind\n"
TEXT = HEAD + NORTH + SOUTH


def read(text, **options):
    return gda.read_table(text.encode(), **options)


@pytest.mark.parametrize(
    "summaries",
    [
        ("north Total,55.6,15.5", "south Total,78.5,20.2", "Grand Total,134.1,35.7"),
        ("north Total,55.6,1", "south Total,1,1", "Grand Total,1,1"),
        ("north 汇总,55.6,15.5", "south 汇总,78.5,20.2", "总计,134.1,35.7"),
        ("Subtotal,55.6,15.5", "Subtotal,78.5,20.2", "Total,0,0"),
        ("小计,55.6,", "小计,78.5,", "合计,134.1,"),
        ("Mean,18.53,5.17", "Mean,26.17,6.73", "SD,4.64,1.27"),
        ("Average (north),18.5,5.2", "Average (south),26.2,6.7", "Max,28.4,8.2"),
    ],
)
def test_summaries_are_left_out_and_can_be_put_back(summaries):
    text = f"{HEAD}{NORTH}{summaries[0]}\n{SOUTH}{summaries[1]}\n{summaries[2]}"
    table = read(text)
    assert table.features.tolist() == read(TEXT).features.tolist()
    assert table.rows_left_out["Totals and other summaries are not data."].tolist() == [5, 9, 10]
    assert table.restorable_rows.tolist() == [5, 9, 10]
    assert read(text, keep_rows=[5], features=["rain"]).rows.tolist() == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("name", ["Max", "SD", "Min", "Count", "Mean Joe", "Total Recall"])
def test_a_name_does_not_make_a_summary(name):
    rows = zip(["Rex", "Bo", "Al", "Jo", "Di", name], (NORTH + SOUTH).split(), strict=True)
    table = read("name," + HEAD + "\n".join(map(",".join, rows)))
    assert (table.id_name, table.ids[-1], len(table.rows)) == ("name", name, 6)


@pytest.mark.parametrize("name", ["Total", "average", "max"])
def test_a_class_may_have_the_name_of_a_summary(name):
    assert set(read(TEXT.replace("south", name)).labels) == {"north", name}


def test_a_comment_can_be_put_back():
    text = TEXT + "# north,1.5,2\n# the end\n"
    assert read(text).restorable_rows.tolist() == [8]
    table = read(text, keep_rows=[8])
    assert (table.labels[-1], table.features[-1].tolist()) == ("north", [1.5, 2])


@pytest.mark.parametrize("codes", [("-99", "-88"), ("-9", "999"), ("-999.0", "9999")])
def test_every_missing_code_of_a_feature_is_named(codes):
    text = f"{TEXT}north,{codes[0]},5\nsouth,{codes[1]},6\n"
    [doubt] = read(text).doubts
    assert all(code.removesuffix(".0") in doubt for code in codes)
    assert len(read(text, missing=codes).rows) == 6


def test_a_number_like_a_code_among_its_like_raises_no_doubt():
    assert not read("u,class\n99,a\n88,a\n70,b\n77,b\n").doubts


@pytest.mark.parametrize("marker", ["-999", "99", "-9", "NA", "ＮＡ", "缺失", "NULL"])
@pytest.mark.parametrize("names", [("a", "b"), ("1", "2")])
def test_a_marker_is_not_a_class_unless_it_is_put_back(marker, names):
    text = f"{TEXT}{marker},20.5,5\n{marker},21.5,6\n".replace("north", names[0]).replace("south", names[1])
    table = read(text)
    assert table.class_names == names
    assert any(marker in doubt and "markers of missing values" in doubt for doubt in table.doubts)
    assert table.unlabelled.features.tolist() == [[20.5, 5], [21.5, 6]]
    assert marker in read(text, keep_rows=table.restorable_rows).class_names
    assert marker in read(text, missing=[]).class_names


def test_losing_a_class_named_na_names_the_remedy():
    with pytest.raises(gda.InputError, match=r"“NA” was read as no class.*markers of missing values"):
        read(TEXT.replace("south", "NA"), label="group")
    with pytest.raises(gda.InputError, match="markers of missing values"):
        read(TEXT.replace("south", "NA"))


def test_the_chinese_marker_among_numbers():
    assert read(TEXT + "south,缺失,5\n").rows_left_out["“rain” is missing."].tolist() == [8]


@pytest.mark.parametrize("mark", ["\u200b", "\u200e", "\u202c", "\u2060", "\ufeff", "\xad", "\xa0", "\u3000"])
def test_invisible_marks_make_no_class(mark):
    table = read(f"{TEXT}{mark}north,{mark}1.5,2\nsouth{mark},2.5,3{mark}\n")
    assert (table.class_names, len(table.rows), table.doubts) == (("north", "south"), 8, ())


@pytest.mark.parametrize("spelling", ["ｎｏｒｔｈ", "north.", "North。"])
def test_another_spelling_joins_its_class_with_a_doubt(spelling):
    table = read(f"{TEXT}{spelling},1.5,2\n")
    assert table.class_names == ("north", "south")
    assert table.doubts == (f"“north” and “{spelling}” were read as one class.",)


@pytest.mark.parametrize("form", ["${},100", "£{},100", "¥{},100", "{}.100 €", "€{},100", "${},100.00"])
@pytest.mark.parametrize("separator", ["\t", ";"])
def test_money_has_thousands(form, separator):
    text = "\n".join(f"{form.format(n)}{separator}{'ab'[n % 2]}" for n in (30, 41, 52, 63))
    assert read(text).features[:, 0].tolist() == [30100, 41100, 52100, 63100]


def test_rows_left_out_are_listed_in_order():
    table = read(f"A title\n{HEAD}north,1,?\nnorth,?,1\n,1,1\n{NORTH}# note\n{SOUTH}Total,1,1\n")
    assert np.concatenate(list(table.rows_left_out.values())).tolist() == [1, 3, 4, 5, 9, 13]


@pytest.mark.parametrize("name", ["set", "part", "is_train"])
def test_a_column_that_marks_test_rows_is_not_the_class(name):
    marks = ("0", "1") if name == "is_train" else ("train", "test")
    table = read(f"y,u,{name}\n" + "".join(f"{n % 11 + 1},{n * n}.5,{marks[n > 40]}\n" for n in range(66)))
    assert (table.label_name, list(table.groupings)) == ("y", [name])
