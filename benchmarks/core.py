"""`gda` against scikit-learn, contourpy, gx2, pandas and sampling."""

import io
import statistics
import time
import warnings
from collections.abc import Callable, Iterator

import numpy as np

import gda
from benchmarks.results import Row, faster
from gda_ui.scene import Gaussian, Scene, model_of
from gda_ui.scene.examples import DEFAULT_SCENE

_ROUNDS, _BURST_SECONDS = 9, 0.05
_VIEW = (-7, 7, -7, 7)


def general_scene(count: int) -> Scene:
    """The Explorer's first scene, or that many overlapping classes with covariances of their own."""
    if count == 2:
        return DEFAULT_SCENE
    random = np.random.default_rng(count)
    classes = []
    for _ in range(count):
        x, y = random.uniform(-3, 3, 2).round(1).tolist()
        a, c = random.uniform(0.3, 2, 2).round(2).tolist()
        b = round(random.uniform(-0.7, 0.7) * (a * c) ** 0.5, 2)
        classes.append(Gaussian((x, y), (a, b, c), 1 / count))
    return Scene.from_classes(tuple(classes))


def time_both(ours: Callable[[], object], peer: Callable[[], object]) -> tuple[float, float]:
    """Median seconds for each. They take turns, so that a busy machine slows both alike."""
    times: tuple[list[float], list[float]] = [], []
    for _ in range(_ROUNDS):
        for work, taken in zip((ours, peer), times, strict=True):
            start, calls = time.perf_counter(), 0
            while not calls or time.perf_counter() - start < _BURST_SECONDS:
                work()
                calls += 1
            taken.append((time.perf_counter() - start) / calls)
    return statistics.median(times[0]), statistics.median(times[1])


def _boundary(count: int) -> Row:
    from contourpy import contour_generator
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

    classes = general_scene(count).classes
    qda = QuadraticDiscriminantAnalysis().fit(*model_of(classes).sample(500 * count, 0))
    x, y = np.meshgrid(np.linspace(*_VIEW[:2], 500), np.linspace(*_VIEW[2:], 500))
    grid = np.column_stack([x.ravel(), y.ravel()])

    def contour() -> object:
        # The peer's quickest way: one contouring, of a model that is already fitted.
        heights = qda.decision_function(grid) if count == 2 else qda.predict(grid) - 0.5
        lines = contour_generator(x, y, heights.reshape(x.shape))
        return [lines.lines(level) for level in range(count - 1)]

    times = time_both(lambda: gda.boundary(model_of(classes), _VIEW), contour)
    return faster(
        f"Boundary of {count} classes, with the model built", *times, "QDA on a 500 × 500 grid, contoured"
    )


def _bayes_error() -> Row:
    import gx2

    model = DEFAULT_SCENE.model
    a, b, c, d, e, f = gda.conic(model).coefficients
    quad = {"q2": np.array([[a, b / 2], [b / 2, c]]), "q1": np.array([d, e]), "q0": f}
    parts = model.means[0], model.covariances[0], model.means[1], model.covariances[1], quad

    def peer() -> float:
        # At its defaults it warns that it has not converged; the row gives how far off it is.
        with warnings.catch_warnings(action="ignore"):
            return float(np.ravel(gx2.norm_err(*parts))[0])

    gap = abs(peer() - gda.error_rate(model))
    times = time_both(lambda: gda.error_rate(model_of(DEFAULT_SCENE.classes)), peer)
    return faster("Two-class Bayes error", *times, f"gx2's `norm_err`, which agrees to {gap:.0e}")


def _boundary_and_error() -> Row:
    def work() -> object:
        model = model_of(DEFAULT_SCENE.classes)
        return gda.boundary(model, _VIEW), gda.error_rate(model)

    seconds, _ = time_both(work, tuple)
    return Row("Two-class boundary and error together", f"{1000 * seconds:.2g} ms")


def _confusion() -> Row:
    classes = general_scene(8).classes
    model, random = model_of(classes), np.random.default_rng(0)

    def sampled() -> object:
        samples = (
            mean + model.covariance_of(k).colourise(random.standard_normal((100_000, 2)))
            for k, mean in enumerate(model.means)
        )
        return [np.bincount(model.predict(sample), minlength=8) for sample in samples]

    times = time_both(lambda: gda.confusion(model_of(classes)), sampled)
    return faster("Confusion matrix of 8 classes", *times, "100,000 samples a class")


def _fitting() -> Iterator[Row]:
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

    random = np.random.default_rng(0)
    y = random.integers(3, size=200_000)
    X = random.standard_normal((200_000, 10)) * (1 + y[:, None]) + y[:, None]
    times = time_both(lambda: gda.fit(X, y, shared=False), lambda: QuadraticDiscriminantAnalysis().fit(X, y))
    yield faster("Fit, 200,000 × 10, 3 classes", *times, "scikit-learn's QDA")
    ours, peer = gda.fit(X, y, shared=False), QuadraticDiscriminantAnalysis().fit(X, y)
    times = time_both(lambda: ours.predict_proba(X), lambda: peer.predict_proba(X))
    yield faster("Posteriors of the same", *times, "scikit-learn's QDA")


def _reading() -> Row:
    import pandas as pd

    random, file = np.random.default_rng(0), io.BytesIO()
    rows = np.column_stack([random.standard_normal((100_000, 10)), random.integers(3, size=100_000)])
    np.savetxt(file, rows, ["%.4f"] * 10 + ["%d"], ",", header="a,b,c,d,e,f,g,h,i,j,class", comments="")
    data = file.getvalue()
    ours, peer = time_both(lambda: gda.read_table(data), lambda: pd.read_csv(io.BytesIO(data)))
    return Row(
        "Read a CSV file, 100,000 × 10",
        f"{1000 * ours:.0f} ms, {ours / peer:.2g}× slower",
        f"`pandas.read_csv`, which guesses no format or role: {1000 * peer:.0f} ms",
    )


def run() -> Iterator[Row]:
    """The rows that need no server."""
    yield _boundary(2)
    yield _boundary(8)
    yield _bayes_error()
    yield _boundary_and_error()
    yield _confusion()
    yield from _fitting()
    yield _reading()
