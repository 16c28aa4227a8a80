import pytest

from gda.exercises.answers import read_answer
from gda_ui.questions.answer_preview import answer_preview


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("y = ln 1/3 - 1/2x", r"x_2 = \ln\left(\frac{1}{3}\right) - \frac{1}{2} x_1"),
        ("y = -(x-1)^2 +- √2", r"x_2 = - \left(x_1 - 1\right)^{2} \pm \sqrt{2}"),
        ("centre (-4, 6), r = 2", r"\left(x_1 + 4\right)^{2} + \left(x_2 - 6\right)^{2} = 2^{2}"),
    ],
)
def test_an_answer_is_shown_as_it_was_read(text, shown):
    assert answer_preview(read_answer(text))[1].latex == shown
