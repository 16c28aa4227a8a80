import math
import random

import pytest

from gda import InputError
from gda.exercises import read_numbers, read_one_number

LN2 = math.log(2)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(
            (text, 0.25)
            for text in ("0.25", ".25", "0,25", "1/4", "25%", "25 %", "¼", "2.5e-1", "2.5E-1", "2^-2")
        ),
        *(
            (text, 0.25)
            for text in ("０．２５", "0。25", "０，２５", "１／４", "２５％", "百分之25", "约0.25", "0.25。")
        ),
        *((text, 0.25) for text in ("P(w1|x) = 0.25", "≈ 0.25", "x = 2/8 = 0.25", r"$\frac{1}{4}$", r"25\%")),
        *((text, -2) for text in ("-2", "−2", "－２", "——2", "负2", "-(1 + 1)", "-sqrt(4)", "-根号4", "-√4")),
        ("12,5%", 0.125),
        ("1 - 25%", 0.75),
        ("-2^2", -4),
        ("2²", 4),
        ("1½", 1.5),
        ("1 + ln(2)/3", 1 + LN2 / 3),
        ("LN 2", LN2),
        ("1/(1 + e^2)", 1 / (1 + math.exp(2))),
        ("1/(1+2e^-1.5)", 1 / (1 + 2 * math.exp(-1.5))),
        ("3exp(-1/2)/sqrt(2pi)", 3 * math.exp(-0.5) / math.sqrt(2 * math.pi)),
        (r"\frac{e^{-2}}{\sqrt{2\pi}}", math.exp(-2) / math.sqrt(2 * math.pi)),
    ],
)
def test_one_number(text, value):
    assert read_one_number(text) == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        "-1.5; 2", "-1.5, 2", "-1.5,2", "-1.5 2", "2 -1.5", "-1,5; 2", "-1,5 2", "-3/2 or 2",
        "x = -1.5, x = 2", "[-1.5, 2]",
        "x1=-1.5 and x2=2", "－１．５，２", "-1.5、2", "-1。5或2", "-1.5和2", "{-1.5, 2}",
        "(-1.5; 2)", "x1=-1.5 x2=2", "x₁ = -3/2  x₂ = 2", "x_1 = -(3/2) x_2 ≈ 2", "-3/2 2", "4/2 -3/2",
        "0.25 ± 1.75", "x = 1/4 +- sqrt(49/16)", "(1 ± 7)/4", "-1.5; 2;", "(-3)/(2); (2)",
    ],
)  # fmt: skip
def test_two_numbers(text):
    assert sorted(read_numbers(text)) == pytest.approx([-1.5, 2])


@pytest.mark.parametrize(
    ("text", "values"),
    [("None.", []), ("无", []), ("没有", []), ("∅", []), ("0,5", [0.5]), ("3 - 1", [2]), ("1，5", [1, 5])],
)
def test_other_lists(text, values):
    assert read_numbers(text) == values


@pytest.mark.parametrize("read", [read_one_number, read_numbers])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "missing"),
        ("x =", "missing"),
        ("1/0", "divides by zero"),
        ("ln(0)", "not positive"),
        ("(-1)^0.5", "not positive"),
        ("9^999", "too large"),
        ("1e999 - 1e999", "too large"),
        ("(1 + 2", "brackets do not match"),
        ("2x", "“2x” cannot be read"),
        ("1 < x < 2", "cannot be read"),
        ("ln 3/2", "brackets after ln"),
        ("1" * 201, "too long"),
    ],
)
def test_a_refusal_names_its_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["1,5", "-1,3", "1,2,3"])
def test_a_comma_that_could_mean_two_things_is_refused_in_a_list(text):
    with pytest.raises(InputError, match="could be a decimal point"):
        read_numbers(text)


def test_a_mixed_number_is_not_taken_for_two_numbers():
    with pytest.raises(InputError, match="cannot be read"):
        read_numbers("1 3/4")


def test_a_list_holds_the_22_thresholds_of_twelve_classes():
    text = "; ".join(f"x{k} = -1000.125 + {k} * sqrt(2 + ln(3)/4)" for k in range(22))
    assert read_numbers(text) == pytest.approx(
        [-1000.125 + k * math.sqrt(2 + math.log(3) / 4) for k in range(22)]
    )
    with pytest.raises(InputError, match="too long"):
        read_numbers("1;" * 1001)


@pytest.mark.parametrize("text", ["1; 2", "1 ± 2"])
def test_two_numbers_are_refused_for_one(text):
    with pytest.raises(InputError, match="needs one number"):
        read_one_number(text)


def test_any_text_gives_finite_numbers_or_a_message():
    pieces = [
        *"0123456789",
        *".,;+-±*/^()|%e =x{}\\",
        "ln",
        "exp",
        "sqrt",
        "pi",
        "frac",
        "r",
        "c",
        "or",
        "²",
        "，",
    ]
    generator, values = random.Random(1), []
    for _ in range(3000):
        text = "".join(generator.choices(pieces, k=generator.randint(1, 7)))
        try:
            values += [*read_numbers(text), read_one_number(text)]
        except InputError:
            continue
    assert len(values) > 300
    assert all(map(math.isfinite, values))
