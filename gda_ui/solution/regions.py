"""The decision regions of one feature."""

import math

from gda_ui.editor import equation_digits
from gda_ui.solution.content import Paragraph, Sentence
from gda_ui.solution.formatter import (
    LatexFormatter,
    formula,
    join_with_or,
    omega,
    telling_apart,
)
from gda_ui.solution.problem import Problem
from gda_ui.text import LATEX, format_number, tr

# A threshold this near 0, relative to the numbers that it came from, is 0.
_ROUNDING = 1e-14


def decision_regions(problem: Problem) -> list[Paragraph]:
    """The thresholds, and where each class is decided."""
    points, decisions = thresholds(problem), problem.intervals.decisions.tolist()
    if not points:
        return [
            Sentence(tr("There is no threshold: decide {symbol} everywhere.", symbol=omega(decisions[0])))
        ]
    digits = threshold_digits(problem)
    ends = ["", *(format_number(point, digits, LATEX) for point in points), ""]
    paragraphs: list[Paragraph] = []
    for k in range(len(problem.classes)):
        intervals = [_interval(*ends[n : n + 2]) for n, decided in enumerate(decisions) if decided == k]
        if intervals:
            paragraphs += [
                Sentence(tr("Decide {symbol} where", symbol=omega(k))),
                formula(join_with_or(intervals)),
            ]
        elif k not in problem.twins:
            paragraphs.append(Sentence(tr("{symbol} is never decided.", symbol=omega(k))))
    return paragraphs


def thresholds(problem: Problem) -> list[float]:
    """The points where the decision changes."""
    model = problem.model
    noise = _ROUNDING * float(abs(model.means).min() + math.sqrt(model.covariances.min()))
    return [point if abs(point) > noise else 0.0 for point in problem.intervals.thresholds.tolist()]


def threshold_digits(problem: Problem) -> int:
    """Enough significant digits to tell the thresholds apart."""
    return telling_apart(LatexFormatter(equation_digits(problem.scene.model)), thresholds(problem)).digits


def _interval(low: str, high: str) -> str:
    if low and high:
        return f"{{{low} < x < {high}}}"
    return f"{{x > {low}}}" if low else f"{{x < {high}}}"
