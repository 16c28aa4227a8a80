"""The steps of a solution: every class's score, one pair's boundary, and the decision at the probe."""

from gda.exercises.derivation import Derivation, ExactConic, Score
from gda.exercises.exact_numbers import meant
from gda.geometry.anatomy import bayes_rule, pair_of, winners
from gda_ui.editor.verdict import digits_for
from gda_ui.scene.scene import Scene
from gda_ui.solution import boundary_shape as shapes
from gda_ui.solution import discriminants as scores
from gda_ui.solution.content import Line, SolutionStep, Words
from gda_ui.solution.formatter import OR, LatexFormatter, chain, column, formula, is_rounded, rounded
from gda_ui.text.markup import listed


def solution_steps(scene: Scene, *, probe: bool = True) -> list[SolutionStep]:
    """From the given numbers to the boundary."""
    i, j = scene.pair
    work, pen = Derivation.of(scene.model, i, j), LatexFormatter(digits_for(pair_of(scene.model, i, j)))
    classes = _scores(scene)
    # A term may be left out only if it is common to all the classes.
    case = max(work.case, scene.model.case) if len(classes) > 2 else work.case
    steps = [
        SolutionStep("Given", [*_unused_costs(scene), *given(scene)]),
        scores.inverses(pen, classes, case),
        scores.discriminants(pen, classes, case),
        SolutionStep("The boundary", _boundary(pen, work, i, j)),
    ]
    if work.lead:
        steps.append(SolutionStep("Its shape", shapes.reasons(pen, work, _difference(i, j))))
    if work.kind == "line" and work.case < 3 and work.first.mean != work.second.mean:
        steps[-1].paragraphs.extend(shapes.normal_form(pen, work, i, j))
    if probe:
        steps.append(SolutionStep("The decision at the probe", _decision(pen, work, scene, case)))
    return [*steps, SolutionStep("Answer", [*_unused_costs(scene), *_answer(pen, work, scene)])]


def given(scene: Scene) -> list[Line]:
    """The numbers of every class."""
    lines: list[Line] = []
    if len(scene.classes) > 2:
        i, j = scene.pair
        lines.append(
            Words(
                f"All {len(scene.classes)} classes get a score. "
                f"The boundary is worked for {_omega(i)} and {_omega(j)}."
            )
        )
    for k, score in _scores(scene).items():
        if name := scene.classes[k].name:
            lines.append(Words(f"Class {_omega(k)} is", name))
        lines.append(scores.given_line(LatexFormatter(), k, score))
    return lines


def _scores(scene: Scene) -> dict[int, Score]:
    return {k: Score.of(scene.model, k) for k in range(len(scene.classes))}


def _unused_costs(scene: Scene) -> list[Line]:
    if len({c.cost for c in scene.classes}) == 1:
        return []
    return [
        Words(
            "The costs are not used. This solution is for least error, so it leaves out the costs that "
            "the scene has. The Risk page draws the boundary of least risk."
        )
    ]


def _omega(k: int) -> str:
    return scores.numbered(r"$\omega_#$", k)


def _difference(i: int, j: int) -> str:
    return f"g_{{{i + 1}}} - g_{{{j + 1}}}"


def _boundary(pen: LatexFormatter, work: Derivation, i: int, j: int) -> list[Line]:
    if not work.equation:
        never = [_omega(k) for k, score in ((i, work.first), (j, work.second)) if not score.prior]
        return [Words(rf"With a prior of 0, the score of {listed(never)} is $-\infty$ at every point.")]
    p, q = (f"{{{k + 1}}}" for k in (i, j))
    first, second = map(scores.constant_name, (i, j))
    curved = rf"x^\top(W_{p} - W_{q})x + " if work.case == 3 else ""
    general = rf"{curved}(w_{p} - w_{q})^\top x + {first} - {second}"
    return [
        Words(f"The classes tie where ${_difference(i, j)} = 0$."),
        formula(f"{_difference(i, j)} = {general}"),
        formula(chain(_difference(i, j), pen.polynomial(work.equation))),
    ]


def _decision(pen: LatexFormatter, work: Derivation, scene: Scene, case: int) -> list[Line]:
    (i, j), x = scene.pair, (meant(scene.probe[0]), meant(scene.probe[1]))
    values = [
        chain(scores.numbered("g_#(x)", k), pen.decimal(s.at(x, case)) if s.prior else r"-\infty")
        for k, s in _scores(scene).items()
    ]
    lines: list[Line] = [formula(chain("x", column(map(pen.given, x))), *values)]
    lines.append(
        Words(
            "These scores leave out the common terms. The Explorer’s probe table keeps them, "
            "so all of its scores differ from these by the same amount."
        )
    )
    if work.lead:
        ahead = bayes_rule(pair_of(scene.model, i, j), scene.probe).best
        lines.append(formula(pen.compared(_difference(i, j), work.lead.at(x), (0 in ahead) - (1 in ahead))))
    rule = bayes_rule(scene.model, scene.probe)
    among = f" of all {len(scene.classes)} classes" if len(scene.classes) > 2 else ""
    lines.append(Words(rf"The posteriors{among} are in proportion to $p(x \mid \omega_i)P_i$:"))
    posteriors = (
        chain(scores.numbered(r"P(\omega_# \mid x)", k), rounded(share) if scene.priors[k] else "0")
        for k, share in enumerate(rule.posteriors.tolist())
    )
    lines.append(formula(*posteriors))
    best = rule.best[0]
    if len(rule.best) > 1:
        tied = listed([_omega(k) for k in rule.best])
        return [*lines, Words(f"{tied} tie here, so no choice among them is better than another.")]
    name = scene.classes[best].name
    return [*lines, Words(f"Decide {_omega(best)}{', which is' if name else '.'}", name)]


def _answer(pen: LatexFormatter, work: Derivation, scene: Scene) -> list[Line]:
    i, j = scene.pair
    if work.kind == "tie":
        return [Words(f"There is no boundary: {_omega(i)} and {_omega(j)} tie everywhere.")]
    if work.kind == "none" or not work.equation:
        winner, loser = (j, i) if min(winners(pair_of(scene.model, i, j))) else (i, j)
        return [Words(f"There is no boundary: {_omega(loser)} never beats {_omega(winner)}.")]
    article = "two" if work.kind.endswith("lines") else "an" if work.kind == "ellipse" else "a"
    where = " It decides only where these two beat all other classes." if len(scene.classes) > 2 else ""
    lines: list[Line] = [
        Words(f"The boundary of {_omega(i)} and {_omega(j)} is {article} {work.kind}.{where}")
    ]
    curves = work.lines() or [work.equation]
    exact, decimal = (OR.join(_written(pen, curve, decimal=d) for curve in curves) for d in (False, True))
    if work.kind == "parallel lines" and is_rounded(exact):
        exact = shapes.parallel_roots(pen, work.equation)
    if exact == decimal and not is_rounded(exact):
        return [*lines, formula(exact)]
    if not is_rounded(exact):
        lines.append(formula(exact))
    return [
        *lines,
        Words("In rounded decimals:" if is_rounded(decimal) else "In decimals:"),
        formula(decimal),
    ]


def _written(pen: LatexFormatter, curve: ExactConic, *, decimal: bool) -> str:
    if solved := curve.solved():
        axis, side = solved
        return f"x_{axis + 1} = {pen.polynomial(side, decimal=decimal, rising=True)}"
    return f"{pen.polynomial(curve, decimal=decimal)} = 0"
