import pytest

from gda.exercises import NumberSetKey
from gda_ui.questions import NumberSetPart


@pytest.mark.parametrize(
    ("text", "reading"),
    [("2.000; -7", []), ("none", []), ("1 ± 1/2", ["Your answer was read as $0.5$, $1.5$."])],
)
def test_only_what_is_not_a_plain_decimal_is_read_back(text, reading):
    feedback = NumberSetPart("", NumberSetKey((1,), 0.01)).check(text)
    assert [sentence.text for sentence in feedback.reading] == reading
