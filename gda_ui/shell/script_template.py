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
from scipy.optimize import brentq
from scipy.special import gammaincc, softmax

# The scene. Change any of these and run it again.
names = ["ω₁", "ω₂"]
colours = ["#1F83C9", "#E69F00"]
means = np.array([[0.0, 0.0], [2.0, 0.0]])
covariances = np.array([np.eye(2), np.eye(2)])
priors = np.array([0.5, 0.5])
losses = np.array([[0.0, 1.0], [1.0, 0.0]])
reject_loss: float | None = None
alpha: float | None = None
pair = (0, 1)
probe = np.array([1.0, 1.0])
view = (-3.0, 5.0, -3.0, 3.0)

# The classifier.

d = means.shape[1]  # The number of features.
REACH = 9  # A standard normal point is farther out than this with a probability under 1e-16.


def discriminant_matrices(weights: np.ndarray, origin: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """For each class the matrix G with g(x) = [z, 1] G [z, 1]ᵀ, where x = origin + axes @ z.

    g(x) = −½ (x − μ)ᵀ Σ⁻¹ (x − μ) − ½ ln|2πΣ| + ln(weight). For the least error the weights are the priors.
    """
    matrices = []
    for mean, covariance, weight in zip(means, covariances, weights, strict=True):
        offset = np.column_stack([axes, origin - mean])
        matrix = -0.5 * offset.T @ np.linalg.solve(covariance, offset)
        matrix[d, d] -= 0.5 * np.linalg.slogdet(2 * np.pi * covariance)[1]
        matrix[d, d] += np.log(weight) if weight > 0 else -np.inf
        matrices.append(matrix)
    return np.array(matrices)


def discriminants(points: np.ndarray) -> np.ndarray:
    """Each class's g at each point, with shape (points, classes)."""
    matrices = discriminant_matrices(priors, points[0], np.eye(d))
    rows = np.column_stack([points - points[0], np.ones(len(points))])
    return np.asarray(np.einsum("na,kab,nb->nk", rows, matrices, rows))


def decide(scores: np.ndarray, table: np.ndarray | None) -> np.ndarray:
    """The decision for each row of g: the largest g, or with a loss table the least conditional risk."""
    if table is None:
        return np.asarray(scores.argmax(-1))
    # Taking each row's least loss away changes no decision, and keeps small risks from being rounded away.
    return np.asarray((softmax(scores, -1) @ (table - table.min(1, keepdims=True))).argmin(-1))


# The boundary.


def boundary_coefficients(i: int, j: int) -> list[float]:
    """The coefficients of gᵢ − gⱼ: those of x₁², x₁x₂, …, then those of x₁, x₂, …, then the constant."""
    matrices = discriminant_matrices(priors, np.zeros(d), np.eye(d))
    with np.errstate(invalid="ignore"):  # The constant has no value if both priors are 0.
        m = matrices[i] - matrices[j]
    squares = (m * (2 - np.eye(d + 1)))[np.triu_indices(d)]
    return [float(c) for c in (*squares, *(2 * m[:d, d]), m[d, d])]


def boundary_kind(i: int, j: int) -> str:
    """The name of the set gᵢ = gⱼ, from the signs of its matrix's eigenvalues."""
    if min(priors[i], priors[j]) == 0:
        return "tie" if priors[i] == priors[j] else "none"
    # In class i's own coordinates, what counts as zero does not depend on the units.
    matrices = discriminant_matrices(priors, means[i], np.linalg.cholesky(covariances[i]))
    difference = matrices[i] - matrices[j]
    signs, square_signs = (
        np.sign(np.linalg.eigvalsh(part).round(10)) for part in (difference, difference[:d, :d])
    )
    if not signs.any():
        return "tie"
    if signs.min() >= 0 or signs.max() <= 0:
        return "none"
    squares, rank = np.count_nonzero(square_signs), np.count_nonzero(signs)
    mixed = square_signs.min() < 0 < square_signs.max()
    if d == 1:
        return "two points" if squares else "point"
    # Each name for two features, and for three.
    kind = {
        (0, 2): ("line", "plane"),
        (1, 2): ("parallel lines", "parallel planes"),
        (1, 3): ("parabola", "parabolic cylinder"),
        (2, 2): ("crossing lines", "crossing planes"),
        (2, 3): ("hyperbola", "hyperbolic cylinder") if mixed else ("ellipse", "elliptic cylinder"),
        (2, 4): ("", "hyperbolic paraboloid" if mixed else "elliptic paraboloid"),
        (3, 3): ("", "cone"),
        (3, 4): ("", "hyperboloid of two sheets" if signs.sum() else "hyperboloid of one sheet"),
    }[int(squares), int(rank)][d - 2]
    if squares < d or mixed:
        return kind
    curvatures = np.linalg.eigvalsh(np.linalg.inv(covariances[i]) - np.linalg.inv(covariances[j]))
    is_round = np.ptp(curvatures) < 1e-9 * abs(curvatures[0])
    return (("circle", "sphere") if is_round else ("ellipse", "ellipsoid"))[d - 2]


def quadratics_along(directions: np.ndarray, matrices: np.ndarray) -> np.ndarray:
    """At the distance r in a direction, each g is a r² + 2 b r + c. The shape is (3, directions, classes)."""
    a = np.einsum("na,kab,nb->nk", directions, matrices[:, :d, :d], directions)
    return np.array([a, directions @ matrices[:, d, :d].T, np.broadcast_to(matrices[:, d, d], a.shape)])


def decide_along(quadratics: np.ndarray, r: np.ndarray, table: np.ndarray | None) -> np.ndarray:
    """The decisions at distances r, which has a row for each direction."""
    (a, b, c), r = quadratics[:, :, None], r[..., None]
    return decide((a * r + 2 * b) * r + c, table)


def crossings(quadratics: np.ndarray) -> np.ndarray:
    """For each direction, the distances at which two g are equal. Missing ones are not finite."""
    first, second = np.triu_indices(len(means), 1)
    with np.errstate(all="ignore"):
        # This form of the quadratic formula avoids cancellation, and still works when a is 0.
        a, b, c = quadratics[..., first] - quadratics[..., second]
        q = -(b + np.copysign(np.sqrt(b**2 - a * c), b))
        return np.hstack([q / a, c / q])


def decision_changes(quadratics: np.ndarray, r: np.ndarray, table: np.ndarray | None) -> np.ndarray:
    """Where the decision changes between neighbouring distances r, by bisection. Elsewhere it gives NaN."""
    decisions = decide_along(quadratics, r, table)
    rays, steps = np.nonzero(np.diff(decisions))
    low, high = r[rays, steps], r[rays, steps + 1]
    for _ in range(60):
        middle = (low + high) / 2
        same = decide_along(quadratics[:, rays], middle[:, None], table)[:, 0] == decisions[rays, steps]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    changes = np.full(r.shape, np.nan)
    changes[rays, steps] = high
    return changes


def thresholds(table: np.ndarray | None = None) -> list[float]:
    """With one feature, the points where the decision changes."""
    quadratics = quadratics_along(np.ones((1, 1)), discriminant_matrices(priors, means[0], np.eye(1)))
    roots = crossings(quadratics)
    roots = np.unique(roots[np.isfinite(roots)])
    near_classes = means - means[0] + np.sqrt(covariances[:, 0]) * np.linspace(-40, 40, 8000)
    r = np.unique([*near_classes.ravel(), *(roots[1:] + roots[:-1]) / 2, *(2 * roots)])
    changes = decision_changes(quadratics, r[None], table)
    return [float(x) for x in means[0] + changes[np.isfinite(changes)]]


# The error and the risk.


def probabilities_along(directions: np.ndarray, matrices: np.ndarray, table: np.ndarray | None) -> np.ndarray:
    """P(each decision) for a standard normal point that lies in one of these directions, all as likely."""

    def in_order(distances: np.ndarray) -> np.ndarray:
        """Each row's distances that are within reach, from 0 up. REACH fills the rest of the row."""
        inside = (distances > 0) & (distances < REACH)
        kept = np.sort(np.where(inside, distances, REACH))[:, : inside.sum(1).max()]
        return np.hstack([np.zeros((len(kept), 1)), kept, np.full((len(kept), 1), REACH)])

    quadratics = quadratics_along(directions, matrices)
    ends = in_order(crossings(quadratics))
    if table is not None:
        # The least risk can change anywhere, so its changes are searched for.
        grid = np.tile(np.linspace(0, REACH, 4000 if d == 1 else 120), (len(ends), 1))
        r = np.sort(np.hstack([grid, ends, (ends[:, 1:] + ends[:, :-1]) / 2]))
        ends = in_order(decision_changes(quadratics, r, table))
    # One point inside each interval. Not its middle, where two discriminants could touch.
    decisions = decide_along(quadratics, ends[:, :-1] + 0.4 * np.diff(ends), table)
    masses = -np.diff(gammaincc(d / 2, ends**2 / 2))  # The squared distance has a χ² distribution.
    count = len(means) if table is None else table.shape[1]
    return np.bincount(decisions.ravel(), masses.ravel(), count) / len(directions)


def probabilities_at_angle(angle: float, matrices: np.ndarray) -> np.ndarray:
    return probabilities_along(np.array([[np.cos(angle), np.sin(angle)]]), matrices, None)


def tangent_angles(matrices: np.ndarray) -> np.ndarray:
    """The angles of the rays that touch a boundary. Without them the integral could miss a small region."""
    angles = []
    for first, second in combinations(matrices[np.isfinite(matrices[:, 2, 2])], 2):
        m = first - second
        t = np.outer(m[2, :2], m[2, :2]) - m[2, 2] * m[:2, :2]
        angles.extend(np.arctan(np.roots([t[1, 1], 2 * t[0, 1], t[0, 0]]).real))
    half_turn = np.array([*angles, np.pi / 2]) % np.pi
    return np.concatenate([half_turn, half_turn + np.pi])


def even_directions() -> list[np.ndarray]:
    """Evenly spread directions, in batches of one size. With three features they are a Fibonacci lattice."""
    if d == 1:
        return [np.array([[-1.0], [1.0]])]
    count = 20_000 if d == 2 else 60_000
    steps = np.arange(count) + 0.5
    angles = 2 * np.pi * steps * (1 / count if d == 2 else (np.sqrt(5) - 1) / 2)
    heights = np.zeros(count) if d == 2 else 1 - 2 * steps / count
    radii = np.sqrt(1 - heights**2)
    directions = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), heights])
    return np.split(directions[:, :d], count // 2000)


def confusion_row(i: int, weights: np.ndarray, table: np.ndarray | None = None) -> np.ndarray:
    """P(each decision | class i), by integrating over the rays from that class's mean."""
    # In these coordinates the class is a standard normal distribution.
    matrices = discriminant_matrices(weights, means[i], np.linalg.cholesky(covariances[i]))
    if d == 2 and table is None:
        corners = tangent_angles(matrices)
        integral, _ = quad_vec(probabilities_at_angle, 0, 2 * np.pi, args=(matrices,), points=corners)
        return np.asarray(integral / (2 * np.pi))
    return np.asarray(
        np.mean([probabilities_along(batch, matrices, table) for batch in even_directions()], 0)
    )


def confusion_matrix(weights: np.ndarray, table: np.ndarray | None = None) -> np.ndarray:
    """[i, j] = P(decide j | class i)."""
    return np.array([confusion_row(i, weights, table) for i in range(len(means))])


def bayes_risk(table: np.ndarray) -> float:
    """The mean loss of the decisions of least risk."""
    costs = table.max(1)
    if np.array_equal(table, costs[:, None] * (1 - np.eye(len(table)))) and (priors * costs).any():
        # One cost for each class acts like a larger prior, which can be integrated more exactly.
        confusion = confusion_matrix(priors * costs)
        return float((priors * costs) @ (1 - confusion.diagonal()))
    risk = priors @ (confusion_matrix(priors, table) * table).sum(1)
    return float(f"{risk:.6g}" if d == 2 else risk)  # The evenly spread directions give no more digits.


def neyman_pearson(level: float) -> tuple[float, float]:
    """The threshold on p(x | second) / p(x | first) with P(decide second | first) = level, and its power."""
    first, second = pair

    def decides_second(log_ratio: float, true: int) -> float:
        weights = np.zeros(len(means))
        weights[[first, second]] = np.exp([log_ratio / 2, -log_ratio / 2])
        return float(confusion_row(true, weights)[second])

    for limit in (5, 50, 1400):  # Beyond the last of these the weights would overflow.
        if decides_second(-limit, first) >= level >= decides_second(limit, first):
            log_ratio = brentq(lambda t: decides_second(t, first) - level, -limit, limit, xtol=1e-9)
            with np.errstate(over="ignore"):
                return float(np.exp(log_ratio)), decides_second(log_ratio, second)
    return np.nan, np.nan


# The picture.


def legend_name(k: int) -> str:
    return html.escape(names[k], quote=False).replace("$", "&#36;")  # Plotly reads tags and $…$.


def margins(points: np.ndarray, k: int) -> np.ndarray:
    """How far class k's g is above the largest other one, at each point."""
    scores = discriminants(points)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.clip(scores[:, k] - np.delete(scores, k, axis=1).max(axis=1), -1e6, 1e6))


def plot_one_feature(figure: go.Figure) -> None:
    """Each class's density times its prior, the thresholds, and the probe."""
    for k, colour in enumerate(colours):
        near_mean = means[k] + np.sqrt(covariances[k, 0]) * np.linspace(-5, 5, 200)
        x = np.sort([*np.linspace(*view[:2], 300), *near_mean])
        y = np.exp(discriminants(x[:, None])[:, k])
        figure.add_scatter(x=x, y=y, mode="lines", line_color=colour, fill="tozeroy", name=legend_name(k))
    for threshold in thresholds():
        figure.add_vline(threshold, line_width=2, opacity=1, annotation_text=f"{threshold:.4g}")
    figure.add_scatter(x=probe, y=[0], mode="markers", marker={"symbol": "x", "color": "black"}, name="Probe")
    figure.update_xaxes(title="x", range=view[:2])
    figure.update_yaxes(title="p(x | ω) P(ω)")


def plot_two_features(figure: go.Figure) -> None:
    """The decision regions, each class's mean and its ellipse at one standard deviation, and the probe."""
    x, y = np.linspace(*view[:2], 300), np.linspace(*view[2:], 300)
    points = np.column_stack([grid.ravel() for grid in np.meshgrid(x, y)])
    angles = np.linspace(0, 2 * np.pi, 100)
    circle = np.array([np.cos(angles), np.sin(angles)])
    for k, colour in enumerate(colours):
        # Plotly shades where the constraint fails, which is where this class wins.
        figure.add_contour(
            x=x,
            y=y,
            z=margins(points, k).reshape(len(y), len(x)),
            contours={"type": "constraint", "operation": "<=", "value": 0},
            fillcolor=colour,
            line_color="black",
            opacity=0.25,
            hoverinfo="skip",
            showlegend=False,
        )
        ellipse = means[k][:, None] + np.linalg.cholesky(covariances[k]) @ circle
        figure.add_scatter(x=ellipse[0], y=ellipse[1], mode="lines", line_color=colour, showlegend=False)
        figure.add_scatter(
            x=means[k, :1], y=means[k, 1:], mode="markers", marker_color=colour, name=legend_name(k)
        )
    cross = {"symbol": "x", "color": "black"}
    figure.add_scatter(x=probe[:1], y=probe[1:], mode="markers", marker=cross, name="Probe")
    figure.update_xaxes(title="x₁", range=view[:2], constrain="domain")
    figure.update_yaxes(title="x₂", range=view[2:], constrain="domain", scaleanchor="x")


def plot_three_features(figure: go.Figure) -> None:
    """The deciding surfaces, each class's ellipsoid at one standard deviation, and the probe."""
    reach = 3 * np.sqrt(covariances.diagonal(axis1=1, axis2=2))
    ticks = np.linspace((means - reach).min(0), (means + reach).max(0), 30).T
    points = np.column_stack([grid.ravel() for grid in np.meshgrid(*ticks)])
    longitude, latitude = np.meshgrid(np.linspace(0, 2 * np.pi, 40), np.linspace(-np.pi / 2, np.pi / 2, 20))
    sphere = np.array(
        [np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)]
    )
    for k, colour in enumerate(colours):
        x, y, z = means[k][:, None, None] + np.tensordot(np.linalg.cholesky(covariances[k]), sphere, 1)
        figure.add_surface(
            x=x, y=y, z=z, colorscale=[colour] * 2, showscale=False, showlegend=True, name=legend_name(k)
        )
        if k > 0:  # The first class's region is what the others leave.
            x, y, z = points.T
            level = {"value": margins(points, k), "isomin": 0, "isomax": 0, "surface_count": 1}
            style = {"colorscale": ["grey"] * 2, "showscale": False, "opacity": 0.4}
            figure.add_isosurface(
                x=x, y=y, z=z, caps={axis: {"show": False} for axis in "xyz"}, **level, **style
            )
    x, y, z = probe[:, None]
    figure.add_scatter3d(
        x=x, y=y, z=z, mode="markers", marker={"symbol": "x", "color": "black", "size": 3}, name="Probe"
    )
    figure.update_scenes(xaxis_title="x₁", yaxis_title="x₂", zaxis_title="x₃", aspectmode="data")


def plot() -> go.Figure:
    """The classes, and the decisions of least error."""
    figure = go.Figure()
    {1: plot_one_feature, 2: plot_two_features, 3: plot_three_features}[d](figure)
    return figure.update_layout(template="simple_white")


def main() -> None:
    """Print the scene's numbers, and show its picture."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Some consoles cannot show ω.
    digits = 7 if d < 3 else 4  # As many as the integrals are good for.
    confusion = confusion_matrix(priors)
    [scores] = discriminants(probe[None])
    print("Boundary:", boundary_kind(*pair))
    terms = {1: "x², x, 1", 2: "A, B, C, D, E, F", 3: "x₁², x₁x₂, x₁x₃, x₂², x₂x₃, x₃², x₁, x₂, x₃, 1"}
    print(f"{terms[d]}:", boundary_coefficients(*pair))
    if d == 1:
        print("Thresholds:", thresholds())
    print("Bayes error:", round(priors @ (1 - confusion.diagonal()), digits))
    print("Confusion matrix:", confusion.round(digits).tolist())
    print("Posteriors at the probe:", softmax(scores).tolist())
    print("Decision at the probe:", names[scores.argmax()])
    if (losses != 1 - np.eye(len(means))).any():
        if d == 1:
            print("Thresholds of least risk:", thresholds(losses))
        print("Risks at the probe:", (softmax(scores) @ losses).tolist())
        print("Decision of least risk at the probe:", names[decide(scores, losses)])
        print("Bayes risk:", f"{bayes_risk(losses):.{digits}g}")
    if reject_loss is not None:
        with_rejection = np.column_stack([losses, np.full(len(means), reject_loss)])
        print("Risk with rejection:", f"{bayes_risk(with_rejection):.{digits}g}")
    if alpha is not None:
        ratio, power = neyman_pearson(alpha)
        print("Neyman-Pearson threshold:", f"{ratio:.{digits}g}")
        print("Neyman-Pearson power:", round(power, digits))
    if "ipykernel" in sys.modules:
        plot().show()
    else:
        plot().write_html("scene.html", auto_open=True)
        print("Picture: scene.html")


if __name__ == "__main__":
    main()
