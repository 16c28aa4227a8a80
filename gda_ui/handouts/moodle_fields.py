"""The parts of a question as fields that Moodle can mark: single numbers and choices."""

from typing import NamedTuple, TypeAlias

import gda
from gda.exercises import NumberKey
from gda_ui.questions import ChoicePart, EquationPart, NumberPart, NumberSetPart, Part
from gda_ui.solution import Formula, Paragraph, Sentence
from gda_ui.text import LATEX, format_number, round_significant, tr

Field: TypeAlias = NumberPart | ChoicePart

_LETTERS = "ABCDEF"
_COEFFICIENT_TOLERANCE = 0.01  # as a share of the coefficient
_ROUNDING_ERROR = 1e-12  # as a share of the largest coefficient


class Fields(NamedTuple):
    """What stands for one part. The paragraphs go before the fields, and at the end of the solution."""

    fields: list[Field]
    introduction: tuple[Paragraph, ...] = ()
    conclusion: tuple[Paragraph, ...] = ()


def fields_of(part: Part) -> Fields:
    if isinstance(part, NumberSetPart):
        return _ordered_values(part)
    if isinstance(part, EquationPart):
        return _coefficients(part)
    return Fields([part])


def _ordered_values(part: NumberSetPart) -> Fields:
    """A field for each value, from the smallest to the largest."""
    values, tolerance = sorted(part.key.values), part.key.tolerance
    if not values:
        label = tr("{label}: how many are there?", label=part.label)
        return Fields([NumberPart(label, NumberKey(0, tolerance), part.hints)])
    alike = {name: sorted(wrong) for name, wrong in part.key.mistakes.items() if len(wrong) == len(values)}
    fields: list[Field] = []
    for k, value in enumerate(values):
        label = tr("{label}, number {rank} from the left", label=part.label, rank=k + 1)
        key = NumberKey(value, tolerance, {name: wrong[k] for name, wrong in alike.items()})
        fields.append(NumberPart(label if len(values) > 1 else part.label, key, part.hints))
    return Fields(fields)


def _coefficients(part: EquationPart) -> Fields:
    """A field for each coefficient after the first, which is made 1 so that there is only one answer."""
    coefficients = gda.conic(part.scene.model).coefficients
    is_present = abs(coefficients) > _ROUNDING_ERROR * abs(coefficients).max()
    first = int(is_present.argmax())
    monomials = LATEX.monomials_in(2)
    terms, fields, results = [monomials[first]], list[Field](), []
    for k in range(first + 1, len(monomials)):
        value = float(coefficients[k] / coefficients[first]) if is_present[k] else 0.0
        tolerance = round_significant(_COEFFICIENT_TOLERANCE * (abs(value) or 0.1), 3)
        terms.append(f"{_LETTERS[k]}{monomials[k]}")
        fields.append(NumberPart(f"${_LETTERS[k]}$", NumberKey(value, tolerance)))
        results.append(
            rf"{_LETTERS[k]} \approx {format_number(value, 4, LATEX)}" if value else f"{_LETTERS[k]} = 0"
        )
    form = Formula((" + ".join(terms) + " = 0",))
    task = Sentence(
        tr("Bring the equation into this form, and give its coefficients to three digits. Some may be 0.")
    )
    result = Sentence(tr("Divide by the coefficient of ${term}$:", term=monomials[first]))
    return Fields(fields, (task, form), (result, form, Formula(tuple(results))))
