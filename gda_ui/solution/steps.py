"""The steps of a solution: every class's discriminant, one pair's boundary, and the decision at the probe."""

from fractions import Fraction

from gda.decision import bayes_rule_at
from gda.exercises import Derivation, ExactConic, ExactGaussian, as_fraction
from gda.geometry import winning_classes
from gda.transforms import pair_of
from gda_ui.editor import equation_digits
from gda_ui.scene import Scene
from gda_ui.solution.boundary_shape import classify_conic, point_normal_form
from gda_ui.solution.content import NAME_PLACEHOLDER, Paragraph, Sentence, SolutionStep
from gda_ui.solution.discriminants import bias_symbol, discriminants_step, inverses_step
from gda_ui.solution.formatter import (
    LatexFormatter,
    bmatrix,
    equality,
    formula,
    is_rounded,
    join_with_or,
    omega,
    rounded,
    with_class,
)
from gda_ui.text import tr


def solution_steps(scene: Scene, *, probe: bool = True, losses: bool = False) -> list[SolutionStep]:
    """The steps from the given numbers to the answer, with or without the decision at the probe."""
    i, j = scene.pair
    derivation, classes = Derivation.from_model(scene.model, i, j), _exact_classes(scene)
    latex = LatexFormatter(equation_digits(pair_of(scene.model, i, j)))
    # A term may be left out only if it is common to all the classes.
    case = max(derivation.case, scene.model.case) if len(classes) > 2 else derivation.case
    steps = [
        SolutionStep(tr("Given"), _note_on_costs(scene) + given_parameters(scene)),
        inverses_step(latex, classes, case),
        discriminants_step(latex, classes, case),
        SolutionStep(tr("The boundary"), _boundary(latex, derivation, i, j)),
    ]
    if derivation.difference:
        shape = classify_conic(latex, derivation, _difference_symbol(i, j))
        if derivation.kind == "line" and derivation.case < 3 and classes[i].mean != classes[j].mean:
            shape += point_normal_form(latex, derivation, i, j)
        steps.append(SolutionStep(tr("Its shape"), shape))
    if probe:
        decision = _discriminants_at_probe(latex, scene, case) + _decision(latex, derivation, scene)
        steps.append(SolutionStep(tr("The decision at the probe"), decision))
    return [*steps, SolutionStep(tr("Answer"), _note_on_costs(scene) + _answer(latex, derivation, scene))]


def given_parameters(scene: Scene) -> list[Paragraph]:
    """Every class's name, mean, covariance and prior."""
    latex = LatexFormatter()
    paragraphs: list[Paragraph] = []
    if len(scene.classes) > 2:
        first, second = map(omega, scene.pair)
        text = tr(
            "All {count} classes get a discriminant. The boundary is worked out for {first} and {second}.",
            count=len(scene.classes),
            first=first,
            second=second,
        )
        paragraphs.append(Sentence(text))
    for k, gaussian in enumerate(_exact_classes(scene)):
        if name := scene.classes[k].name:
            text = tr("Class {symbol} is “{name}”.", symbol=omega(k), name=NAME_PLACEHOLDER)
            paragraphs.append(Sentence(text, name))
        mean = equality(with_class(r"\mu_#", k), bmatrix(map(latex.given, gaussian.mean)))
        covariance = equality(with_class(r"\Sigma_#", k), latex.matrix(gaussian.covariance, given=True))
        prior = equality(with_class("P_#", k), latex.given(gaussian.prior))
        paragraphs.append(formula(mean, covariance, prior))
    return paragraphs


def _exact_classes(scene: Scene) -> list[ExactGaussian]:
    return [ExactGaussian.from_model(scene.model, k) for k in range(len(scene.classes))]


def _note_on_costs(scene: Scene) -> list[Paragraph]:
    if len({c.cost for c in scene.classes}) == 1:
        return []
    text = tr(
        "The costs are not used. This solution is for minimum error, so it leaves out the costs that "
        "the scene has. The Risk page draws the boundary of minimum risk."
    )
    return [Sentence(text)]


def _difference_symbol(i: int, j: int) -> str:
    return f"g_{{{i + 1}}} - g_{{{j + 1}}}"


def _boundary(latex: LatexFormatter, derivation: Derivation, i: int, j: int) -> list[Paragraph]:
    if not derivation.equation:
        impossible = [k for k, c in ((i, derivation.first), (j, derivation.second)) if not c.prior]
        return [
            Sentence(tr(r"The prior of {symbol} is 0, so its discriminant is $-\infty$.", symbol=omega(k)))
            for k in impossible
        ]
    symbol, p, q = _difference_symbol(i, j), f"{{{i + 1}}}", f"{{{j + 1}}}"
    quadratic_term = rf"x^\top(W_{p} - W_{q})x + " if derivation.case == 3 else ""
    return [
        Sentence(tr("The classes tie where ${difference} = 0$.", difference=symbol)),
        formula(rf"{symbol} = {quadratic_term}(w_{p} - w_{q})^\top x + {bias_symbol(i)} - {bias_symbol(j)}"),
        formula(equality(symbol, latex.polynomial(derivation.equation))),
    ]


def _discriminants_at_probe(latex: LatexFormatter, scene: Scene, case: int) -> list[Paragraph]:
    x = as_fraction(scene.probe[0]), as_fraction(scene.probe[1])
    statements = [equality("x", bmatrix(map(latex.given, x)))]
    for k, gaussian in enumerate(_exact_classes(scene)):
        value = latex.decimal(gaussian.discriminant_at(x, case)) if gaussian.prior else r"-\infty"
        statements.append(equality(with_class("g_#(x)", k), value))
    note = tr(
        "These values leave out the common terms. The Explorer’s probe table keeps them, "
        "so all of its values differ from these by the same amount."
    )
    return [formula(*statements), Sentence(note)]


def _decision(latex: LatexFormatter, derivation: Derivation, scene: Scene) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    if derivation.difference:
        value = derivation.difference.at((as_fraction(scene.probe[0]), as_fraction(scene.probe[1])))
        best_of_pair = bayes_rule_at(pair_of(scene.model, *scene.pair), scene.probe).best
        sign = 0 if len(best_of_pair) == 2 else 1 if best_of_pair[0] == 0 else -1
        paragraphs.append(formula(latex.equals_with_sign(_difference_symbol(*scene.pair), value, sign)))
    rule = bayes_rule_at(scene.model, scene.probe)
    posteriors = (
        equality(with_class(r"P(\omega_# \mid x)", k), rounded(posterior) if scene.priors[k] else "0")
        for k, posterior in enumerate(rule.posteriors.tolist())
    )
    symbols, name = tuple(map(omega, rule.best)), scene.classes[rule.best[0]].name
    if len(symbols) > 1:
        decision = tr("The classes {symbols} tie here, so any of them may be chosen.", symbols=symbols)
    elif name:
        decision = tr("Decide {symbol}, which is “{name}”.", symbol=symbols[0], name=NAME_PLACEHOLDER)
    else:
        decision = tr("Decide {symbol}.", symbol=symbols[0])
    return [
        *paragraphs,
        Sentence(tr(r"The posterior of each class is proportional to $p(x \mid \omega_i)P_i$:")),
        formula(*posteriors),
        Sentence(decision, name),
    ]


def _answer(latex: LatexFormatter, derivation: Derivation, scene: Scene) -> list[Paragraph]:
    a, b = map(omega, scene.pair)
    if derivation.kind == "tie":
        return [Sentence(tr("There is no boundary: {a} and {b} tie everywhere.", a=a, b=b))]
    if derivation.kind == "none" or not derivation.equation:
        winner, loser = (a, b) if 0 in winning_classes(pair_of(scene.model, *scene.pair)) else (b, a)
        return [
            Sentence(tr("There is no boundary: {loser} never beats {winner}.", loser=loser, winner=winner))
        ]
    text = {
        "line": tr("The boundary of {a} and {b} is a line.", a=a, b=b),
        "parallel lines": tr("The boundary of {a} and {b} is two parallel lines.", a=a, b=b),
        "crossing lines": tr("The boundary of {a} and {b} is two crossing lines.", a=a, b=b),
        "circle": tr("The boundary of {a} and {b} is a circle.", a=a, b=b),
        "ellipse": tr("The boundary of {a} and {b} is an ellipse.", a=a, b=b),
        "parabola": tr("The boundary of {a} and {b} is a parabola.", a=a, b=b),
        "hyperbola": tr("The boundary of {a} and {b} is a hyperbola.", a=a, b=b),
    }[derivation.kind]
    curves = derivation.lines() or [derivation.equation]
    exact = join_with_or(_equation(latex, curve, decimal=False) for curve in curves)
    decimal = join_with_or(_equation(latex, curve, decimal=True) for curve in curves)
    if derivation.kind == "parallel lines" and is_rounded(exact):
        exact = _parallel_lines_with_root(latex, derivation.equation)
    paragraphs: list[Paragraph] = [Sentence(text)]
    if len(scene.classes) > 2:
        paragraphs.append(Sentence(tr("It decides only where these two beat all other classes.")))
    if not is_rounded(exact):
        paragraphs.append(formula(exact))
    if is_rounded(decimal):
        paragraphs += [Sentence(tr("In rounded decimals:")), formula(decimal)]
    elif decimal != exact:
        paragraphs += [Sentence(tr("In decimals:")), formula(decimal)]
    return paragraphs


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
