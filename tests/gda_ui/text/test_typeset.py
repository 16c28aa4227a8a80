import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gda_ui.text.typeset import (
    HTML,
    LATEX,
    format_from_log,
    format_number,
    format_percent,
    format_point,
    format_share,
    polynomial_terms,
)

PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (format_number(-0.0), "0"),
        (format_number(-2.5), "−2.5"),
        (format_number(100), "100"),
        (format_number(9.99996), "10"),
        (format_number(1.5e-7), "1.5×10⁻⁷"),
        (format_number(-math.inf), "−∞"),
        (format_number(-2e9, notation=LATEX), r"-2\times 10^{9}"),
        (format_number(1e-9, notation=HTML), "1×10<sup>−9</sup>"),
        (format_from_log(math.log(0.25)), "0.25"),
        (format_from_log(-1000), "5.08×10⁻⁴³⁵"),
        (format_from_log(math.log(9.9999) - 400 * math.log(10)), "1×10⁻³⁹⁹"),
        (format_from_log(-1e9), "< 10⁻⁹⁹⁹⁹"),
        (format_from_log(-math.inf), "0"),
        (format_percent(0.158655), "15.87%"),
        (format_percent(0.5), "50.00%"),
        (format_percent(0.099999), "10.00%"),
        (format_percent(1e-30), "< 0.0000001%"),
        (format_point((-1, 1e-17)), "(−1, 0)"),
    ],
)
def test_numbers_as_a_person_writes_them(written, expected):
    assert written == expected


@given(st.floats(-1e300, 1e300, allow_subnormal=False), st.integers(1, 15))
def test_a_number_is_right_to_its_digits(value, digits):
    read = float(format_number(value, digits).replace("×10", "e").translate(PLAIN))
    assert read == pytest.approx(value, rel=5.3 * 10.0**-digits, abs=0)


def test_only_exactly_0_or_1_reads_as_0_or_100_percent():
    written = list(map(format_share, (0, 1e-9, 0.5, 1 - 1e-9, 1)))
    assert written == ["0%", "< 0.1%", "50.0%", "> 99.9%", "100%"]


def test_a_polynomial_has_no_zero_terms_or_factors_of_one():
    assert " ".join(polynomial_terms((-1, 0, 2.5, 1, -0.0, -1))) == "−x₁² + 2.5x₂² + x₁ − 1"
    assert " ".join(polynomial_terms((0, -3, 0, 0, 1, 0), notation=LATEX)) == "-3x_1x_2 + x_2"
    assert polynomial_terms((0,) * 6) == ["0"]
