from itertools import combinations

import pytest

from gda import InputError
from gda_ui.rooms import read_code, spaced_code
from gda_ui.rooms.codes import new_code

CODE = "48219045"


@pytest.mark.parametrize(
    "typed",
    [CODE, " 4821 9045\n", "4821-9045", "４８２１　９０４５", "4821－9045", "482l9O45", "48 2I 9o 45"],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == CODE


@pytest.mark.parametrize("typed", ["", "4821904", "482190455", "ABCDEFGH", "4821904²", "<b>48219045"])
def test_other_text_is_told_the_length_of_a_code(typed):
    with pytest.raises(InputError, match="has 8 digits"):
        read_code(typed)


def test_no_single_slip_gives_another_code():
    for code in (new_code() for _ in range(20)):
        assert read_code(spaced_code(code)) == code
        slips = {code[:i] + digit + code[i + 1 :] for i in range(8) for digit in "0123456789"}
        slips |= {
            code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
            for i, j in combinations(range(8), 2)
        }
        for slip in slips - {code}:
            with pytest.raises(InputError, match="wrong digit"):
                read_code(slip)
