"""A Gaussian Bayes classifier, exported from GDA Explorer.

It needs only NumPy, SciPy and Plotly. Run it as a script, or paste it into a notebook.
"""

import html
import io
import sys
from itertools import combinations

import numpy as np
import plotly.graph_objects as go
from scipy.integrate import quad_vec

# The scene. Change any of these and run it again.
names = ["ω₁", "ω₂"]
colours = ["#1F83C9", "#E69F00"]
means = np.array([[0.0, 0.0], [2.0, 0.0]])
covariances = np.array([np.eye(2), np.eye(2)])
priors = np.array([0.5, 0.5])
costs = np.array([1.0, 1.0])
pair = (0, 1)
probe = np.array([1.0, 1.0])
view = (-3.0, 5.0, -3.0, 3.0)

# The classifier.


def discriminant_matrices(weights: np.ndarray, origin: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """For each class the 3 × 3 matrix G with g(x) = [z, 1] G [z, 1]ᵀ, where x = origin + axes @ z.

    g(x) = −½ (x − μ)ᵀ Σ⁻¹ (x − μ) − ½ ln|2πΣ| + ln(weight). The weights are the priors,
    or the priors times the costs.
    """
    matrices = []
    for mean, covariance, weight in zip(means, covariances, weights, strict=True):
        offset = np.column_stack([axes, origin - mean])
        matrix = -0.5 * offset.T @ np.linalg.solve(covariance, offset)
        matrix[2, 2] -= 0.5 * np.linalg.slogdet(2 * np.pi * covariance)[1]
        matrix[2, 2] += np.log(weight) if weight > 0 else -np.inf
        matrices.append(matrix)
    return np.array(matrices)


def discriminants(points: np.ndarray) -> np.ndarray:
    """Each class's g at each point, with shape (points, classes)."""
    matrices = discriminant_matrices(priors, points[0], np.eye(2))
    rows = np.column_stack([points - points[0], np.ones(len(points))])
    return np.asarray(np.einsum("na,kab,nb->nk", rows, matrices, rows))


def boundary_coefficients(i: int, j: int) -> list[float]:
    """A to F in gᵢ − gⱼ = Ax² + Bxy + Cy² + Dx + Ey + F."""
    matrices = discriminant_matrices(priors, np.zeros(2), np.eye(2))
    with np.errstate(invalid="ignore"):  # F has no value if both priors are 0.
        m = matrices[i] - matrices[j]
    return [float(c) for c in (m[0, 0], 2 * m[0, 1], m[1, 1], 2 * m[0, 2], 2 * m[1, 2], m[2, 2])]


def boundary_kind(i: int, j: int) -> str:
    """The name of the curve gᵢ = gⱼ, from the signs of its matrix's eigenvalues."""
    if min(priors[i], priors[j]) == 0:
        return "tie" if priors[i] == priors[j] else "none"
    # In class i's own coordinates, what counts as zero does not depend on the units.
    matrices = discriminant_matrices(priors, means[i], np.linalg.cholesky(covariances[i]))
    difference = matrices[i] - matrices[j]
    signs, square_signs = (
        np.sign(np.linalg.eigvalsh(part).round(10)) for part in (difference, difference[:2, :2])
    )
    if not signs.any():
        return "tie"
    if signs.min() >= 0 or signs.max() <= 0:
        return "none"
    if not square_signs.any():
        return "line"
    if not square_signs.all():
        return "parabola" if signs.all() else "parallel lines"
    if square_signs[0] != square_signs[1]:
        return "hyperbola" if signs.all() else "crossing lines"
    a, b, c = boundary_coefficients(i, j)[:3]
    return "circle" if np.hypot(a - c, b) < 1e-9 * abs(a) else "ellipse"


def probabilities_along_ray(angle: float, matrices: np.ndarray) -> np.ndarray:
    """P(decide each class) for a standard normal point, given that it lies at this angle."""
    direction = np.array([np.cos(angle), np.sin(angle)])
    # At the distance r, each g is a r² + 2 b r + c. The winner can change only where two are equal.
    a, b, c = matrices[:, :2, :2] @ direction @ direction, matrices[:, 2, :2] @ direction, matrices[:, 2, 2]
    with np.errstate(all="ignore"):
        # This form of the quadratic formula avoids cancellation, and still works when da is 0.
        da, db, dc = a[:, None] - a, b[:, None] - b, c[:, None] - c
        q = -(db + np.copysign(np.sqrt(db**2 - da * dc), db))
        roots = np.concatenate([q / da, dc / q])
    ends = np.unique([0, *roots[(roots > 0) & (roots < 9)], 9])  # The probability beyond 9 is under 1e-17.
    # One point inside each interval. Not its middle, where two discriminants could touch.
    r = (ends[:-1] + 0.4 * np.diff(ends))[:, None]
    winners = np.argmax(a * r**2 + 2 * b * r + c, axis=1)
    # The probability of a distance above r is exp(−r²/2).
    return np.bincount(winners, -np.diff(np.exp(-(ends**2) / 2)), len(matrices))


def tangent_angles(matrices: np.ndarray) -> np.ndarray:
    """The angles of the rays that touch a boundary. Without them the integral could miss a small region."""
    angles = []
    for first, second in combinations(matrices[np.isfinite(matrices[:, 2, 2])], 2):
        m = first - second
        d = np.outer(m[2, :2], m[2, :2]) - m[2, 2] * m[:2, :2]
        angles.extend(np.arctan(np.roots([d[1, 1], 2 * d[0, 1], d[0, 0]]).real))
    half_turn = np.array([*angles, np.pi / 2]) % np.pi
    return np.concatenate([half_turn, half_turn + np.pi])


def confusion_matrix(weights: np.ndarray) -> np.ndarray:
    """[i, j] = P(decide j | class i), by integrating over the rays from each class's mean."""
    rows = []
    for mean, covariance in zip(means, covariances, strict=True):
        # In these coordinates the class is a standard normal distribution.
        matrices = discriminant_matrices(weights, mean, np.linalg.cholesky(covariance))
        integral, _ = quad_vec(
            probabilities_along_ray, 0, 2 * np.pi, args=(matrices,), points=tangent_angles(matrices)
        )
        rows.append(integral / (2 * np.pi))
    return np.array(rows)


def plot() -> go.Figure:
    """The decision regions, each class's mean and its ellipse at one standard deviation, and the probe."""
    x, y = np.linspace(*view[:2], 300), np.linspace(*view[2:], 300)
    scores = discriminants(np.column_stack([grid.ravel() for grid in np.meshgrid(x, y)]))
    angles = np.linspace(0, 2 * np.pi, 100)
    circle = np.array([np.cos(angles), np.sin(angles)])
    figure = go.Figure()
    for k, colour in enumerate(colours):
        with np.errstate(invalid="ignore"):
            margin = scores[:, k] - np.delete(scores, k, axis=1).max(axis=1)
        # Plotly shades where the constraint fails, which is where this class wins.
        figure.add_contour(
            x=x,
            y=y,
            z=np.clip(margin, -1e6, 1e6).reshape(len(y), len(x)),
            contours={"type": "constraint", "operation": "<=", "value": 0},
            fillcolor=colour,
            line_color="black",
            opacity=0.25,
            hoverinfo="skip",
            showlegend=False,
        )
        ellipse = means[k][:, None] + np.linalg.cholesky(covariances[k]) @ circle
        figure.add_scatter(x=ellipse[0], y=ellipse[1], mode="lines", line_color=colour, showlegend=False)
        name = html.escape(names[k], quote=False).replace("$", "&#36;")  # Plotly reads tags and $…$.
        figure.add_scatter(x=means[k, :1], y=means[k, 1:], mode="markers", marker_color=colour, name=name)
    cross = {"symbol": "x", "color": "black"}
    figure.add_scatter(x=probe[:1], y=probe[1:], mode="markers", marker=cross, name="Probe")
    figure.update_xaxes(title="x₁", range=view[:2], constrain="domain")
    figure.update_yaxes(title="x₂", range=view[2:], constrain="domain", scaleanchor="x")
    return figure.update_layout(template="simple_white")


def main() -> None:
    """Print the scene's numbers, and show its picture."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Some consoles cannot show ω.
    confusion = confusion_matrix(priors)
    [scores] = discriminants(probe[None])
    posteriors = np.exp(scores - scores.max())
    print("Boundary:", boundary_kind(*pair))
    print("A, B, C, D, E, F:", boundary_coefficients(*pair))
    print("Bayes error:", round(priors @ (1 - confusion.diagonal()), 7))
    print("Confusion matrix:", confusion.round(7).tolist())
    print("Posteriors at the probe:", (posteriors / posteriors.sum()).tolist())
    print("Decision at the probe:", names[scores.argmax()])
    if (costs != 1).any():
        missed = 1 - confusion_matrix(priors * costs).diagonal()
        print("Bayes risk:", f"{(priors * costs) @ missed:.7g}")
    if "ipykernel" in sys.modules:
        plot().show()
    else:
        plot().write_html("scene.html", auto_open=True)
        print("Picture: scene.html")


if __name__ == "__main__":
    main()
