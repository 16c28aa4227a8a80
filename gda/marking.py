"""Whether a typed equation is a problem's boundary, and if not, which mistake it shows."""

import math
from typing import Literal

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.conics import conic
from gda.equations import Equation
from gda.model import Model
from gda.surfaces import Surfaces

Finding = Literal[
    "right",
    "prior sign",
    "no priors",
    "determinant sign",
    "no determinants",
    "no logarithms",
    "no half",
    "no variance",
    "no inverse",
    "no covariance",
    "constant",
    "not a line",
    "not curved",
    "linear terms",
    "squared terms",
]

# Rounding on the way to an answer can cost this share beyond what its last digit shows.
_CARRIED = 0.004


def mark(model: Model, answer: Equation) -> Finding:
    """Compare with the boundary of a two-class model. Any multiple but 0 counts, and so does rounding."""
    truth = conic(model).coefficients
    candidates: dict[Finding, Floats] = {"right": truth, **_mistakes(model, truth)}
    fitting = [name for name, target in candidates.items() if _agrees(answer, target)]
    if fitting:
        # A coarse answer may fit more than one. On a draw the first wins, which is the right one.
        return min(fitting, key=lambda name: round(_misfit(answer.coefficients, candidates[name]), 9))
    if _agrees(answer, truth, 5):
        return "constant"
    if answer.coefficients[:3].any() != truth[:3].any():
        return "not curved" if truth[:3].any() else "not a line"
    return "squared terms" if truth[:3].any() and not _agrees(answer, truth, 3) else "linear terms"


def _mistakes(model: Model, truth: Floats) -> dict[Finding, Floats]:
    means, covs, priors = model.means, model.covariances, model.priors
    level = np.eye(6)[5]
    odds = level * math.log(priors[0] / priors[1])
    volumes = level * round(float(np.diff(np.linalg.slogdet(covs)[1])[0]), 14) / 2
    found: dict[Finding, Floats] = {
        "prior sign": truth - 2 * odds,
        "no priors": truth - odds,
        "determinant sign": truth - 2 * volumes,
        "no determinants": truth - volumes,
        "no logarithms": truth - odds - volumes,
        "no half": truth + volumes,
        "no variance" if model.case == 1 else "no covariance": conic(
            Model(means, [np.eye(2)] * 2, priors)
        ).coefficients,
        "no inverse": conic(Model(means, np.linalg.inv(covs), priors)).coefficients + 2 * volumes,
    }
    return {name: np.where(np.abs(terms) < 1e-12, 0, terms) for name, terms in found.items()}


def _agrees(answer: Equation, target: Floats, count: int = 6) -> bool:
    """Whether one multiple of the target's first terms lies within the rounding of each typed one."""
    typed, doubts, target = answer.coefficients[:count], _doubts(answer, target)[:count], target[:count]
    used = target != 0
    if not used.any() or (np.abs(typed) > doubts)[~used].any():
        return False
    scales, play = (
        typed[used] / target[used],
        (doubts + _CARRIED * np.abs(typed))[used] / np.abs(target[used]),
    )
    low, high = (scales - play).max(), (scales + play).min()
    return bool(low <= high and low * high > 0)


def _doubts(answer: Equation, target: Floats) -> Floats:
    typed, doubts = answer.coefficients, answer.doubts.copy()
    # Halves and quarters in just the right proportion were not rounded, so they lend the constant no play.
    if not (typed[:5] * 16 % 1).any() and _misfit(typed[:5], target[:5]) < 1e-12:
        doubts[:5] = 0
    # A whole constant is a rounded one if the true constant holds a logarithm.
    if typed[5] and not doubts[5] and not typed[5] % 1 and abs(math.remainder(target[5] * 720, 1)) > 1e-6:
        doubts[5] = 0.5 if abs(typed[5]) >= 10 else 0.05
    return doubts


def _misfit(typed: Floats, target: Floats) -> float:
    """The distance between two equations' directions."""
    u, v = typed / np.linalg.norm(typed), target / np.linalg.norm(target)
    return float(min(np.linalg.norm(u - v), np.linalg.norm(u + v)))


class Curve(Classifier):
    """An equation as the boundary between its two signs, so that `gda.boundary` can trace it."""

    def __init__(self, equation: Equation) -> None:
        self.labels = np.arange(2)
        self._terms = equation.coefficients / np.abs(equation.coefficients).max()

    @property
    def _scores(self) -> Surfaces:
        a, b, c, d, e, f = self._terms
        levels, slopes = np.array([f, 0]), np.array([[d, e], [0, 0]])
        bends = np.array([[[a, b / 2], [b / 2, c]], np.zeros((2, 2))])
        return Surfaces(np.zeros((2, 2)), np.array([np.eye(2)] * 2), levels, slopes, bends)
