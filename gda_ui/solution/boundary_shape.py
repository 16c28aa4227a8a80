"""Why the boundary is the curve that `gda.conic` names."""

from fractions import Fraction

from gda.exercises.derivation import Derivation, ExactConic
from gda_ui.solution.content import Line, Words
from gda_ui.solution.formatter import OR, LatexFormatter, chain, column, formula

_ONE_SIGN = "So the difference never changes sign, and there is no boundary."


def reasons(pen: LatexFormatter, work: Derivation, difference: str) -> list[Line]:
    """The tests that tell the kinds apart, for two classes with positive priors."""
    lead, shown = work.lead, work.equation
    assert lead
    assert shown
    if work.kind == "tie":
        return [Words("Every term cancels, so the classes tie at every point.")]
    if work.kind == "line":
        return [Words("The squared terms cancel and a linear term remains, so the boundary is a line.")]
    if not any(shown[:3]):
        return [Words(f"The terms in $x$ cancel, and only a constant remains. {_ONE_SIGN}")]
    sign = (1 if work.kind in ("hyperbola", "crossing lines") else -1) if work.has_centre else 0
    return [
        Words("Compare it with $Ax_1^2 + Bx_1x_2 + Cx_2^2 + Dx_1 + Ex_2 + F$:"),
        formula(*map(chain, "ABCDEF", [*map(pen.number, shown[:5]), pen.number(shown.f)])),
        formula(pen.compared("B^2 - 4AC", lead.discriminant, sign)),
        *(_central(pen, work, lead, difference) if sign else _without_centre(pen, work, lead)),
    ]


def _central(pen: LatexFormatter, work: Derivation, lead: ExactConic, difference: str) -> list[Line]:
    height, bend = lead.at(lead.centre), 1 if lead.a > 0 else -1
    closed = "$h$ and $A$ have opposite signs, so the difference changes sign on a closed curve"
    family, sign, conclusion = {
        "circle": ("an ellipse or nothing", -bend, f"{closed}. As $A = C$ and $B = 0$, it is a circle."),
        "ellipse": ("an ellipse or nothing", -bend, f"{closed}: an ellipse."),
        "none": ("an ellipse or nothing", bend, f"$h$ and $A$ do not have opposite signs. {_ONE_SIGN}"),
        "hyperbola": (
            "a hyperbola or two crossing lines",
            1 if float(height) > 0 else -1,
            "The curve misses its centre, so it is a hyperbola.",
        ),
        "crossing lines": (
            "a hyperbola or two crossing lines",
            0,
            "The curve passes through its centre, so it is two crossing lines.",
        ),
    }[work.kind]
    lines: list[Line] = [
        Words(f"That allows {family}. Find the centre $c$, where the gradient of ${difference}$ is zero, "
              "and the value $h$ there:"),
        formula(chain("c", pen.vector(lead.centre)), pen.compared("h", height, sign)),
        Words(conclusion),
    ]  # fmt: skip
    if work.kind == "circle":
        lines.append(formula(chain("r^2 = -h/A", *pen.value(height * (-1 / lead.a)))))
    if work.kind == "crossing lines":
        lines.append(Words("Both pass through $c$. The difference is a multiple of their product:"))
        lines.append(formula("".join(rf"\left({pen.polynomial(line)}\right)" for line in work.lines())))
    return lines


def _without_centre(pen: LatexFormatter, work: Derivation, lead: ExactConic) -> list[Line]:
    axis, slant, tilt, discriminant = lead.trough()
    a, d, e = ("C", "E", "D") if axis else ("A", "D", "E")
    other = f"x_{2 - axis}"
    u = pen.sum([(Fraction(1), f"x_{axis + 1}"), (slant, other)])
    sign = (1 if tilt > 0 else -1) if work.kind == "parabola" else 0
    lines: list[Line] = [
        Words(
            "So the squared terms form one perfect square, "
            f"and the difference is ${a}u^2 + {d}u + F + t{other}$ with"
        ),
        formula(chain("u", u), pen.compared(rf"t = {e} - \frac{{B{d}}}{{2{a}}}", tilt, sign)),
    ]
    if work.kind == "parabola":
        return [*lines, Words(f"The term in ${other}$ survives, so the boundary is a parabola.")]
    two = work.kind == "parallel lines"
    lines += [
        Words("That leaves a quadratic in $u$ alone."),
        formula(pen.compared(f"{d}^2 - 4{a}F", discriminant, 1 if two else -1)),
        Words(
            "It has two roots, so the boundary is two parallel lines."
            if two
            else f"It has no two distinct roots. {_ONE_SIGN}"
        ),
    ]
    if two:
        middle, square = lead.parallel_roots()
        roots = rf"{pen.number(middle) if middle else ''} \pm \sqrt{{{pen.number(square)}}}"
        lines.append(formula(chain(rf"u = \frac{{-{d} \pm \sqrt{{{d}^2 - 4{a}F}}}}{{2{a}}}", roots)))
    return lines


def parallel_roots(pen: LatexFormatter, equation: ExactConic) -> str:
    """Two parallel lines, with their square root left as it is."""
    axis, slant, _, _ = equation.trough()
    middle, square = equation.parallel_roots()
    root = rf"\sqrt{{{pen.number(square)}}}"
    terms = [(middle, ""), (-slant, f"x_{2 - axis}")]
    return OR.join(f"x_{axis + 1} = {pen.sum([*terms, (Fraction(sign), root)])}" for sign in (1, -1))


def normal_form(pen: LatexFormatter, work: Derivation, i: int, j: int) -> list[Line]:
    """w and x₀ of a line in Case 1 or 2."""
    line, (p, q) = work.normal(), (f"{{{k + 1}}}" for k in (i, j))
    w, spread, shift = (
        (r"w = \Delta", r"\|\Delta\|^2", r"\frac{\sigma^2 L}{\|\Delta\|^2}")
        if work.case == 1
        else (r"w = \Sigma^{-1}\Delta", r"\Delta^\top w", r"\frac{L}{\Delta^\top w}")
    )
    favour = float(line.log_odds)
    where = (
        rf"The priors move it from the midpoint toward the less likely $\omega_{q if favour > 0 else p}$."
        if favour
        else "The priors are equal, so the line passes through the midpoint."
    )
    x0 = [pen.vector(line.x0), *([column(map(pen.decimal, line.x0))] if favour else [])]
    return [
        Words(r"The same line is $w^\top(x - x_0) = 0$: it passes through $x_0$ at right angles to $w$."),
        formula(
            chain(rf"\Delta = \mu_{p} - \mu_{q}", pen.vector(line.delta)),
            chain(rf"m = \frac{{\mu_{p} + \mu_{q}}}{{2}}", pen.vector(line.midpoint)),
        ),
        formula(chain(rf"L = \ln\frac{{P_{p}}}{{P_{q}}}", *pen.value(line.log_odds))),
        formula(chain(w, pen.vector(line.w)), chain(spread, pen.number(line.spread))),
        formula(chain(rf"x_0 = m - {shift}\Delta", *x0)),
        Words(where),
    ]
