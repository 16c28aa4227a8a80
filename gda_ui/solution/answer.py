"""The last step of a solution: the rule, in as few lines as it takes."""

from fractions import Fraction

from gda.decision import bayes_rule_at
from gda.exercises import Derivation, ExactConic, ExactQuadratic
from gda_ui.solution.content import Paragraph, Sentence
from gda_ui.solution.error import error_result
from gda_ui.solution.formatter import (
    LatexFormatter,
    equality,
    formula,
    is_rounded,
    join_with_or,
    omega,
    with_class,
    with_percent,
)
from gda_ui.solution.losses import constant_decision, weighted_risks
from gda_ui.solution.probe import POSTERIOR, RISK, best_decisions, risks
from gda_ui.solution.problem import Comparison, Problem
from gda_ui.solution.regions import decision_regions
from gda_ui.text import tr

_MAX_WHOLE_COEFFICIENT = 999


def answer(problem: Problem, *, probe: bool) -> list[Paragraph]:
    """The boundary and, where it is not the whole answer, the error and the decision at the probe."""
    comparison, dimension = problem.comparison, problem.scene.dimension
    if not comparison and len(problem.classes) == 2:
        paragraphs: list[Paragraph] = [constant_decision(problem)]
    elif comparison and len(problem.classes) == 2 and comparison.derivation.kind == "tie":
        paragraphs = _boundary(comparison)
    elif dimension == 1:
        paragraphs = decision_regions(problem)
    elif comparison:
        paragraphs = _boundary(comparison)
    else:
        paragraphs = weighted_risks(problem)
    if problem.is_boundary_only:
        return paragraphs
    if len(problem.classes) > 2:
        paragraphs += [_twins(i, j) for j, i in problem.twins.items()]
    paragraphs += error_result(problem)
    if problem.is_fitted:
        text = tr("This takes the fitted Gaussians as true. It is not measured on training or test points.")
        paragraphs.append(Sentence(text))
    return paragraphs + (_at_probe(problem) if probe else [])


def _twins(i: int, j: int) -> Sentence:
    return Sentence(tr("Deciding {b} is as good as deciding {a} at every point.", a=omega(i), b=omega(j)))


def _at_probe(problem: Problem) -> list[Paragraph]:
    best = best_decisions(problem)
    if problem.losses:
        statements = [equality(with_class(RISK, k), risk) for k, risk in enumerate(risks(problem))]
    else:
        posteriors = bayes_rule_at(problem.model, problem.scene.probe).posteriors.tolist()
        statements = [equality(with_class(POSTERIOR, k), *with_percent(p)) for k, p in enumerate(posteriors)]
    if len(best) > 1:
        text = tr("At the probe, {symbols} tie:", symbols=tuple(map(omega, best)))
    else:
        text = tr("At the probe, decide {symbol}:", symbol=omega(best[0]))
    return [Sentence(text), formula(*statements)]


def _boundary(comparison: Comparison) -> list[Paragraph]:
    derivation, (a, b) = comparison.derivation, map(omega, comparison.pair)
    if derivation.kind == "tie":
        return [Sentence(tr("There is no boundary: {a} and {b} tie everywhere.", a=a, b=b))]
    if derivation.kind == "none" or not derivation.equation:
        winner, loser = map(omega, comparison.winner_and_loser)
        return [
            Sentence(tr("There is no boundary: {loser} never beats {winner}.", loser=loser, winner=winner))
        ]
    latex, equation = comparison.latex, derivation.equation
    paragraphs: list[Paragraph] = [Sentence(_name(derivation.kind, a, b))]
    if len(comparison.classes) > 2:
        paragraphs.append(Sentence(tr("It decides only where these two beat all other classes.")))
    whole = _with_whole_numbers(latex, equation) if comparison.is_fitted else None
    exact, decimal = whole or _equations(latex, derivation)
    if not is_rounded(exact):
        paragraphs.append(formula(exact))
    if is_rounded(decimal):
        paragraphs += [Sentence(tr("In rounded decimals:")), formula(decimal)]
    elif decimal != exact:
        paragraphs += [Sentence(tr("In decimals:")), formula(decimal)]
    if equation.dimension == 3 or comparison.has_costs or comparison.is_fitted:
        paragraphs += _side_of_first(comparison, equation)
    return paragraphs


def _equations(latex: LatexFormatter, derivation: Derivation) -> tuple[str, str]:
    """The boundary in exact numbers, and in decimals."""
    equation = derivation.equation
    assert equation
    if equation.dimension == 3:
        return f"{latex.polynomial(equation)} = 0", f"{latex.polynomial(equation, decimal=True)} = 0"
    curves = derivation.lines() or [ExactConic.of(equation)]
    exact, decimal = (
        join_with_or(_equation(latex, curve, decimal=decimal) for curve in curves)
        for decimal in (False, True)
    )
    if derivation.kind == "parallel lines" and is_rounded(exact):
        exact = _parallel_lines_with_root(latex, ExactConic.of(equation))
    return exact, decimal


def _with_whole_numbers(latex: LatexFormatter, equation: ExactQuadratic) -> tuple[str, str] | None:
    """A line or a plane as ax₁ + bx₂ = c, exactly and in decimals, if a and b are short whole numbers."""
    if any(map(any, equation.square)):
        return None
    whole = equation.with_whole_terms()
    if max(map(abs, whole.linear)) > _MAX_WHOLE_COEFFICIENT:
        return None
    left = latex.sum((term, f"x_{n}") for n, term in enumerate(whole.linear, 1))
    right = whole.constant * Fraction(-1)
    return f"{left} = {latex.number(right)}", f"{left} = {latex.decimal(right)}"


def _side_of_first(comparison: Comparison, difference: ExactQuadratic) -> list[Paragraph]:
    a, b = map(omega, comparison.pair)
    polynomial = comparison.latex.polynomial(difference, decimal=True)
    return [
        Sentence(tr("{a} beats {b} where", a=a, b=b)),
        formula(f"{polynomial} {'<' if comparison.is_reversed else '>'} 0"),
    ]


def _name(kind: str, a: str, b: str) -> str:
    return {
        "line": tr("The boundary of {a} and {b} is a line.", a=a, b=b),
        "parallel lines": tr("The boundary of {a} and {b} is two parallel lines.", a=a, b=b),
        "crossing lines": tr("The boundary of {a} and {b} is two crossing lines.", a=a, b=b),
        "circle": tr("The boundary of {a} and {b} is a circle.", a=a, b=b),
        "ellipse": tr("The boundary of {a} and {b} is an ellipse.", a=a, b=b),
        "parabola": tr("The boundary of {a} and {b} is a parabola.", a=a, b=b),
        "hyperbola": tr("The boundary of {a} and {b} is a hyperbola.", a=a, b=b),
        "plane": tr("The boundary of {a} and {b} is a plane.", a=a, b=b),
        "parallel planes": tr("The boundary of {a} and {b} is two parallel planes.", a=a, b=b),
        "crossing planes": tr("The boundary of {a} and {b} is two crossing planes.", a=a, b=b),
        "sphere": tr("The boundary of {a} and {b} is a sphere.", a=a, b=b),
        "ellipsoid": tr("The boundary of {a} and {b} is an ellipsoid.", a=a, b=b),
        "elliptic paraboloid": tr("The boundary of {a} and {b} is an elliptic paraboloid.", a=a, b=b),
        "hyperbolic paraboloid": tr("The boundary of {a} and {b} is a hyperbolic paraboloid.", a=a, b=b),
        "hyperboloid of one sheet": tr(
            "The boundary of {a} and {b} is a hyperboloid of one sheet.", a=a, b=b
        ),
        "hyperboloid of two sheets": tr(
            "The boundary of {a} and {b} is a hyperboloid of two sheets.", a=a, b=b
        ),
        "cone": tr("The boundary of {a} and {b} is a cone.", a=a, b=b),
        "elliptic cylinder": tr("The boundary of {a} and {b} is an elliptic cylinder.", a=a, b=b),
        "parabolic cylinder": tr("The boundary of {a} and {b} is a parabolic cylinder.", a=a, b=b),
        "hyperbolic cylinder": tr("The boundary of {a} and {b} is a hyperbolic cylinder.", a=a, b=b),
    }[kind]


def _equation(latex: LatexFormatter, curve: ExactConic, *, decimal: bool) -> str:
    """A curve's equation, solved for one variable where that is possible."""
    if solved := curve.solve():
        axis, right_side = solved
        return f"x_{axis + 1} = {latex.polynomial(right_side, decimal=decimal, ascending=True)}"
    return f"{latex.polynomial(curve, decimal=decimal)} = 0"


def _parallel_lines_with_root(latex: LatexFormatter, conic: ExactConic) -> str:
    """Two parallel lines, with their square root left unevaluated."""
    square = conic.complete_square()
    root = rf"\sqrt{{{latex.number(square.radicand)}}}"
    terms = [(square.vertex, ""), (-square.ratio, f"x_{2 - square.axis}")]
    right_sides = (latex.sum([*terms, (Fraction(sign), root)]) for sign in (1, -1))
    return join_with_or(f"x_{square.axis + 1} = {side}" for side in right_sides)
