import pytest

from gda import InputError
from gda_ui.handouts import listed_numbers

A, B, C = "2023010", "2023011", "2023120"


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}\n{C}",
        f"\ufeff{A}\r\n\r\n {B}\u200b \r\n{C}\r\n",
        f"{A}, {B}; {C}.",
        f"{A} {B}\n{C}",
        f"２０２３０１０，{B}、{C}。",
        f'\'{A}\n"{B}"\n{C}.0',
        f"Student number\n{A}\n{B}\n{C}",
        f"{A} A. a\n{B}\tB, b\nC {C}",
        f"{A}甲\n乙{B}\n{C} 丙",
        f"1. {A}\n2、{B}\n3) {C}",
        f"2025年秋季 模式识别 3班\n序号 学号 姓名\n1 {A} 甲\n2 {B} 乙\n3 {C} 丙\n共 3 人",
        f"名单 2025\n班级\t学号\t电话\n计科2301\t{A}\t13800000001\n\t{B}\t\n计科2302\t{C}\t13800000003",
        f'Name,ID number,Group\n"A, a",{A},1\nB,{B},2\nC,{C},2',
        f"NAME;STUDENT ID;YEAR\nA;{A};2023\nB;2023 011;2023\nC;{C};2024\n;;",
        f"| Name | Student no. |\n|---|---|\n| A | {A} |\n| B | {B} |\n| C | {C} |",
        f"{A} a1@example.org\n{B} b2@example.org\n{C}",
    ],
)
def test_a_list_is_read_as_people_paste_it(text):
    assert listed_numbers(text) == [A, B, C]


def test_letters_zeros_and_short_numbers_stay():
    assert listed_numbers("s007\n0012\nAB–12/3") == ["s007", "0012", "AB-12/3"]
    assert listed_numbers("9 A\n10 B\n100 C") == ["9", "10", "100"]
    assert listed_numbers("8, 9, 10") == ["8", "9", "10"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\nA", "no student numbers"),
        (f"{A}\n2.02301E+11", r"rounded a student number to 2\.02301E\+11"),
        (f"{A}\t85\n{B}\t90", f"both {A} and 85"),
        (f"{A} A 5550100\n{B} B 5550101", f"both {A} and 5550100"),
        ("2023 010\n2023 011", "both 2023 and 010"),
    ],
)
def test_an_unclear_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        listed_numbers(text)
