"""Which column is the class, and which are features, in tables shaped like the well-known ones."""

import numpy as np
import pytest

import gda

N = 60
RNG = np.random.default_rng(0)


def real():
    return RNG.normal(20, 5, N).round(2)


def whole(low, high):
    return RNG.integers(low, high + 1, N)


def among(*names):
    return RNG.permutation(np.resize(names, N))


def csv(header, *columns):
    return (
        "\n".join([header, *(",".join(map(str, row)) for row in zip(*columns, strict=True))]).strip().encode()
    )


COUNT = np.arange(1, N + 1)
SHAPES = {
    "penguins": (
        csv("rowid,species,island,bill,mass,sex,year", COUNT, among("A", "C", "G"), among("B", "D"), real(),
            whole(3000, 6000), among("male", "female", "NA"), whole(2007, 2009)),
        "species", ("bill", "mass"),
    ),
    "titanic": (
        csv("PassengerId,Survived,Pclass,Name,Sex,Age,Ticket,Embarked", COUNT, whole(0, 1), whole(1, 3),
            [f'"Name, No. {n}"' for n in COUNT], among("m", "f"), real(),
            [n if n % 4 else f"PC {n}" for n in whole(1000, 9000)], among("S", "C")),
        "Survived", ("Pclass", "Age"),
    ),
    "wdbc": (
        csv("", whole(10**5, 10**7), among("M", "B"), real(), real()), "Column 2", ("Column 3", "Column 4"),
    ),
    "pima": (csv("", whole(0, 9), whole(60, 200), whole(0, 1)), "Column 3", ("Column 1", "Column 2")),
    "wine": (csv("", np.sort(whole(1, 3)), real(), whole(300, 1600)), "Column 1", ("Column 2", "Column 3")),
    "glass": (csv("", COUNT, real(), real(), whole(1, 7)), "Column 4", ("Column 2", "Column 3")),
    "sodium": (csv("RI,Na,K,Type", real(), real(), real(), whole(1, 7)), "Type", ("RI", "Na", "K")),
    "haberman": (csv("age,year,s", whole(30, 80), whole(58, 69), whole(1, 2)), "s", ("age", "year")),
    "default": (
        csv("default,student,balance", among(*"NY"), among(*"NY"), real()), "default", ("balance",),
    ),
    "adverts": (
        csv("User ID,Gender,Age,Purchased", whole(10**7, 10**8), among(*"MF"), whole(18, 60), whole(0, 1)),
        "Purchased", ("Age",),
    ),
    "y is a coordinate": (csv("x,y,c", real(), real(), whole(0, 1)), "c", ("x", "y")),
    "exercise": (b"x,y,c\n1,2,0\n2,1,0\n3,2,0\n4,5,1\n5,6,1\n6,5,1", "c", ("x", "y")),
}  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_the_class_and_the_features_are_guessed(shape):
    data, label, features = SHAPES[shape]
    table = gda.read_table(data)
    assert (table.label_name, table.feature_names) == (label, features)
    assert len(table.labels) == data.count(b"\n") + (0 if table.format.header else 1)
    assert all(any(f"“{name}”" in note for note in table.notes) for name in table.columns_left_out)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_note_keeps_its_template(shape):
    table = gda.read_table(SHAPES[shape][0])
    notes = [*table.notes, *table.doubts, *table.columns_left_out.values(), *table.rows_left_out]
    assert all("“" not in note.template for note in notes)


def test_columns_by_name_or_position():
    data = SHAPES["penguins"][0]
    table = gda.read_table(data, label="Sex", features=[-1, "bill"])
    assert (table.class_names, table.feature_names) == (("female", "male"), ("year", "bill"))
    assert len(table.rows_left_out["The class is missing."]) == N / 3
    assert gda.read_table(data, label=2).class_names == ("B", "D")


def test_another_likely_class_column_is_named():
    table = gda.read_table(csv("a,u,b", among("p", "q"), real(), among("r", "s")))
    assert table.doubts == ("“b” was taken as the class, but “a” could be too.",)


def test_too_many_classes_do_not_make_a_feature_the_class():
    with pytest.raises(gda.InputError, match="“Column 1” has 20 different values"):
        gda.read_table(csv("", among(*"ABCDEFGHIJKLMNOPQRST"), whole(0, 5), real()))


@pytest.mark.parametrize(
    ("spellings", "classes"),
    [
        (["1", "1.0", "10", "2.000e+00"], ("1", "2", "10")),
        (["cat", "cat", "Cat ", "dog"], ("cat", "dog")),
        (["AA", "Aa", "aa"], ("AA", "Aa", "aa")),
        (["None", "Mild", "NA", "?"], ("Mild", "None")),
        (["EU", "NA", "AS"], ("AS", "EU", "NA")),
        (["+", "-"], ("+", "-")),
        (["k10", "k9"], ("k9", "k10")),
        (["poor", "good", "average"], ("average", "good", "poor")),
    ],
)
def test_class_names(spellings, classes):
    table = gda.read_table(csv("u,label", real(), np.resize(spellings, N)))
    assert table.class_names == classes
    assert table.labels.tolist() == [classes[k] for k in table.classes]


def test_case_can_be_kept():
    data = csv("u,label", real(), among("a", "A", "b"))
    assert "read as one class" in gda.read_table(data).doubts[0]
    assert gda.read_table(data, match_case=True).class_names == ("A", "a", "b")


def test_a_number_that_may_mark_a_missing_value_is_named():
    data = csv("u,label", [-999, *real()[1:]], among("a", "b"))
    assert "-999" in gda.read_table(data).doubts[0]
    assert len(gda.read_table(data, missing=-999).labels) == N - 1


POINTS = b"id u v\n11 1.5 2\n12 ? 1\n13 2.5\n14 3.5 3\n15 4.5 9\n16 5.5 7\n"


@pytest.mark.parametrize(
    "labels",
    [
        "a\na\na\nb\na\nb",
        "label\na\na\na\nb\na\nb\n",
        "Fish\na\na\na\nb\na\nb\n",
        "a a a b a b",
        '"x"\n"1" "a"\n"2" "a"\n"3" "a"\n"4" "b"\n"5" "a"\n"6" "b"\n',
        "id,kind\n16,b\n15,a\n14,b\n13,a\n12,a\n11,a\n",
    ],
)
def test_labels_in_a_second_file_stay_with_their_rows(labels):
    table = gda.read_table(POINTS, label_source=labels.encode())
    assert table.features[:, 0].tolist() == [1.5, 3.5, 4.5, 5.5]
    assert table.labels.tolist() == ["a", "b", "a", "b"]


@pytest.mark.parametrize("names", [("class 1", "class 2"), ("red", "red fox"), ("0", "1")])
def test_labels_in_a_second_file_stay_whole(names):
    assert gda.read_table(POINTS, label_source="\n".join(names * 3).encode()).class_names == names


def test_a_class_written_once_covers_the_rows_below_it_in_its_own_file():
    table = gda.read_table(POINTS, label_source=b"id,label\n11,a\n15,\n13,\n12,b\n14,\n16,\n")
    assert table.labels.tolist() == ["a", "b", "a", "b"]


def test_labels_must_match_the_rows():
    with pytest.raises(gda.InputError, match="6 rows, but the second file has 4 labels"):
        gda.read_table(POINTS, label_source=b"a\nb\na\nb")
